//! A JSON object of cells and passages, which holds a maze on any grid.

mod read;
mod write;

use super::fit::{Fit, Sample};
use super::tidy::Alphabet;
use super::{Layout, Marking, Spec, Syntax};
use crate::Notation;
use crate::endpoints::Corners;

/// What is written, and the latest that is read.
const VERSION: usize = 1;

pub(super) const SPEC: Spec = Spec {
    extension: "json",
    layout: Layout::AnyGrid,
    marking: Marking::Always,
    corners: Corners::Never,
    notation: Notation::Cells,
    allows_revisits: false,
    syntax: Syntax::Text {
        alphabet: Alphabet { is_syntax, ..Alphabet::new("", "") },
        fit,
        read: read::read,
    },
    write: write::write,
};

fn is_syntax(line: &str) -> bool {
    line.trim_start().starts_with(['{', '"', '[', ']', '}'])
}

/// The keys may have been put in any order, so the whole text is searched for the signature.
fn fit(sample: &Sample) -> Fit {
    let is_object = sample.lines().iter().take(4).any(|line| line.starts_with('{'));
    let names_the_format = |after_key: &str| {
        after_key
            .trim_start()
            .strip_prefix(':')
            .is_some_and(|value| value.trim_start().starts_with(r#""graph""#))
    };
    Fit::signed_if(
        is_object && sample.page.lines.text().split(r#""maze""#).skip(1).any(names_the_format),
    )
}
