//! Solving a picture.

use maze_core::Format;
use maze_scan::{Options, Picture, Pixel, Scan};
use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::drawing::size_of;
use crate::text::{given, written};

/// A picture's file, and the ends as `X,Y` in its pixels. Either may be empty.
#[derive(Debug, Deserialize)]
pub struct Photo {
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    start: String,
    goal: String,
}

/// A picture that could be decoded. It has a size even if no route was found, so that the user can
/// point at the ends.
#[derive(Debug, Serialize)]
pub struct Scanned {
    width: u32,
    height: u32,
    found: Option<Found>,
    failure: Option<String>,
}

#[derive(Debug, Serialize)]
struct Found {
    start: [u32; 2],
    goal: [u32; 2],
    route: Option<Vec<[u32; 2]>>,
    /// These three are only for a maze on a square grid.
    size: Option<String>,
    moves: Option<usize>,
    text: Option<String>,
}

/// Finds the maze in a picture, and the way through it.
pub fn scan(photo: Photo) -> Result<Scanned, Problem> {
    let picture = Picture::decode(&photo.bytes)?;
    let found = options(&photo).and_then(|options| found(&picture.scan(&options)?));
    let failure = found.as_ref().err().map(|problem| problem.message.clone());
    Ok(Scanned { width: picture.width(), height: picture.height(), found: found.ok(), failure })
}

fn options(photo: &Photo) -> Result<Options, Problem> {
    let pixel = |text: &str| given(text.trim()).map(str::parse).transpose().map_err(Problem::new);
    let mut options = Options::default();
    (options.start, options.goal) = (pixel(&photo.start)?, pixel(&photo.goal)?);
    Ok(options)
}

fn found(scan: &Scan) -> Result<Found, Problem> {
    let pair = |pixel: Pixel| [pixel.x, pixel.y];
    let text = scan.maze().map(|(maze, endpoints)| written(maze, endpoints, Format::Tiles));
    Ok(Found {
        start: pair(scan.start()),
        goal: pair(scan.goal()),
        route: scan.route().map(|route| route.iter().copied().map(pair).collect()),
        size: scan.maze().map(|(maze, _)| size_of(maze)),
        moves: scan.moves(),
        text: text.transpose()?,
    })
}
