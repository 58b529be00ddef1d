//! Taking the walls and the marks from the characters of a drawing.

use super::lattice::{Lattice, Style};
use super::outline;
use super::strokes::{Arms, is_arrow, is_trail};
use crate::endpoints::Marks;
use crate::format::error::Cause;
use crate::format::guess::{MarkSymbols, Symbol};
use crate::format::tidy::Body;
use crate::format::tiles::Tile;
use crate::format::{Format, MazeFile, Note, ReadError};
use crate::support::quoted;
use crate::support::text::Line;
use crate::{BitGrid, Direction, Maze, Position};

pub(super) fn read(body: &Body, lattice: Lattice) -> Result<MazeFile, ReadError> {
    let lines = body.lines();
    let rows = (lines.len() - 1) / lattice.line_pitch;
    if rows == 0 || !(lines.len() - 1).is_multiple_of(lattice.line_pitch) {
        let expected = "lines of posts and of cells by turns, ending with the bottom border";
        return Err(Cause::Expected(expected).at(&body.last, 1));
    }
    // Short lines leave their walls out, so every side starts open.
    let mut maze = Maze::walled(rows, lattice.columns)?;
    maze.open_above = BitGrid::from_words(rows + 1, lattice.columns, |_, _| u64::MAX)?;
    maze.open_left = BitGrid::from_words(rows, lattice.columns + 1, |_, _| u64::MAX)?;
    let named = body.page.reader.marks.as_ref().map(|marks| marks.to_vec());
    let mut drawing = Drawing {
        lattice,
        maze,
        marks: Marks::default(),
        top: body.first.text,
        named: named.map(|marks| marks.iter().filter_map(|mark| mark.chars().next()).collect()),
        others: Vec::new(),
        places: Vec::new(),
    };
    for (index, line) in lines.enumerate() {
        drawing.read_line(index, &line)?;
    }
    drawing.finish(body)
}

struct Drawing<'a> {
    lattice: Lattice,
    maze: Maze,
    marks: Marks,
    /// The top border. Whatever it is drawn with is a wall, and not a path.
    top: &'a str,
    /// The start and the goal, if the user has named them.
    named: Option<Vec<char>>,
    /// The symbols that are neither walls nor the usual marks, and the first and last cell of each.
    others: Vec<Symbol<'a>>,
    places: Vec<[Position; 2]>,
}

/// Where a character stands: on the cell whose top left post is nearest above and to its left.
#[derive(Clone, Copy)]
struct Spot {
    cell: Position,
    /// How many lines and columns it is from that post.
    down: usize,
    across: usize,
}

impl<'a> Drawing<'a> {
    fn read_line(&mut self, index: usize, line: &Line<'a>) -> Result<(), ReadError> {
        let Lattice { indent, pitch, line_pitch, columns, .. } = self.lattice;
        let mut spot = Spot {
            cell: Position::new(index / line_pitch, 0),
            down: index % line_pitch,
            across: 0,
        };
        for (column, (offset, character)) in line.text.trim_end().char_indices().enumerate() {
            let is_inside = (indent..=indent + columns * pitch).contains(&column);
            let result = match character {
                // Most of a drawing is blanks, and dashes other than the one that counts.
                ' ' => Ok(()),
                '-' if is_inside && spot.down == 0 && spot.across != pitch / 2 => Ok(()),
                '\t' if column >= indent => Err(Cause::Tab),
                _ if character.is_whitespace() => Ok(()),
                _ if is_inside => self.place(character, &line.text[offset..], spot),
                _ => Err(self.off_pitch(character)),
            };
            result.map_err(|cause| cause.at(line, column + 1))?;
            spot.across += usize::from(is_inside);
            if spot.across == pitch {
                (spot.cell.column, spot.across) = (spot.cell.column + 1, 0);
            }
        }
        Ok(())
    }

    fn off_pitch(&self, character: char) -> Cause {
        Cause::OffPitch(quoted(&character.to_string()), self.lattice.pitch)
    }

