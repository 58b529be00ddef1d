//! Dead-end filling: wall up dead ends until none is left, then search what remains.
//!
//! In a perfect maze only the path remains. Unlike a search, filling can be done in any order, so
//! it stays in the cache and is shared among the cores; and it ends the same whatever the order.

use super::board::{self, Board, PASSAGES, PINNED, SEEN};
use super::{Found, Observer, Step};
use crate::maze::Ways;
use crate::support::{lanes, memory, parallel};
use crate::{Direction, Endpoints, Error, Maze, Path};

pub(super) fn search(maze: &Maze, endpoints: &Endpoints, observe: Observer) -> Found {
    let columns = maze.columns();
    let observe = std::cell::RefCell::new(observe);
    let report =
        |step: fn(_) -> Step, index| observe.borrow_mut()(step(board::position(index, columns)));
    let fill = |board: &mut Board| {
        let everywhere = 0..board.squares.len();
        Filler::new(&mut board.squares, columns).fill(everywhere, |index| report(Step::Fill, index))
    };
    fill_and_search(maze, endpoints, fill, |index| report(Step::Visit, index))
}

/// The same search on every core, with no one watching.
pub(super) fn search_unobserved(maze: &Maze, endpoints: &Endpoints) -> Found {
    fill_and_search(maze, endpoints, Board::fill_dead_ends, |_| {})
}

fn fill_and_search(
    maze: &Maze,
    endpoints: &Endpoints,
    fill: impl FnOnce(&mut Board),
    mut visit: impl FnMut(usize),
) -> Found {
    let mut board = Board::with_goals(maze, endpoints)?;
    let start = board.index(endpoints.start());
    board.squares[start] |= PINNED;
    fill(&mut board);
    if !endpoints.is_goal(endpoints.start()) {
        board.squares[start] &= !PINNED;
    }

    let mut moves = Vec::new();
    let fork = follow_corridor(&mut board, start, &mut moves, &mut visit)?;
    let Some(goal) = board.flood(fork, |index, _| visit(index))? else { return Ok(None) };
    board.retrace(fork, goal, &mut moves)?;
    Ok(Some(Path::new(endpoints.start(), moves)))
}

/// Walks on for as long as there is no choice, and returns where that ends.
fn follow_corridor(
    board: &mut Board,
    start: usize,
    moves: &mut Vec<Direction>,
    visit: &mut impl FnMut(usize),
) -> Result<usize, Error> {
    let ways = board.ways;
    let (mut here, mut way_back) = (start, 0);
    loop {
        let onward = board.squares[here] & !way_back;
        if !is_dead_end(onward) {
            return Ok(here);
        }
        visit(here);
        board.squares[here] |= SEEN;
        memory::push(moves, Direction::first_in(onward))?;
        (here, way_back) = ways.follow(here, onward);
    }
}

/// Whether a square has one passage and is not pinned.
#[inline]
fn is_dead_end(square: u8) -> bool {
    const LONE_PASSAGES: u32 = 1 << 1 | 1 << 2 | 1 << 4 | 1 << 8;
    LONE_PASSAGES >> (square & (PASSAGES | PINNED)) & 1 == 1
}

impl Board {
    /// Closes every dead end that is not pinned, and those that this makes, until none is left.
    pub(crate) fn fill_dead_ends(&mut self) {
        let (columns, count) = (self.columns, self.squares.len());
        let band = (count / columns).div_ceil(2) * columns;
        let seam = band.saturating_sub(columns)..count.min(band + columns);
        // The two rows where the bands meet are pinned while the bands are apart. Their own pins
        // wait in the flag that searches use, which is clear until then.
        self.squares[seam.clone()]
            .iter_mut()
            .for_each(|square| *square |= PINNED | if *square & PINNED == 0 { 0 } else { SEEN });
        parallel::map(count, self.squares.chunks_mut(band), |squares| {
            let everywhere = 0..squares.len();
            Filler::new(squares, columns).fill(everywhere, |_| {})
        });

        self.squares[seam.clone()]
            .iter_mut()
            .for_each(|square| *square &= if *square & SEEN == 0 { !PINNED } else { !SEEN });
        Filler::new(&mut self.squares, columns).fill(seam, |_| {})
    }
}

/// Fills the dead ends of a band of rows.
struct Filler<'a> {
    squares: &'a mut [u8],
    ways: Ways,
}

impl<'a> Filler<'a> {
    /// How many dead ends are worked on side by side. Each step along one waits for the last, so
    /// the processor is kept busy by taking a step along each in turn.
    const ABREAST: usize = 512;

    fn new(squares: &'a mut [u8], columns: usize) -> Self {
        Self { squares, ways: Ways::new(columns) }
    }

    /// Fills the dead ends in `range`, and follows each as far as it goes.
    fn fill(self, mut range: std::ops::Range<usize>, mut filled: impl FnMut(usize)) {
        let Self { squares, ways } = self;
        // Two lists, because reading one that is being rewritten makes each step wait for the last.
        let (mut tips, mut next_tips) =
            (&mut [0_u32; Self::ABREAST + 64], &mut [0; Self::ABREAST + 64]);
        let mut count = 0;
        while count > 0 || !range.is_empty() {
            while count < Self::ABREAST && !range.is_empty() {
                let end = range.end.min(range.start + 64);
                for block in lanes::blocks(&squares[range.start..end], 0) {
                    let found =
                        Direction::ALL.iter().fold(0, |all, way| all | block.equal_to(way.bit()));
                    for place in lanes::places(0, found) {
                        tips[count] = (range.start + place) as u32;
                        count += 1;
                    }
                }
                range.start = end;
            }
            let mut kept = 0;
            for index in tips[..count].iter().map(|&tip| tip as usize) {
                let passage = std::mem::take(&mut squares[index]);
                if passage != 0 {
                    filled(index);
                }
                let (next, way_back) = ways.follow(index, passage);
                let left = squares[next] & !way_back;
                squares[next] = left;
                next_tips[kept] = next as u32;
                kept += usize::from(is_dead_end(left));
            }
            (tips, next_tips, count) = (next_tips, tips, kept);
        }
    }
}
