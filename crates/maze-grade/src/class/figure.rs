//! A picture of a failure, for the student's page.

use maze_core::{FaultKind, Path, Position};
use maze_draw::{Picture, Scene, Style, View};

use crate::judge::generated;
use crate::test_set::Puzzle;
use crate::{Case, Error, Graded, Rules, Task, Verdict};

/// A larger maze would be a blur, and would make the page slow.
const MOST_SQUARES: usize = 150 * 150;
/// How much of such a maze is shown instead, in lines and characters.
const EXCERPT: (usize, usize) = (25, 53);

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub(super) drawing: Drawing,
    pub(super) caption: &'static str,
}

#[derive(Clone, Debug)]
pub(super) enum Drawing {
    /// Of our own making, with no one's text in it.
    Svg(String),
    /// The part of a large maze round the fault.
    Text(String),
}

/// What is drawn on the maze.
#[derive(Default)]
struct Overlay {
    path: Option<Path>,
    fault: Option<Position>,
    has_analysis: bool,
}

impl Figure {
    /// `None` if there is nothing to draw.
    pub(super) fn of_failure(
        case: &Case,
        rules: Rules,
        graded: &Graded,
    ) -> Result<Option<Self>, Error> {
        let Some(puzzle) = case.puzzle() else { return Ok(None) };
        let has_answered = matches!(graded.mark.verdict, Verdict::Wrong | Verdict::Crash);
        match rules.task {
            Task::Generate => {
                match generated::read(puzzle, &graded.answer).ok().and_then(with_ends) {
                    Some(made) => Self::draw(&made, Overlay::default(), "The maze that it made"),
                    None => Ok(None),
                }
            }
            Task::Analyse | Task::Display => {
                let overlay = Overlay { has_analysis: true, ..Overlay::default() };
                Self::draw(puzzle, overlay, "The pillars, cul-de-sacs and entry-exit paths")
            }
            _ if has_answered => Self::of_path(puzzle, rules, &graded.answer),
            _ => Self::draw(puzzle, Overlay::default(), "The maze"),
        }
    }

    fn of_path(puzzle: &Puzzle, rules: Rules, answer: &[u8]) -> Result<Option<Self>, Error> {
        let Puzzle { file, endpoints } = puzzle;
        let verdict = rules.checker(file.format()).check(file.maze(), endpoints, answer)?;
        let fault = verdict.fault.as_ref().and_then(|fault| fault.square);
        let (path, caption) = match (verdict.fault.map(|fault| fault.kind), verdict.path, fault) {
            (Some(FaultKind::PathExists), ..) => {
                (maze_core::solve(file.maze(), endpoints)?, "A path that it missed")
            }
            (_, Some(path), Some(_)) => (Some(path), "Its path, and a cross where it goes wrong"),
            (_, Some(path), None) => (Some(path), "Its path"),
            (_, None, Some(_)) => (None, "The cross is where it goes wrong"),
            (_, None, None) => (None, "The maze"),
        };
        Self::draw(puzzle, Overlay { path, fault, has_analysis: false }, caption)
    }

    fn draw(
        puzzle: &Puzzle,
        overlay: Overlay,
        caption: &'static str,
    ) -> Result<Option<Self>, Error> {
        let maze = puzzle.file.maze();
        let mut scene = Scene::new(maze, &puzzle.endpoints)?;
        overlay.path.map_or(Ok(()), |path| scene.show_path(path))?;
        overlay.fault.into_iter().for_each(|square| scene.show_fault(square));
        if overlay.has_analysis {
            scene.show_analysis()?;
        }
        if maze.rows() * maze.columns() <= MOST_SQUARES {
            return Ok(Some(Self { drawing: Drawing::Svg(svg(scene)?), caption }));
        }
        let Ok(view) = View::new(&scene, false) else { return Ok(None) };
        let centre = overlay.fault.unwrap_or(puzzle.endpoints.start());
        let lines = view.around(centre, EXCERPT.0, EXCERPT.1).lines(|_| None)?;
        Ok(Some(Self { drawing: Drawing::Text(lines.join("\n")), caption: "Part of the maze" }))
    }
}

fn with_ends(file: maze_core::MazeFile) -> Option<Puzzle> {
    Some(Puzzle { endpoints: file.endpoints(None, None).ok()?, file })
}

/// As it goes inside a page, without the XML declaration.
fn svg(scene: Scene) -> Result<String, Error> {
    let mut file = Vec::new();
    Picture::Svg.write(&[scene], &Style::default(), &mut file).map_err(Error::new)?;
    let file = String::from_utf8_lossy(&file);
    Ok(file[file.find("<svg").unwrap_or(0)..].into())
}
