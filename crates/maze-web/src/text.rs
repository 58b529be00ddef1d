//! A maze that someone has typed, pasted or dropped.

use maze_core::{Endpoints, Export, FileKind, Format, Maze, MazeFile, Place, Reader, Symbols};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::Problem;
use crate::drawing::size_of;
use crate::limits::{MOST_TEXT_BYTES, hold_to};
use crate::recipe::named;

/// A maze's text, and what the tools' flags would say about it. Any of those may be empty.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct MazeText {
    text: String,
    from: String,
    walls: String,
    marks: String,
    start: String,
    goal: String,
}

impl MazeText {
    pub(crate) fn load(&self) -> Result<(MazeFile, Endpoints), Problem> {
        hold_to(MOST_TEXT_BYTES, self.text.len(), "bytes of text")?;
        let place = |text: &str| given(text.trim()).map(str::parse::<Place>).transpose();
        let (start, goal) = (place(&self.start)?, place(&self.goal)?);
        let mut reader = any_grid();
        reader.format =
            given(&self.from).map(|name| named("format", name, Format::from_name)).transpose()?;
        reader.walls = given(&self.walls).map(symbols).transpose()?;
        reader.marks = given(&self.marks).map(symbols).transpose()?;
        reader.ends_are_given = start.is_some() && goal.is_some();
        if reader.marks.is_some_and(|marks| marks.to_vec().len() != 2) {
            return Err(Problem::new("the marks are two symbols: the start's, then the goal's"));
        }
        let mut file = reader.read(self.text.as_bytes()).map_err(Problem::of_reading)?;
        let endpoints = file.choose_endpoints(start, goal)?;
        Ok((file, endpoints))
    }
}

pub(crate) fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

fn symbols(text: &str) -> Result<Symbols, Problem> {
    Symbols::new(text).ok_or_else(|| Problem::new("there are too many symbols"))
}

fn any_grid() -> Reader {
    let mut reader = Reader::default();
    reader.any_grid = true;
    reader
}

/// What a text was taken for.
#[derive(Debug, Serialize)]
pub(crate) struct Reading {
    format: &'static str,
    size: String,
    notes: Vec<String>,
}

impl Reading {
    pub(crate) fn of(file: &MazeFile) -> Self {
        let note = |note: &maze_core::Note| match note.line {
            Some(line) => format!("line {line}: {}", note.text),
            None => note.text.clone(),
        };
        let notes = file.notes().iter().map(note).collect();
        Self { format: file.format().name(), size: size_of(file.maze()), notes }
    }
}

/// The text to edit for a file, or `None` for a picture that has to be scanned.
pub fn open(bytes: ByteBuf) -> Result<Option<String>, Problem> {
    let text = match FileKind::of(&bytes) {
        // A text that is no maze is shown all the same, with its line marked.
        None => encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
        Some(kind) => {
            let read = any_grid().read(&bytes);
            let is_sure = |file: &MazeFile| !file.notes().iter().any(|note| note.is_warning);
            if kind.is_picture() && !read.as_ref().is_ok_and(is_sure) {
                return Ok(None);
            }
            let file = read.map_err(Problem::of_reading)?;
            let format = if file.format().is_binary() { Format::Tiles } else { file.format() };
            written(file.maze(), &file.endpoints(None, None)?, format)?
        }
    };
    hold_to(MOST_TEXT_BYTES, text.len(), "bytes of text").map(|()| Some(text))
}

pub(crate) fn written(
    maze: &Maze,
    endpoints: &Endpoints,
    format: Format,
) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    Export::new(maze, endpoints, format)?.write(&mut bytes)?;
    Ok(String::from_utf8(bytes)?)
}
