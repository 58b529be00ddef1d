//! Keep the left hand on the wall.

use super::{Board, Found, Observer, Step};

/// Returns the walk without its detours, or `None` if it comes round to where it began.
pub(super) fn search(board: &mut impl Board, start: usize, observe: Observer) -> Found {
    let numbering = board.numbering();
    board.arrive(start, start);
    observe(Step::Visit(numbering.position(start)));
    let (mut here, mut before) = (start, None);
    // Each step has only one step that can come before it, so a circle must return to the first.
    let mut first_by_a_wall = None;
    while !board.is_pinned(here) {
        let next = match before.is_none().then(|| towards_a_wall(board, here)).flatten() {
            Some(next) => next,
            None => {
                let onward = turn(board, here, before);
                let Some(next) = onward.filter(|&next| first_by_a_wall != Some((here, next)))
                else {
                    return Ok(None);
                };
                first_by_a_wall.get_or_insert((here, next));
                before = Some(here);
                next
            }
        };
        if !board.is_seen(next) {
            board.arrive(next, here);
            observe(Step::Visit(numbering.position(next)));
        }
        here = next;
    }
    board.route(start, here).map(Some)
}

/// In the middle of a room there is no wall to follow yet: walk up until there is.
fn towards_a_wall(board: &impl Board, cell: usize) -> Option<usize> {
    // A wall is `None`, which is less than any cell.
    board.around(cell).min().flatten().filter(|&first| first < cell)
}

/// The first passage clockwise from where the walker came in, or else from a wall.
fn turn(board: &impl Board, cell: usize, before: Option<usize>) -> Option<usize> {
    let sides = board.around(cell);
    let origin = sides.clone().position(|side| side == before).unwrap_or(0);
    sides.clone().skip(origin + 1).chain(sides).flatten().next()
}
