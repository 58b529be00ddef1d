//! Pictures to teach from.

use predicates::str::contains;

use crate::support::*;

#[test]
fn a_panel_gives_the_real_search_s_figures() {
    let desk = Desk::new();
    for maze in ["--to hex", "--to ascii", "--grid hexagonal", "--levels 2"] {
        desk.ok(&format!("gen-maze 9 11 m {maze} --braid 0.5 -s 4"));
        let svg = desk.ok("print-maze m -t svg --search bfs,dfs,astar");
        for name in ["bfs", "dfs", "astar"] {
            let report = desk.ok(&format!("solve-maze m -a {name} --to json --stats"));
            let report: serde_json::Value = serde_json::from_str(&report).unwrap();
            let (visited, moves) = (&report["visited"], &report["moves"]);
            let counts = svg.split(&format!(">{name}")).nth(1).unwrap().lines().nth(1).unwrap();
            assert!(
                counts.contains(&format!(">{visited} visited, {moves} moves<")),
                "{maze} {counts}"
            );
        }
    }
}

#[test]
fn a_search_that_fails_is_drawn_too() {
    let desk = Desk::new();
    let line = "gen-maze 5 5 -t svg --unsolvable --search bfs";
    desk.run(line).success().stdout(contains("visited, no path<"));
    desk.refuses("print-maze maze.txt --search bfs", "it is for --to svg, png, pdf, gif");
    desk.refuses("print-maze maze.txt -t svg --search bfs --solve", "cannot be used with");
}

#[test]
fn a_solution_and_the_shortest_path_are_drawn_together() {
    let desk = Desk::new();
    desk.write("room", "35\nac\n");
    desk.write("detour", "DR");
    let svg = desk.ok("print-maze room -t svg --solution detour --solve");
    let data = |colour: &str| {
        let line = svg.lines().find(|line| line.contains(colour)).unwrap();
        line.split(" d=").nth(1).unwrap().to_owned()
    };
    assert_ne!(data("#0072b2"), data("#ffc845"));
    let text = "┌───────┐\n│ S + + │\n│ •   + │\n│ • • F │\n└───────┘\n";
    let both = desk.ok("print-maze room --solution detour --solve");
    assert_eq!(both, text);
    desk.refuses("print-maze room -t drawn --solution detour --solve", "does nothing for drawn");
}