    /// Takes in a character that is not blank. `source` is the text from there on.
    #[inline]
    fn place(&mut self, character: char, source: &'a str, spot: Spot) -> Result<(), Cause> {
        let arms = Arms::of(character);
        let has_posts = matches!(self.lattice.style, Style::Posts(_));
        let is_in_cell = spot.across > 0 && (spot.down > 0 || self.is_compact_underscores());
        if arms.is_stroke() || self.lattice.style == Style::Posts(character) && !is_in_cell {
            self.place_wall(character, arms, spot)
        } else if is_trail(character) && !(has_posts && self.top.contains(character) && !is_in_cell)
        {
            if is_in_cell { self.place_mark(character, source, spot) } else { Ok(()) }
        } else if is_in_cell || self.is_mark(character) {
            self.place_mark(character, source, spot)
        } else if has_posts {
            self.place_wall(character, arms, spot)
        } else {
            Err(Cause::stranger(character, "a wall, a mark or part of a path"))
        }
    }

    fn is_compact_underscores(&self) -> bool {
        self.lattice.style == Style::Underscores && self.lattice.line_pitch == 1
    }

    #[inline]
    fn place_wall(&mut self, character: char, arms: Arms, spot: Spot) -> Result<(), Cause> {
        let Spot { cell, down, across } = spot;
        match (down, across) {
            (_, 1..) if arms.fixes_column() => return Err(self.off_pitch(character)),
            (0, 1..) if across == self.lattice.pitch / 2 => self.maze.open_above.set(cell, false),
            (1.., 0) if arms.fixes_column() && arms.fixes_line() => {
                return Err(Cause::Expected("a line of cells here: all cells are of one height"));
            }
            (1, 0) => self.maze.open_left.set(cell, false),
            (0, 0) if self.is_compact_underscores() && character == '|' => {
                self.maze.open_left.set(cell.step(Direction::Up), false);
            }
            // With no line of its own for the cells, a post shows the wall that hangs from it.
            (0, 0) if self.lattice.line_pitch == 1 && arms.reaches(Direction::Down) => {
                self.maze.open_left.set(cell, false);
            }
            _ => {}
        }
        Ok(())
    }

    fn usual_mark(&self, character: char) -> Option<Tile> {
        match (self.named.as_deref(), character.to_ascii_uppercase()) {
            (Some(&[start, _]), _) if character == start => Some(Tile::Start),
            (Some(&[_, goal]), _) if character == goal => Some(Tile::Goal),
            (None, 'S') => Some(Tile::Start),
            (None, 'G' | 'F' | 'E') => Some(Tile::Goal),
            _ => None,
        }
    }

    /// Whether a character in the place of a wall is a mark in a gap.
    fn is_mark(&self, character: char) -> bool {
        self.usual_mark(character).is_some() || is_arrow(character) || "AB@$".contains(character)
    }

    fn place_mark(&mut self, character: char, source: &'a str, spot: Spot) -> Result<(), Cause> {
        let Spot { mut cell, down, across } = spot;
        let last = self.maze.last_square();
        let is_on_border = down == 0 && (cell.row == 0 || cell.row > last.row)
            || across == 0 && (cell.column == 0 || cell.column > last.column);
        if self.is_compact_underscores() {
            cell.row = cell.row.saturating_sub(1);
        }
        let cell = Position::new(cell.row.min(last.row), cell.column.min(last.column));
        let is_in_cell = across > 0 && (down > 0 || self.is_compact_underscores());
        // Our own pictures of tiles may have an end between two cells.
        let is_between = self.lattice.style == Style::Box && self.lattice.line_pitch == 2;
        match self.usual_mark(character) {
            Some(mark) if is_in_cell || is_on_border || is_between => self.marks.add(mark, cell),
            None if is_in_cell || is_on_border => {
                self.count_other(&source[..character.len_utf8()], cell);
                Ok(())
            }
            None if is_arrow(character) => Ok(()),
            _ => Err(Cause::Expected("this mark inside a cell, not in the place of a wall")),
        }
    }

