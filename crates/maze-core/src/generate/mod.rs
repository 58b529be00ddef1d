//! Making mazes: a file for each algorithm, and one for each option that works with them all.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod braid;
mod disjoint_sets;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod mask;
mod prim;
mod random;
mod random_walls;
mod scatter;
mod separate;
mod sidewinder;
mod tree;
mod wilson;

pub use mask::Mask;
use random::Random;

use crate::endpoints::{self, Corners, Marks};
use crate::support::table;
use crate::{Endpoints, Error, Maze, Place};

type Carve = fn(&Job, &mut Random) -> Result<Maze, Error>;

/// What an algorithm makes.
#[derive(Clone, Copy)]
pub(crate) enum Recipe {
    /// A perfect maze.
    Perfect(Carve),
    /// Walls by chance, with this density unless another is given.
    ByChance(Carve, f64),
}

table! {
    /// A way to make a maze. All but the last two make perfect mazes.
    pub enum Algorithm: Recipe {
        /// A random depth-first walk: long, winding corridors.
        Backtracker = "backtracker" => Recipe::Perfect(backtracker::carve),
        /// The minimum spanning tree under random weights.
        Kruskal = "kruskal" => Recipe::Perfect(kruskal::carve),
        /// Grows by a random cell of its frontier.
        Prim = "prim" => Recipe::Perfect(prim::carve),
        /// Loop-erased random walks: every maze is equally likely.
        Wilson = "wilson" => Recipe::Perfect(wilson::carve),
        /// One random walk: every maze is equally likely, slowly.
        AldousBroder = "aldous-broder" => Recipe::Perfect(aldous_broder::carve),
        /// A row at a time.
        Eller = "eller" => Recipe::Perfect(eller::carve),
        /// Random walks, each from the first cell that is still free.
        HuntAndKill = "hunt-and-kill" => Recipe::Perfect(hunt_and_kill::carve),
        /// Grows mostly from its newest cell, and sometimes from a random one.
        GrowingTree = "growing-tree" => Recipe::Perfect(growing_tree::carve),
        /// Runs along each row, each with one way up.
        Sidewinder = "sidewinder" => Recipe::Perfect(sidewinder::carve),
        /// Each cell opens up or left.
        BinaryTree = "binary-tree" => Recipe::Perfect(binary_tree::carve),
        /// Divides rooms with walls that have one door each.
        Division = "division" => Recipe::Perfect(division::carve),
        /// A tile maze of random solid tiles, with a path between its corners.
        Scatter = "scatter" => Recipe::ByChance(scatter::carve, 0.3),
        /// Each wall, the border's too, stands by chance.
        RandomWalls = "random-walls" => Recipe::ByChance(random_walls::carve, 0.5),
    }
}

/// What kind of maze to make.
///
/// ```
/// use maze_core::{Algorithm, Generator};
///
/// let mut generator = Generator::new(20, 30);
/// generator.algorithm = Algorithm::Wilson;
/// let made = generator.generate(7)?;
/// assert!(maze_core::solve(&made.maze, &made.endpoints)?.is_some());
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generator {
    /// Its height in cells, or in tiles for [`Algorithm::Scatter`].
    pub rows: usize,
    /// Its width.
    pub columns: usize,
    /// How it is carved.
    pub algorithm: Algorithm,
    /// The chance of each wall, for the two algorithms that have one.
    pub density: Option<f64>,
    /// The share of the dead ends to remove.
    pub braid: f64,
    /// The shape to keep inside.
    pub mask: Option<Mask>,
    /// The start, if not the first open square.
    pub start: Option<Place>,
    /// The goal, if not the last open square.
    pub goal: Option<Place>,
    /// Whether to leave no path from start to goal.
    pub unsolvable: bool,
    /// Whether to open the border beside start and goal.
    pub gates: bool,
}

