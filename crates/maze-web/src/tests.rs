//! Requests as the front sends them. The browser tests cover the rest.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::Problem;

fn ask<Q: DeserializeOwned, A: Serialize>(
    answer: fn(Q) -> Result<A, Problem>,
    request: Value,
) -> Result<Value, Problem> {
    answer(serde_json::from_value(request).unwrap()).map(|answer| json!(answer))
}

fn recipe(grid: &str, rows: &str, columns: &str, levels: &str) -> Value {
    json!({
        "grid": grid, "rows": rows, "columns": columns, "levels": levels, "algorithm": "kruskal",
        "braid": "0.5", "shape": "", "look": "lines", "seed": "7",
    })
}

#[test]
fn the_formats_offered_for_other_grids_are_those_that_hold_them() {
    let choices = ask(crate::choices, json!(null)).unwrap();
    for (index, format) in maze_core::Format::ALL.iter().enumerate() {
        assert_eq!(choices["formats"][index]["needsSquares"], !format.holds_every_grid());
    }
}

#[test]
fn a_size_past_the_limit_is_refused_on_every_grid() {
    let sizes = [
        ("square", "2", "1073741824", "1"),
        ("square", "201", "200", "1"),
        ("hexagonal", "99999999999999999999999", "2", "1"),
        ("round", "150", "6", "1"),
        ("weave", "100", "100", "5"),
    ];
    for (grid, rows, columns, levels) in sizes {
        let recipe = recipe(grid, rows, columns, levels);
        let order = json!({ "recipe": recipe, "solution": false, "heatmap": false });
        let message = ask(crate::make, order).unwrap_err().message;
        assert!(message.contains("at most 40000 cells"), "{grid} {rows}: {message}");
    }
}

#[test]
fn taps_on_the_hints_win_in_the_fewest_moves_on_every_grid() {
    for grid in maze_core::Grid::ALL {
        let recipe = recipe(grid.name(), "5", "7", "2");
        let turn = |progress: &Value, action: Value| {
            ask(crate::play, json!({ "recipe": recipe, "progress": progress, "action": action }))
                .unwrap()
        };
        let mut board = turn(&json!({ "walked": [], "hint": [] }), json!("look"));
        let fewest = board["fewest"].as_u64().unwrap();
        for _ in 0..fewest {
            board = turn(&board["progress"], json!("hint"));
            let next = &board["hint"][0];
            let action = if next[0] == board["player"][0] {
                json!({ "tap": [next[1], next[2]] })
            } else {
                json!({ "goTo": board["progress"]["hint"][0] })
            };
            board = turn(&board["progress"], action);
        }
        assert_eq!(board["isWon"], true, "{}", grid.name());
    }
}

#[test]
fn a_tap_on_the_goal_does_not_solve_the_maze() {
    let request = json!({
        "recipe": recipe("square", "12", "12", "1"),
        "progress": { "walked": [], "hint": [] },
        "action": { "tap": [5000, 5000] },
    });
    let board = ask(crate::play, request).unwrap();
    assert!(board["progress"]["walked"].as_array().unwrap().len() <= 1);
}

#[test]
fn a_file_is_opened_as_text_whatever_it_was_saved_as() {
    let open = |bytes: &[u8]| crate::open(bytes.to_vec().into()).unwrap();
    assert_eq!(open(b"\xff\xfeb\0d\0").as_deref(), Some("bd"));
    assert_eq!(open(include_bytes!("../page/examples/picture.jpg")), None);

    let pixels = include_bytes!("../../../mazes/pixels/small.png");
    let from_text = maze_core::read(open(pixels).unwrap().as_bytes()).unwrap();
    assert_eq!(from_text.maze(), maze_core::read(pixels).unwrap().maze());
}
