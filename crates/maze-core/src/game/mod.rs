//! A player in a maze. These are the rules only; nothing here touches a screen.

mod protocol;

pub use protocol::{Message, Protocol, Reply};

use crate::grid::rounded;
use crate::{Direction, Endpoints, Error, Maze, Path, Point, Position};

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

    /// Moves the player to a cell if a passage leads there, and says whether it moved.
    pub fn go_to(&mut self, cell: Position) -> bool {
        let is_joined = self.maze.is_joined(self.position, cell);
        if is_joined {
            self.position = cell;
        }
        is_joined
    }

    /// The neighbour on the player's level that a heading in the plane points at, on any grid.
    /// `None` if none is near it, or if two are equally near.
    pub fn neighbour_towards(&self, heading: Point) -> Option<Position> {
        /// A little less than the 60 degrees between two sides of a hexagon.
        const LEAST_ALIGNMENT: f64 = 0.6;
        let (maze, here) = (self.maze, self.position);
        let alignment = |cell| rounded((maze.centre(cell) - maze.centre(here)).alignment(heading));
        let on_level =
            maze.neighbours(here).filter(|&cell| maze.level_of(cell) == maze.level_of(here));
        let best = on_level
            .clone()
            .map(alignment)
            .max()
            .filter(|&best| best > rounded(LEAST_ALIGNMENT))?;
        let mut nearest = on_level.filter(|&cell| alignment(cell) == best);
        nearest.next().filter(|_| nearest.next().is_none())
    }

    /// Whether the player is on a goal.
    pub fn is_at_goal(&self) -> bool {
        self.endpoints.is_goal(self.position) && self.maze.is_floor(self.position)
    }

    /// The next few cells of a shortest way to a goal, or `None` if there is no way.
    pub fn hint(&self) -> Result<Option<Vec<Position>>, Error> {
        const MOVES_AHEAD: usize = 8;
        let path = crate::solve(self.maze, &self.endpoints.starting_at(self.position))?;
        Ok(path.map(|path| path.positions().skip(1).take(MOVES_AHEAD).collect()))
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

    /// Moves the player to a cell if a passage leads there, and says whether it moved.
    pub fn go_to(&mut self, cell: Position) -> Result<bool, Error> {
        if self.game.maze.is_joined(self.game.position, cell) {
            self.path.push(self.game.position.delta_to(cell))?;
        }
        Ok(self.game.go_to(cell))
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.path.pop().is_some_and(|(down, right)| {
            self.game.go_to(self.game.position.offset((-down, -right)))
        })
    }
}
