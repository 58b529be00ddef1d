//! A maze's walls as lines, for pictures.

use super::{BitGrid, Maze};
use crate::Error;
use crate::support::lanes::{from_left, space_out, word_at};

/// Which closed sides count as walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    /// Every one.
    All,
    /// Those with floor on at least one side.
    BesideFloor,
}

impl Walls {
    /// The middle of each wall and the posts at its ends, [in half cells](super::CellForm::spot).
    pub fn spots(self, cells: &Maze) -> Result<BitGrid, Error> {
        let (rows, columns) = (cells.rows(), cells.columns());
        let solid = cells.solid.as_ref().filter(|_| self == Self::BesideFloor);
        let walled = BitGrid::from_words(rows, columns, |row, word| {
            !solid.map_or(0, |solid| solid.row(row)[word])
        })?;
        let at = |grid: &BitGrid, row: usize, word: usize| word_at(grid.row(row), word);
        let across = BitGrid::from_words(rows + 1, columns, |row, word| {
            let beside = at(&walled, row, word) | at(&walled, row.wrapping_sub(1), word);
            beside & !at(&cells.open_above, row, word)
        })?;
        let upright = BitGrid::from_words(rows, columns + 1, |row, word| {
            let beside = at(&walled, row, word) | from_left(walled.row(row), word);
            beside & !at(&cells.open_left, row, word)
        })?;

        BitGrid::from_words(2 * rows + 1, 2 * columns + 1, |spot_row, spot_word| {
            let (row, word) = (spot_row / 2, spot_word / 2);
            let half = |bits: u64| space_out(bits >> (spot_word % 2 * 32));
            let (right, down) = (at(&across, row, word), at(&upright, row, word));
            if spot_row % 2 == 1 {
                return half(down);
            }
            let (left, up) =
                (from_left(across.row(row), word), at(&upright, row.wrapping_sub(1), word));
            half(up | left | right | down) | half(right) << 1
        })
    }
}
