//! Breadth-first search: the one flood behind shortest paths, distances and areas.

use super::board::{self, ARRIVAL_SHIFT, Board, PASSAGES, PINNED, SEEN};
use super::{Found, Observer, Step};
use crate::support::memory;
use crate::{Direction, Endpoints, Error, Maze};

pub(super) fn search(maze: &Maze, endpoints: &Endpoints, observe: Observer) -> Found {
    let mut board = Board::with_goals(maze, endpoints)?;
    let (start, columns) = (board.index(endpoints.start()), board.columns);
    let goal =
        board.flood(start, |index, _| observe(Step::Visit(board::position(index, columns))))?;
    goal.map(|goal| board.route(start, goal)).transpose()
}

/// The low bits of a queue entry: the flags that the square gets if it has not been seen yet.
const FLAG_BITS: u32 = 8;

/// The moves out of a square, ready to add to its queue entry.
#[derive(Clone, Copy, Default)]
struct Onward {
    deltas: [u64; 4],
    count: usize,
}

/// For each set of passages, the moves along them. It depends only on the width of the board.
pub(super) struct Fan([Onward; 16]);

impl Fan {
    pub(super) fn new(columns: usize) -> Self {
        Self(std::array::from_fn(|passages| {
            let mut onward = Onward::default();
            for way in Direction::ALL.into_iter().filter(|way| passages as u8 & way.bit() != 0) {
                let (down, right) = way.delta();
                let offset = down as i64 * columns as i64 + right as i64;
                let flags = SEEN | (way as u8) << ARRIVAL_SHIFT | way.opposite().bit();
                onward.deltas[onward.count] = (offset << FLAG_BITS) as u64 | u64::from(flags);
                onward.count += 1;
            }
            onward
        }))
    }
}

impl Board {
    /// Spreads from `start` over the squares not yet seen, a level at a time, and tells `visit`
    /// each one's index and distance. Stops at the first pinned square and returns it.
    ///
    /// Moves are tried in the order of [`Direction::ALL`], so of all the shortest paths it finds
    /// the one that comes first in that order.
    ///
    /// Which way a maze turns cannot be predicted, so the loop has no branch on it: a square's
    /// moves are queued all at once from a table, and each is checked only when its turn comes.
    /// An entry is an index, the flags to set there, and the passage back, which is not taken.
    pub(crate) fn flood(
        &mut self,
        start: usize,
        mut visit: impl FnMut(usize, usize),
    ) -> Result<Option<usize>, Error> {
        let (squares, fan) = (&mut self.squares[..], &self.fan.0);
        let [level, next] = &mut self.levels;
        memory::lengthen(level, 1)?;
        level[0] = (start as u64) << FLAG_BITS | u64::from(SEEN);
        let (mut waiting, mut distance) = (1, 0);
        while waiting > 0 {
            memory::lengthen(next, 4 * waiting)?;
            let (queue, mut queued) = (&mut next[..], 0);
            for &entry in &level[..waiting] {
                let (index, flags) = ((entry >> FLAG_BITS) as usize, entry as u8);
                let square = squares[index];
                if square & SEEN != 0 {
                    continue;
                }
                squares[index] = square | flags & !PASSAGES;
                visit(index, distance);
                if square & PINNED != 0 {
                    return Ok(Some(index));
                }
                let onward = &fan[usize::from(square & !flags & PASSAGES)];
                let here = (index as u64) << FLAG_BITS;
                queue[queued..queued + 4]
                    .copy_from_slice(&onward.deltas.map(|delta| here.wrapping_add(delta)));
                queued += onward.count;
            }
            std::mem::swap(level, next);
            (waiting, distance) = (queued, distance + 1);
        }
        Ok(None)
    }
}
