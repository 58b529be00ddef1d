//! Reading a text as the format that it fits best.

use std::cmp::Reverse;

use super::error::Cause;
use super::fit::{Fit, Sample};
use super::reader::read_as;
use super::tidy::Page;
use super::{Format, MazeFile, Note, ReadError, Syntax};
use crate::support::{quoted, text};

/// The formats that are worth trying, from the best; among equals, in the table's order.
fn candidates(sample: &Sample) -> Vec<(Format, Fit)> {
    let judged = Format::ALL.iter().filter_map(|&format| match format.entry().syntax {
        Syntax::Text { fit, .. } => Some((format, fit(sample))),
        Syntax::Binary(_) => None,
    });
    let mut formats: Vec<_> = judged.filter(|&(_, fit)| fit != Fit::No).collect();
    formats.sort_by_key(|&(_, fit)| Reverse(fit));
    let best_below = |limit| formats.iter().map(|&(_, fit)| fit).find(|&fit| fit < limit);
    let likeliest = best_below(Fit::Distinct);
    match formats.first() {
        Some((_, Fit::Signed)) => formats.truncate(1),
        // One that explains less than another would read the rest of the text as stray characters.
        _ => formats.retain(|&(_, fit)| !matches!(fit, Fit::Likely(_)) || Some(fit) == likeliest),
    }
    formats
}

pub(super) fn read(page: &Page, prefer_points: bool) -> Result<MazeFile, ReadError> {
    let candidates = candidates(&Sample::of(page, prefer_points));
    let mut blamed = None;
    for &(format, fit) in &candidates {
        match read_as(format, page) {
            Ok(mut file) => {
                file.notes.extend(note_on_zeros_and_ones(&candidates, format));
                return Ok(file);
            }
            Err(error) if fit > Fit::Possible => blamed = blamed.or(Some(error)),
            Err(_) => {}
        }
    }
    Err(blamed.unwrap_or_else(|| match page.lines.filled().next() {
        Some(first) => Cause::UnknownFormat(quoted(first.text.trim())).at(&first, 1),
        // The UNSW course has its own sentence for an empty file.
        None if prefer_points => Cause::NoMaze.at_line(1, 1).in_format(Format::Points),
        None => Cause::NoMaze.at_line(1, 1),
    }))
}

/// Says how a file was taken that fits points and a floorplan equally.
fn note_on_zeros_and_ones(candidates: &[(Format, Fit)], read_as: Format) -> Option<Note> {
    let [(Format::Points, one), (Format::Floorplan, other), ..] = candidates else { return None };
    let text = match read_as {
        Format::Points => "only 0 and 1, so read as points; for a floorplan use --from floorplan",
        Format::Floorplan => {
            "only 0 and 1, and not valid as points, so read as a floorplan; --from points says why"
        }
        _ => return None,
    };
    (one == other).then(|| Note::remark(None, text))
}

/// Whether any format has the look of a text.
pub(super) fn anything_fits(page: &Page) -> bool {
    candidates(&Sample::of(page, false)).iter().any(|&(_, fit)| fit > Fit::Possible)
}

/// Whether a valid file of some format that begins like this is sure to be read as that format:
/// it has the look of one, and every other that has too is already wrong.
pub(super) fn head_settles(head: &[u8], format: Format) -> bool {
    let whole_lines = memchr::memrchr(b'\n', head).map_or(head, |end| &head[..end]);
    let text = text::decode(whole_lines);
    let page = Page::of(&text);
    let candidates = candidates(&Sample::of(&page, false));
    candidates.iter().any(|&(candidate, _)| candidate == format)
        && candidates
            .iter()
            .take_while(|&&(candidate, _)| candidate != format)
            .all(|&(better, _)| read_as(better, &page).is_err())
}
