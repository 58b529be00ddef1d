//! Walking a claimed path through the maze until it goes wrong.

use super::FaultKind;
use crate::support::parallel;
use crate::{BitGrid, Endpoints, Error, Maze, Path, Position};

/// Where a walk goes wrong.
pub(super) struct Stumble {
    pub(super) kind: FaultKind,
    pub(super) step: usize,
    /// The last square at which all was well, or the start.
    pub(super) from: Position,
    /// Where the walk wanted to be.
    pub(super) to: Position,
}

impl Stumble {
    /// How many moves were valid, or `None` if not even the first position was.
    pub(super) fn valid_moves(&self) -> Option<usize> {
        if self.kind == FaultKind::WrongEnd { Some(self.step) } else { self.step.checked_sub(1) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Walker<'a> {
    pub(super) maze: &'a Maze,
    pub(super) endpoints: &'a Endpoints,
    pub(super) allow_revisits: bool,
}

/// Makes moves until one leaves the grid or breaks the rule, and says how many it made and where it is.
type Rule<'a> = fn(Walker<'a>, &Path) -> Result<(usize, Position), Error>;

impl Walker<'_> {
    pub(super) fn first_stumble(self, path: &Path) -> Result<Option<Stumble>, Error> {
        let mut here = self.endpoints.start();
        let stumble = |kind, step, from, to| Ok(Some(Stumble { kind, step, from, to }));
        if path.start != here {
            return stumble(FaultKind::WrongStart, 0, here, path.start);
        } else if !self.maze.is_floor(here) {
            return stumble(FaultKind::Wall, 0, here, here);
        }

        // Each rule is a pass of its own, so that a long walk is judged on two cores.
        let rules: &[Rule] = if self.allow_revisits {
            &[Self::walk_to_a_wall]
        } else {
            &[Self::walk_to_a_wall, Self::walk_to_a_revisit]
        };
        let mut valid = usize::MAX;
        for walked in parallel::map(path.moves.len(), rules.iter(), |rule| rule(self, path)) {
            (valid, here) = (valid, here).min(walked?);
        }
        if valid < path.moves.len() {
            let to = path.positions().nth(valid + 1).unwrap_or(here);
            stumble(self.what_stops(here, to), valid + 1, here, to)
        } else if self.endpoints.is_goal(here) {
            Ok(None)
        } else {
            stumble(FaultKind::WrongEnd, valid, here, here)
        }
    }

    /// Why a move that breaks some rule does.
    fn what_stops(self, from: Position, to: Position) -> FaultKind {
        let (maze, tiling) = (self.maze, self.maze.tiling());
        if !tiling.contains(to) {
            FaultKind::Outside
        } else if maze.is_joined(from, to) {
            FaultKind::Revisit
        } else if tiling.side_towards(from, to).is_some() || tiling.are_stacked(from, to) {
            FaultKind::Wall
        } else {
            FaultKind::Jump
        }
    }

    fn walk_to_a_wall(self, path: &Path) -> Result<(usize, Position), Error> {
        let maze = self.maze;
        // Plain directions are twice as quick to follow.
        Ok(if maze.is_square() && !path.has_leap() {
            walk(path.start, path.moves.iter(), |here, &way| maze.step(here, way))
        } else {
            walk(path.start, path.positions().skip(1), |here, next| {
                maze.is_joined(here, next).then_some(next)
            })
        })
    }

    fn walk_to_a_revisit(self, path: &Path) -> Result<(usize, Position), Error> {
        let mut visited = BitGrid::new(self.maze.rows(), self.maze.columns())?;
        visited.set(path.start, true);
        Ok(walk(path.start, path.deltas(), |here, delta| {
            Some(here.offset(delta)).filter(|&next| self.maze.contains(next) && !visited.mark(next))
        }))
    }
}

/// Makes moves until one is refused, and says how many it made and where it is.
#[inline]
fn walk<Move>(
    mut here: Position,
    moves: impl Iterator<Item = Move>,
    mut make: impl FnMut(Position, Move) -> Option<Position>,
) -> (usize, Position) {
    let made = moves.map_while(|next| make(here, next).map(|reached| here = reached)).count();
    (made, here)
}
