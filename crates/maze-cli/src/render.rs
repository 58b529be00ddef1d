//! Writing mazes to a target, as gen-maze and print-maze both do.

use std::path::PathBuf;

use clap::{Args, value_parser};
use maze_core::{Checker, Endpoints, Export, Format, Maze};
use maze_draw::{Paper, Picture, Scene, Style};
use maze_support::printable;

use crate::{ColorFlag, Destination, Failure, Source, Staged, Target, named, note, progress, warn};

/// What a picture shows and how it looks.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// Draw a shortest path
    #[arg(long, conflicts_with = "solution")]
    solve: bool,

    /// Draw this solution; a wrong one is drawn up to its first fault, which is marked
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,

    /// Draw pillars, cul-de-sacs and entry-exit paths
    #[arg(long)]
    pub analysis: bool,

    /// Colour each square by its distance from the start
    #[arg(long)]
    heatmap: bool,

    /// From wall to wall: pixels for svg and png, the most points for pdf [default: to suit the maze]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=1000))]
    cell_size: Option<u32>,

    /// The thickness of a wall, in the same unit
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=500))]
    wall_width: Option<u32>,

    /// A line of text above the maze
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// pdf: the size of the pages [default: a4]
    #[arg(long, value_parser = named([Paper::A4, Paper::Letter], |paper| if paper == Paper::A4 { "a4" } else { "letter" }))]
    paper: Option<Paper>,

    /// pdf: how many mazes share a page [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=100))]
    per_page: Option<u16>,

    /// pdf: add the answer keys after the last maze
    #[arg(long)]
    answers: bool,

    /// tikz: shrink a large maze to the page
    #[arg(long)]
    fit: bool,

    #[command(flatten)]
    color: ColorFlag,
}

impl PictureFlags {
    /// The solution that is to be drawn, if there is one.
    pub fn solution(&self) -> Option<Source> {
        self.solution.as_deref().map(Source::new)
    }

    /// A flag that the target would ignore is a mistake worth reporting.
    fn check_suits(&self, target: Target) -> Result<(), Failure> {
        use Picture::{Box, Pdf, Png, Svg, Tikz};
        let flags: [(&str, bool, &[Picture]); 11] = [
            ("--solve", self.solve, Picture::ALL),
            ("--solution", self.solution.is_some(), Picture::ALL),
            ("--title", self.title.is_some(), Picture::ALL),
            ("--analysis", self.analysis, &[Box, Svg, Png, Pdf, Tikz]),
            ("--heatmap", self.heatmap, &[Box, Svg, Png, Pdf]),
            ("--cell-size", self.cell_size.is_some(), &[Svg, Png, Pdf]),
            ("--wall-width", self.wall_width.is_some(), &[Svg, Png, Pdf]),
            ("--paper", self.paper.is_some(), &[Pdf]),
            ("--per-page", self.per_page.is_some(), &[Pdf]),
            ("--answers", self.answers, &[Pdf]),
            ("--fit", self.fit, &[Tikz]),
        ];
        for (flag, is_given, pictures) in flags {
            if is_given && !pictures.iter().any(|&picture| target == Target::Picture(picture)) {
                let names: Vec<&str> = pictures.iter().map(|picture| picture.name()).collect();
                return Err(Failure::new(format!(
                    "{flag} does nothing for {}; it is for --to {}",
                    target.name(),
                    names.join(", ")
                )));
            }
        }
        match (self.cell_size, self.wall_width) {
            (Some(cell), Some(wall)) if wall >= cell => Err(Failure::new(
                "--wall-width must be less than --cell-size, or there is no floor",
            )),
            _ => Ok(()),
        }
    }
}

/// Writes mazes to one target.
#[derive(Debug)]
pub struct Renderer<'a> {
    target: Target,
    flags: &'a PictureFlags,
    /// Whether gates were asked for, so that a shaped maze gets them in its outline.
    has_gates: bool,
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
        if let (Target::Picture(picture), Some(title)) = (target, &flags.title)
            && let Some(missing) = picture.cannot_show(title)
        {
            let missing = printable(&missing.to_string(), 1);
            warn(format_args!(
                "the font of {} pictures lacks `{missing}`, which is shown as `?`; svg has every character",
                picture.name()
            ));
        }
        Ok(Self { target, flags, has_gates })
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

    /// Draws mazes in one file. Each comes with the format whose course's rules a solution must keep.
    pub fn draw<'d>(
        &self,
        picture: Picture,
        mazes: &[(&Maze, &Endpoints, Format)],
        destination: &'d Destination,
    ) -> Result<Staged<'d>, Failure> {
        if mazes.len() > 1 && (!picture.holds_several() || self.flags.solution.is_some()) {
            let what = if picture.holds_several() { "--solution" } else { self.target.name() };
            return Err(Failure::new(format!(
                "{what} is for one maze at a time; box, drawn and pdf can show several"
            )));
        }
        let scenes: Vec<Scene> = mazes
            .iter()
            .map(|&(maze, endpoints, format)| self.scene(maze, endpoints, format))
            .collect::<Result<_, _>>()?;
        let (flags, mut style) = (self.flags, Style::default());
        (style.cell_size, style.wall_width, style.title) =
            (flags.cell_size, flags.wall_width, flags.title.clone());
        (style.paper, style.per_page) =
            (flags.paper.unwrap_or_default(), flags.per_page.map_or(1, usize::from));
        (style.answers, style.fit, style.color) =
            (flags.answers, flags.fit, flags.color.is_on(destination));
        destination.stage(|out| picture.write(&scenes, &style, out))
    }

    fn scene<'m>(
        &self,
        maze: &'m Maze,
        endpoints: &'m Endpoints,
        format: Format,
    ) -> Result<Scene<'m>, Failure> {
        let mut scene = progress::during("drawing", || self.background(maze, endpoints))?;
        if self.flags.solve {
            match progress::during("solving", || maze_core::solve(maze, endpoints))? {
                Some(path) => scene.show_path(path)?,
                None => note("there is no path to draw"),
            }
        }
        if let Some(source) = self.flags.solution() {
            let verdict =
                Checker::new(format).check(maze, endpoints, &source.read_solution(maze)?)?;
            verdict.path.map_or(Ok(()), |path| scene.show_path(path))?;
            if let Some(fault) = verdict.fault {
                fault.square.into_iter().for_each(|square| scene.show_fault(square));
                warn(format_args!("{source} is wrong: {fault}"));
            }
        }
        Ok(scene)
    }

    fn background<'m>(
        &self,
        maze: &'m Maze,
        endpoints: &'m Endpoints,
    ) -> Result<Scene<'m>, maze_core::Error> {
        let mut scene = Scene::new(maze, endpoints)?;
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
}
