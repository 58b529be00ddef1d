//! Solid tiles thrown at random, with a path kept between the corners.

use super::{Job, Random};
use crate::support::memory;
use crate::{BitGrid, Direction, Error, Maze, Position};

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut solid = BitGrid::from_fn(job.rows, job.columns, |_| random.chance(job.density))?;
    dig_between_corners(&mut solid, random)?;
    Maze::from_tiles(solid)
}

/// Clears as few tiles as will join the corners: none if they are joined already.
fn dig_between_corners(solid: &mut BitGrid, random: &mut Random) -> Result<(), Error> {
    let (rows, columns) = (solid.rows(), solid.columns());
    let (first, last) = (Position::new(0, 0), Position::new(rows - 1, columns - 1));
    let index = |tile: Position| tile.row * columns + tile.column;
    let mut way_back: Vec<u8> = memory::zeroed(rows * columns)?;
    way_back[0] = Direction::Up.bit();
    // Tiles that can be reached with the digging done so far, and with one dig more.
    let (mut reached, mut after_digging) = (vec![first], Vec::new());
    while way_back[index(last)] == 0 {
        let mut further = Vec::new();
        for tile in reached {
            for way in Direction::ALL {
                let next = tile.step(way);
                if next.row < rows && next.column < columns && way_back[index(next)] == 0 {
                    way_back[index(next)] = way.opposite().bit();
                    memory::push(
                        if solid.contains(next) { &mut after_digging } else { &mut further },
                        next,
                    )?;
                }
            }
        }
        if further.is_empty() {
            // Unshuffled, the tunnel through a dense maze would hug the border.
            random.shuffle(&mut after_digging);
            further = std::mem::take(&mut after_digging);
        }
        reached = further;
    }
    let back = |tile: &Position| {
        (*tile != first).then(|| tile.step(Direction::first_in(way_back[index(*tile)])))
    };
    std::iter::successors(Some(last), back).for_each(|tile| solid.set(tile, false));
    Ok(())
}
