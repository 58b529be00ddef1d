//! A*: always go on from the square that could lie on the shortest path.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, PINNED, SEEN};
use super::{Found, Observer, Step};
use crate::{Direction, Endpoints, Error, Maze, Position};

pub(super) fn search(maze: &Maze, endpoints: &Endpoints, observe: Observer) -> Found {
    let mut board = Board::with_goals(maze, endpoints)?;
    let start = board.index(endpoints.start());
    let estimate = distance_to_box_round(endpoints.goals());
    // Among equal totals the square nearer the goal goes first, which crosses a room directly.
    let entry = |index: usize, square: Position, moves: usize, by: Direction| {
        Reverse((moves + estimate(square), estimate(square), index, by as u8))
    };
    let mut open = BinaryHeap::from([entry(start, endpoints.start(), 0, Direction::Up)]);
    while let Some(Reverse((total, remaining, index, by))) = open.pop() {
        if board.has(index, SEEN) {
            continue;
        }
        board.arrive(index, Direction::ALL[usize::from(by)]);
        let square = board.position(index);
        observe(Step::Visit(square));
        if board.has(index, PINNED) {
            return board.route(start, index).map(Some);
        }
        open.try_reserve(4).map_err(|_| Error::OutOfMemory)?;
        for way in board.fresh_moves(index) {
            open.push(entry(
                board.neighbour(index, way),
                square.step(way),
                total - remaining + 1,
                way,
            ));
        }
    }
    Ok(None)
}

/// The distance to the smallest rectangle that holds every goal. It never overestimates, and it
/// takes the same time however many goals there are.
fn distance_to_box_round(goals: &[Position]) -> impl Fn(Position) -> usize {
    let span = |axis: fn(&Position) -> usize| {
        goals.iter().map(axis).fold((usize::MAX, 0), |(low, high), at| (low.min(at), high.max(at)))
    };
    let (rows, columns) = (span(|goal| goal.row), span(|goal| goal.column));
    let gap =
        |at: usize, (low, high): (usize, usize)| low.saturating_sub(at) + at.saturating_sub(high);
    move |square| gap(square.row, rows) + gap(square.column, columns)
}
