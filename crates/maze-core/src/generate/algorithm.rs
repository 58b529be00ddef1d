//! The one table of algorithms.

use super::tree::{MeshTree, SquareTree};
use super::{
    Job, Random, aldous_broder, backtracker, binary_tree, division, eller, growing_tree,
    hunt_and_kill, kruskal, prim, random_walls, scatter, sidewinder, wilson,
};
use crate::grid::Tiling;
use crate::support::table;
use crate::{Error, Grid, Maze};

pub(super) type Carve = fn(&Job, &mut Random) -> Result<Maze, Error>;

/// What an algorithm makes.
#[derive(Clone, Copy)]
pub(crate) enum Recipe {
    /// A perfect maze.
    OnEveryGrid { squares: Carve, others: Carve },
    /// A perfect maze, on one level of squares.
    OnSquares(Carve),
    /// Walls by chance, with this density unless another is given.
    ByChance(Carve, f64),
}

/// The recipe of a generator that is written over [`Tree`](super::tree::Tree).
macro_rules! on_every_grid {
    ($module:ident) => {
        Recipe::OnEveryGrid {
            squares: $module::carve::<SquareTree>,
            others: $module::carve::<MeshTree>,
        }
    };
}

table! {
    /// A way to make a maze. All but the last two make perfect mazes.
    pub enum Algorithm: Recipe {
        /// A random depth-first walk: long, winding corridors.
        Backtracker = "backtracker" => on_every_grid!(backtracker),
        /// The minimum spanning tree under random weights.
        Kruskal = "kruskal" => Recipe::OnEveryGrid { squares: kruskal::carve, others: kruskal::carve_mesh },
        /// Grows by a random cell of its frontier.
        Prim = "prim" => on_every_grid!(prim),
        /// Loop-erased random walks: every maze is equally likely.
        Wilson = "wilson" => on_every_grid!(wilson),
        /// One random walk: every maze is equally likely, slowly.
        AldousBroder = "aldous-broder" => on_every_grid!(aldous_broder),
        /// A row at a time.
        Eller = "eller" => Recipe::OnSquares(eller::carve),
        /// Random walks, each from the first cell that is still free.
        HuntAndKill = "hunt-and-kill" => on_every_grid!(hunt_and_kill),
        /// Grows mostly from its newest cell, and sometimes from a random one.
        GrowingTree = "growing-tree" => on_every_grid!(growing_tree),
        /// Runs along each row, each with one way up.
        Sidewinder = "sidewinder" => Recipe::OnSquares(sidewinder::carve),
        /// Each cell opens up or left.
        BinaryTree = "binary-tree" => Recipe::OnSquares(binary_tree::carve),
        /// Divides rooms with walls that have one door each.
        Division = "division" => Recipe::OnSquares(division::carve),
        /// A tile maze of random solid tiles, with a path between its corners.
        Scatter = "scatter" => Recipe::ByChance(scatter::carve, 0.3),
        /// Each wall, the border's too, stands by chance.
        RandomWalls = "random-walls" => Recipe::ByChance(random_walls::carve, 0.5),
    }
}

impl Algorithm {
    /// Whether it makes mazes on every [`Grid`] and on several levels, and not only of plain squares.
    pub fn suits_every_grid(self) -> bool {
        matches!(self.entry(), Recipe::OnEveryGrid { .. })
    }

    /// How it carves one level.
    pub(super) fn carver(self, tiling: Tiling) -> Result<Carve, Error> {
        if !tiling.is_square() && !self.suits_every_grid() {
            let others = Self::ALL.iter().filter(|other| other.suits_every_grid());
            return Err(Error::needs_squares(self.name(), others.map(|other| other.name())));
        }
        // A single row or column has only one perfect maze, and a random walk along it takes
        // quadratic time.
        let is_line = tiling.grid != Grid::Round && tiling.level_rows.min(tiling.columns) == 1;
        Ok(match (self.entry(), tiling.flat().is_square()) {
            (Recipe::ByChance(carve, _), _) => carve,
            (_, true) if is_line => binary_tree::carve,
            (_, false) if is_line => backtracker::carve::<MeshTree>,
            (Recipe::OnEveryGrid { others, .. }, false) => others,
            (Recipe::OnEveryGrid { squares: carve, .. } | Recipe::OnSquares(carve), _) => carve,
        })
    }
}
