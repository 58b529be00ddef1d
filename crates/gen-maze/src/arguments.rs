//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser};
use maze_cli::{OutputFlag, PictureFlags, Target, named};
use maze_core::{Algorithm, Grid, Outline, Place};

const EXAMPLES: &str = "\
Examples:
  gen-maze 20 30 maze.txt                     a perfect maze, in hex
  gen-maze 10 10 --to box --seed 7            the same picture every time
  gen-maze 12 8 round.svg --grid round        rings, from the rim to the centre
  gen-maze 30 30 set/ -n 20 --to sfx --braid 0.3
                                              twenty mazes with loops
  gen-maze 10 10 set.jsonl -n 100000 --start random --goal random
                                              solved mazes to train on
  gen-maze 25 18 book.pdf -n 10 --answers --title \"Week 3\"
                                              a worksheet with its keys";

const CARVING: &str = "Carving";
const ENDS: &str = "Start and goal";

/// Generate a maze, a test set or a worksheet
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The height, in cells; for a round maze, its rings
    pub(crate) rows: NonZeroUsize,

    /// The width, in cells; for a round maze, those of its first ring
    pub(crate) columns: NonZeroUsize,

    /// Where to write it [default: stdout]
    pub(crate) file: Option<PathBuf>,

    #[command(flatten)]
    pub(crate) output: OutputFlag,

    /// A picture or a maze format [default: by FILE's extension; else hex, or ascii for a
    /// shape, or graph for another grid]
    #[arg(short, long, value_name = "TARGET", value_parser = named(Target::all(), Target::name))]
    pub(crate) to: Option<Target>,

    /// The same arguments and seed give the same bytes on every machine
    #[arg(short, long, value_name = "N")]
    pub(crate) seed: Option<u64>,

    /// How to carve; all but scatter and random-walls make a perfect maze
    #[arg(short, long, default_value = "backtracker", value_parser = named(Algorithm::ALL.to_vec(), Algorithm::name))]
    pub(crate) algorithm: Algorithm,

    /// How the cells fit together
    #[arg(long, default_value = "square", value_parser = named(Grid::ALL.to_vec(), Grid::name))]
    pub(crate) grid: Grid,

    /// Remove this share of the dead ends, from 0 to 1, which makes loops
    #[arg(long, value_name = "P", default_value_t = 0.0, allow_negative_numbers = true)]
    pub(crate) braid: f64,

    /// How many floors, joined by stairs; they follow one another as further rows
    #[arg(long, value_name = "N", default_value = "1", help_heading = CARVING)]
    pub(crate) levels: NonZeroUsize,

    /// The chance of each wall, from 0 to 1 [default: 0.3 for scatter, 0.5 for random-walls]
    #[arg(long, value_name = "P", allow_negative_numbers = true, help_heading = CARVING)]
    pub(crate) density: Option<f64>,

    /// Leave no path from start to goal
    #[arg(long, help_heading = CARVING)]
    pub(crate) unsolvable: bool,

    /// Where the path starts: ROW,COL, in cells counted from 0; or top-left, top-right,
    /// bottom-left, bottom-right, centre or random
    #[arg(long, value_name = "PLACE", help_heading = ENDS)]
    pub(crate) start: Option<Place>,

    /// Where the path ends: a PLACE as for --start, or farthest (from the start)
    #[arg(long, value_name = "PLACE", help_heading = ENDS)]
    pub(crate) goal: Option<Place>,

    /// Open the border beside start and goal [default for points, pixels and pictures]
    #[arg(long, overrides_with = "no_gates", help_heading = ENDS)]
    pub(crate) gates: bool,

    /// Keep the border closed
    #[arg(long, help_heading = ENDS)]
    pub(crate) no_gates: bool,

    #[command(flatten)]
    pub(crate) shape: ShapeFlags,

    #[command(flatten)]
    pub(crate) set: SetFlags,

    #[command(flatten)]
    pub(crate) picture: PictureFlags,
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Shapes")]
pub(crate) struct ShapeFlags {
    /// Carve only inside the largest such shape that fits
    #[arg(long, value_parser = named(Outline::ALL.to_vec(), Outline::name))]
    pub(crate) outline: Option<Outline>,

    /// Carve only inside a shape: the dark pixels of a PNG, JPEG, GIF, BMP or WebP, or the
    /// non-blank characters of a text
    #[arg(long, value_name = "FILE", group = "any_mask")]
    pub(crate) mask: Option<PathBuf>,

    /// Carve only inside a word, in bold letters that are joined; give it about ROWS columns a letter
    #[arg(long, value_name = "WORD", group = "any_mask")]
    pub(crate) mask_text: Option<String>,

    /// Centre the mask in the maze instead of stretching it
    #[arg(long, requires = "any_mask")]
    pub(crate) keep_aspect: bool,
}

#[derive(Args, Debug)]
#[command(next_help_heading = "Sets and difficulty")]
pub(crate) struct SetFlags {
    /// Make N different mazes; FILE is then a folder, or one .pdf, .jsonl or .npz
    #[arg(short = 'n', long, value_name = "N")]
    pub(crate) count: Option<NonZeroUsize>,

    /// Grow the size through the set, to this for the last
    #[arg(long, value_name = "ROWS,COLS", requires = "count", value_parser = size)]
    pub(crate) up_to: Option<(usize, usize)>,

    /// Order the set by difficulty, as `analyse-maze --stats` gives it
    #[arg(long, requires = "count")]
    pub(crate) rising: bool,

    /// Keep only mazes whose shortest path has at least N moves
    #[arg(long, value_name = "N")]
    pub(crate) min_moves: Option<usize>,

    /// Keep only mazes whose shortest path has at most N moves
    #[arg(long, value_name = "N")]
    pub(crate) max_moves: Option<usize>,

    /// Leave out every maze with the same walls as one in this .jsonl, .npz or folder; repeatable
    #[arg(long, value_name = "SET")]
    pub(crate) exclude: Vec<PathBuf>,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let number = |text: &str| text.trim().parse().ok().map(NonZeroUsize::get);
    let numbers =
        text.split_once([',', 'x']).and_then(|(rows, columns)| number(rows).zip(number(columns)));
    numbers.ok_or("expected ROWS,COLS, as in 40,28")
}
