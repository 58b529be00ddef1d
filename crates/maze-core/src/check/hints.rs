//! Spotting the slips that make a right path look wrong.

use super::walker::Walker;
use crate::notation::ClaimedWalk;
use crate::support::memory;
use crate::{Direction, Error, Notation};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Swapped,
    OtherBase,
    /// Walked from the goal to the start.
    Reversed,
    /// The right moves, last first, as a list comes out when it is built with `cons`.
    ListedBackwards,
}

use Slip::{ListedBackwards, OtherBase, Reversed, Swapped};

/// Single slips come before combinations, so that the simplest explanation is the one given.
const IN_POSITIONS: &[&[Slip]] = &[
    &[OtherBase],
    &[Swapped],
    &[Reversed],
    &[Swapped, OtherBase],
    &[OtherBase, Reversed],
    &[Swapped, Reversed],
    &[Swapped, OtherBase, Reversed],
];
const IN_MOVES: &[&[Slip]] = &[&[Reversed], &[ListedBackwards], &[Swapped]];

/// Says how a wrong walk would be right, if some common slip explains it.
pub(super) fn hint(
    walker: Walker,
    notation: Notation,
    walk: &ClaimedWalk,
) -> Result<Option<String>, Error> {
    let counting = notation.entry().counting;
    let (base, leading) = counting.unwrap_or((0, ""));
    let suspects = match walk.first {
        _ if walk.leap.is_some() => &[],
        Some(_) if counting.is_some() => IN_POSITIONS,
        Some(_) => &[],
        None => IN_MOVES,
    };
    for &slips in suspects {
        let mut repaired =
            ClaimedWalk { moves: memory::collect(walk.moves.iter().copied())?, ..*walk };
        slips.iter().for_each(|&slip| undo(slip, base, &mut repaired));
        if walker.first_stumble(&repaired)?.is_none() {
            let repairs: Vec<String> =
                slips.iter().map(|&slip| advice(slip, base, leading)).collect();
            return Ok(Some(format!("the path would be right {}", repairs.join(", and "))));
        }
    }
    Ok(None)
}

fn undo(slip: Slip, base: i64, walk: &mut ClaimedWalk) {
    match slip {
        Swapped => {
            walk.first = walk.first.map(|(row, column)| (column, row));
            walk.moves.iter_mut().for_each(|way| *way = Direction::ALL[*way as usize ^ 1]);
        }
        OtherBase => {
            walk.first = walk.first.map(|(row, column)| (row + 2 * base - 1, column + 2 * base - 1))
        }
        Reversed => {
            let deltas = walk.moves.iter().map(|way| way.delta());
            let end = |first| {
                deltas.fold(first, |(row, column), (down, right)| {
                    (row + down as i64, column + right as i64)
                })
            };
            walk.first = walk.first.map(end);
            walk.moves.reverse();
            walk.moves.iter_mut().for_each(|way| *way = way.opposite());
        }
        ListedBackwards => walk.moves.reverse(),
    }
}

fn advice(slip: Slip, base: i64, leading: &str) -> String {
    match slip {
        Swapped if leading.is_empty() => {
            "with rows and columns swapped (down for right, up for left)".into()
        }
        Swapped => {
            format!("with rows and columns swapped (this notation puts the {leading} first)")
        }
        OtherBase => format!("counted from {base} instead of from {}", 1 - base),
        Reversed => "reversed (it runs from the goal to the start)".into(),
        ListedBackwards => {
            "with the order of its moves reversed (the last move is listed first)".into()
        }
    }
}
