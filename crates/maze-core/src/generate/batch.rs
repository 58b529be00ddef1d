//! Sets of different mazes, made one at a time.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::support::{counted, memory};
use crate::{Error, Generated, Generator, Statistics};

/// Each maze's seed is this far from the last, so that the sets of nearby seeds share no maze.
const SEED_STRIDE: u64 = 0xd134_2543_de82_ef95;

/// The search for the next maze gives up after so many misses in a row, or once they have come to
/// so many cells.
const MOST_MISSES: usize = 10_000;
const MOST_CELLS_MISSED: usize = 100_000_000;

/// A number of different mazes.
///
/// ```
/// use maze_core::{Batch, Generator};
///
/// let mut batch = Batch::new(Generator::new(5, 5), 3);
/// (batch.up_to, batch.min_moves) = (Some((9, 7)), Some(12));
/// let sizes: Result<Vec<_>, _> = batch.mazes(1).map(|made| made.map(|made| made.maze.rows())).collect();
/// assert_eq!(sizes?, [5, 7, 9]);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// What kind of mazes they are, and the size of the first.
    pub generator: Generator,
    /// How many there are.
    pub count: usize,
    /// The rows and columns of the last; the sizes go there in even steps.
    pub up_to: Option<(usize, usize)>,
    /// Keep only mazes whose shortest path has at least so many moves.
    pub min_moves: Option<usize>,
    /// Keep only mazes whose shortest path has at most so many moves.
    pub max_moves: Option<usize>,
    /// Give them in the order of their [difficulty](Statistics::difficulty). Each is then made twice.
    pub rising: bool,
}

/// All that is needed to make one of a batch's mazes again.
#[derive(Clone, Copy)]
struct Ticket {
    place: usize,
    seed: u64,
}

impl Batch {
    /// So many mazes of one size.
    pub fn new(generator: Generator, count: usize) -> Self {
        Self { generator, count, up_to: None, min_moves: None, max_moves: None, rising: false }
    }

    /// Makes the mazes as they are asked for, and stops after an error. Unless some are left out or
    /// reordered, the first is the one that `seed` gives alone.
    pub fn mazes(&self, seed: u64) -> impl Iterator<Item = Result<Generated, Error>> {
        self.mazes_with_progress(seed, |_| {})
    }

    /// The same, telling `report` now and then how many more cells have been carved.
    pub fn mazes_with_progress(
        &self,
        seed: u64,
        report: impl Fn(usize),
    ) -> impl Iterator<Item = Result<Generated, Error>> {
        let mut maker = Maker {
            batch: self,
            generator: self.generator.clone(),
            seed,
            fingerprints: HashSet::new(),
            report,
        };
        let (mut order, mut has_failed) = (None, false);
        (0..self.count).map_while(move |place| {
            let made = (!has_failed).then(|| maker.maze_at(place, &mut order))?;
            has_failed = made.is_err();
            Some(made)
        })
    }

    /// The [blank](Generator::blank) of the largest maze, or why there can be no such batch.
    pub fn blank(&self) -> Result<Generated, Error> {
        let mut last = self.generator.clone();
        (last.rows, last.columns) = self.up_to.unwrap_or((last.rows, last.columns));
        let (first, last) = (self.generator.blank()?, last.blank()?);
        let most = first.maze.square_count() - 1;
        if self.generator.unsolvable && self.min_moves.or(self.max_moves).is_some() {
            Err(Error::Impossible("an unsolvable maze has no moves to count"))
        } else if self.min_moves.zip(self.max_moves).is_some_and(|(least, most)| least > most) {
            Err(Error::Impossible("the least number of moves is more than the most"))
        } else if self.min_moves.is_some_and(|least| least > most) {
            Err(Error::Impossible("a maze of this size has too few cells for so many moves"))
        } else {
            Ok(if last.maze.square_count() > most { last } else { first })
        }
    }

