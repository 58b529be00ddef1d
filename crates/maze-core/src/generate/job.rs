//! What an algorithm is given.

use crate::grid::Tiling;

/// What an algorithm is asked to carve.
pub(crate) struct Job<'a> {
    /// One level, without tunnels.
    pub(super) tiling: Tiling,
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) density: f64,
    report: &'a dyn Fn(usize),
}

impl<'a> Job<'a> {
    pub(super) fn new(tiling: Tiling, density: f64, report: &'a dyn Fn(usize)) -> Self {
        Self { tiling, rows: tiling.rows(), columns: tiling.columns, density, report }
    }

    pub(super) fn progress(&self) -> Progress<'_> {
        Progress { unreported: 0, report: self.report }
    }
}

/// Counts carved cells, and reports them seldom enough to cost nothing.
pub(super) struct Progress<'a> {
    unreported: usize,
    report: &'a dyn Fn(usize),
}

impl Progress<'_> {
    #[inline]
    pub(super) fn advance(&mut self, cells: usize) {
        self.unreported += cells;
        if self.unreported >= 1 << 16 {
            (self.report)(std::mem::take(&mut self.unreported));
        }
    }
}
