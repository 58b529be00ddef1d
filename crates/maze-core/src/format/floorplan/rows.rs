//! Collects a floorplan's tiles, whatever syntax they came in.

use crate::endpoints::Marks;
use crate::format::ReadError;
use crate::format::error::Cause;
use crate::format::tiles::Tile;
use crate::support::text::Line;
use crate::support::{lanes, memory, quoted};
use crate::{BitGrid, Position};

#[derive(Default)]
pub(super) struct Rows {
    solid: Option<BitGrid>,
    marks: Marks,
    /// The row being read: 1 for each solid tile.
    current: Vec<u8>,
}

impl Rows {
    /// Adds the tile that a word of the file stands for.
    #[inline]
    pub(super) fn push(&mut self, word: &str) -> Result<(), Cause> {
        let value = match word.as_bytes() {
            &[digit @ (b'0' | b'1')] => digit - b'0',
            _ => self.mark(word).map(|()| 0)?,
        };
        memory::push(&mut self.current, value).map_err(Cause::Limit)
    }

    #[cold]
    fn mark(&mut self, word: &str) -> Result<(), Cause> {
        let tile = match word {
            "S" | "s" => Tile::Start,
            "F" | "f" => Tile::Goal,
            _ if word.parse::<f64>().is_ok() => return Err(Cause::OtherNumber(quoted(word))),
            _ => return Err(Cause::Stranger { found: quoted(word), expected: "0, 1, S or F" }),
        };
        self.marks.add(
            tile,
            Position::new(self.solid.as_ref().map_or(0, BitGrid::rows), self.current.len()),
        )
    }

    pub(super) fn is_mid_row(&self) -> bool {
        !self.current.is_empty()
    }

    pub(super) fn end_row(&mut self) -> Result<(), Cause> {
        let found = self.current.len();
        let solid = match &mut self.solid {
            Some(solid) => solid,
            none => none.insert(BitGrid::new(0, found).map_err(Cause::Limit)?),
        };
        if found != solid.columns() {
            return Err(Cause::Ragged { found, expected: solid.columns(), unit: "tiles" });
        }
        crate::maze::check_size(solid.rows() + 1, found).map_err(Cause::Limit)?;
        for (word, block) in
            solid.push_row().map_err(Cause::Limit)?.iter_mut().zip(lanes::blocks(&self.current, 0))
        {
            *word = block.equal_to(1);
        }
        self.current.clear();
        Ok(())
    }

    pub(super) fn finish(self, first_line: &Line) -> Result<(BitGrid, Marks), ReadError> {
        let no_rows = || Cause::Expected("rows of 0 and 1").at(first_line, 1);
        Ok((self.solid.ok_or_else(no_rows)?, self.marks))
    }
}
