//! Making a maze unsolvable without giving that away.
//!
//! One new wall on the solution may cut off a mere corner. Instead the start and the goal take
//! turns to claim a square, along passages while they can and through a wall when they must, and
//! the passages between the two territories are closed.

use std::collections::VecDeque;

use crate::{BitGrid, Direction, Endpoints, Error, Maze, Position};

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
        for side in Direction::ALL {
            match maze.step(square, side).filter(|&beyond| far.squares.contains(beyond)) {
                Some(tile) if maze.is_tiles() => {
                    maze.set_solid(if tile == goal { square } else { tile }, true)
                }
                Some(_) => maze.set_side(square, side, false),
                None => {}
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
        let unclaimed_sides = |square: Position| {
            let is_free = |beyond| maze.is_floor(beyond) && !claimed.contains(beyond);
            Direction::ALL
                .map(|side| is_free(square.step(side)).then_some((square, side)))
                .into_iter()
                .flatten()
        };
        let (square, side) = loop {
            if let Some(&square) = self.with_passages.front() {
                match unclaimed_sides(square).find(|&(square, side)| maze.is_open(square, side)) {
                    Some(passage) => break passage,
                    None => self.with_passages.pop_front(),
                };
                if unclaimed_sides(square).next().is_some() {
                    enqueue(&mut self.with_walls, square)?;
                }
            } else if let Some(&square) = self.with_walls.front() {
                match unclaimed_sides(square).next() {
                    Some(wall) => break wall,
                    None => self.with_walls.pop_front(),
                };
            } else {
                return Ok(false);
            }
        };
        maze.set_side(square, side, true);
        self.claim(square.step(side), claimed).map(|()| true)
    }
}

fn enqueue(queue: &mut VecDeque<Position>, square: Position) -> Result<(), Error> {
    queue.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    queue.push_back(square);
    Ok(())
}
