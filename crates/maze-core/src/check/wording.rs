//! Telling a first-year student what went wrong.

use super::walker::Stumble;
use super::{Fault, FaultKind};
use crate::notation::{ClaimedWalk, Solution};
use crate::{Direction, Position};

pub(super) fn describe(stumble: &Stumble, solution: Solution, walk: &ClaimedWalk) -> Fault {
    let &Stumble { kind, step, from, to } = stumble;
    let line = solution.line_of(step);
    let place = line.map_or(format!("step {step}"), |line| format!("step {step}, line {line}"));
    let counting = if solution.notation.entry().counting.is_some() {
        ""
    } else {
        " (rows and columns count from 0)"
    };
    let message = format!("{place}: {}{counting}", explain(stumble, solution, walk));
    let square =
        Some(Position::at(to)).filter(|&square| solution.maze.contains(square)).unwrap_or(from);
    Fault { step: Some(step), line, square: Some(square), ..Fault::new(kind, message) }
}

fn explain(stumble: &Stumble, solution: Solution, walk: &ClaimedWalk) -> String {
    let Solution { maze, endpoints, notation, .. } = solution;
    let spell = |square: Position| (notation.entry().spell)(square.point());
    let (from, to) = (spell(stumble.from), (notation.entry().spell)(stumble.to));
    let target = Position::at(stumble.to);
    let way = Direction::ALL.into_iter().find(|&way| stumble.from.step(way) == target);
    let going = way.map_or("going".into(), |way| format!("moving {}", way.name()));
    match stumble.kind {
        FaultKind::WrongStart => format!("the path begins at {to}, but the start is {from}"),
        FaultKind::WrongEnd => match endpoints.goals() {
            &[goal] => format!("the path ends at {to}, but the goal is {}", spell(goal)),
            goals => {
                let nearest = goals
                    .iter()
                    .copied()
                    .min_by_key(|goal| goal.distance(target))
                    .unwrap_or(target);
                format!(
                    "the path ends at {to}, which is not a goal; the nearest is {}",
                    spell(nearest)
                )
            }
        },
        FaultKind::Outside => {
            let (first, last) = (spell(Position::new(0, 0)), spell(maze.last_square()));
            format!(
                "{going} from {from} to {to} leaves the maze, which runs from {first} to {last}"
            )
        }
        FaultKind::Jump if target == stumble.from => {
            format!("{to} comes twice in a row; each position must be one move from the last")
        }
        FaultKind::Jump
            if target.row.abs_diff(stumble.from.row) == 1 && target.distance(stumble.from) == 2 =>
        {
            format!("from {from} to {to} is diagonal; a move is one square up, down, left or right")
        }
        FaultKind::Jump => {
            format!(
                "{from} and {to} are {} squares apart; a move is one square up, down, left or right",
                target.distance(stumble.from)
            )
        }
        FaultKind::Wall if stumble.step == 0 => {
            format!("the start, {to}, is solid, so this maze has no path")
        }
        FaultKind::Wall if !maze.is_floor(target) => {
            format!("{going} from {from} runs into the wall at {to}")
        }
        FaultKind::Wall => format!("{going} from {from} to {to} goes through a wall"),
        _ => {
            let mut here = endpoints.start();
            let before = walk.moves.iter().map(|&way| {
                let was = here;
                here = here.step(way);
                was
            });
            let earlier = before.take_while(|&square| square != target).count();
            format!(
                "the path comes back to {to}, where it was at step {earlier}; leave out the detour between the two"
            )
        }
    }
}
