//! A walk through a maze.

use super::geometry::Delta;
use super::{Direction, Position};
use crate::Error;
use crate::support::memory;

/// A walk: a start and the moves from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Direction>,
    /// The moves that are not to the next row or column, in order. On squares there are none, and
    /// a path takes a byte a move.
    leaps: Vec<Leap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Leap {
    /// How many moves come before it.
    after: usize,
    by: Delta,
}

impl Path {
    /// The walk that makes `moves` from `start`.
    pub fn new(start: Position, moves: Vec<Direction>) -> Self {
        Self { start, moves, leaps: Vec::new() }
    }

    /// The walk from `start` through these cells, on any grid.
    pub fn through(
        start: Position,
        cells: impl IntoIterator<Item = Position>,
    ) -> Result<Self, Error> {
        let (mut path, mut here) = (Self::new(start, Vec::new()), start);
        for cell in cells {
            path.push(here.delta_to(cell))?;
            here = cell;
        }
        Ok(path)
    }

    /// Where it begins.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Its moves, in order. On a grid other than squares there is still one for each step, but it
    /// only says roughly how the row or the column changes: follow the [positions](Self::positions).
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Every cell that it stands on, both ends included.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.deltas().scan(self.start, |here, delta| {
            *here = here.offset(delta);
            Some(*here)
        });
        std::iter::once(self.start).chain(later)
    }

    /// Where it ends.
    pub fn end(&self) -> Position {
        self.deltas().fold(self.start, Position::offset)
    }

    /// What each move adds to the position.
    #[inline]
    pub(crate) fn deltas(&self) -> impl Iterator<Item = Delta> {
        let mut leaps = &self.leaps[..];
        self.moves.iter().enumerate().map(move |(done, way)| match leaps {
            [leap, later @ ..] if leap.after == done => {
                leaps = later;
                leap.by
            }
            _ => way.delta(),
        })
    }

    /// Whether a move is to somewhere other than the next row or column.
    pub(crate) fn has_leap(&self) -> bool {
        !self.leaps.is_empty()
    }

    #[inline]
    pub(crate) fn push(&mut self, delta: Delta) -> Result<(), Error> {
        let way = match Direction::from_delta(delta) {
            Some(way) => way,
            None => {
                memory::push(&mut self.leaps, Leap { after: self.moves.len(), by: delta })?;
                rough_heading(delta)
            }
        };
        memory::push(&mut self.moves, way)
    }

    /// Takes back the last move, and returns what it had added to the position.
    pub(crate) fn pop(&mut self) -> Option<Delta> {
        let way = self.moves.pop()?;
        let leap = self.leaps.pop_if(|leap| leap.after == self.moves.len());
        Some(leap.map_or(way.delta(), |leap| leap.by))
    }

    /// Keeps only so many moves.
    pub(crate) fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.leaps.retain(|leap| leap.after < moves);
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let (moves, leaps) = (memory::copy(&self.moves)?, memory::copy(&self.leaps)?);
        Ok(Self { start: self.start, moves, leaps })
    }

    /// Makes it the same walk from the other end.
    pub(crate) fn reverse(&mut self) {
        self.reverse_from(self.end());
    }

    /// The same, where its end is known.
    pub(crate) fn reverse_from(&mut self, end: Position) {
        self.start = end;
        self.moves.reverse();
        self.moves.iter_mut().for_each(|way| *way = way.opposite());
        self.leaps.reverse();
        for Leap { after, by } in &mut self.leaps {
            *after = self.moves.len() - 1 - *after;
            *by = (by.0.wrapping_neg(), by.1.wrapping_neg());
        }
    }

    /// Makes its rows columns, and its columns rows.
    pub(crate) fn transpose(&mut self) {
        self.start = Position::new(self.start.column, self.start.row);
        self.moves.iter_mut().for_each(|way| *way = way.transposed());
        self.leaps.iter_mut().for_each(|Leap { by, .. }| *by = (by.1, by.0));
    }
}

fn rough_heading(delta: Delta) -> Direction {
    match delta {
        (..0, _) => Direction::Up,
        (1.., _) => Direction::Down,
        (0, ..0) => Direction::Left,
        _ => Direction::Right,
    }
}
