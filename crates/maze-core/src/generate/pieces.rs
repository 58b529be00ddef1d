//! Keeping count of which cells are joined, so that passages can be opened without making a loop.

use super::Random;
use super::disjoint_sets::DisjointSets;
use crate::maze::{Link, Numbering};
use crate::support::memory;
use crate::{Error, Maze, Position};

/// A maze's cells, grouped into pieces.
pub(super) struct Pieces {
    sets: DisjointSets,
    numbering: Numbering,
}

/// Two cells by number, which keeps a list of millions small.
pub(super) type Pair = [u32; 2];

/// The links of a maze that pass a test, each once, in reading order.
pub(super) fn pairs(
    maze: &Maze,
    test: impl Fn(Link) -> bool + Copy,
) -> impl Iterator<Item = [Position; 2]> {
    maze.cells().flat_map(move |cell| {
        maze.links(cell)
            .filter(move |&link| link.to > cell && test(link))
            .map(move |link| [cell, link.to])
    })
}

impl Pieces {
    /// Each cell by itself.
    pub(super) fn apart(maze: &Maze) -> Result<Self, Error> {
        Ok(Self { sets: DisjointSets::new(maze.square_count())?, numbering: maze.numbering() })
    }

    /// The pieces that the links which pass a test make.
    pub(super) fn of(maze: &Maze, test: impl Fn(Link) -> bool + Copy) -> Result<Self, Error> {
        let mut pieces = Self::apart(maze)?;
        pairs(maze, test).for_each(|cells| _ = pieces.merge(cells));
        Ok(pieces)
    }

    /// The number of the first cell of a cell's piece.
    #[inline]
    pub(super) fn piece(&mut self, cell: Position) -> usize {
        self.sets.find(self.numbering.index(cell) as u32) as usize
    }

    #[inline]
    pub(super) fn number(&self, cells: [Position; 2]) -> Pair {
        cells.map(|cell| self.numbering.index(cell) as u32)
    }

    /// Says whether they were apart.
    #[inline]
    fn merge(&mut self, cells: [Position; 2]) -> bool {
        let [one, other] = self.number(cells);
        self.sets.join(one, other)
    }

    /// Opens a passage between two cells unless they are joined already, and says whether it did.
    pub(super) fn open(&mut self, maze: &mut Maze, [one, other]: [Position; 2]) -> bool {
        self.merge([one, other]) && maze.set_joined(one, other, true)
    }

    /// Takes pairs in a random order, and opens a passage between those that are apart.
    pub(super) fn open_at_random(
        &mut self,
        maze: &mut Maze,
        mut pairs: Vec<Pair>,
        random: &mut Random,
    ) {
        random.shuffle(&mut pairs);
        for pair in pairs.into_iter().filter(|&[one, other]| self.sets.join(one, other)) {
            let [one, other] = pair.map(|cell| self.numbering.position(cell as usize));
            maze.set_joined(one, other, true);
        }
    }

    /// Opens random walls between pieces until no two pieces touch. From a maze with every wall in
    /// place, this is Kruskal's algorithm.
    pub(super) fn mend(mut self, maze: &mut Maze, random: &mut Random) -> Result<(), Error> {
        let mut seams = Vec::new();
        for [one, other] in pairs(maze, |link| !link.is_open) {
            if self.piece(one) != self.piece(other) {
                memory::push(&mut seams, self.number([one, other]))?;
            }
        }
        self.open_at_random(maze, seams, random);
        Ok(())
    }
}
