//! Positions, directions and paths.

use std::fmt;

/// A square, counted from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Squares from the top.
    pub row: usize,
    /// Squares from the left.
    pub column: usize,
}

impl Position {
    /// The square at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The next square that way. Past the top or left edge it wraps to one that no maze contains.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }

    /// The number of moves between two squares where there are no walls.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.row, self.column)
    }
}

/// A way to move, or a side of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
}

impl Direction {
    /// All four, in the reading order of the squares that they lead to.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// The way back.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// `up`, `left`, `right` or `down`.
    pub fn name(self) -> &'static str {
        ["up", "left", "right", "down"][self as usize]
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name().eq_ignore_ascii_case(name))
    }

    /// The change in row and in column.
    #[inline]
    pub(crate) fn delta(self) -> (isize, isize) {
        static DELTAS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        DELTAS[self as usize]
    }

    /// Its flag in a set of sides: 1, 2, 4 or 8.
    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The first direction in a set of sides that is not empty.
    #[inline]
    pub(crate) fn first_in(sides: u8) -> Self {
        Self::ALL[sides.trailing_zeros() as usize & 3]
    }
}

/// A walk: a start and the moves from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub(crate) start: Position,
    pub(crate) moves: Vec<Direction>,
}

impl Path {
    /// The walk that makes `moves` from `start`.
    pub fn new(start: Position, moves: Vec<Direction>) -> Self {
        Self { start, moves }
    }

    /// Where it begins.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Its moves, in order.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Every square that it stands on, both ends included.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.moves.iter().scan(self.start, |here, &direction| {
            *here = here.step(direction);
            Some(*here)
        });
        std::iter::once(self.start).chain(later)
    }

    /// Where it ends.
    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |here, &direction| here.step(direction))
    }
}
