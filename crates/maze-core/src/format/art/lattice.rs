//! Where the posts of a drawing stand.

use super::strokes::{Arms, is_box};
use crate::support::text::Lines;

/// How a drawing shows its walls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// This character at every post, and any other for a wall.
    Posts(char),
    /// Box-drawing characters.
    Box,
    /// `|` and `-`, with `+` at some posts or at none.
    Dashes,
    /// `|`, and `_` at the foot of the cell's own line.
    Underscores,
}

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub(super) style: Style,
    /// The column of the first post, from 0.
    pub(super) indent: usize,
    /// Columns of text from one post to the next.
    pub(super) pitch: usize,
    /// Lines from one post to the next.
    pub(super) line_pitch: usize,
    pub(super) columns: usize,
}

impl Lattice {
    /// The lattice of a drawing whose top border shows every post.
    pub(super) fn from_posts(lines: Lines) -> Option<Self> {
        let top = lines.first().text;
        let indent = top.chars().take_while(|one| one.is_whitespace()).count();
        let post =
            top.trim().chars().next().filter(|&one| one == '+' || !Arms::of(one).is_stroke())?;
        let is_post = |one: char| one == post || "+oO".contains(one) && "+oO".contains(post);
        let span = top.trim().chars().count() - 1;
        let pitch = top.trim().chars().skip(1).position(is_post)? + 1;
        let is_ruled = |text: &str| text.contains(|one| is_post(one) || Arms::of(one).fixes_line());
        // A cell is higher than a line only if it is wide as well.
        let heights = if pitch >= 6 { 3 } else { 2 };
        let first_ruled = lines.clone().skip(2).take(heights).position(|line| is_ruled(line.text));
        let has_bars = "+oO".contains(post) || lines.text().contains('|') && !top.contains('_');
        (pitch > 1 && span.is_multiple_of(pitch) && has_bars).then_some(Self {
            style: Style::Posts(post),
            indent,
            pitch,
            line_pitch: first_ruled.map_or(2, |later| later + 2),
            columns: span / pitch,
        })
    }

    /// The widest lattice that all the strokes of a drawing keep to.
    pub(super) fn from_strokes(lines: Lines) -> Option<Self> {
        let top = lines.first().text;
        let style = if top.contains(is_box) {
            Style::Box
        } else if top.contains('_') {
            Style::Underscores
        } else {
            Style::Dashes
        };
        let height = lines.len() - 1;
        let (mut columns, mut lines_apart) = (Spread::default(), height);
        for (index, line) in lines.clone().enumerate() {
            for (column, arms) in line.text.chars().map(Arms::of).enumerate() {
                if arms.fixes_column() {
                    columns.add(column);
                }
                if arms.fixes_line() && !index.is_multiple_of(lines_apart) {
                    lines_apart = gcd(lines_apart, index);
                }
            }
        }
        let (indent, last) = columns.ends.filter(|(first, last)| first < last && height > 0)?;
        // Where few walls stand, our own pictures are the likeliest.
        let pitches = if style == Style::Box { [4, 6, 5, 3, 2] } else { [6, 5, 4, 3, 2] };
        // A bare frame is either our picture of cells, or a frame round tiles.
        let is_bare =
            style == Style::Box && columns.apart == last - indent && lines_apart == height;
        let pitches = &pitches[..if is_bare && columns.apart > 4 { 1 } else { pitches.len() }];
        let pitch = pitches.iter().copied().find(|&pitch| {
            columns.apart.is_multiple_of(pitch)
                && lines.clone().all(|line| has_whole_walls(line.text, indent, pitch))
        })?;
        let line_pitch = match style {
            Style::Underscores if pitch > 2 && lines_apart == 2 && height > 2 => 2,
            Style::Underscores => 1,
            _ if lines_apart.is_multiple_of(2) => 2,
            Style::Box if lines_apart == 1 => 1,
            _ => return None,
        };
        Some(Self { style, indent, pitch, line_pitch, columns: (last - indent) / pitch })
    }
}

/// Whether each wall of a line is drawn for all the way between two posts, or not at all.
fn has_whole_walls(line: &str, indent: usize, pitch: usize) -> bool {
    let mut characters = line.chars().skip(indent).peekable();
    while characters.next().is_some() && characters.peek().is_some() {
        let (mut drawn, mut marked) = (0, 0);
        for character in characters.by_ref().take(pitch - 1) {
            drawn += usize::from(Arms::of(character).is_across());
            marked += usize::from(character.is_alphanumeric());
        }
        if drawn > 0 && drawn + marked < pitch - 1 {
            return false;
        }
    }
    true
}

/// The least and the greatest of some numbers, and the greatest step that reaches them all.
#[derive(Default)]
struct Spread {
    ends: Option<(usize, usize)>,
    apart: usize,
}

impl Spread {
    fn add(&mut self, number: usize) {
        let (least, greatest) = self.ends.unwrap_or((number, number));
        self.apart = gcd(number.abs_diff(least), self.apart);
        self.ends = Some((least.min(number), greatest.max(number)));
    }
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}
