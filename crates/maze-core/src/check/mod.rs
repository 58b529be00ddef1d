//! Judging a solution: right, or wrong at this step for this reason.

mod answers;
mod hints;
mod strict;
mod verdict;
mod walker;
mod wording;

pub use answers::Answers;
pub use verdict::{Fault, FaultKind, Verdict};

use crate::format::MAX_INPUT_BYTES;
use crate::notation::{Claim, ClaimedWalk, Solution, Unreadable};
use crate::support::text::{self, Excerpt};
use crate::support::{counted, quoted};
use crate::{Course, Endpoints, Error, Format, Maze, Notation, course};
use walker::Walker;

/// The most bytes that a solution to this maze is allowed. It is room for a walk over every
/// square in the wordiest notation, several times over.
pub fn solution_size_limit(maze: &Maze) -> u64 {
    MAX_INPUT_BYTES.min((16 << 20) + 64 * maze.square_count() as u64)
}

/// The rules by which solutions are judged. Any valid path is right unless they say otherwise.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Checker {
    course: Option<Course>,
    /// What a strict checker asks for.
    usual_notation: Notation,
    /// The solution's notation, instead of detecting it.
    pub notation: Option<Notation>,
    /// Whether a path may visit a square twice.
    pub allow_revisits: bool,
    /// Whether the path must be a shortest one.
    pub shortest: bool,
    /// Whether the text must be in the course's notation to the letter.
    pub strict: bool,
}

/// The rules where there is no course: no revisits, and `cells` as the notation.
impl Default for Checker {
    fn default() -> Self {
        Self {
            course: None,
            usual_notation: Notation::Cells,
            notation: None,
            allow_revisits: false,
            shortest: false,
            strict: false,
        }
    }
}

impl Checker {
    /// The rules of a course.
    pub fn for_course(course: Course) -> Self {
        let (usual_notation, allow_revisits) =
            (course.format().notation(), course.entry().allows_revisits);
        Self { course: Some(course), usual_notation, allow_revisits, ..Self::default() }
    }

    /// The rules of the course whose mazes have this format, if there is one.
    pub fn new(format: Format) -> Self {
        Self {
            usual_notation: format.notation(),
            ..format.course().map_or_else(Self::default, Self::for_course)
        }
    }

    fn customs(&self) -> course::Spec {
        self.course.map_or(course::USUAL, Course::entry)
    }

    /// Judges the bytes of a solution file. Only running out of memory is an error.
    pub fn check(
        &self,
        maze: &Maze,
        endpoints: &Endpoints,
        solution: &[u8],
    ) -> Result<Verdict, Error> {
        let text = text::decode(solution);
        let fenced = Excerpt::whole(&text).unfence();
        let excerpt = fenced.inside;
        if let Some(extra) = fenced.extra_lines().next() {
            return Ok(unreadable(
                extra.number,
                &format!("expected only the solution, but found {}", quoted(extra.text)),
            ));
        }
        let first = excerpt.lines().find(|line| !line.is_blank());
        let notation = match (
            first,
            self.notation
                .or_else(|| Notation::detect(excerpt.text, &self.customs(), endpoints.start())),
        ) {
            (Some(_), Some(notation)) => notation,
            // No moves, in letters, is no text at all.
            (None, _) if endpoints.is_goal(endpoints.start()) && maze.is_square() => {
                Notation::Compass
            }
            (None, _) => {
                return Ok(Verdict::wrong(Fault::new(
                    FaultKind::Unreadable,
                    "the solution is empty".into(),
                )));
            }
            (Some(line), None) => {
                let found = quoted(line.text.trim());
                return Ok(unreadable(
                    line.number,
                    &format!(
                        "{found} is not the start of a solution in any notation; write the path and nothing else"
                    ),
                ));
            }
        };
        let solution = Solution { excerpt, notation, maze, endpoints };
        let verdict = match (solution.claim(), notation.check_suits(maze)) {
            (Ok(Claim::NoPath), _) => judge_no_path(maze, endpoints)?,
            (_, Err(unsuitable)) => {
                return Ok(unreadable(
                    first.map_or(1, |line| line.number),
                    &format!("the notation {unsuitable}"),
                ));
            }
            (Ok(Claim::Walk(walk)), _) => self.judge_walk(solution, walk)?,
            (Err(Unreadable::Text(offset, what)), _) => {
                return Ok(unreadable(excerpt.line_at(offset), &what));
            }
            (Err(Unreadable::Limit(error)), _) => return Err(error),
        };
        let untidy =
            if self.strict { strict::fault(self, &text, solution, &verdict)? } else { None };
        Ok(if untidy.is_some() { Verdict { fault: untidy, ..verdict } } else { verdict })
    }

    fn judge_walk(&self, solution: Solution, mut walk: ClaimedWalk) -> Result<Verdict, Error> {
        let Solution { maze, endpoints, .. } = solution;
        let walker = Walker { maze, endpoints, allow_revisits: self.allow_revisits };
        let Some(stumble) = walker.first_stumble(&walk.path)? else {
            let fault = if self.shortest {
                longer_than_needed(maze, endpoints, walk.path.moves.len())?
            } else {
                None
            };
            return Ok(Verdict { path: Some(walk.path), fault });
        };
        let mut fault = wording::describe(&stumble, solution, &walk.path);
        fault.hint = hints::hint(walker, solution.notation, &walk)?;
        let valid_moves = stumble.valid_moves();
        walk.path.truncate(valid_moves.unwrap_or(0));
        Ok(Verdict { path: valid_moves.map(|_| walk.path), fault: Some(fault) })
    }
}

fn unreadable(line: usize, what: &str) -> Verdict {
    let fault = Fault::new(FaultKind::Unreadable, format!("line {line}: {what}"));
    Verdict::wrong(Fault { line: Some(line), ..fault })
}

fn judge_no_path(maze: &Maze, endpoints: &Endpoints) -> Result<Verdict, Error> {
    let fault = crate::solve(maze, endpoints)?.map(|path| {
        let length = counted(path.moves.len(), "move");
        Fault::new(
            FaultKind::PathExists,
            format!("the solution says that there is no path, but there is one of {length}"),
        )
    });
    Ok(Verdict { path: None, fault })
}

fn longer_than_needed(
    maze: &Maze,
    endpoints: &Endpoints,
    moves: usize,
) -> Result<Option<Fault>, Error> {
    let fewest = crate::solve(maze, endpoints)?.map_or(moves, |path| path.moves.len());
    let message =
        format!("the path reaches the goal in {moves} moves, but the shortest takes {fewest}");
    Ok((moves > fewest).then(|| Fault::new(FaultKind::NotShortest, message)))
}
