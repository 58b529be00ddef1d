//! Finding the way with the maze-game's messages and nothing else.
//!
//! The explorer cannot see where it starts or where the goal is. It bets on the course's layout,
//! with the goal diagonally opposite, and heads there best first. If the bet fails it asks
//! `goal?` on every square that it can reach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Found, Observer, Step};
use crate::support::memory;
use crate::{Direction, Endpoints, Error, Game, Maze, Message, Path, Protocol, Reply};

pub(super) fn search(maze: &Maze, endpoints: &Endpoints, observe: Observer) -> Found {
    let mut protocol = Protocol::new(Game::new(maze, endpoints));
    observe(Step::Visit(endpoints.start()));
    let mut send = |game: usize, message: Message| {
        let reply = protocol.send(game, message)?;
        observe(Step::Message);
        if let (Message::Move(_), Reply::Yes, Some(game)) = (message, reply, protocol.game(game)) {
            observe(Step::Visit(game.position()));
        }
        Ok(reply)
    };
    Ok(explore(&mut send)?.map(|moves| Path::new(endpoints.start(), moves)))
}

/// All that the explorer is given: a way to send a message to a numbered game.
type Send<'a> = &'a mut dyn FnMut(usize, Message) -> Result<Reply, Error>;

/// How much more the way ahead counts than the way already come, in percent. More sends fewer
/// messages and finds longer paths.
const GREED: u64 = 160;

/// A square that has been reached.
#[derive(Clone, Copy)]
struct Known {
    /// Rows and columns from the start.
    place: (isize, isize),
    /// A game whose player stands here.
    game: usize,
    /// A second such game, left over from a move that failed.
    spare: Option<usize>,
    moves: u32,
    /// The square before this one, and the move from there.
    from: Option<(u32, Direction)>,
}

struct Explorer<'a> {
    send: Send<'a>,
    size: (usize, usize),
    known: Vec<Known>,
    reached: crate::BitGrid,
    /// Moves not yet tried, the most promising first: cost, square, direction.
    untried: BinaryHeap<Reverse<(u64, u32, u8)>>,
}

fn explore(send: Send) -> Result<Option<Vec<Direction>>, Error> {
    let Reply::Size(rows, columns) = send(0, Message::Size)? else { return Ok(None) };
    let reached = crate::BitGrid::new(rows, columns)?;
    let mut explorer = Explorer {
        send,
        size: (rows, columns),
        known: Vec::new(),
        reached,
        untried: BinaryHeap::new(),
    };
    explorer.record(Known { place: (0, 0), game: 0, spare: None, moves: 0, from: None })?;
    if explorer.is_goal(0)? {
        return Ok(Some(Vec::new()));
    }
    while explorer.known.last().is_some_and(|last| last.place != explorer.far_corner())
        && explorer.advance()?
    {}
    let mut asked = explorer.known.len() - 1;
    if explorer.is_goal(asked)? {
        return explorer.route_to(asked).map(Some);
    }
    asked = 1;
    while asked < explorer.known.len() || explorer.advance()? {
        if explorer.is_goal(asked)? {
            return explorer.route_to(asked).map(Some);
        }
        asked += 1;
    }
    Ok(None)
}

impl Explorer<'_> {
    fn far_corner(&self) -> (isize, isize) {
        (self.size.0 as isize - 1, self.size.1 as isize - 1)
    }

    /// Two squares of one maze are less than its size apart, so wrapping keeps them distinct.
    fn slot(&self, (down, right): (isize, isize)) -> crate::Position {
        let wrap = |offset: isize, extent: usize| offset.rem_euclid(extent as isize) as usize;
        crate::Position::new(wrap(down, self.size.0), wrap(right, self.size.1))
    }

    fn is_goal(&mut self, square: usize) -> Result<bool, Error> {
        Ok((self.send)(self.known[square].game, Message::IsGoal)? == Reply::Yes)
    }

    fn record(&mut self, square: Known) -> Result<(), Error> {
        self.reached.set(self.slot(square.place), true);
        self.untried.try_reserve(4).map_err(|_| Error::OutOfMemory)?;
        for way in Direction::ALL {
            let cost = 100 * u64::from(square.moves) + self.estimate(beside(square.place, way));
            self.untried.push(Reverse((cost, self.known.len() as u32, way as u8)));
        }
        memory::push(&mut self.known, square)
    }

    /// The weighted distance to the far corner. Straying from the diagonal costs extra, because
    /// only there do two of the four moves lead closer.
    fn estimate(&self, (down, right): (isize, isize)) -> u64 {
        let (rows, columns) =
            (down.abs_diff(self.far_corner().0), right.abs_diff(self.far_corner().1));
        GREED * (rows + columns) as u64 + 20 * rows.abs_diff(columns) as u64
    }

    /// Tries moves until one reaches a new square. False when there is none.
    fn advance(&mut self) -> Result<bool, Error> {
        while let Some(Reverse((_, number, way))) = self.untried.pop() {
            let (from, way) = (self.known[number as usize], Direction::ALL[usize::from(way)]);
            let place = beside(from.place, way);
            if self.reached.contains(self.slot(place)) {
                continue;
            }
            let game = match self.known[number as usize].spare.take() {
                Some(spare) => spare,
                None => match (self.send)(from.game, Message::Copy)? {
                    Reply::Number(copy) => copy,
                    _ => continue,
                },
            };
            if (self.send)(game, Message::Move(way))? == Reply::Yes {
                let moves = from.moves + 1;
                self.record(Known { place, game, spare: None, moves, from: Some((number, way)) })?;
                return Ok(true);
            }
            self.known[number as usize].spare = Some(game);
        }
        Ok(false)
    }

    fn route_to(&self, square: usize) -> Result<Vec<Direction>, Error> {
        let back = std::iter::successors(self.known[square].from, |&(before, _)| {
            self.known[before as usize].from
        });
        let mut moves = memory::collect(back.map(|(_, way)| way))?;
        moves.reverse();
        Ok(moves)
    }
}

fn beside((down, right): (isize, isize), way: Direction) -> (isize, isize) {
    (down + way.delta().0, right + way.delta().1)
}
