//! The statistics, for people and for programs.

use std::io::{self, Write};

use maze_core::{Counts, Endpoints, Maze, MazeFile, Statistics};
use maze_support::counted;
use serde::Serialize;

pub(crate) fn write_table(
    file: &MazeFile,
    endpoints: &Endpoints,
    statistics: Statistics,
    out: &mut dyn Write,
) -> io::Result<()> {
    let maze = file.maze();
    let with_share = |count: usize| {
        format!("{count} ({:.1}%)", 100.0 * count as f64 / statistics.open_squares.max(1) as f64)
    };
    let goals = match endpoints.goals() {
        [goal] => goal.to_string(),
        goals => format!("any of {}", goals.len()),
    };
    let rows = [
        ("format", file.format().name().into()),
        (
            "size",
            format!(
                "{} x {} {}",
                maze.rows(),
                maze.columns(),
                if maze.is_tiles() { "tiles" } else { "cells" }
            ),
        ),
        ("open squares", statistics.open_squares.to_string()),
        ("dead ends", with_share(statistics.dead_ends)),
        ("junctions", with_share(statistics.junctions)),
        ("loops", statistics.loops.to_string()),
        ("areas", statistics.areas.to_string()),
        ("perfect", if statistics.is_perfect() { "yes" } else { "no" }.into()),
        ("start", endpoints.start().to_string()),
        ("goal", goals),
        (
            "solution",
            statistics.shortest_moves.map_or("none".into(), |moves| counted(moves, "move")),
        ),
        (
            "choices",
            statistics.shortest_moves.map_or("-".into(), |_| statistics.choices.to_string()),
        ),
    ];
    rows.iter().try_for_each(|(name, value)| writeln!(out, "{name:<14}{value}"))
}

#[derive(Serialize)]
struct Json {
    gates: usize,
    wall_sets: usize,
    inaccessible_points: usize,
    accessible_areas: usize,
    cul_de_sac_sets: usize,
    entry_exit_paths: usize,
    rows: usize,
    columns: usize,
    dead_ends: usize,
    junctions: usize,
    loops: usize,
    perfect: bool,
    shortest_moves: Option<usize>,
}

pub(crate) fn write_json(
    maze: &Maze,
    counts: Counts,
    statistics: Statistics,
    out: &mut dyn Write,
) -> io::Result<()> {
    let object = Json {
        gates: counts.gates,
        wall_sets: counts.wall_sets,
        inaccessible_points: counts.inaccessible_points,
        accessible_areas: counts.accessible_areas,
        cul_de_sac_sets: counts.cul_de_sac_sets,
        entry_exit_paths: counts.entry_exit_paths,
        rows: maze.rows(),
        columns: maze.columns(),
        dead_ends: statistics.dead_ends,
        junctions: statistics.junctions,
        loops: statistics.loops,
        perfect: statistics.is_perfect(),
        shortest_moves: statistics.shortest_moves,
    };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}
