//! The `pathfinding` crate's breadth-first search, with a (row, column) pair for a node.

use baselines::{Maze, SIDES, letter};

fn main() -> std::io::Result<()> {
    baselines::run(solve)
}

fn solve(maze: &Maze) -> Option<Vec<u8>> {
    let index = |&(row, column): &(usize, usize)| row * maze.columns + column;
    let neighbours = |&(row, column): &(usize, usize)| {
        let walls = maze.walls[index(&(row, column))];
        let open = SIDES.into_iter().filter(move |(wall, ..)| walls & wall == 0);
        open.map(move |(_, down, right)| {
            (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
        })
    };
    let cells =
        pathfinding::prelude::bfs(&(0, 0), neighbours, |cell| index(cell) + 1 == maze.walls.len())?;
    Some(
        cells
            .windows(2)
            .map(|pair| letter(index(&pair[0]), index(&pair[1]), maze.columns))
            .collect(),
    )
}
