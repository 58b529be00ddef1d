//! Watching a search: the real one reports each step, and waits while it is shown.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use maze_cli::{Failure, Input, Screen};
use maze_core::write_drawn;
use maze_core::{BitGrid, Endpoints, Maze, Outcome, Path, Position, Solver, Step};
use maze_draw::{Ink, Scene, View};
use maze_support::counted;

const FRAME: Duration = Duration::from_millis(33);
/// How long the finished picture stays, unless it is paused.
const LAST_LOOK: Duration = Duration::from_secs(2);

/// Where there is no screen: the maze with `@` at each position of the path in turn.
pub(crate) fn write_frames(maze: &Maze, path: &Path, out: &mut dyn Write) -> io::Result<()> {
    path.positions().try_for_each(|square| write_drawn(maze, None, Some((square, b'@')), out))
}

/// Shows the search and then the path. If the user quits, the search ends unseen.
pub(crate) fn play(
    maze: &Maze,
    endpoints: &Endpoints,
    solver: Solver,
    speed: Option<u32>,
    color: bool,
) -> Result<Outcome, Failure> {
    let squares = || BitGrid::new(maze.rows(), maze.columns());
    let (scene, visited, filled) = (Scene::new(maze, endpoints)?, squares()?, squares()?);
    let mut animation = Animation {
        scene,
        color,
        visited,
        filled,
        head: endpoints.start(),
        walked: None,
        status: String::new(),
        // Fast enough to cover the whole maze in 20 seconds.
        speed: speed.map_or(((maze.rows() * maze.columns()) as f64 / 20.0).max(20.0), f64::from),
        steps_in_hand: 0.0,
        is_paused: false,
        screen: Some(Screen::enter()?),
    };
    let (mut shown, mut steps) = (Ok(()), 0);
    let outcome = solver.search(maze, endpoints, |step| {
        if shown.is_ok() && animation.note(step) {
            steps += 1;
            shown = animation
                .pace(|| format!("{}: {} visited", solver.name(), counted(steps, "square")));
        }
    })?;
    shown?;
    animation.finish(&outcome, solver)?;
    Ok(outcome)
}

struct Animation<'a> {
    scene: Scene<'a>,
    color: bool,
    visited: BitGrid,
    filled: BitGrid,
    /// Where the search is, or the walker on the path.
    head: Position,
    /// The path, and how many of its moves have been walked.
    walked: Option<(&'a Path, usize)>,
    status: String,
    /// Steps a second.
    speed: f64,
    /// Steps that may be taken before the next frame is due.
    steps_in_hand: f64,
    is_paused: bool,
    /// `None` once the user has quit.
    screen: Option<Screen>,
}

impl<'a> Animation<'a> {
    /// Records a step, and says whether there is anything to see.
    fn note(&mut self, step: Step) -> bool {
        let (set, square) = match step {
            Step::Visit(square) => (&mut self.visited, square),
            Step::Fill(square) => (&mut self.filled, square),
            _ => return false,
        };
        set.set(square, true);
        self.head = square;
        true
    }

    fn finish(mut self, outcome: &'a Outcome, solver: Solver) -> Result<(), Failure> {
        let searched = format!("{}: {} visited", solver.name(), counted(outcome.visited, "square"));
        if let Some(path) = &outcome.path {
            // The path is walked in a few seconds, however slow or fast the search was.
            self.speed = self.speed.min((path.moves().len() as f64 / 3.0).max(20.0));
            for (moves, square) in path.positions().enumerate() {
                (self.head, self.walked) = (square, Some((path, moves)));
                self.pace(|| format!("{searched}; move {moves} of {}", path.moves().len()))?;
            }
        }
        let result = outcome
            .path
            .as_ref()
            .map_or("no path".into(), |path| counted(path.moves().len(), "move"));
        (self.speed, self.steps_in_hand) = (1.0 / LAST_LOOK.as_secs_f64(), 0.0);
        self.pace(|| format!("{searched}; {result}"))
    }

    /// Lets a step pass, drawing and listening to the keys if it is not yet due.
    fn pace(&mut self, status: impl FnOnce() -> String) -> Result<(), Failure> {
        self.steps_in_hand -= 1.0;
        if self.steps_in_hand >= 0.0 || self.screen.is_none() {
            return Ok(());
        }
        self.status = status();
        if let Some((path, moves)) = self.walked {
            self.scene.show_path(Path::new(path.start(), path.moves()[..moves].to_vec()))?;
        }
        while self.steps_in_hand < 0.0 && self.screen.is_some() {
            self.frame()?;
        }
        Ok(())
    }

    fn frame(&mut self) -> Result<(), Failure> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let began = Instant::now();
        let overlay = |square| match square {
            _ if square == self.head => Some(Ink::Player),
            _ if self.filled.contains(square) => Some(Ink::Filled),
            _ => self.visited.contains(square).then_some(Ink::Visited),
        };
        let keys = format!(
            "space {}   . step   +/- speed   q quit",
            if self.is_paused { "go on" } else { "pause" }
        );
        screen.draw(
            &View::new(&self.scene, self.color),
            self.head,
            overlay,
            [&self.status, &keys],
        )?;
        let input = screen.input(FRAME)?;
        if !self.is_paused {
            self.steps_in_hand += self.speed * began.elapsed().as_secs_f64();
        }
        match input {
            Some(Input::Quit) => self.screen = None,
            Some(Input::Key(' ')) => self.is_paused = !self.is_paused,
            Some(Input::Key('.')) => (self.is_paused, self.steps_in_hand) = (true, 0.0),
            Some(Input::Key('+' | '=')) => self.speed *= 2.0,
            Some(Input::Key('-')) => self.speed = (self.speed / 2.0).max(0.5),
            _ => {}
        }
        Ok(())
    }
}
