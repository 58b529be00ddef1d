//! San Jose State's format: 0 for floor and 1 for solid, in whatever syntax people write it.

mod inverse;
mod lists;
mod rows;
mod table;

use std::io::{self, Write};

use super::fit::{Fit, Sample};
use super::tidy::{Alphabet, Body};
use super::{Export, Format, Layout, Marking, MazeFile, ReadError, Spec, Syntax, tiles};
use crate::endpoints::Corners;
use crate::support::memory;
use crate::{Maze, Notation};
use rows::Rows;

pub(super) const SCHEME: Spec = Spec {
    extension: "scm",
    layout: Layout::BareTiles,
    marking: Marking::WhereNeeded,
    corners: Corners::IfFirstIsFloor,
    notation: Notation::Moves,
    syntax: Syntax::Text { alphabet: ALPHABET, fit: |sample| fit(sample, Format::Floorplan), read },
    write: |export, out| {
        Spelling { start: "((", comma: b' ', between: ")\n (", end: "))\n", quote: "" }
            .write(export, out)
    },
};

pub(super) const CSV: Spec = Spec {
    extension: "csv",
    syntax: Syntax::Text { alphabet: ALPHABET, fit: |sample| fit(sample, Format::Csv), read },
    write: |export, out| {
        Spelling { start: "", comma: b',', between: "\n", end: "\n", quote: "" }.write(export, out)
    },
    ..SCHEME
};

pub(super) const JSON: Spec = Spec {
    extension: "json",
    syntax: Syntax::Text {
        alphabet: ALPHABET,
        fit: |sample| fit(sample, Format::FloorplanJson),
        read,
    },
    write: |export, out| {
        Spelling { start: "[[", comma: b',', between: "],\n [", end: "]]\n", quote: "\"" }
            .write(export, out)
    },
    ..SCHEME
};

const ALPHABET: Alphabet =
    Alphabet { is_syntax: lists::is_part_of_a_list, ..Alphabet::new("01sf,;()[]{}'\"", "") };

/// The three spellings share a reader, and the punctuation says which of them a text is.
fn fit(sample: &Sample, spelling: Format) -> Fit {
    let rows = sample.rows(&ALPHABET);
    let has = |wanted: &[char]| rows.beginnings().any(|row| row.contains(wanted));
    let found = if has(&['[']) {
        Format::FloorplanJson
    } else if has(&[',', ';']) && !has(&['(', '{']) {
        Format::Csv
    } else {
        Format::Floorplan
    };
    if found == spelling { rows.fit(&ALPHABET, |one| "01,;([{".contains(one)) } else { Fit::No }
}

fn read(body: &Body) -> Result<MazeFile, ReadError> {
    let mut rows = Rows::default();
    let note = if body.lines().take(8).any(|line| line.text.chars().take(400).any(lists::is_opener))
    {
        lists::read(body.lines(), &mut rows).map(|()| None)?
    } else {
        table::read(body.lines(), &mut rows)?
    };
    let (solid, marks) = rows.finish(&body.first)?;
    let mut file = MazeFile::new(Format::Floorplan, Maze::from_tiles(solid)?, marks);
    file.notes.extend(note);
    inverse::consider(&mut file, body.first.text)?;
    Ok(file)
}

/// The punctuation of one way to write a floorplan.
struct Spelling {
    start: &'static str,
    comma: u8,
    between: &'static str,
    end: &'static str,
    /// What goes round `S` and `F`.
    quote: &'static str,
}

impl Spelling {
    fn write(&self, export: &Export, out: &mut dyn Write) -> io::Result<()> {
        let mut pairs: Vec<[u8; 2]> = memory::zeroed(export.tiles().columns())?;
        tiles::each_row(export, *b"01", |row, text| {
            out.write_all(if row == 0 { self.start } else { self.between }.as_bytes())?;
            pairs.iter_mut().zip(text).for_each(|(pair, &tile)| *pair = [tile, self.comma]);
            let line = &pairs.as_flattened()[..2 * text.len() - 1];
            let mut written = 0;
            for mark in memchr::memchr2_iter(b'S', b'F', line) {
                out.write_all(&line[written..mark])?;
                write!(out, "{0}{1}{0}", self.quote, char::from(line[mark]))?;
                written = mark + 1;
            }
            out.write_all(&line[written..])
        })?;
        out.write_all(self.end.as_bytes())
    }
}
