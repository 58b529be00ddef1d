//! Opening dead ends, which makes loops.

use super::Random;
use crate::Maze;

/// Removes this share of the dead ends, to within one.
pub(super) fn braid(maze: &mut Maze, share: f64, random: &mut Random) {
    let is_dead_end = |maze: &Maze, cell| maze.neighbours(cell).count() == 1;
    let mut ahead = maze.squares().filter(|&cell| is_dead_end(maze, cell)).count();
    let mut to_remove = (share * ahead as f64).round() as usize;
    let mut behind_walls = Vec::new();
    for cell in maze.squares() {
        if to_remove == 0 || !is_dead_end(maze, cell) {
            continue;
        }
        // Each is taken with the chance that makes the total come out right.
        let is_taken = random.below(ahead) < to_remove;
        ahead = ahead.saturating_sub(1);
        if !is_taken {
            continue;
        }
        behind_walls.clear();
        behind_walls.extend(maze.links(cell).filter(|link| !link.is_open).map(|link| link.to));
        if let Some(beyond) = random.one_of(&behind_walls) {
            let removes_two = is_dead_end(maze, beyond);
            ahead = ahead.saturating_sub(usize::from(removes_two && beyond > cell));
            to_remove = to_remove.saturating_sub(1 + usize::from(removes_two));
            maze.set_joined(cell, beyond, true);
        }
    }
}
