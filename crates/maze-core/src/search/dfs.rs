//! Depth-first search: go on while there is somewhere new, and back up when there is not.

use super::board::{Board, PINNED, SEEN};
use super::{Found, Observer, Step};
use crate::{Endpoints, Maze};

pub(super) fn search(maze: &Maze, endpoints: &Endpoints, observe: Observer) -> Found {
    let mut board = Board::with_goals(maze, endpoints)?;
    let start = board.index(endpoints.start());
    board.squares[start] |= SEEN;
    observe(Step::Visit(endpoints.start()));
    // The board remembers the way back, so there is no stack.
    let mut here = start;
    while !board.has(here, PINNED) {
        let fresh = board.fresh_moves(here).last();
        match fresh {
            Some(way) => {
                here = board.neighbour(here, way);
                board.arrive(here, way);
                observe(Step::Visit(board.position(here)));
            }
            None if here == start => return Ok(None),
            None => here = board.neighbour(here, board.arrival(here).opposite()),
        }
    }
    board.route(start, here).map(Some)
}
