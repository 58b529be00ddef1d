//! Walking a claimed path through the maze until it goes wrong.

use super::FaultKind;
use crate::notation::{ClaimedWalk, Point};
use crate::support::parallel;
use crate::{BitGrid, Direction, Endpoints, Error, Maze, Position};

/// Where a walk goes wrong.
pub(super) struct Stumble {
    pub(super) kind: FaultKind,
    pub(super) step: usize,
    /// The last square at which all was well, or the start.
    pub(super) from: Position,
    /// Where the walk wanted to be.
    pub(super) to: Point,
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
type Rule<'a> = fn(Walker<'a>, &[Direction]) -> Result<(usize, Position), Error>;

impl Walker<'_> {
    pub(super) fn first_stumble(self, walk: &ClaimedWalk) -> Result<Option<Stumble>, Error> {
        let (maze, mut here) = (self.maze, self.endpoints.start());
        let stumble = |kind, step, from, to| Ok(Some(Stumble { kind, step, from, to }));
        let first = walk.first.unwrap_or(here.point());
        if first != here.point() {
            return stumble(FaultKind::WrongStart, 0, here, first);
        } else if !maze.is_floor(here) {
            return stumble(FaultKind::Wall, 0, here, first);
        }

        // Each rule is a pass of its own, so that a long walk is judged on two cores.
        let rules: &[Rule] = if self.allow_revisits {
            &[Self::walk_to_a_wall]
        } else {
            &[Self::walk_to_a_wall, Self::walk_to_a_revisit]
        };
        let mut valid = usize::MAX;
        for walked in parallel::map(walk.moves.len(), rules.iter(), |rule| rule(self, &walk.moves))
        {
            (valid, here) = (valid, here).min(walked?);
        }
        if let Some(&direction) = walk.moves.get(valid) {
            let kind = match here.step(direction) {
                next if !maze.contains(next) => FaultKind::Outside,
                _ if !maze.is_open(here, direction) => FaultKind::Wall,
                _ => FaultKind::Revisit,
            };
            return stumble(kind, valid + 1, here, here.step(direction).point());
        }

        let steps = walk.moves.len();
        match walk.leap {
            Some(to) if maze.contains(Position::at(to)) => {
                stumble(FaultKind::Jump, steps + 1, here, to)
            }
            Some(to) => stumble(FaultKind::Outside, steps + 1, here, to),
            None if self.endpoints.is_goal(here) => Ok(None),
            None => stumble(FaultKind::WrongEnd, steps, here, here.point()),
        }
    }

    fn walk_to_a_wall(self, moves: &[Direction]) -> Result<(usize, Position), Error> {
        Ok(self.walk_while(moves, |here, direction| self.maze.is_open(here, direction)))
    }

    fn walk_to_a_revisit(self, moves: &[Direction]) -> Result<(usize, Position), Error> {
        let mut visited = BitGrid::new(self.maze.rows(), self.maze.columns())?;
        visited.set(self.endpoints.start(), true);
        Ok(self.walk_while(moves, |here, direction| !visited.mark(here.step(direction))))
    }

    #[inline]
    fn walk_while(
        self,
        moves: &[Direction],
        mut is_allowed: impl FnMut(Position, Direction) -> bool,
    ) -> (usize, Position) {
        let mut here = self.endpoints.start();
        for (done, &direction) in moves.iter().enumerate() {
            if !self.maze.contains(here.step(direction)) || !is_allowed(here, direction) {
                return (done, here);
            }
            here = here.step(direction);
        }
        (moves.len(), here)
    }
}