    fn count_other(&mut self, text: &'a str, cell: Position) {
        const MOST_KINDS: usize = 16;
        if let Some(known) = self.others.iter().position(|symbol| symbol.text == text) {
            // A mark may fill the width of its cell.
            self.others[known].count += usize::from(self.places[known][1] != cell);
            self.places[known][1] = cell;
        } else if self.others.len() < MOST_KINDS {
            self.others.push(Symbol { text: text.into(), count: 1, source: text });
            self.places.push([cell; 2]);
        }
    }

    fn finish(mut self, body: &Body) -> Result<MazeFile, ReadError> {
        if let Some(filler) = self.others.iter().find(|symbol| self.is_frame_round(symbol)) {
            return Err(body
                .page
                .locate(Cause::Expected("walls drawn as lines inside this frame"), filler.source));
        }
        if let Some(named) = self.named.as_ref().filter(|_| !self.marks.is_complete()) {
            let missing = named.get(usize::from(self.marks.start.is_some()));
            return Err(Cause::NoSuchMark(quoted(&String::from_iter(missing))).into());
        }
        let note = if self.marks.is_complete() { None } else { self.guess_ends() };
        if self.lattice.style == Style::Box {
            outline::cut_to_shape(&mut self.maze, &self.marks)?;
        }
        Ok(MazeFile {
            notes: Vec::from_iter(note),
            ..MazeFile::new(Format::Art, self.maze, self.marks)
        })
    }

    /// Whether the drawing is only a frame, and a symbol inside it is some other kind of wall.
    fn is_frame_round(&self, symbol: &Symbol) -> bool {
        self.maze.columns() == 1 && self.lattice.pitch > 4 && !symbol.text.contains(is_trail)
    }

    /// Takes the ends that are missing from the other symbols if it can, and says what it did.
    fn guess_ends(&mut self) -> Option<Note> {
        let is_path = |symbol: &Symbol| {
            symbol.count > 2 && symbol.text.contains(|one| is_trail(one) || is_arrow(one))
        };
        let rare: Vec<usize> =
            (0..self.others.len()).filter(|&at| !is_path(&self.others[at])).collect();
        let name = |at: usize| quoted(&self.others[at].text);
        let is_unmarked = self.marks == Marks::default();
        let text = match (MarkSymbols::choose(&self.others, &rare), &rare[..]) {
            (MarkSymbols { start: Some(start), goal: Some(goal) }, _) if is_unmarked => {
                let mut ends = [self.places[start][0], self.places[goal][1]];
                if start == goal && self.others[start].text.contains(['>', '→', '⇨']) {
                    ends.sort_by_key(|cell| cell.column);
                }
                self.marks = Marks { start: Some(ends[0]), goals: vec![ends[1]] };
                format!(
                    "read with start {} and goal {} (change with --marks)",
                    name(start),
                    name(goal)
                )
            }
            (_, &[other]) if !is_unmarked && self.others[other].count == 1 => {
                let role = if self.marks.start.is_none() { Tile::Start } else { Tile::Goal };
                self.marks.add(role, self.places[other][0]).ok()?;
                let role = if role == Tile::Start { "start" } else { "goal" };
                format!("read with {role} {} (change with --marks)", name(other))
            }
            (_, &[first, ..]) => format!(
                "{} is not taken for a mark, so the corners or the gaps in the border give the ends \
                 (change with --marks, or --start and --goal)",
                name(first)
            ),
            _ if is_unmarked
                && self.lattice.style == Style::Posts('o')
                && self.maze.gates().next().is_none() =>
            {
                "no end is marked, so the path runs from the top left to the bottom right; for a \
                 micromouse's, use --start bottom-left --goal centre"
                    .into()
            }
            _ => return None,
        };
        Some(Note::remark(None, text))
    }
}
