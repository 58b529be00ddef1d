//! Breadth-first search as a textbook has it: a parent array and a queue.

use std::collections::VecDeque;

use baselines::{Maze, SIDES, letter};

const UNSEEN: u32 = u32::MAX;

fn main() -> std::io::Result<()> {
    baselines::run(solve)
}

fn solve(maze: &Maze) -> Option<Vec<u8>> {
    let goal = maze.walls.len() - 1;
    let mut parents = vec![UNSEEN; maze.walls.len()];
    parents[0] = 0;
    let mut queue = VecDeque::from([0_u32]);
    while parents[goal] == UNSEEN {
        let cell = queue.pop_front()?;
        for (wall, down, right) in SIDES {
            if maze.walls[cell as usize] & wall == 0 {
                let next = (cell as isize + down * maze.columns as isize + right) as usize;
                if parents[next] == UNSEEN {
                    parents[next] = cell;
                    queue.push_back(next as u32);
                }
            }
        }
    }
    let (mut letters, mut cell) = (Vec::new(), goal);
    while cell != 0 {
        let parent = parents[cell] as usize;
        letters.push(letter(parent, cell, maze.columns));
        cell = parent;
    }
    letters.reverse();
    Some(letters)
}
