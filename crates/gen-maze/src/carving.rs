//! A batch's mazes as they come, with a progress bar.

use std::cell::Cell;

use maze_cli::{Destination, Failure, SignalGuard, progress, warn};
use maze_core::{Batch, Error, Generated};
use maze_support::counted;

pub(crate) struct Carving<'a> {
    batch: &'a Batch,
    seed: u64,
    advance: &'a dyn Fn(usize),
    /// How much of the bar the maze in hand has yet to fill.
    unreported: Cell<usize>,
    has_warned: Cell<bool>,
}

/// Shows a bar while `work` takes the mazes, unless it is writing them to the same screen.
pub(crate) fn with_progress<T>(
    batch: &Batch,
    seed: u64,
    destination: &Destination,
    work: impl FnOnce(&Carving) -> T,
) -> T {
    let carve = |advance: &(dyn Fn(usize) + Sync)| {
        work(&Carving {
            batch,
            seed,
            advance,
            unreported: Cell::new(0),
            has_warned: Cell::new(false),
        })
    };
    if batch.count > 1 && destination.is_terminal() {
        return carve(&|_| {});
    }
    let mean = cells_at(batch, 0).midpoint(cells_at(batch, batch.count - 1));
    progress::counting("carving", mean.saturating_mul(batch.count), carve)
}

fn cells_at(batch: &Batch, place: usize) -> usize {
    let (rows, columns) = batch.size_at(place);
    rows.saturating_mul(columns).saturating_mul(batch.generator.levels)
}

impl Carving<'_> {
    /// The same mazes each time that it is called.
    pub(crate) fn mazes(&self) -> impl Iterator<Item = Result<Generated, Failure>> {
        self.map(Ok)
    }

    /// What `work` makes of each, which it may do on any core.
    pub(crate) fn map<T: Send>(
        &self,
        work: impl Fn(Generated) -> Result<T, Error> + Sync,
    ) -> impl Iterator<Item = Result<T, Failure>> {
        self.unreported.set(cells_at(self.batch, 0));
        let work = move |made: Generated| Ok((made.pieces_left_out, work(made)?));
        self.batch.map(self.seed, work, |cells| self.report(cells)).enumerate().map(
            |(place, done)| {
                self.report(usize::MAX);
                self.unreported.set(cells_at(self.batch, place + 1));
                let (pieces_left_out, result) = done?;
                self.tell_of_pieces(pieces_left_out);
                Ok(result)
            },
        )
    }

    fn report(&self, cells: usize) {
        SignalGuard::unwind_on_signal();
        let cells = cells.min(self.unreported.get());
        self.unreported.set(self.unreported.get() - cells);
        (self.advance)(cells);
    }

    /// An outline may lose a corner to a coarse grid, which no one would miss.
    fn tell_of_pieces(&self, left_out: usize) {
        if left_out > 0 && self.batch.generator.mask.is_some() && !self.has_warned.replace(true) {
            warn(format_args!(
                "at this size the mask is in pieces; the largest is carved, and {} left out",
                counted(left_out, "other")
            ));
        }
    }
}
