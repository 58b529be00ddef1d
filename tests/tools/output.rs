//! Files are written whole or not at all, whatever the machine does.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt};

use crate::support::*;

fn mode(desk: &Desk, name: &str) -> u32 {
    fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777
}

#[test]
fn an_input_is_never_written_over() {
    let desk = Desk::new();
    desk.ok("ln -s maze.txt link; ln maze.txt twin; echo E > path");
    for line in [
        "solve-maze maze.txt ./maze.txt --force",
        "print-maze maze.txt -o link",
        "analyse-maze -o twin < maze.txt",
        "check-solution maze.txt path -o path",
        "gen-maze 3 3 maze.txt --mask maze.txt",
        "play-maze maze.txt --record link",
        "grade-solver maze.txt -o maze.txt -- true",
    ] {
        desk.refuses(line, "also being read");
    }
    assert_eq!(desk.read("maze.txt"), desk.read("mazes/hex/handout.txt"));
}

#[test]
fn a_solution_replaces_a_solution_but_not_a_maze() {
    let desk = Desk::new();
    for notation in ["cells", "maybe", "pairs", "xy", "drawn", "moves", "compass", "json", "cells"]
    {
        desk.ok(&format!("solve-maze maze.txt path --to {notation}"));
    }
    for format in FORMATS {
        desk.ok(&format!("gen-maze 3 3 other --to {format}"));
        desk.refuses("solve-maze maze.txt other", "holds a maze");
    }
    desk.refuses("head -c 28 maze.txt > mistyped; solve-maze maze.txt mistyped", "holds a maze");
    desk.ok("echo some old notes > notes; solve-maze maze.txt notes");
    assert_eq!(desk.ok("solve-maze maze.txt other --force -t compass && cat other"), "ESSSESEE\n");
}

#[test]
fn the_extension_chooses_the_target() {
    let desk = Desk::new();
    for (name, start) in [
        ("a.svg", "<?xml"),
        ("a.PDF", "%PDF-"),
        ("a.tex", "\\docu"),
        ("a.csv", "0,0,0"),
        ("a.json", "[[0,0"),
        ("a.scm", "((0 0"),
        ("a.map", "type "),
        ("a.other", "bd\n"),
    ] {
        assert_eq!(desk.ok(&format!("gen-maze 1 2 {name} && head -c 5 {name}")), start);
    }
    assert!(desk.ok("solve-maze maze.txt b.json && cat b.json").starts_with("{\"solvable\""));
    desk.refuses("solve-maze maze.txt b.svg", "print-maze MAZE --solve");
    desk.refuses("gen-maze 2 2 a -o b", "named twice");
}

#[test]
fn modes_links_and_fifos_are_respected() {
    let desk = Desk::new();
    desk.ok("umask 022; gen-maze 1 2 new; echo old > kept; chmod 640 kept; ln -s kept link; gen-maze 1 2 link");
    assert_eq!(
        (mode(&desk, "new"), mode(&desk, "kept"), desk.read("kept")),
        (0o644, 0o640, "bd\n".into())
    );
    assert!(desk.path("link").is_symlink());
    assert_eq!(desk.ok("ln -s absent dangling; gen-maze 1 2 dangling; cat absent"), "bd\n");
    assert_eq!(desk.ok("mkfifo fifo; cat fifo & solve-maze new fifo -t compass; wait"), "E\n");
    assert!(fs::metadata(desk.path("fifo")).unwrap().file_type().is_fifo());
    assert_eq!(
        desk.ok("echo first > log; gen-maze 1 2 /dev/stdout >> log; cat log"),
        "first\nbd\n"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_trouble() {
    let desk = Desk::new();
    for line in [
        "gen-maze 3 3",
        "gen-maze 3 3 --to png",
        "print-maze maze.txt --to pixels",
        "solve-maze maze.txt",
        "analyse-maze maze.txt",
        "check-solution maze.txt maze.txt",
        "grade-solver maze.txt --report csv",
    ] {
        let command = if line.starts_with("grade") { "-- true" } else { "" };
        desk.refuses(&format!("{line} {command} > /dev/full"), "No space left");
        desk.refuses(&format!("{line} -o /dev/full {command}"), "No space left");
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_trouble() {
    let desk = Desk::new();
    desk.refuses("gen-maze 2 2 absent/maze", "absent/maze: cannot write");
    desk.ok("mkdir locked; echo old > locked/maze; chmod 555 locked");
    // Permissions do not bind root.
    if desk.ok("id -u") != "0\n" {
        desk.refuses("gen-maze 2 2 locked/maze", "its folder is read-only");
        assert_eq!(desk.read("locked/maze"), "old\n");
    }
    desk.ok("chmod 755 locked");
}

#[test]
fn a_failure_or_a_kill_in_mid_write_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("old", "old\n");
    desk.refuses("trap '' XFSZ; ulimit -f 4; gen-maze 300 300 old", "File too large");
    assert_eq!(desk.ok("ls -A | grep tmp; cat old"), "old\n");
    // Without the trap, going past the limit kills the tool with a signal.
    assert_eq!(
        desk.ok("(ulimit -c 0; ulimit -f 4; gen-maze 300 300 old); kill -l $?; cat old"),
        "XFSZ\nold\n"
    );
}

#[test]
fn being_told_to_stop_in_mid_write_leaves_no_temporary_file() {
    let desk = Desk::new();
    desk.ok("mkdir set; echo old > set/old");
    for arguments in ["1500 1500 set/old", "60 60 set -n 20000"] {
        let line = format!(
            "gen-maze {arguments} -a binary-tree --to svg --heatmap &
             until [ -n \"$(find set -path '*.tmp*' -type f -size +0)\" ]; do sleep 0.01; done
             kill $!; wait $!; kill -l $?; ls -A set; head -n 1 set/old"
        );
        assert_eq!(desk.ok(&line), "TERM\nold\nold\n");
    }
}
