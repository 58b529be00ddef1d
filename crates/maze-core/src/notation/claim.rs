//! What a solution says, before anyone has checked it.

use crate::support::memory;
use crate::{Direction, Endpoints, Error, Maze, Position};

/// A row and a column from 0, which may be anywhere.
pub(crate) type Point = (i64, i64);

pub(crate) enum Claim {
    NoPath,
    Walk(ClaimedWalk),
}

/// A claimed walk, as far as each position is next to the one before.
#[derive(Clone, Default)]
pub(crate) struct ClaimedWalk {
    /// The first position. A list of moves has none, and begins at the start.
    pub(crate) first: Option<Point>,
    pub(crate) moves: Vec<Direction>,
    /// A position after those moves that no move leads to.
    pub(crate) leap: Option<Point>,
}

/// Why a solution cannot be read.
pub(crate) enum Unreadable {
    /// What is wrong, and at which byte of the text.
    Text(usize, String),
    Limit(Error),
}

impl From<Error> for Unreadable {
    fn from(error: Error) -> Self {
        Self::Limit(error)
    }
}

impl Position {
    pub(crate) fn point(self) -> Point {
        (self.row as isize as i64, self.column as isize as i64)
    }

    /// The square at a point. A negative or huge number gives one that no maze contains.
    pub(crate) fn at((row, column): Point) -> Self {
        let index =
            |number: i64| isize::try_from(number).map_or(usize::MAX, |number| number as usize);
        Self::new(index(row), index(column))
    }
}

/// Takes down what a notation's reader finds, at a byte a step.
pub(super) struct Recorder<'a> {
    pub(super) maze: &'a Maze,
    pub(super) endpoints: &'a Endpoints,
    walk: ClaimedWalk,
    last: Point,
    says_no_path: bool,
    wanted_step: Option<usize>,
    wanted_offset: Option<usize>,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        endpoints: &'a Endpoints,
        wanted_step: Option<usize>,
    ) -> Self {
        Self {
            maze,
            endpoints,
            walk: ClaimedWalk::default(),
            last: (0, 0),
            says_no_path: false,
            wanted_step,
            wanted_offset: None,
        }
    }

    pub(super) fn no_path(&mut self) {
        self.says_no_path = true;
    }

    /// The next position, written at this byte.
    #[inline(always)]
    pub(super) fn position(&mut self, point: Point, offset: usize) -> Result<(), Error> {
        let last = std::mem::replace(&mut self.last, point);
        if self.walk.first.is_none() {
            self.walk.first = Some(point);
            self.note(0, offset);
        } else if self.walk.leap.is_none() {
            let (down, right) = (point.0 - last.0, point.1 - last.1);
            if down.abs() + right.abs() == 1 {
                return self.step(Direction::ALL[((3 + 3 * down + right) / 2) as usize], offset);
            }
            self.walk.leap = Some(point);
            self.note(self.walk.moves.len() + 1, offset);
        }
        Ok(())
    }

    /// The next move, written at this byte.
    #[inline]
    pub(super) fn step(&mut self, direction: Direction, offset: usize) -> Result<(), Error> {
        self.note(self.walk.moves.len() + 1, offset);
        memory::push(&mut self.walk.moves, direction)
    }

    /// The next moves, written a byte each from this one on. Returns how many there were.
    pub(super) fn steps(
        &mut self,
        directions: impl Iterator<Item = Direction>,
        offset: usize,
    ) -> Result<usize, Error> {
        let before = self.walk.moves.len();
        memory::reserve(&mut self.walk.moves, directions.size_hint().1.unwrap_or(0))?;
        self.walk.moves.extend(directions);
        let steps = before + 1..self.walk.moves.len() + 1;
        if let Some(step) = self.wanted_step.filter(|step| steps.contains(step)) {
            self.note(step, offset + step - steps.start);
        }
        Ok(steps.len())
    }

    #[inline]
    fn note(&mut self, step: usize, offset: usize) {
        if self.wanted_step == Some(step) {
            self.wanted_offset = Some(offset);
        }
    }

    /// How many moves there have been, unless there was a leap.
    pub(super) fn move_count(&self) -> Option<usize> {
        self.walk.leap.is_none().then_some(self.walk.moves.len())
    }

    pub(super) fn offset_of_wanted_step(&self) -> Option<usize> {
        self.wanted_offset
    }

    pub(super) fn into_claim(self) -> Claim {
        if self.says_no_path { Claim::NoPath } else { Claim::Walk(self.walk) }
    }
}