/// A new maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The maze.
    pub maze: Maze,
    /// Its start and goal.
    pub endpoints: Endpoints,
    /// How many pieces of the mask were left out because they do not touch the largest.
    pub pieces_left_out: usize,
}

impl Generator {
    /// A perfect backtracker maze of this size.
    pub fn new(rows: usize, columns: usize) -> Self {
        Self {
            rows,
            columns,
            algorithm: Algorithm::Backtracker,
            density: None,
            braid: 0.0,
            mask: None,
            start: None,
            goal: None,
            unsolvable: false,
            gates: false,
        }
    }

    /// Makes the maze. The same options and seed give the same maze on every machine.
    pub fn generate(&self, seed: u64) -> Result<Generated, Error> {
        self.generate_with_progress(seed, |_| {})
    }

    /// The same, telling `report` now and then how many more cells have been carved.
    pub fn generate_with_progress(
        &self,
        seed: u64,
        report: impl Fn(usize),
    ) -> Result<Generated, Error> {
        let (carve, density) = self.validate()?;
        let random = &mut Random::new(seed);
        let mut maze = carve(
            &Job { rows: self.rows, columns: self.columns, density, report: &report },
            random,
        )?;
        let pieces_left_out =
            self.mask.as_ref().map_or(Ok(0), |mask| mask.apply(&mut maze, random))?;
        if self.braid > 0.0 {
            braid::braid(&mut maze, self.braid, random);
        }
        let corners = if self.mask.is_some() { Corners::Never } else { Corners::Always };
        let endpoints =
            endpoints::resolve(&maze, Marks::default(), corners, self.start, self.goal)?;
        if self.unsolvable {
            separate::separate(&mut maze, &endpoints)?;
        }
        if self.gates {
            maze.open_gates(&endpoints);
        }
        Ok(Generated { maze, endpoints, pieces_left_out })
    }

    /// Refuses options that cannot work, and returns how to carve and at what density.
    fn validate(&self) -> Result<(Carve, f64), Error> {
        crate::maze::check_size(self.rows, self.columns)?;
        for (name, share) in
            [("share to braid", self.braid), ("density", self.density.unwrap_or(0.0))]
        {
            if !(0.0..=1.0).contains(&share) {
                return Err(Error::NotAShare(name, share));
            }
        }
        let refuse = |option| Err(Error::UnusableOption(option, self.algorithm));
        match self.algorithm.entry() {
            Recipe::Perfect(_) if self.density.is_some() => {
                refuse("density: only scatter and random-walls do")
            }
            // A single row or column has only one perfect maze, and a random walk along it takes
            // quadratic time.
            Recipe::Perfect(_) if self.rows == 1 || self.columns == 1 => {
                Ok((binary_tree::carve, 0.0))
            }
            Recipe::Perfect(carve) => Ok((carve, 0.0)),
            Recipe::ByChance(..) if self.mask.is_some() => {
                refuse("mask: that needs a perfect maze to cut")
            }
            Recipe::ByChance(..) if self.algorithm == Algorithm::Scatter && self.braid > 0.0 => {
                refuse("braid: lower its density for more loops")
            }
            Recipe::ByChance(carve, usual) => Ok((carve, self.density.unwrap_or(usual))),
        }
    }
}

/// What an algorithm is asked to carve.
pub(crate) struct Job<'a> {
    rows: usize,
    columns: usize,
    density: f64,
    report: &'a dyn Fn(usize),
}

impl Job<'_> {
    fn progress(&self) -> Progress<'_> {
        Progress { unreported: 0, report: self.report }
    }
}

/// Counts carved cells, and reports them seldom enough to cost nothing.
struct Progress<'a> {
    unreported: usize,
    report: &'a dyn Fn(usize),
}

impl Progress<'_> {
    #[inline]
    fn advance(&mut self, cells: usize) {
        self.unreported += cells;
        if self.unreported >= 1 << 16 {
            (self.report)(std::mem::take(&mut self.unreported));
        }
    }
}
