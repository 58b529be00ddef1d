//! A bit for each square.

use super::Position;
use crate::Error;
use crate::support::{lanes, memory};

/// A set of squares, stored as a bit each.
// Each row starts a new word, and the bits past its last column are clear.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitGrid {
    rows: usize,
    columns: usize,
    stride: usize,
    words: Vec<u64>,
}

impl BitGrid {
    /// An empty set with room for every square of a grid of this size.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        let stride = columns.div_ceil(64);
        let words = memory::zeroed(rows.checked_mul(stride).ok_or(Error::OutOfMemory)?)?;
        Ok(Self { rows, columns, stride, words })
    }

    /// The grid whose words are `word(row, index)`.
    pub(crate) fn from_words(
        rows: usize,
        columns: usize,
        mut word: impl FnMut(usize, usize) -> u64,
    ) -> Result<Self, Error> {
        let mut grid = Self::new(rows, columns)?;
        for row in 0..rows {
            let words = grid.row_mut(row);
            for (index, bits) in words.iter_mut().enumerate() {
                *bits = word(row, index);
            }
            grid.clear_padding(row);
        }
        Ok(grid)
    }

    /// The set of the squares that pass a test, which sees them in reading order.
    pub(crate) fn from_fn(
        rows: usize,
        columns: usize,
        mut test: impl FnMut(Position) -> bool,
    ) -> Result<Self, Error> {
        Self::from_words(rows, columns, |row, word| {
            let places = word * 64..columns.min(word * 64 + 64);
            places.map(|column| u64::from(test(Position::new(row, column))) << (column % 64)).sum()
        })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        Self::from_words(self.rows, self.columns, |row, word| self.row(row)[word])
    }

    /// The squares that are not in the set.
    pub(crate) fn complement(&self) -> Result<Self, Error> {
        Self::from_words(self.rows, self.columns, |row, word| !self.row(row)[word])
    }

    /// Whether the square is in the set. One outside the grid never is.
    #[inline]
    pub fn contains(&self, Position { row, column }: Position) -> bool {
        row < self.rows
            && column < self.columns
            && self.words[row * self.stride + column / 64] >> (column % 64) & 1 == 1
    }

    /// Puts the square in the set, or takes it out. One outside the grid is ignored.
    #[inline]
    pub fn set(&mut self, Position { row, column }: Position, present: bool) {
        if row < self.rows && column < self.columns {
            let word = &mut self.words[row * self.stride + column / 64];
            *word = *word & !(1 << (column % 64)) | u64::from(present) << (column % 64);
        }
    }

    /// Puts the square in the set, and says whether it was there already.
    #[inline]
    pub(crate) fn mark(&mut self, Position { row, column }: Position) -> bool {
        let Some(word) = self.words.get_mut(row * self.stride + column / 64) else { return false };
        let bit = 1 << (column % 64);
        std::mem::replace(word, *word | bit) & bit != 0
    }

    /// The squares in the set, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Position> {
        (0..self.rows)
            .flat_map(move |row| self.columns_in(row).map(move |column| Position::new(row, column)))
    }

    /// The columns of the set's squares in one row, from the left.
    pub fn columns_in(&self, row: usize) -> impl Iterator<Item = usize> {
        self.row(row).iter().enumerate().flat_map(|(word, &bits)| lanes::places(word, bits))
    }

    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    pub(crate) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The words of a row. One outside the grid has none.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        if row < self.rows { &self.words[row * self.stride..][..self.stride] } else { &[] }
    }

    /// The words of a row. The caller keeps the bits past the last column clear.
    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.stride..][..self.stride]
    }

    /// The same for each row, in bands of `height` rows that threads can fill side by side.
    pub(crate) fn bands_mut(
        &mut self,
        height: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = &mut [u64]>> {
        let stride = self.stride;
        self.words.chunks_mut(height * stride).map(move |band| band.chunks_mut(stride))
    }

    pub(crate) fn clear_padding(&mut self, row: usize) {
        if let Some(last) = self.stride.checked_sub(1) {
            self.row_mut(row)[last] &= lanes::within(self.columns, last);
        }
    }

    /// Adds an empty row at the bottom and returns its words.
    pub(crate) fn push_row(&mut self) -> Result<&mut [u64], Error> {
        memory::lengthen(&mut self.words, (self.rows + 1) * self.stride)?;
        self.rows += 1;
        Ok(self.row_mut(self.rows - 1))
    }
}