    /// The rows and columns of the maze that is made at this place, from 0.
    pub fn size_at(&self, place: usize) -> (usize, usize) {
        let first = (self.generator.rows, self.generator.columns);
        let (last, steps) = (self.up_to.unwrap_or(first), self.count.max(2) as u128 - 1);
        let place = steps.min(place as u128);
        let between = |first: usize, last: usize| {
            ((first as u128 * (steps - place) + last as u128 * place + steps / 2) / steps) as usize
        };
        (between(first.0, last.0), between(first.1, last.1))
    }

    fn has_wanted_length(&self, made: &Generated) -> Result<bool, Error> {
        if self.min_moves.or(self.max_moves).is_none() {
            return Ok(true);
        }
        let wanted = self.min_moves.unwrap_or(0)..=self.max_moves.unwrap_or(usize::MAX);
        Ok(crate::solve(&made.maze, &made.endpoints)?
            .is_some_and(|path| wanted.contains(&path.moves().len())))
    }
}

struct Maker<'a, Report> {
    batch: &'a Batch,
    generator: Generator,
    /// The next seed to try.
    seed: u64,
    fingerprints: HashSet<u64>,
    report: Report,
}

impl<Report: Fn(usize)> Maker<'_, Report> {
    fn maze_at(
        &mut self,
        place: usize,
        order: &mut Option<Vec<Ticket>>,
    ) -> Result<Generated, Error> {
        if !self.batch.rising {
            return self.find(place).map(|(_, made)| made);
        }
        let order = match order {
            Some(order) => order,
            None => order.insert(self.by_difficulty()?),
        };
        self.make(order[place])
    }

    fn by_difficulty(&mut self) -> Result<Vec<Ticket>, Error> {
        let mut measured = Vec::new();
        for place in 0..self.batch.count {
            let (ticket, made) = self.find(place)?;
            memory::push(
                &mut measured,
                (Statistics::of(&made.maze, &made.endpoints)?.difficulty, ticket),
            )?;
        }
        measured.sort_by_key(|&(difficulty, _)| difficulty);
        memory::collect(measured.into_iter().map(|(_, ticket)| ticket))
    }

    /// Tries seeds until one gives a maze that is wanted and new.
    fn find(&mut self, place: usize) -> Result<(Ticket, Generated), Error> {
        let (mut misses, mut repeats, mut cells) = (0, 0, 0_usize);
        while misses < MOST_MISSES && cells < MOST_CELLS_MISSED {
            let ticket = Ticket { place, seed: self.seed };
            self.seed = self.seed.wrapping_add(SEED_STRIDE);
            let made = self.make(ticket)?;
            // A small maze is done before it reports, and the caller may be waiting to stop.
            (self.report)(0);
            if self.batch.has_wanted_length(&made)? {
                if self.is_new(&made)? {
                    return Ok((ticket, made));
                }
                repeats += 1;
            }
            (misses, cells) = (misses + 1, cells.saturating_add(made.maze.square_count()));
        }
        let found = counted(place, "different maze");
        Err(Error::RanDry(match repeats {
            0 => format!(
                "found {found} with so many moves, and then none in {misses} tries; widen the range, or change the size"
            ),
            _ => format!(
                "found only {found}, and then {repeats} repeats in a row; ask for fewer, or for larger ones"
            ),
        }))
    }

    fn make(&mut self, ticket: Ticket) -> Result<Generated, Error> {
        (self.generator.rows, self.generator.columns) = self.batch.size_at(ticket.place);
        self.generator.generate_with_progress(ticket.seed, &self.report)
    }

    fn is_new(&mut self, made: &Generated) -> Result<bool, Error> {
        if self.batch.count == 1 {
            return Ok(true);
        }
        let mut hasher = DefaultHasher::new();
        made.maze.hash(&mut hasher);
        self.fingerprints.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        Ok(self.fingerprints.insert(hasher.finish()))
    }
}
