//! A player in a maze. These are the rules only; nothing here touches a screen.

mod protocol;

pub use protocol::{Message, Protocol, Reply};

use crate::{Direction, Endpoints, Maze, Path, Position};

/// A player in a maze. A copy shares the maze and has a player of its own.
#[derive(Clone, Copy, Debug)]
pub struct Game<'a> {
    maze: &'a Maze,
    endpoints: &'a Endpoints,
    position: Position,
}

impl<'a> Game<'a> {
    /// A game with the player at the start.
    pub fn new(maze: &'a Maze, endpoints: &'a Endpoints) -> Self {
        Self { maze, endpoints, position: endpoints.start() }
    }

    /// Where the player is.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Moves the player unless a wall is in the way, and says whether it moved.
    pub fn step(&mut self, direction: Direction) -> bool {
        self.maze.step(self.position, direction).map(|next| self.position = next).is_some()
    }

    /// Whether the player is on a goal.
    pub fn is_at_goal(&self) -> bool {
        self.endpoints.is_goal(self.position) && self.maze.is_floor(self.position)
    }

    /// How many moves that way would succeed in a row.
    fn distance(mut self, direction: Direction) -> usize {
        std::iter::from_fn(|| self.step(direction).then_some(())).count()
    }
}

/// A game that remembers its moves, so that they can be undone or saved.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    game: Game<'a>,
    path: Path,
}

impl<'a> Walk<'a> {
    /// A walk from where the game's player is.
    pub fn new(game: Game<'a>) -> Self {
        Self { game, path: Path::new(game.position, Vec::new()) }
    }

    /// The game as it stands.
    pub fn game(&self) -> Game<'a> {
        self.game
    }

    /// The moves so far, less those undone.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Moves the player unless a wall is in the way, and says whether it moved.
    pub fn step(&mut self, direction: Direction) -> bool {
        let moved = self.game.step(direction);
        self.path.moves.extend(moved.then_some(direction));
        moved
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.path.moves.pop().is_some_and(|last| self.game.step(last.opposite()))
    }
}
