//! Writing mazes to a target, as gen-maze and print-maze both do.

mod flags;
mod pages;

use std::borrow::Borrow;
use std::cell::Cell;
use std::io;

pub use flags::PictureFlags;
use maze_core::{Checker, Endpoints, Export, Format, Maze};
use maze_draw::{Picture, Scene, Setting, Style};
use maze_support::quoted;

use crate::{Destination, Failure, Staged, Target, note, warn};

/// Writes mazes to one target.
#[derive(Debug)]
pub struct Renderer<'a> {
    target: Target,
    flags: &'a PictureFlags,
    style: Style,
    /// Whether gates were asked for, so that a shaped maze gets them in its outline.
    has_gates: bool,
    /// A flaw is told of once, not for each maze of a batch.
    has_told_flaw: Cell<bool>,
}

impl<'a> Renderer<'a> {
    /// Fails if the flags do not suit the target, or the target does not suit the destination.
    pub fn new(
        target: Target,
        flags: &'a PictureFlags,
        has_gates: bool,
        destination: &Destination,
    ) -> Result<Self, Failure> {
        flags.check_suits(target)?;
        if target.is_binary() && destination.is_terminal() {
            return Err(Failure::new(format!(
                "{} is not text, so it is not sent to a terminal; name a file with -o",
                target.name()
            )));
        }
        let style = flags.style(destination)?;
        if let Target::Picture(picture) = target
            && let Some(missing) = picture.missing_letter(&style)
        {
            warn(format_args!(
                "no font for {} has {}, which is shown as `?`; {}",
                picture.name(),
                quoted(&missing.to_string()),
                if picture.takes(Setting::Look) {
                    "name one that does with --font"
                } else {
                    "use pdf or svg"
                }
            ));
        }
        let renderer = Self { target, flags, style, has_gates, has_told_flaw: Cell::new(false) };
        renderer.check(&Maze::walled(1, 1)?).map(|()| renderer)
    }

    /// Fails if the target is a picture, and no maze of this one's grid and size can be drawn in it.
    pub fn check(&self, maze: &Maze) -> Result<(), Failure> {
        let Target::Picture(picture) = self.target else { return Ok(()) };
        picture.check(maze, &self.style).map_err(Failure::new)
    }

    /// Writes a maze in a format.
    pub fn export<'d>(
        export: &Export,
        format: Format,
        destination: &'d Destination,
    ) -> Result<Staged<'d>, Failure> {
        if let Some(other) = export.mistaken_for() {
            let (name, other) = (format.name(), other.name());
            warn(format_args!(
                "{} looks like {other}; read it with --from {name}",
                destination.name()
            ));
        }
        destination.stage(|out| export.write(out))
    }

    /// Draws mazes in one file. Each comes with the rules that a solution must keep.
    pub fn draw<'d>(
        &self,
        picture: Picture,
        mazes: &[(&Maze, &Endpoints, Checker)],
        destination: &'d Destination,
    ) -> Result<Staged<'d>, Failure> {
        self.draw_batch(picture, mazes.len(), || mazes.iter().copied().map(Ok), destination)
    }

    /// Draws `count` mazes in one file, holding one at a time. `mazes` is called a second time for
    /// a book's answers, and must give the same ones again.
    pub fn draw_batch<'d, Mazes, M: Borrow<Maze>, E: Borrow<Endpoints>>(
        &self,
        picture: Picture,
        count: usize,
        mut mazes: impl FnMut() -> Mazes,
        destination: &'d Destination,
    ) -> Result<Staged<'d>, Failure>
    where
        Mazes: Iterator<Item = Result<(M, E, Checker), Failure>>,
    {
        if count > 1 && (!picture.holds_several() || self.flags.solution().is_some()) {
            let what = if picture.holds_several() { "--solution" } else { picture.name() };
            return Err(Failure::new(format!(
                "{what} is for one maze at a time; box, drawn and pdf can show several"
            )));
        }
        let (mut waiting, mut is_answer) = (None, false);
        destination.stage(|out| {
            let make = |index, draw: &mut dyn FnMut(&Scene) -> io::Result<()>| {
                if index == 0 {
                    is_answer = waiting.replace(mazes()).is_some();
                }
                let next = waiting.as_mut().and_then(Iterator::next);
                let next = next.unwrap_or_else(|| Err(Failure::new("the mazes ran out")));
                let (maze, endpoints, checker) = next?;
                let (maze, endpoints) = (maze.borrow(), endpoints.borrow());
                let mut scene = self.background(picture, maze, endpoints)?;
                if !is_answer {
                    self.add_paths(&mut scene, maze, endpoints, checker)?;
                }
                draw(&scene)
            };
            picture.write_each(count, make, &self.style, out)
        })
    }

    fn background<'m>(
        &self,
        picture: Picture,
        maze: &'m Maze,
        endpoints: &'m Endpoints,
    ) -> Result<Scene<'m>, Failure> {
        let mut scene = Scene::new(maze, endpoints)?;
        if let Some(flaw) = picture.flaw(&scene, &self.style)
            && !self.has_told_flaw.replace(true)
        {
            warn(flaw);
        }
        if self.has_gates {
            scene.show_gates_in_outline();
        }
        if self.flags.analysis {
            scene.show_analysis()?;
        }
        if self.flags.heatmap {
            scene.show_heatmap()?;
        }
        Ok(scene)
    }

    fn add_paths(
        &self,
        scene: &mut Scene,
        maze: &Maze,
        endpoints: &Endpoints,
        checker: Checker,
    ) -> Result<(), Failure> {
        self.flags.search.iter().try_for_each(|&solver| scene.show_search(solver))?;
        if self.flags.solve {
            match maze_core::solve(maze, endpoints)? {
                Some(path) if self.flags.solution().is_some() => scene.show_shortest(path)?,
                Some(path) => scene.show_path(path)?,
                None => note("there is no path to draw"),
            }
        }
        if let Some(source) = self.flags.solution() {
            let verdict = checker.check(maze, endpoints, &source.read_solution(maze)?)?;
            verdict.path.map_or(Ok(()), |path| scene.show_path(path))?;
            if let Some(fault) = verdict.fault {
                fault.square.into_iter().for_each(|square| scene.show_fault(square));
                warn(format_args!("{source} is wrong: {fault}"));
            }
        }
        Ok(())
    }
}
