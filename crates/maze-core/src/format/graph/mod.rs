//! Our own JSON: `graph`, which holds a maze on any grid, and `jsonl`, the line of a data set.

mod line;
mod object;
mod read;
mod set;
mod write;

pub use set::{Set, SetEntry};

use super::error::Cause;
use super::fit::{Fit, Sample};
use super::tidy::{Alphabet, Body};
use super::{Layout, Marking, MazeFile, ReadError, Spec, Syntax};
use crate::Notation;
use crate::endpoints::Corners;
use crate::support::text::Excerpt;
use object::Object;

/// What is written, and the latest that is read.
const VERSION: usize = 1;

const ALPHABET: Alphabet = Alphabet { is_syntax, ..Alphabet::new("", "") };

pub(super) const SPEC: Spec = Spec {
    extension: "json",
    layout: Layout::AnyGrid,
    marking: Marking::Always,
    corners: Corners::Never,
    notation: Notation::Cells,
    syntax: Syntax::Text {
        alphabet: ALPHABET,
        fit: |sample| fit(sample, is_graph),
        read: |body| read_one(body, read::read),
    },
    write: |export, out| write::write_keys(export, out).and_then(|()| writeln!(out, "}}")),
};

pub(super) const LINE: Spec = Spec {
    extension: "jsonl",
    corners: Corners::IfBothAreFloor,
    notation: Notation::Compass,
    syntax: Syntax::Text {
        alphabet: ALPHABET,
        fit: |sample| fit(sample, is_line),
        read: |body| read_one(body, line::read),
    },
    write: line::write,
    ..SPEC
};

fn is_syntax(line: &str) -> bool {
    line.trim_start().starts_with(['{', '"', '[', ']', '}'])
}

/// The keys may have been put in any order, so the whole text is searched for the signature.
fn fit(sample: &Sample, is_signed: fn(&str) -> bool) -> Fit {
    let is_object = sample.lines().iter().take(4).any(|line| line.starts_with('{'));
    Fit::signed_if(is_object && is_signed(sample.page.lines.text()))
}

fn is_graph(text: &str) -> bool {
    has_key(text, r#""maze""#, r#""graph""#)
}

/// Others keep grids under `tiles` too, but hardly with the answer, or with our own two symbols.
fn is_line(text: &str) -> bool {
    let is_ours = || {
        has_key(text, r#""moves""#, "")
            || text.starts_with(r#"{"rows":"#) && text.contains(r#","tiles":["#)
    };
    has_key(text, r#""columns""#, "")
        && (has_key(text, r#""hex""#, "[") || has_key(text, r#""tiles""#, "[") && is_ours())
}

/// Whether a key, in its quotes, has a value that begins so.
fn has_key(text: &str, key: &str, beginning: &str) -> bool {
    let value = |after_key: &str| {
        after_key
            .trim_start()
            .strip_prefix(':')
            .map(|value| value.trim_start().starts_with(beginning))
    };
    text.split(key).skip(1).any(|after_key| value(after_key) == Some(true))
}

fn read_one(
    body: &Body,
    read: fn(&Object) -> Result<MazeFile, ReadError>,
) -> Result<MazeFile, ReadError> {
    let text = body.lines().text();
    if let Some(count @ 2..) = Set::of(text.as_bytes()).map(|set| set.entries().count()) {
        return Err(Cause::Graph(format!(
            "this is a set of {count} mazes, a line each; take one, as with `head -n 1`"
        ))
        .into());
    }
    read(&Object::parse(Excerpt { first_line: body.first.number, text })?)
}
