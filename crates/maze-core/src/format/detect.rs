//! Telling a text's format from its content.

use super::error::Cause;
use super::tidy::{Alphabet, Body, Page};
use super::{Format, ReadError, floorplan, hex, hex42, movingai};
use crate::support::quoted;
use crate::support::text::Line;

/// The format that a file seems to have, and one to try if it is not valid as that.
pub(super) type Candidates = (Format, Option<Format>);

/// The letters of every format. A line with words in other letters has no say in detection.
const ANY_FORMAT: Alphabet =
    Alphabet { is_syntax: floorplan::opens_a_list, ..Alphabet::new("abcdefgopsx", "#█%x+|") };

pub(super) fn candidates(page: &Page, prefer_points: bool) -> Result<Candidates, ReadError> {
    let filled = || page.lines.iter().filter(|line| !line.is_blank());
    if filled().take(8).any(|line| movingai::is_first_line(line.text)) {
        return Ok((Format::MovingAi, None));
    }
    let rows = || filled().filter(|line| !ANY_FORMAT.has_words(sample(line)));
    let Some(first) = rows().next().or(filled().next()) else {
        // The UNSW course has its own sentence for an empty file.
        return prefer_points
            .then_some((Format::Points, None))
            .ok_or_else(|| Cause::NoMaze.at_line(1, 1));
    };
    let census = Census::of(rows().take(40).chain(rows().rev().take(40)).map(sample));
    let dots = if census.crosses == 0 { census.dots } else { 0 };
    let (ascii, sfx, strokes) =
        (census.blocks + dots, census.crosses + census.starts, census.strokes);
    let digits = census.low_digits + census.high_digits + census.punctuation;
    match ascii.max(sfx).max(strokes).max(digits) {
        0 => Err(Cause::UnknownFormat(quoted(first.text.trim())).at(first, 1)),
        most if most == ascii => Ok((Format::Ascii, None)),
        most if most == sfx => Ok((Format::Sfx, None)),
        most if most == digits => Ok(numeric(page, &census, prefer_points)),
        _ if rows().take(8).any(|line| line.text.trim_start().starts_with(['+', 'o', 'O'])) => {
            Ok((Format::Art, None))
        }
        _ => Err(Cause::UnknownDrawing.at(first, 1)),
    }
}

/// Enough of a line to judge it by.
fn sample<'a>(line: &Line<'a>) -> &'a str {
    let text = line.text.trim();
    &text[..text.floor_char_boundary(400)]
}

/// How often each kind of character comes up. The commonest kind decides, so that a stray
/// character is reported as a fault in the right format.
#[derive(Default)]
struct Census {
    blocks: usize,
    dots: usize,
    crosses: usize,
    starts: usize,
    strokes: usize,
    punctuation: usize,
    low_digits: usize,
    high_digits: usize,
}

impl Census {
    fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut census = Self::default();
        for line in lines {
            let is_hex = line.chars().all(|one| one.is_ascii_hexdigit() || one.is_whitespace());
            for character in line.chars() {
                match character.to_ascii_lowercase() {
                    '#' | '█' | '%' => census.blocks += 1,
                    '.' => census.dots += 1,
                    'x' => census.crosses += 1,
                    's' => census.starts += 1,
                    '+' | '-' | '|' | '_' | '\u{2500}'..='\u{259f}' => census.strokes += 1,
                    '0'..='3' => census.low_digits += 1,
                    '4'..='9' => census.high_digits += 1,
                    'a'..='f' if is_hex => census.high_digits += 1,
                    ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}' => census.punctuation += 1,
                    _ => {}
                }
            }
        }
        census
    }
}

fn numeric(page: &Page, census: &Census, prefer_points: bool) -> Candidates {
    if Body::of(page, &hex42::ALPHABET).is_ok_and(|body| hex42::has_endpoints(body.lines())) {
        return (Format::Hex42, None);
    }
    // Three quarters of a hex maze's digits are over 3, so a file with few of those is more
    // likely a mistyped one of the others.
    let others = census.low_digits.max(2 * census.starts).max(4 * census.punctuation);
    if others < 2 * census.high_digits { hex_order(page) } else { low_digits(page, prefer_points) }
}

/// The bit order under which the border is closed.
fn hex_order(page: &Page) -> Candidates {
    let lines = Body::of(page, &hex::ALPHABET).map_or(&[][..], |body| body.lines());
    match (hex::border_is_closed(lines, hex::SIDES), hex::border_is_closed(lines, hex42::SIDES)) {
        (false, true) => (Format::Hex42, Some(Format::Hex)),
        (_, closed_as_hex42) => (Format::Hex, closed_as_hex42.then_some(Format::Hex42)),
    }
}

/// Points, or one of the floorplans; but open rooms in hex are mostly low digits too.
fn low_digits(page: &Page, prefer_points: bool) -> Candidates {
    let lines = Body::of(page, &floorplan::ALPHABET).map_or(&[][..], |body| body.lines());
    let has = |wanted: &[char]| lines.iter().take(40).any(|line| sample(line).contains(wanted));
    if has(&['[']) {
        return (Format::FloorplanJson, None);
    } else if has(&['(', '{']) {
        return (Format::Floorplan, None);
    } else if has(&[',', ';']) {
        return (Format::Csv, None);
    }
    let holds = |one, other| {
        lines.iter().any(|line| memchr::memchr2(one, other, line.text.as_bytes()).is_some())
    };
    let is_high = |byte: &u8| byte.is_ascii_hexdigit() && *byte > b'3';
    let hex = lines
        .iter()
        .any(|line| line.text.as_bytes().iter().fold(false, |any, byte| any | is_high(byte)))
        .then(|| hex_order(page).0);
    if holds(b'2', b'3') {
        (Format::Points, hex)
    } else if prefer_points && !holds(b'S', b's') && !holds(b'F', b'f') {
        (Format::Points, hex.or(Some(Format::Floorplan)))
    } else {
        (Format::Floorplan, hex)
    }
}
