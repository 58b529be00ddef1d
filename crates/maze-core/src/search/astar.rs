//! A*: always go on from the cell that could lie on the shortest path.
//!
//! A cell's total is its moves from the start plus the lower bound on those that remain. One move
//! adds 0, 1 or 2 to that, so three lists serve as the priority queue. A move that adds nothing
//! comes nearer the goal than all that waits, so the first list is a stack.

use std::cmp::Reverse;

use super::{Board, Found, Observer, Step};
use crate::support::memory;
use crate::{Error, Position};

/// A cell that waits. Among equal totals the least goes first: the one nearest the goal, which
/// crosses a room directly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    remaining: usize,
    cell: u32,
    from: Reverse<u32>,
}

pub(super) fn search(
    board: &mut impl Board,
    start: usize,
    goals: &[Position],
    observe: Observer,
) -> Found {
    let (numbering, lower_bound) = (board.numbering(), board.lower_bound(goals));
    let entry = |cell: usize, from: usize| Entry {
        remaining: lower_bound(cell),
        cell: cell as u32,
        from: Reverse(from as u32),
    };
    let mut by_total = [vec![entry(start, start)], Vec::new(), Vec::new()];
    while by_total.iter().any(|list| !list.is_empty()) {
        let Some(Entry { remaining, cell, from: Reverse(from) }) = by_total[0].pop() else {
            by_total.rotate_left(1);
            put_least_last(&mut by_total[0]);
            continue;
        };
        let cell = cell as usize;
        if board.is_seen(cell) {
            continue;
        }
        board.arrive(cell, from as usize);
        observe(Step::Visit(numbering.position(cell)));
        if board.is_pinned(cell) {
            return board.route(start, cell).map(Some);
        }
        by_total.iter_mut().try_for_each(|list| drop_stale_entries(list, board))?;
        let waiting = by_total[0].len();
        for next in board.fresh_neighbours(cell).map(|next| entry(next, cell)) {
            memory::push(
                &mut by_total[next.remaining.wrapping_sub(remaining).wrapping_add(1)],
                next,
            )?;
        }
        put_least_last(&mut by_total[0][waiting..]);
    }
    Ok(None)
}

#[inline]
fn put_least_last(entries: &mut [Entry]) {
    entries.sort_unstable_by_key(|&entry| Reverse(entry));
}

/// On open ground nearly every cell is reached a better way while it waits. So a list that is
/// nearly full is cleared of those before it grows.
#[inline]
fn drop_stale_entries(list: &mut Vec<Entry>, board: &impl Board) -> Result<(), Error> {
    const ROOM: usize = 8;
    if list.capacity() - list.len() < ROOM {
        list.retain(|entry| !board.is_seen(entry.cell as usize));
        memory::reserve(list, list.len() + 4 * ROOM)?;
    }
    Ok(())
}
