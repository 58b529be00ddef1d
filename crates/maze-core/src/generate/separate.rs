//! Making a maze unsolvable without giving that away.
//!
//! One new wall on the solution may cut off a mere corner. Instead the start and the goal take
//! turns to claim a square, along passages while they can and through a wall when they must, and
//! the passages between the two territories are closed.

use std::collections::VecDeque;

use crate::{BitGrid, Endpoints, Error, Maze, Position};

pub(super) fn separate(maze: &mut Maze, endpoints: &Endpoints) -> Result<(), Error> {
    let (start, goal) = (endpoints.start(), endpoints.goals()[0]);
    if start.distance(goal) <= usize::from(maze.is_tiles()) {
        return Err(Error::CannotSeparate);
    }
    let mut claimed = BitGrid::new(maze.rows(), maze.columns())?;
    let mut near = Territory::round(start, maze, &mut claimed)?;
    let mut far = Territory::round(goal, maze, &mut claimed)?;
    while near.grow(maze, &mut claimed)? | far.grow(maze, &mut claimed)? {}

    for square in near.squares.iter() {
        loop {
            let beyond = maze.neighbours(square).find(|&beyond| far.squares.contains(beyond));
            match beyond {
                Some(tile) if maze.is_tiles() => {
                    maze.set_solid(if tile == goal { square } else { tile }, true)
                }
                Some(cell) => _ = maze.set_joined(square, cell, false),
                None => break,
            }
        }
    }
    Ok(())
}

struct Territory {
    squares: BitGrid,
    /// Its squares that may still have a passage to an unclaimed one, oldest first.
    with_passages: VecDeque<Position>,
    /// Its squares that may still have a wall with an unclaimed one behind it.
    with_walls: VecDeque<Position>,
}

impl Territory {
    fn round(first: Position, maze: &Maze, claimed: &mut BitGrid) -> Result<Self, Error> {
        let squares = BitGrid::new(maze.rows(), maze.columns())?;
        let mut territory =
            Self { squares, with_passages: VecDeque::new(), with_walls: VecDeque::new() };
        territory.claim(first, claimed)?;
        Ok(territory)
    }

    fn claim(&mut self, square: Position, claimed: &mut BitGrid) -> Result<(), Error> {
        claimed.set(square, true);
        self.squares.set(square, true);
        enqueue(&mut self.with_passages, square)
    }

    /// Claims one more square, if any is within reach.
    fn grow(&mut self, maze: &mut Maze, claimed: &mut BitGrid) -> Result<bool, Error> {
        let unclaimed = |square| maze.links(square).filter(|link| !claimed.contains(link.to));
        let (square, link) = loop {
            if let Some(&square) = self.with_passages.front() {
                match unclaimed(square).find(|link| link.is_open) {
                    Some(passage) => break (square, passage),
                    None => self.with_passages.pop_front(),
                };
                if unclaimed(square).next().is_some() {
                    enqueue(&mut self.with_walls, square)?;
                }
            } else if let Some(&square) = self.with_walls.front() {
                match unclaimed(square).next() {
                    Some(wall) => break (square, wall),
                    None => self.with_walls.pop_front(),
                };
            } else {
                return Ok(false);
            }
        };
        maze.set_joined(square, link.to, true);
        self.claim(link.to, claimed).map(|()| true)
    }
}

fn enqueue(queue: &mut VecDeque<Position>, square: Position) -> Result<(), Error> {
    queue.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    queue.push_back(square);
    Ok(())
}
