//! Keep the left hand on the wall.

use super::board::{Board, PASSAGES, PINNED, SEEN};
use super::{Found, Observer, Step};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Endpoints, Error, Maze};

/// Returns the walk without its detours.
pub(super) fn search(maze: &Maze, endpoints: &Endpoints, observe: Observer) -> Found {
    let mut board = Board::with_goals(maze, endpoints)?;
    let start = board.index(endpoints.start());
    board.squares[start] |= SEEN;
    observe(Step::Visit(endpoints.start()));
    let mut here = start;
    let mut heading = None;
    // Each step has only one step that can come before it, so a circle must return to the first.
    let mut first_by_a_wall = None;
    while !board.has(here, PINNED) {
        let passages = board.squares[here] & PASSAGES;
        let by_a_wall = heading.is_some() || passages != PASSAGES;
        // In the middle of a room there is no wall to follow yet: walk up until there is.
        let way = if by_a_wall { turn(passages, heading) } else { Some(Up) };
        let Some(way) = way.filter(|&way| first_by_a_wall != Some((here, way))) else {
            return super::solve(maze, endpoints)?.map_or(Ok(None), |_| Err(Error::Circles));
        };
        if by_a_wall {
            first_by_a_wall.get_or_insert((here, way));
            heading = Some(way);
        }
        here = board.neighbour(here, way);
        if !board.has(here, SEEN) {
            board.arrive(here, way);
            observe(Step::Visit(board.position(here)));
        }
    }
    board.route(start, here).map(Some)
}

/// The first open side clockwise from where the walker came in, or else from a wall.
fn turn(passages: u8, heading: Option<Direction>) -> Option<Direction> {
    let is_open = |side: &Direction| passages & side.bit() != 0;
    let is_origin =
        |side: &Direction| heading.map_or(!is_open(side), |way| *side == way.opposite());
    let clockwise = [Up, Right, Down, Left].into_iter().cycle().take(8);
    clockwise.skip_while(|side| !is_origin(side)).skip(1).find(is_open)
}
