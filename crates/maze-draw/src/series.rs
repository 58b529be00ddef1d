//! Scenes that are made one at a time, so that a book of any length fits in memory.

use std::io;

use crate::Scene;

/// What a scene is passed to, to be drawn.
pub(crate) type Draw<'a> = &'a mut dyn FnMut(&Scene) -> io::Result<()>;

/// The scenes of one picture.
pub(crate) struct Series<'a> {
    pub(crate) count: usize,
    make: &'a mut dyn FnMut(usize, Draw) -> io::Result<()>,
}

impl<'a> Series<'a> {
    pub(crate) fn new(
        count: usize,
        make: &'a mut dyn FnMut(usize, Draw) -> io::Result<()>,
    ) -> Self {
        Self { count, make }
    }

    /// Draws one scene. They must be asked for in order, from the first.
    pub(crate) fn draw(
        &mut self,
        index: usize,
        mut draw: impl FnMut(&Scene) -> io::Result<()>,
    ) -> io::Result<()> {
        (self.make)(index, &mut draw)
    }

    /// Draws each scene, with its index.
    pub(crate) fn draw_each(
        &mut self,
        mut draw: impl FnMut(usize, &Scene) -> io::Result<()>,
    ) -> io::Result<()> {
        (0..self.count).try_for_each(|index| self.draw(index, |scene| draw(index, scene)))
    }
}
