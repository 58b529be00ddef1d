//! Ways of writing a solution: a module for each family, and the one table that lists them.

mod cells;
mod claim;
mod drawn;
mod json;
mod moves;
mod pairs;
mod scanner;

use std::io::{self, Write};

pub(crate) use claim::{Claim, ClaimedWalk, Pair, Unreadable};
pub use drawn::write_drawn;
pub use json::write_json_with;

use crate::support::table;
use crate::support::text::{self, Excerpt};
use crate::{Endpoints, Error, Maze, Path, Position, course};
use claim::Recorder;
use scanner::Scanner;

table! {
    /// A way of writing a solution.
    pub enum Notation: &'static Spec {
        /// `ROW COLUMN` on each line, from 1.
        Cells = "cells" => &cells::SPEC,
        /// `Just [(0,0),(1,0)]`: row and column from 0.
        Maybe = "maybe" => &pairs::MAYBE,
        /// `[(0,0),(1,0)]`: row and column from 0.
        Pairs = "pairs" => &pairs::PAIRS,
        /// `[(1,1),(2,1)]`: column first, from 0.
        Xy = "xy" => &pairs::XY,
        /// The maze in `#` and spaces with `.` along the path, and then an empty line.
        Drawn = "drawn" => &drawn::SPEC,
        /// `('right! 'down!)`.
        Moves = "moves" => &moves::SCHEME,
        /// `EESS`.
        Compass = "compass" => &moves::COMPASS,
        /// `{"solvable":true,"moves":1,"path":[[0,0],[1,0]]}`.
        Json = "json" => &json::SPEC,
        /// `[(1,1),(2,1)]`: row and column from 1.
        PairsFrom1 = "pairs-from-1" => &pairs::FROM_1,
    }
}

/// All that the rest of the crate knows about a notation.
pub(crate) struct Spec {
    no_path: &'static str,
    write: fn(&Maze, &Path, &mut dyn Write) -> io::Result<()>,
    read: fn(&mut Scanner, &mut Recorder) -> Result<(), Unreadable>,
    /// Whether a file that begins with this text and ends with these bytes is just as `write` has it.
    is_written: fn(&str, &[u8]) -> bool,
    /// How a message names a square, given its row and column from 0.
    pub(crate) spell: fn(Pair) -> String,
    /// For a list of positions: the number of the first row, and what comes first in a pair.
    pub(crate) counting: Option<(i64, &'static str)>,
}

/// For the notations that have no way of their own to name a square.
fn spell_in_words((row, column): Pair) -> String {
    format!("row {row}, column {column}")
}

impl Notation {
    /// Writes a path through a maze, or the notation's way of saying that there is none.
    pub fn write(self, maze: &Maze, path: Option<&Path>, out: &mut dyn Write) -> io::Result<()> {
        self.check_suits(maze)?;
        match path {
            Some(path) => (self.entry().write)(maze, path, out),
            None => writeln!(out, "{}", self.entry().no_path),
        }
    }

    /// Refuses a maze whose paths it cannot hold: only lists of positions suit every grid.
    pub fn check_suits(self, maze: &Maze) -> Result<(), Error> {
        let lists_positions = |notation: &Self| notation.entry().counting.is_some();
        if maze.is_square() || lists_positions(&self) {
            return Ok(());
        }
        Err(Error::needs_squares(
            self.name(),
            Self::ALL.iter().copied().filter(lists_positions).map(Self::name),
        ))
    }

    /// What a bare list of pairs means in a course.
    fn of_bare_list(text: &str, course: &course::Spec, start: Position) -> Self {
        let begins_at_start = |notation: &Self| {
            let (base, _) = notation.entry().counting.unwrap_or_default();
            pairs::first_pair(text)
                .is_some_and(|(row, column)| (row - base, column - base) == start.pair())
        };
        course.second_notation.filter(begins_at_start).unwrap_or(course.pairs)
    }

    /// The notation that a solution seems to be in.
    pub(crate) fn detect(text: &str, course: &course::Spec, start: Position) -> Option<Self> {
        let text = text.trim();
        let head = text[..text.floor_char_boundary(200)].to_ascii_lowercase();
        let symbols: String =
            head.chars().filter(|one| !one.is_whitespace() && !"'‘’`\"".contains(*one)).collect();
        let inside = symbols.trim_start_matches(['(', '[']);
        let starts_with_number =
            |text: &str| text.starts_with(|first: char| first.is_ascii_digit() || first == '-');
        Some(match symbols.as_bytes() {
            [] => return None,
            [b'{', ..] => Self::Json,
            _ if head.starts_with("just") => Self::Maybe,
            _ if head.starts_with("nothing") => Self::Maybe,
            [b'#', b'f', ..] if text.lines().count() == 1 => Self::Moves,
            [b'[', b'[', ..] if starts_with_number(inside) => Self::Json,
            [b'[' | b'(', ..] if starts_with_number(inside) => {
                Self::of_bare_list(text, course, start)
            }
            _ if starts_with_number(inside) => Self::Cells,
            [b'[' | b'(', ..] => Self::Moves,
            _ if moves::starts_with_a_word(&head) => Self::Moves,
            _ if drawn::looks_drawn(&symbols) => Self::Drawn,
            _ if moves::starts_with_letters(&head) => Self::Compass,
            _ => return None,
        })
    }
}

/// Whether a file that begins like this is a solution as [`Notation::write`] writes them.
/// `tail` is the end of the file. Some solutions can also be read as mazes, so this is the
/// way to tell which of the two a file is.
pub fn is_written_solution(head: &[u8], tail: &[u8]) -> bool {
    let head = text::decode(head);
    let says_no_path = |spec: &Spec| head.lines().next() == Some(spec.no_path);
    Notation::ALL
        .iter()
        .map(|notation| notation.entry())
        .any(|spec| says_no_path(spec) || (spec.is_written)(&head, tail))
}

/// A solution's text and all that is needed to read it.
#[derive(Clone, Copy)]
pub(crate) struct Solution<'a> {
    pub(crate) excerpt: Excerpt<'a>,
    pub(crate) notation: Notation,
    pub(crate) maze: &'a Maze,
    pub(crate) endpoints: &'a Endpoints,
}

impl<'a> Solution<'a> {
    /// What the solution says.
    pub(crate) fn claim(self) -> Result<Claim, Unreadable> {
        self.record(None).map(Recorder::into_claim)
    }

    /// The line on which a step is written. It is looked up only for a fault, by reading again.
    pub(crate) fn line_of(self, step: usize) -> Option<usize> {
        Some(self.excerpt.line_at(self.record(Some(step)).ok()?.offset_of_wanted_step()?))
    }

    fn record(self, wanted_step: Option<usize>) -> Result<Recorder<'a>, Unreadable> {
        let mut scanner = Scanner::new(self.excerpt.text);
        let mut recorder = Recorder::new(self.maze, self.endpoints, wanted_step);
        if scanner.eat_word("nothing") || scanner.is_only("#f") {
            recorder.no_path();
        } else if self.notation.check_suits(self.maze).is_ok() {
            (self.notation.entry().read)(&mut scanner, &mut recorder)?;
        }
        scanner.expect_end()?;
        Ok(recorder)
    }
}
