//! Which part of a maze each character of its text stands for, on the grids other than one level of
//! squares. A cell is four characters wide and two lines high, walls included.

use maze_core::{Grid, Maze, Position};

/// Counted in lines and characters from the top left of a level.
type Place = (isize, isize);

#[derive(Clone, Copy)]
pub(super) enum Part {
    Nothing,
    /// A letter of a level's caption.
    Letter(char),
    /// Inside a cell: its centre at 0, or the character before or after that.
    Inside(Position, isize),
    /// Part of a side: the cells that it lies between, with their numbers for it.
    Side {
        between: [Option<(Position, usize)>; 2],
        wall: char,
        is_middle: bool,
    },
    /// Where the sides of squares meet.
    Post,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Parts {
    is_hexagonal: bool,
    rows: usize,
    columns: usize,
    levels: usize,
}

impl Parts {
    pub(super) fn of(maze: &Maze) -> Self {
        let (rows, columns) = maze.size();
        Self { is_hexagonal: maze.grid() == Grid::Hexagonal, rows, columns, levels: maze.levels() }
    }

    fn caption_lines(self) -> usize {
        usize::from(self.levels > 1)
    }

    pub(super) fn lines_a_level(self) -> usize {
        self.caption_lines() + 2 * self.rows + 1
    }

    pub(super) fn height(self) -> usize {
        self.levels * self.lines_a_level()
    }

    pub(super) fn width(self) -> usize {
        (4 * self.columns + 1 + self.indent(1)).max(self.caption(self.levels - 1).len())
    }

    fn indent(self, row: usize) -> usize {
        if self.is_hexagonal { 2 * (row % 2) } else { 0 }
    }

    fn caption(self, level: usize) -> String {
        if self.levels > 1 { format!("Level {}", level + 1) } else { String::new() }
    }

    /// The line and the character of a cell's centre.
    pub(super) fn place_of(self, cell: Position) -> Position {
        let (level, row) = (cell.row / self.rows, cell.row % self.rows);
        let line = level * self.lines_a_level() + self.caption_lines() + 2 * row + 1;
        Position::new(line, 4 * cell.column + 2 + self.indent(row))
    }

    pub(super) fn at(self, place: Position) -> Part {
        let (level, line) = (place.row / self.lines_a_level(), place.row % self.lines_a_level());
        if level >= self.levels || place.column >= self.width() {
            return Part::Nothing;
        }
        match line.checked_sub(self.caption_lines()) {
            Some(line) => self.on_level(level, (line as isize, place.column as isize)),
            None => {
                self.caption(level).chars().nth(place.column).map_or(Part::Nothing, Part::Letter)
            }
        }
    }

    /// How far a place on a line of cells is past the last wall: a centre is at 2.
    fn phase(self, (line, character): Place) -> isize {
        (character - self.indent(line.div_euclid(2) as usize) as isize).rem_euclid(4)
    }

    /// The cell that a place on a line of cells is inside.
    fn cell(self, level: usize, (line, character): Place) -> Option<Position> {
        let row = usize::try_from(line).ok().map(|line| line / 2).filter(|&row| row < self.rows)?;
        let column = usize::try_from(character).ok()?.checked_sub(self.indent(row))? / 4;
        (column < self.columns).then(|| Position::new(level * self.rows + row, column))
    }

    fn on_level(self, level: usize, (line, character): Place) -> Part {
        // The side between two centres that lie opposite each other about this place.
        let side = |(down, right): Place, sides: [usize; 2], wall, is_middle| {
            let cell =
                |sign: isize| self.cell(level, (line + sign * down, character + sign * right));
            let between =
                [cell(-1).map(|cell| (cell, sides[0])), cell(1).map(|cell| (cell, sides[1]))];
            Part::Side { between, wall, is_middle }
        };
        let is_line_of_cells = line % 2 == 1;
        let phase = self.phase((if is_line_of_cells { line } else { line + 1 }, character));
        match (is_line_of_cells, self.is_hexagonal, phase) {
            (true, true, 0) => side((0, 2), [1, 4], '│', true),
            (true, false, 0) => side((0, 2), [1, 3], '│', true),
            (true, _, _) => self
                .cell(level, (line, character))
                .map_or(Part::Nothing, |cell| Part::Inside(cell, phase - 2)),
            (false, true, 1) => side((1, 1), [2, 5], '╱', true),
            (false, true, 3) => side((1, -1), [3, 0], '╲', true),
            (false, true, _) => Part::Nothing,
            (false, false, 0) => Part::Post,
            (false, false, _) => side((1, 0), [2, 0], '─', phase == 2),
        }
    }
}
