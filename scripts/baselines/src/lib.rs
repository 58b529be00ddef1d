//! What the two baselines share: a hex maze in, and a line of compass letters out.

use std::{env, fs, io};

/// For each side of a cell: its wall's bit, and the change in row and in column.
pub const SIDES: [(u8, isize, isize); 4] = [(1, -1, 0), (2, 0, -1), (4, 0, 1), (8, 1, 0)];

/// A maze with a closed border, at a byte a cell.
pub struct Maze {
    /// Each cell's walls, in reading order.
    pub walls: Vec<u8>,
    /// Its width.
    pub columns: usize,
}

/// Solves the maze named by the first argument into the file named by the second.
pub fn run(solve: fn(&Maze) -> Option<Vec<u8>>) -> io::Result<()> {
    let [_, input, output] = &env::args().collect::<Vec<_>>()[..] else {
        return Err(io::Error::other("expected MAZE SOLUTION"));
    };
    let mut walls = fs::read(input)?;
    let columns = walls.iter().position(|&byte| byte == b'\n').unwrap_or(walls.len());
    walls.retain(|&byte| byte != b'\n');
    walls.iter_mut().for_each(|digit| *digit = (*digit & 0xf) + 9 * (*digit >> 6));
    let mut letters = solve(&Maze { walls, columns }).unwrap_or(b"Nothing".into());
    letters.push(b'\n');
    fs::write(output, letters)
}

/// The letter for the move between two neighbouring cells, given by index.
pub fn letter(from: usize, to: usize, columns: usize) -> u8 {
    match to as isize - from as isize {
        step if step == columns as isize => b'S',
        step if step == -(columns as isize) => b'N',
        1 => b'E',
        _ => b'W',
    }
}
