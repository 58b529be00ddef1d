//! Opening dead ends, which makes loops.

use super::Random;
use crate::{Direction, Maze, Position};

/// Removes this share of the dead ends, to within one.
pub(super) fn braid(maze: &mut Maze, share: f64, random: &mut Random) {
    let is_dead_end = |maze: &Maze, cell| maze.exits(cell).count() == 1;
    let mut ahead = maze.squares().filter(|&cell| is_dead_end(maze, cell)).count();
    let mut to_remove = (share * ahead as f64).round() as usize;
    for cell in maze.squares() {
        if to_remove == 0 || !is_dead_end(maze, cell) {
            continue;
        }
        // Each is taken with the chance that makes the total come out right.
        let is_taken = random.below(ahead) < to_remove;
        ahead = ahead.saturating_sub(1);
        let walls = inner_walls(maze, cell);
        if is_taken && walls != 0 {
            let side = random.side_among(walls);
            let beyond = cell.step(side);
            let removes_two = is_dead_end(maze, beyond);
            ahead = ahead.saturating_sub(usize::from(removes_two && beyond > cell));
            to_remove = to_remove.saturating_sub(1 + usize::from(removes_two));
            maze.set_side(cell, side, true);
        }
    }
}

/// The sides of a cell that have a wall with another cell behind it.
fn inner_walls(maze: &Maze, cell: Position) -> u8 {
    let is_inner_wall =
        |&side: &Direction| !maze.is_open(cell, side) && maze.is_floor(cell.step(side));
    Direction::ALL.into_iter().filter(is_inner_wall).map(Direction::bit).sum()
}
