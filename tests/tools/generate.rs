use predicates::str::contains;

use crate::support::*;

#[test]
fn without_a_seed_each_maze_is_new() {
    let desk = Desk::new();
    assert_ne!(desk.ok("gen-maze 9 9"), desk.ok("gen-maze 9 9"));
}

#[test]
fn gates_are_on_by_default_for_points_pixels_and_pictures() {
    let desk = Desk::new();
    for (flags, gates) in [
        ("", 0),
        ("--gates", 2),
        ("-t points", 2),
        ("-t pixels", 2),
        ("-t drawn", 2),
        ("-t points --no-gates", 0),
        ("-t csv --gates", 2),
    ] {
        assert!(
            desk.ok(&format!("gen-maze 4 5 {flags} | analyse-maze --json"))
                .starts_with(&format!("{{\"gates\":{gates},")),
            "{flags}"
        );
    }
    assert_eq!(desk.ok("gen-maze 1 2 --gates -t ascii"), "# ###\n#   #\n### #\n");
}

#[test]
fn what_cannot_work_is_refused() {
    let desk = Desk::new();
    desk.write("blank", "  \n");
    for (flags, words) in [
        ("--goal centre", "hex cannot store the start 0,0 and the goal 4,4; use --to ascii, sfx"),
        ("--mask mazes/masks/heart.txt --to hex", "cannot store"),
        ("--mask mazes/masks/heart.txt -a scatter", "scatter takes no mask"),
        ("--mask blank", "leaves no cell"),
        ("--braid 1.5", "from 0 to 1"),
        ("--braid NaN", "from 0 to 1"),
        ("--density 0.5", "backtracker takes no density"),
        ("--unsolvable --goal 0,0", "too close"),
        ("--answers", "--answers does nothing for hex"),
        ("-n 2", "must be a folder"),
    ] {
        desk.refuses(&format!("gen-maze 9 9 {flags}"), words);
    }
}

#[test]
fn a_png_can_be_a_mask() {
    let desk = Desk::new();
    let shaped = desk.ok("printf 'X \\nXX' | print-maze -o mask.png -t pixels && gen-maze 2 4 --mask mask.png -a binary-tree | analyse-maze --stats");
    assert!(
        shaped.contains("open squares  11\n") && shaped.contains("perfect       yes"),
        "{shaped}"
    );
    desk.run("echo '## #' | gen-maze 1 4 --mask -").success().stderr(contains("in pieces"));
}

#[test]
fn a_batch_has_no_repeats_and_numbers_on() {
    let desk = Desk::new();
    assert_eq!(
        desk.ok("gen-maze 2 2 set -n 4 -a wilson && cat set/* | paste - - | sort -u | wc -l")
            .trim(),
        "4"
    );
    assert_eq!(
        desk.ok("gen-maze 2 2 set/ -n 1 --to csv && ls set | tail -n 2"),
        "maze-004.txt\nmaze-005.csv\n"
    );
    desk.refuses("gen-maze 2 2 more -n 5 -a wilson", "found only 4 different mazes");
    assert!(!desk.path("more").exists());
}
