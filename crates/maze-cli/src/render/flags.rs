//! The flags that say what a picture shows and how it looks.

use std::path::PathBuf;

use clap::{Args, value_parser};
use maze_draw::{Paper, Picture, Setting, Style};

use crate::{ColorFlag, Destination, Failure, Source, Target, named};

/// What a picture shows and how it looks.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// Draw a shortest path
    #[arg(long, conflicts_with = "solution")]
    pub(super) solve: bool,

    /// Draw this solution; a wrong one is drawn up to its first fault, which is marked
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,

    /// Draw pillars, cul-de-sacs and entry-exit paths
    #[arg(long)]
    pub analysis: bool,

    /// Colour each square by its distance from the start
    #[arg(long)]
    pub(super) heatmap: bool,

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

    pub(super) fn style(&self, destination: &Destination) -> Style {
        let mut style = Style::default();
        style.cell_size = self.cell_size;
        style.wall_width = self.wall_width;
        style.title = self.title.clone();
        style.paper = self.paper.unwrap_or_default();
        style.per_page = self.per_page.map_or(1, usize::from);
        style.answers = self.answers;
        style.fit = self.fit;
        style.color = self.color.is_on(destination);
        style
    }

    /// A flag that the target would ignore is a mistake worth reporting.
    pub(super) fn check_suits(&self, target: Target) -> Result<(), Failure> {
        let flags = [
            ("--solve", self.solve, Setting::Path),
            ("--solution", self.solution.is_some(), Setting::Path),
            ("--title", self.title.is_some(), Setting::Title),
            ("--analysis", self.analysis, Setting::Analysis),
            ("--heatmap", self.heatmap, Setting::Heatmap),
            ("--cell-size", self.cell_size.is_some(), Setting::Look),
            ("--wall-width", self.wall_width.is_some(), Setting::Look),
            ("--paper", self.paper.is_some(), Setting::Pages),
            ("--per-page", self.per_page.is_some(), Setting::Pages),
            ("--answers", self.answers, Setting::Pages),
            ("--fit", self.fit, Setting::Fit),
        ];
        for (flag, is_given, setting) in flags {
            if is_given && !matches!(target, Target::Picture(picture) if picture.takes(setting)) {
                let takers = Picture::ALL.iter().filter(|picture| picture.takes(setting));
                let names: Vec<&str> = takers.map(|picture| picture.name()).collect();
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
