//! Breadth-first search: the flood that also lies behind distances and areas.

use super::{Board, Found, Observer, Step};

pub(super) fn search(board: &mut impl Board, start: usize, observe: Observer) -> Found {
    let numbering = board.numbering();
    board.shortest_path(start, |cell| observe(Step::Visit(numbering.position(cell))))
}
