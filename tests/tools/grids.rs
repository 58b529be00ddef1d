//! Every grid, through every tool.

use predicates::str::contains;

use crate::support::*;

const GRIDS: [&str; 6] = [
    "--grid hexagonal",
    "--grid triangular",
    "--grid round",
    "--grid weave",
    "--levels 3",
    "--grid hexagonal --outline hexagon --levels 2",
];

#[test]
fn a_maze_is_made_solved_checked_and_analysed() {
    let desk = Desk::new();
    for grid in GRIDS {
        desk.ok(&format!("gen-maze 7 9 maze.json {grid} --gates --seed 1"));
        for search in ["auto", "bfs", "astar", "dfs", "dead-end-fill", "wall-follower"] {
            let line = format!(
                "solve-maze maze.json -a {search} | check-solution maze.json - --shortest --strict"
            );
            assert_eq!(desk.ok(&line), "OK\n", "{grid}");
        }
        assert!(desk.ok("analyse-maze maze.json --stats").contains("perfect       yes"));
        assert!(desk.ok("analyse-maze maze.json --json").starts_with("{\"gates\":null,"));
        desk.ok("print-maze maze.json --to graph | cmp maze.json");
        assert_eq!(
            desk.output(1, &format!("gen-maze 7 9 {grid} --unsolvable | solve-maze")),
            "Nothing\n"
        );
    }
}

#[test]
fn what_needs_squares_is_refused_with_what_works() {
    let desk = Desk::new();
    desk.ok("gen-maze 4 6 hexagons --grid hexagonal && gen-maze 4 6 rings --grid round");
    for (line, words) in [
        ("gen-maze 4 4 --grid weave -a eller", "use backtracker, kruskal, prim, wilson"),
        ("gen-maze 4 4 --levels 2 --to hex", "use graph"),
        ("gen-maze 4 2 --grid round", "from 3 to 10000"),
        ("gen-maze 4 6 --grid round --outline triangle", "always a circle"),
        ("gen-maze 4 1 --grid triangular", "at least 2 columns"),
        ("print-maze hexagons --to ascii", "use graph"),
        ("print-maze rings", "svg, png or pdf"),
        ("solve-maze hexagons --to compass", "use cells, maybe, pairs, xy, json"),
        ("solve-maze hexagons -a explore", "use auto, bfs, astar"),
        ("solve-maze rings -p", "svg, png or pdf"),
        ("solve-maze rings --start 1,7", "outside the maze"),
        ("analyse-maze hexagons", "use --stats, --json"),
        ("play-maze hexagons --protocol", "full-screen game"),
    ] {
        desk.refuses(line, words);
    }
    assert!(desk.output(1, "echo EES | check-solution hexagons -").contains("use cells"));
    desk.run("echo 1 1 | check-solution rings - -p")
        .code(1)
        .stdout(contains("wrong-start"))
        .stderr(contains("svg"));
}

#[test]
fn a_mask_shapes_other_grids_and_can_keep_its_aspect() {
    let desk = Desk::new();
    desk.write("left", "## \n## \n## \n");
    let cells = |flags: &str| {
        let table =
            desk.ok(&format!("gen-maze {flags} --mask left --to graph | analyse-maze --stats"));
        table.lines().find_map(|line| line.strip_prefix("open squares  ")).unwrap().to_owned()
    };
    assert_eq!(
        [cells("3 9"), cells("3 9 --keep-aspect"), cells("3 9 --levels 2")],
        ["18", "6", "36"]
    );
    assert_eq!(cells("2 6 --grid hexagonal"), "8");
}
