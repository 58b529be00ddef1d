//! Tunnels and stairs. They are laid first, then as many of the carved passages as make no loop,
//! so that they work with every algorithm and keep its look.

use super::Random;
use super::pieces::{Pieces, pairs};
use crate::grid::Tiling;
use crate::support::memory;
use crate::{BitGrid, Direction, Error, Grid, Maze, Position};

/// A weave has a bridge for each so many cells, where there is room.
const CELLS_A_BRIDGE: usize = 9;

/// Makes one perfect maze of a flat perfect maze for each level, all of one shape.
pub(super) fn interlace(
    tiling: Tiling,
    levels: &[Maze],
    random: &mut Random,
) -> Result<Maze, Error> {
    let mut maze = Maze::walled_on(tiling)?;
    let is_outside = |cell| !levels[0].is_floor(tiling.on_level(0, cell));
    if levels[0].solid.is_some() {
        maze.cut_away(BitGrid::from_fn(maze.rows(), maze.columns(), is_outside)?);
    }
    let mut builder = Builder { pieces: Pieces::apart(&maze)?, maze, tiling };
    if tiling.grid == Grid::Weave {
        for (level, carved) in levels.iter().enumerate() {
            builder.lay_bridges(level, carved, random)?;
        }
    }
    for level in 1..levels.len() {
        builder.lay_stairs(level, &levels[0], random)?;
    }

    let Builder { mut maze, mut pieces, .. } = builder;
    let passages = levels.iter().enumerate().flat_map(|(level, carved)| {
        pairs(carved, |link| link.is_open)
            .map(move |cells| cells.map(|cell| tiling.on_level(level, cell)))
    });
    let clear_of_bridges =
        passages.filter(|cells| cells.iter().all(|&cell| maze.tunnel_under(cell).is_none()));
    let passages = memory::collect(clear_of_bridges.map(|cells| pieces.number(cells)))?;
    pieces.open_at_random(&mut maze, passages, random);
    pieces.mend(&mut maze, random)?;
    Ok(maze)
}

struct Builder {
    maze: Maze,
    pieces: Pieces,
    tiling: Tiling,
}

impl Builder {
    /// Makes crossings of random cells, by choice of those where a corridor runs straight.
    fn lay_bridges(
        &mut self,
        level: usize,
        carved: &Maze,
        random: &mut Random,
    ) -> Result<(), Error> {
        // With floor all round it, a bridge can cut nothing off.
        let is_inner = |cell: &Position| {
            (-1..=1).all(|down| (-1..=1).all(|right| carved.is_floor(cell.offset((down, right)))))
        };
        let is_straight = |&cell: &Position| {
            let [up, left, right, down] = Direction::ALL.map(|way| carved.is_open(cell, way));
            up == down && left == right && up != left
        };
        let mut sites = memory::collect(carved.cells().filter(is_inner))?;
        random.shuffle(&mut sites);
        let (straight, others) = (
            sites.iter().copied().filter(is_straight),
            sites.iter().copied().filter(|site| !is_straight(site)),
        );
        let wanted = sites.len().div_ceil(CELLS_A_BRIDGE);
        let mut laid = 0;
        for site in straight.chain(others) {
            let over =
                if carved.is_open(site, Direction::Up) { Direction::Up } else { Direction::Left };
            laid += usize::from(
                laid < wanted && self.lay_bridge(self.tiling.on_level(level, site), over),
            );
        }
        Ok(())
    }

    /// Runs a corridor through a cell and a tunnel under it, unless that would make a loop or there
    /// is a bridge there or beside it.
    fn lay_bridge(&mut self, bridge: Position, over: Direction) -> bool {
        let ends = |way: Direction| [bridge.step(way), bridge.step(way.opposite())];
        let ([before, after], tunnel) = (ends(over), ends(over.transposed()));
        let cells = [bridge, before, after, tunnel[0], tunnel[1]];
        let mut pieces = cells.map(|cell| self.pieces.piece(cell));
        pieces.sort_unstable();
        let has_room = pieces.windows(2).all(|pair| pair[0] != pair[1])
            && cells.iter().all(|&cell| self.maze.tunnel_under(cell).is_none());
        has_room
            && [[bridge, before], [bridge, after], tunnel]
                .into_iter()
                .all(|cells| self.pieces.open(&mut self.maze, cells))
    }

    /// Joins a level to the one before in a few places, so that the way leads up and down again.
    fn lay_stairs(&mut self, level: usize, shape: &Maze, random: &mut Random) -> Result<(), Error> {
        let tiling = self.tiling;
        let flight = |site| [tiling.on_level(level - 1, site), tiling.on_level(level, site)];
        let mut sites = memory::collect(shape.cells())?;
        let ends = tiling.flat().usual_ends().unwrap_or([sites[0], sites[sites.len() - 1]]);
        let wanted = 1 + sites.len().isqrt() / 4;
        random.shuffle(&mut sites);
        // A cell has room for one mark, so any that has one already comes last.
        let is_marked = |cell| {
            self.maze.tunnel_under(cell).is_some() || self.maze.stairs(cell).next().is_some()
        };
        sites.sort_by_cached_key(|site| {
            ends.contains(site) || flight(*site).into_iter().any(is_marked)
        });
        let mut laid = 0;
        for site in sites {
            laid += usize::from(laid < wanted && self.pieces.open(&mut self.maze, flight(site)));
        }
        Ok(())
    }
}
