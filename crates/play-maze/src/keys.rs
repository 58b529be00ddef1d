//! Which key leads where.

use maze_cli::Input;
use maze_core::{Direction, Game, Grid, Maze, Point, Position};

/// The six keys round `s`, as they lie on the keyboard.
const ROUND_A_HEXAGON: [(char, Point); 6] = [
    ('w', Point::new(-0.5, -0.87)),
    ('e', Point::new(0.5, -0.87)),
    ('a', Point::new(-1.0, 0.0)),
    ('d', Point::new(1.0, 0.0)),
    ('z', Point::new(-0.5, 0.87)),
    ('x', Point::new(0.5, 0.87)),
];

/// The move for `w`, `a`, `s` or `d`.
pub(crate) fn direction_of(key: char) -> Option<Direction> {
    match key {
        'w' => Some(Direction::Up),
        'a' => Some(Direction::Left),
        's' => Some(Direction::Down),
        'd' => Some(Direction::Right),
        _ => None,
    }
}

/// The cell that a key takes the player to, if it is a key that moves and the way is open.
pub(crate) fn destination(input: Input, maze: &Maze, game: Game) -> Option<Position> {
    let here = game.position();
    let on_hexagons = |key| {
        ROUND_A_HEXAGON.iter().find(|&&(own, _)| own == key && maze.grid() == Grid::Hexagonal)
    };
    match input {
        Input::Key('<' | ',') => maze.stairs(here).find(|&cell| cell < here),
        Input::Key('>' | '.') => maze.stairs(here).find(|&cell| cell > here),
        Input::Key(key) => {
            let heading = on_hexagons(key)
                .map(|&(_, heading)| heading)
                .or(direction_of(key).map(heading_of))?;
            game.neighbour_towards(heading)
        }
        Input::Arrow(direction) => game.neighbour_towards(heading_of(direction)),
        _ => None,
    }
}

fn heading_of(direction: Direction) -> Point {
    match direction {
        Direction::Up => Point::new(0.0, -1.0),
        Direction::Left => Point::new(-1.0, 0.0),
        Direction::Right => Point::new(1.0, 0.0),
        Direction::Down => Point::new(0.0, 1.0),
    }
}

/// The line that lists the keys while the game is on.
pub(crate) fn legend(maze: &Maze) -> String {
    let moves =
        if maze.grid() == Grid::Hexagonal { "we ad zx move" } else { "wasd or arrows move" };
    let stairs = if maze.levels() > 1 { "   < ▲   > ▼" } else { "" };
    format!("{moves}{stairs}   u undo   h hint   r restart   q quit")
}
