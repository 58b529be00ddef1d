//! The flags that say what a picture shows and how it looks.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use maze_core::Solver;
use maze_draw::{Font, Look, Palette, Picture, Setting, Style};
use maze_support::describe;

use super::pages::PageFlags;
use crate::{ColorFlag, Destination, Failure, Source, Target, named};

const CONTENT: &str = "What a picture shows";
const LOOKS: &str = "How a picture looks";

/// What a picture shows and how it looks.
#[derive(Args, Clone, Debug)]
pub struct PictureFlags {
    /// Draw a shortest path; with --solution, draw both
    #[arg(long, help_heading = CONTENT)]
    pub(super) solve: bool,

    /// Draw this solution; a wrong one is drawn up to its first fault, which is marked
    #[arg(long, value_name = "FILE", help_heading = CONTENT)]
    solution: Option<PathBuf>,

    /// Draw what each of these searches visits and finds, side by side; in a gif they move
    #[arg(
        long,
        value_name = "NAME,...",
        value_delimiter = ',',
        value_parser = named(Solver::ALL.to_vec(), Solver::name),
        conflicts_with_all = ["solve", "solution", "heatmap"],
        help_heading = CONTENT
    )]
    pub(super) search: Vec<Solver>,

    /// Draw pillars, cul-de-sacs and entry-exit paths
    #[arg(long, help_heading = CONTENT)]
    pub analysis: bool,

    /// Colour each square by its distance from the start
    #[arg(long, help_heading = CONTENT)]
    pub(super) heatmap: bool,

    /// A heading above the maze
    #[arg(long, value_name = "TEXT", help_heading = CONTENT)]
    title: Option<String>,

    /// The shape of the walls [default: lines]
    #[arg(long, value_parser = named(Look::ALL.to_vec(), Look::name), help_heading = LOOKS)]
    look: Option<Look>,

    /// The inks to use; black is for printing in one colour [default: color]
    #[arg(long, value_parser = palette_parser(), help_heading = LOOKS)]
    ink: Option<Palette>,

    /// From wall to wall: pixels, or the most points for pdf [default: to suit the maze]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=1000), help_heading = LOOKS)]
    cell_size: Option<u32>,

    /// The thickness of a wall, in the same unit
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=500), help_heading = LOOKS)]
    wall_width: Option<u32>,

    /// A .ttf or .otf file for the lettering [default: Noto Sans, then the system's fonts]
    #[arg(long, value_name = "FILE", help_heading = LOOKS)]
    font: Option<PathBuf>,

    /// tikz: shrink a large maze to the page
    #[arg(long, help_heading = LOOKS)]
    fit: bool,

    #[command(flatten, next_help_heading = LOOKS)]
    color: ColorFlag,

    #[command(flatten)]
    pages: PageFlags,

    /// Whether a mask was made with `--font`, which is then of use to any target.
    #[arg(skip)]
    has_made_mask: Cell<bool>,
}

fn palette_parser() -> impl TypedValueParser<Value = Palette> {
    let color = PossibleValue::new(Palette::Color.name()).alias("colour");
    PossibleValuesParser::new([color, Palette::Black.name().into()])
        .map(|name| Palette::from_name(&name).unwrap_or_default())
}

impl PictureFlags {
    /// The solution that is to be drawn, if there is one.
    pub fn solution(&self) -> Option<Source> {
        self.solution.as_deref().map(Source::new)
    }

    /// Every file that these flags have read.
    pub fn inputs(&self) -> Vec<Source> {
        self.solution().into_iter().chain(self.font.clone().map(Source::File)).collect()
    }

    /// The shape of a word in the chosen font. Call it before making a [`Renderer`](super::Renderer).
    #[cfg(feature = "graphics")]
    pub fn word_mask(&self, word: &str) -> Result<maze_core::Mask, Failure> {
        self.has_made_mask.set(true);
        maze_draw::word_mask(word, self.font()?.as_ref())
            .map_err(|error| Failure::at("--mask-text", error))
    }

    fn font(&self) -> Result<Option<Font>, Failure> {
        let Some(path) = &self.font else { return Ok(None) };
        let failure = |problem: &str| Failure::at(Source::File(path.clone()), problem);
        let cannot_read = |error| failure(&format!("cannot read the font: {}", describe(&error)));
        // Anything else, such as a device, might never end.
        let is_file = fs::metadata(path).map_err(cannot_read)?.is_file();
        let bytes = if is_file { fs::read(path).map_err(cannot_read)? } else { Vec::new() };
        let font = Font::from_bytes(bytes);
        font.map(Some)
            .ok_or_else(|| failure("this is not a font; --font takes a .ttf, .otf or .ttc file"))
    }

    pub(super) fn style(&self, destination: &Destination) -> Result<Style, Failure> {
        let mut style = Style::default();
        style.look = self.look.unwrap_or_default();
        style.palette = self.ink.unwrap_or_default();
        style.cell_size = self.cell_size;
        style.wall_width = self.wall_width;
        style.title = self.title.clone();
        style.font = self.font()?;
        style.fit = self.fit;
        style.color = self.color.is_on(destination);
        self.pages.apply(&mut style);
        Ok(style)
    }

    /// Each flag that was given, with the setting that a picture must take for it to have any effect.
    fn given(&self) -> impl Iterator<Item = (&'static str, Setting)> {
        let flags = [
            ("--solve", self.solve, Setting::Path),
            ("--solution", self.solution.is_some(), Setting::Path),
            ("--solve with --solution", self.solve && self.solution.is_some(), Setting::Comparison),
            ("--search", !self.search.is_empty(), Setting::Search),
            ("--analysis", self.analysis, Setting::Analysis),
            ("--heatmap", self.heatmap, Setting::Heatmap),
            ("--look", self.look.is_some(), Setting::Look),
            ("--ink", self.ink.is_some(), Setting::Look),
            ("--cell-size", self.cell_size.is_some(), Setting::Look),
            ("--wall-width", self.wall_width.is_some(), Setting::Look),
            ("--title", self.title.is_some(), Setting::Title),
            ("--font", self.font.is_some() && !self.has_made_mask.get(), Setting::Look),
            ("--fit", self.fit, Setting::Fit),
        ];
        let pages = self.pages.given().map(|(flag, is_given)| (flag, is_given, Setting::Pages));
        let all = flags.into_iter().chain(pages);
        all.filter_map(|(flag, is_given, setting)| is_given.then_some((flag, setting)))
    }

    /// A flag that the target would ignore is a mistake worth reporting.
    pub(super) fn check_suits(&self, target: Target) -> Result<(), Failure> {
        if target == Target::Picture(Picture::Gif) && self.search.is_empty() {
            return Err(Failure::new(
                "a gif is an animation of searches, so it needs --search, as in `--search bfs,dfs`; \
                 for a still picture use .png, .svg or .pdf",
            ));
        }
        for (flag, setting) in self.given() {
            if !matches!(target, Target::Picture(picture) if picture.takes(setting)) {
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
