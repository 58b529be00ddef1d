//! A batch's mazes as they come, with a progress bar.

use std::cell::Cell;

use maze_cli::{Failure, SignalGuard, progress, warn};
use maze_core::{Batch, Generated};
use maze_support::counted;

pub(crate) struct Carving<'a> {
    batch: &'a Batch,
    seed: u64,
    advance: &'a dyn Fn(usize),
    /// How much of the bar the maze in hand has yet to fill.
    unreported: Cell<usize>,
    has_warned: Cell<bool>,
}

/// Shows a bar while `work` takes the mazes.
pub(crate) fn with_progress<T>(batch: &Batch, seed: u64, work: impl FnOnce(&Carving) -> T) -> T {
    let mean = cells_at(batch, 0).midpoint(cells_at(batch, batch.count - 1));
    progress::counting("carving", mean.saturating_mul(batch.count), |advance| {
        work(&Carving {
            batch,
            seed,
            advance,
            unreported: Cell::new(0),
            has_warned: Cell::new(false),
        })
    })
}

fn cells_at(batch: &Batch, place: usize) -> usize {
    let (rows, columns) = batch.size_at(place);
    rows.saturating_mul(columns).saturating_mul(batch.generator.levels)
}

impl Carving<'_> {
    /// The same mazes each time that it is called.
    pub(crate) fn mazes(&self) -> impl Iterator<Item = Result<Generated, Failure>> {
        self.unreported.set(cells_at(self.batch, 0));
        let mazes = self.batch.mazes_with_progress(self.seed, |cells| self.report(cells));
        mazes.enumerate().map(|(place, made)| {
            self.report(usize::MAX);
            self.unreported.set(cells_at(self.batch, place + 1));
            Ok(made.inspect(|made| self.tell_of_pieces(made))?)
        })
    }

    fn report(&self, cells: usize) {
        SignalGuard::unwind_on_signal();
        let cells = cells.min(self.unreported.get());
        self.unreported.set(self.unreported.get() - cells);
        (self.advance)(cells);
    }

    /// An outline may lose a corner to a coarse grid, which no one would miss.
    fn tell_of_pieces(&self, made: &Generated) {
        if made.pieces_left_out > 0
            && self.batch.generator.mask.is_some()
            && !self.has_warned.replace(true)
        {
            warn(format_args!(
                "at this size the mask is in pieces; the largest is carved, and {} left out",
                counted(made.pieces_left_out, "other")
            ));
        }
    }
}
