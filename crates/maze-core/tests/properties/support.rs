//! Random mazes, and the plainest possible search.

use std::collections::{HashMap, VecDeque};

use maze_core::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub(crate) fn squares(maze: &Maze) -> Vec<Position> {
    (0..maze.rows())
        .flat_map(|row| (0..maze.columns()).map(move |column| Position::new(row, column)))
        .collect()
}

/// Small sizes, single rows and columns, and widths on both sides of a word's.
pub(crate) fn size() -> impl Strategy<Value = (usize, usize)> {
    let widths = prop_oneof![1..12_usize, 30..34_usize, 62..67_usize, 126..131_usize];
    prop_oneof![3 => (1..9_usize, widths.clone()), 1 => (Just(1), widths), 1 => (1..40_usize, 1..3_usize)]
}

/// A maze of any kind, with endpoints anywhere.
pub(crate) fn any_maze() -> impl Strategy<Value = (Maze, Endpoints)> {
    let algorithm = prop_oneof![
        prop::sample::select(Algorithm::ALL),
        Just(Algorithm::Scatter),
        Just(Algorithm::RandomWalls)
    ];
    let places = prop::option::of((any::<prop::sample::Index>(), any::<prop::sample::Index>()));
    (size(), algorithm, 0.0..1.0, any::<(bool, bool, u64)>(), places).prop_map(
        |((rows, columns), algorithm, share, (gates, loops, seed), places)| {
            let mut generator = Generator::new(rows, columns);
            (generator.algorithm, generator.gates) = (algorithm, gates);
            match algorithm {
                Algorithm::Scatter | Algorithm::RandomWalls => generator.density = Some(share),
                _ => generator.braid = if loops { share } else { 0.0 },
            }
            let Generated { maze, endpoints, .. } = generator.generate(seed).unwrap();
            let floor: Vec<_> =
                squares(&maze).into_iter().filter(|&square| maze.is_floor(square)).collect();
            let endpoints = places.map_or(endpoints, |(start, goal)| {
                Endpoints::new(*start.get(&floor), *goal.get(&floor))
            });
            (maze, endpoints)
        },
    )
}

pub(crate) fn naive_distances(maze: &Maze, start: Position) -> HashMap<Position, usize> {
    let mut distances = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        for next in Direction::ALL.into_iter().filter_map(|way| maze.step(here, way)) {
            if !distances.contains_key(&next) {
                distances.insert(next, distances[&here] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

pub(crate) fn naive_length(maze: &Maze, endpoints: &Endpoints) -> Option<usize> {
    let distances = naive_distances(maze, endpoints.start());
    endpoints
        .goals()
        .iter()
        .filter(|&&goal| maze.is_floor(goal))
        .filter_map(|goal| distances.get(goal).copied())
        .min()
}

pub(crate) fn exported(maze: &Maze, endpoints: &Endpoints, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    Export::new(maze, endpoints, format).unwrap().write(&mut bytes).unwrap();
    bytes
}

pub(crate) fn read_as(format: Format, bytes: &[u8]) -> MazeFile {
    let mut reader = Reader::default();
    reader.format = Some(format);
    reader.read(bytes).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(bytes)))
}

pub(crate) fn written(notation: Notation, maze: &Maze, path: Option<&Path>) -> String {
    let mut bytes = Vec::new();
    notation.write(maze, path, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Reads a maze in which a slash parts the rows.
pub(crate) fn maze(text: &str) -> (MazeFile, Endpoints) {
    let file =
        read(text.replace('/', "\n").as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"));
    let endpoints = file.endpoints(None, None).unwrap();
    (file, endpoints)
}
