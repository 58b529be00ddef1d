//! The game on a terminal.

use std::time::{Duration, Instant};

use maze_cli::{Destination, Failure, Input, Screen};
use maze_core::{Direction, Endpoints, Game, Maze, Path, Position, Walk};
use maze_draw::{Ink, Scene, View};
use maze_support::counted;

use crate::dialogue::direction_of;

/// How many moves ahead a hint shows.
const HINT_MOVES: usize = 8;
/// How often the clock is redrawn.
const TICK: Duration = Duration::from_millis(200);

/// Plays until the user quits, and returns the walk.
pub(crate) fn play(
    maze: &Maze,
    endpoints: &Endpoints,
    fog: Option<usize>,
    color: bool,
) -> Result<Path, Failure> {
    let fewest = maze_core::solve(maze, endpoints)?.map(|path| path.moves().len());
    let mut scene = Scene::new(maze, endpoints)?;
    let mut round = Round::new(maze, endpoints, fewest);
    let mut screen = Screen::enter()?;
    loop {
        let player = round.walk.game().position();
        let view = View::new(&scene, color);
        let view = fog
            .filter(|_| !round.is_won())
            .into_iter()
            .fold(view, |view, reach| view.in_fog(player, reach));
        let overlay = |square| {
            if square == player {
                Some(Ink::Player)
            } else {
                round.hint.contains(&square).then_some(Ink::Hint)
            }
        };
        screen.draw(&view, player, overlay, [&round.status(), round.keys()])?;
        match screen.input(TICK)? {
            None => continue,
            Some(Input::Quit) => break,
            Some(Input::Arrow(direction)) => round.step(direction),
            Some(Input::Key('r')) => round = Round::new(maze, endpoints, fewest),
            Some(Input::Key('u')) => round.undo(),
            Some(Input::Key('h' | '?')) => round.give_hint()?,
            Some(Input::Key(key)) => {
                direction_of(key).into_iter().for_each(|direction| round.step(direction))
            }
        }
        scene.show_path(round.walk.path().clone())?;
    }
    drop(screen);
    if round.is_won() {
        Destination::Stdout.write(|out| writeln!(out, "{}", round.status()))?;
    }
    Ok(round.walk.path().clone())
}

/// One attempt at the maze.
struct Round<'a> {
    maze: &'a Maze,
    endpoints: &'a Endpoints,
    fewest: Option<usize>,
    walk: Walk<'a>,
    /// The clock starts with the first move, and stops at the goal.
    began: Option<Instant>,
    took: Duration,
    /// The squares of the last hint that are still ahead.
    hint: Vec<Position>,
    hints_given: usize,
    remark: &'static str,
}

impl<'a> Round<'a> {
    fn new(maze: &'a Maze, endpoints: &'a Endpoints, fewest: Option<usize>) -> Self {
        let walk = Walk::new(Game::new(maze, endpoints));
        Self {
            maze,
            endpoints,
            fewest,
            walk,
            began: None,
            took: Duration::ZERO,
            hint: Vec::new(),
            hints_given: 0,
            remark: "",
        }
    }

    fn is_won(&self) -> bool {
        self.walk.game().is_at_goal()
    }

    fn step(&mut self, direction: Direction) {
        if self.is_won() || !self.walk.step(direction) {
            return;
        }
        self.took = self.began.get_or_insert_with(Instant::now).elapsed();
        self.remark = "";
        let followed = self.hint.first() == Some(&self.walk.game().position());
        self.hint.drain(..if followed { 1 } else { self.hint.len() });
    }

    fn undo(&mut self) {
        self.walk.undo();
        self.hint.clear();
    }

    fn give_hint(&mut self) -> Result<(), Failure> {
        let from_here = self.endpoints.starting_at(self.walk.game().position());
        match maze_core::solve(self.maze, &from_here)? {
            Some(path) if !self.is_won() => {
                self.hint = path.positions().skip(1).take(HINT_MOVES).collect();
                self.hints_given += 1;
            }
            Some(_) => {}
            None => self.remark = "   There is no way to the goal.",
        }
        Ok(())
    }

    fn status(&self) -> String {
        let moves = self.walk.path().moves().len();
        let seconds = self
            .began
            .filter(|_| !self.is_won())
            .map_or(self.took, |began| began.elapsed())
            .as_secs();
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        match self.fewest.filter(|_| self.is_won()) {
            Some(fewest) => {
                let help = if self.hints_given == 0 {
                    String::new()
                } else {
                    format!(" with {}", counted(self.hints_given, "hint"))
                };
                let praise = if moves == fewest { " Perfect!" } else { "" };
                format!(
                    "Solved in {} and {time}{help}; the fewest possible is {fewest}.{praise}",
                    counted(moves, "move")
                )
            }
            None => format!("moves {moves}   time {time}{}", self.remark),
        }
    }

    fn keys(&self) -> &'static str {
        if self.is_won() {
            "r play again   q quit"
        } else {
            "wasd or arrows move   u undo   h hint   r restart   q quit"
        }
    }
}
