//! Making mazes: a file for each algorithm, and one for each option that works with them all.

mod aldous_broder;
mod algorithm;
mod backtracker;
mod batch;
mod binary_tree;
mod braid;
mod disjoint_sets;
mod division;
mod eller;
mod exclusion;
mod growing_tree;
mod hunt_and_kill;
mod interlace;
mod job;
mod kruskal;
mod mask;
mod outline;
mod pieces;
mod prim;
mod random;
mod random_walls;
mod scatter;
mod separate;
mod shape;
mod sidewinder;
mod tree;
mod trials;
mod wilson;

pub use algorithm::Algorithm;
pub use batch::Batch;
pub use exclusion::Exclusion;
pub use mask::Mask;
pub use outline::Outline;

use crate::endpoints::{self, Corners, Marks};
use crate::grid::Tiling;
use crate::support::memory;
use crate::{BitGrid, Endpoints, Error, Grid, Maze, Place, Position};
use algorithm::Recipe;
use job::Job;
use random::Random;
use shape::Shape;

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
    /// Its height in cells, or in tiles for [`Algorithm::Scatter`]. On [`Grid::Round`], its rings.
    pub rows: usize,
    /// Its width. On [`Grid::Round`], the cells of its first ring.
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
    /// How its cells fit together.
    pub grid: Grid,
    /// How many levels of this size it has, joined by stairs.
    pub levels: usize,
    /// A regular shape to keep inside.
    pub outline: Option<Outline>,
    /// Whether to centre the mask in the maze, rather than stretch it to fill the maze.
    pub keep_aspect: bool,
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
            grid: Grid::Square,
            levels: 1,
            outline: None,
            keep_aspect: false,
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
        let tiling = self.validate()?;
        let (carve, shape) = (self.algorithm.carver(tiling)?, self.shape(tiling)?);
        let (job, random) =
            (Job::new(tiling.flat(), self.density(), &report), &mut Random::new(seed));
        let mut carve_level = || {
            let mut level = carve(&job, random)?;
            shape.as_ref().map_or(Ok(()), |shape| shape.cut_and_mend(&mut level, random))?;
            Ok(level)
        };
        let mut maze = if tiling == tiling.flat() {
            carve_level()?
        } else {
            let mut levels = Vec::new();
            (0..self.levels).try_for_each(|_| memory::push(&mut levels, carve_level()?))?;
            interlace::interlace(tiling, &levels, random)?
        };
        if self.braid > 0.0 {
            braid::braid(&mut maze, self.braid, random);
        }
        let endpoints = self.endpoints(&maze, random)?;
        if self.unsolvable {
            separate::separate(&mut maze, &endpoints)?;
        }
        if self.gates {
            maze.open_gates(&endpoints);
        }
        Ok(Generated {
            maze,
            endpoints,
            pieces_left_out: shape.map_or(0, |shape| shape.pieces_left_out),
        })
    }

    /// A maze of the same grid and size with nothing carved and no shape, which takes next to no
    /// time to make. With it, whatever the options alone would be refused for can be found before
    /// the work: by this call, and by trying it where the real one is to go.
    pub fn blank(&self) -> Result<Generated, Error> {
        let tiling = self.validate()?;
        self.algorithm.carver(tiling)?;
        let mut maze = match self.algorithm {
            Algorithm::Scatter => Maze::from_tiles(BitGrid::new(self.rows, self.columns)?)?,
            _ => Maze::walled_on(tiling)?,
        };
        // A place that only the real maze settles is left out.
        let is_plain = tiling.is_square() && !self.is_shaped();
        let is_settled = |place: &Place| match place {
            Place::At(_) | Place::Farthest => true,
            Place::Random => false,
            _ => is_plain,
        };
        let goal = self.goal.filter(|goal| is_settled(goal) && *goal != Place::Farthest);
        let endpoints = endpoints::resolve(
            &maze,
            Marks::default(),
            Corners::Always,
            self.start.filter(is_settled),
            goal,
        )?;
        let is_final = is_plain && goal == self.goal && self.start != Some(Place::Random);
        if self.unsolvable && is_final && endpoints.is_goal(endpoints.start()) {
            return Err(Error::CannotSeparate);
        } else if self.gates {
            maze.open_gates(&endpoints);
        }
        Ok(Generated { maze, endpoints, pieces_left_out: 0 })
    }

    /// Whether a mask or an outline may leave cells out.
    pub fn is_shaped(&self) -> bool {
        self.mask.is_some() || self.outline.is_some() && self.grid != Grid::Round
    }

    fn endpoints(&self, maze: &Maze, random: &mut Random) -> Result<Endpoints, Error> {
        let corners = if self.is_shaped() { Corners::Never } else { Corners::Always };
        let can_differ =
            [self.start, self.goal].contains(&Some(Place::Random)) && maze.cells().nth(1).is_some();
        loop {
            let [start, goal] = [self.start, self.goal].map(|place| match place {
                Some(Place::Random) => Some(Place::At(random_cell(maze, random))),
                other => other,
            });
            let endpoints = endpoints::resolve(maze, Marks::default(), corners, start, goal)?;
            if !can_differ || !endpoints.is_goal(endpoints.start()) || goal == Some(Place::Farthest)
            {
                return Ok(endpoints);
            }
        }
    }

    /// Refuses options that cannot work together.
    fn validate(&self) -> Result<Tiling, Error> {
        let tiling = Tiling::new(self.grid, self.rows, self.columns, self.levels)?;
        for (name, share) in
            [("share to braid", self.braid), ("density", self.density.unwrap_or(0.0))]
        {
            if !(0.0..=1.0).contains(&share) {
                return Err(Error::NotAShare(name, share));
            }
        }
        let is_by_chance = matches!(self.algorithm.entry(), Recipe::ByChance(..));
        let refuse = |option| Err(Error::UnusableOption(option, self.algorithm));
        if !is_by_chance && self.density.is_some() {
            refuse("density: only scatter and random-walls do")
        } else if is_by_chance && self.mask.is_some() {
            refuse("mask: that needs a perfect maze to cut")
        } else if is_by_chance && self.outline.is_some() {
            refuse("outline: that needs a perfect maze to cut")
        } else if self.algorithm == Algorithm::Scatter && self.braid > 0.0 {
            refuse("braid: lower its density for more loops")
        } else if self.grid == Grid::Round
            && (self.mask.is_some()
                || self.outline.is_some_and(|outline| outline != Outline::Circle))
        {
            Err(Error::Impossible(
                "a round maze is always a circle; for another shape, use another grid",
            ))
        } else {
            Ok(tiling)
        }
    }

    fn density(&self) -> f64 {
        match self.algorithm.entry() {
            Recipe::ByChance(_, usual) => self.density.unwrap_or(usual),
            _ => 0.0,
        }
    }

    /// What lies inside both the mask and the outline, if there is either.
    fn shape(&self, tiling: Tiling) -> Result<Option<Shape>, Error> {
        let level = tiling.flat();
        let inside = |cell| {
            self.mask.as_ref().is_none_or(|mask| mask.holds(level, cell, self.keep_aspect))
                && self.outline.is_none_or(|outline| outline.holds(level, cell))
        };
        match self.is_shaped().then(|| Shape::new(level, inside)) {
            Some(Err(Error::EmptyMask)) if self.mask.is_none() => {
                Err(Error::Impossible("the outline leaves no cell at this size"))
            }
            shape => shape.transpose(),
        }
    }
}

/// Every new maze has some floor.
fn random_cell(maze: &Maze, random: &mut Random) -> Position {
    loop {
        let cell = maze.numbering().position(random.below(maze.square_count()));
        if maze.is_floor(cell) {
            return cell;
        }
    }
}
