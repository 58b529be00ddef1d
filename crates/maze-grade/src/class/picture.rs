//! A picture of a failure, for the student's page.

use maze_core::{FaultKind, Maze};
use maze_draw::{Picture, Scene, Style};

use crate::judge::generated;
use crate::test_set::Puzzle;
use crate::{Case, Error, Graded, Rules, Task, Verdict};

/// A larger maze would be a blur, and would make the page slow.
const MOST_SQUARES: usize = 250 * 250;

/// SVG, if there is something to draw, and a caption.
pub(super) fn of_failure(
    case: &Case,
    rules: Rules,
    graded: &Graded,
) -> Result<(Option<String>, &'static str), Error> {
    let Some(puzzle) = case.puzzle() else { return Ok((None, "")) };
    if rules.task == Task::Generate {
        let Ok(file) = generated::read(puzzle, &graded.answer) else { return Ok((None, "")) };
        let Ok(endpoints) = file.endpoints(None, None) else { return Ok((None, "")) };
        return draw(file.maze(), Scene::new(file.maze(), &endpoints)?, "The maze that it made");
    }
    let mut scene = Scene::new(puzzle.file.maze(), &puzzle.endpoints)?;
    let caption = if !rules.task.wants_path() {
        scene.show_analysis()?;
        "The maze, with its pillars, cul-de-sacs and entry-exit paths"
    } else if matches!(graded.mark.verdict, Verdict::Wrong | Verdict::Crash) {
        show_fault(&mut scene, puzzle, rules, &graded.answer)?
    } else {
        "The maze"
    };
    draw(puzzle.file.maze(), scene, caption)
}

fn show_fault(
    scene: &mut Scene,
    Puzzle { file, endpoints }: &Puzzle,
    rules: Rules,
    answer: &[u8],
) -> Result<&'static str, Error> {
    let verdict = rules.checker(file.format()).check(file.maze(), endpoints, answer)?;
    let square = verdict.fault.as_ref().and_then(|fault| fault.square);
    let (path, caption) = match (verdict.fault.map(|fault| fault.kind), verdict.path, square) {
        (Some(FaultKind::PathExists), ..) => {
            (maze_core::solve(file.maze(), endpoints)?, "A path that it missed")
        }
        (_, Some(path), Some(_)) => (Some(path), "Its path, up to the cross where it goes wrong"),
        (_, Some(path), None) => (Some(path), "Its path"),
        (_, None, Some(_)) => (None, "The cross is where it goes wrong"),
        (_, None, None) => (None, "The maze"),
    };
    path.map_or(Ok(()), |path| scene.show_path(path))?;
    square.into_iter().for_each(|square| scene.show_fault(square));
    Ok(caption)
}

fn draw(
    maze: &Maze,
    scene: Scene,
    caption: &'static str,
) -> Result<(Option<String>, &'static str), Error> {
    if maze.rows() * maze.columns() > MOST_SQUARES {
        return Ok((None, "The maze is too large to draw here"));
    }
    let mut file = Vec::new();
    Picture::Svg.write(&[scene], &Style::default(), &mut file).map_err(Error::new)?;
    let file = String::from_utf8_lossy(&file);
    // Inside a page it has no XML declaration.
    Ok((file.find("<svg").map(|start| file[start..].into()), caption))
}
