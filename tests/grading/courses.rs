//! The assignments that `--new` writes.

use super::classroom::*;

/// Marks a right and a wrong lone file with a course's own assignment.
fn assert_marks(course: &str, extension: &str, right: &str, wrong: &str, flags: &str) {
    let room = Classroom::new();
    room.ok(&format!("rm -r set; grade-class --new {course} new --seed 1 && mv new/* ."));
    room.hand_in(&format!("right.{extension}"), right);
    room.hand_in(&format!("wrong.{extension}"), wrong);
    let rows = room.mark(flags);
    assert!(
        rows[0].starts_with("right,100,100,") && rows[1].starts_with("wrong,0,100,"),
        "{rows:?}"
    );
}

#[test]
fn the_courses_whose_students_hand_in_a_program() {
    for course in ["dalhousie", "liverpool", "chicago"] {
        let (right, wrong) = ("#!/bin/sh\nexec solve-maze \"$@\"", "#!/bin/sh\necho N");
        assert_marks(course, "sh", right, wrong, "--unconfined");
    }
}

#[test]
#[ignore = "needs python3 and Landlock"]
fn unsw_s_hand_in_is_a_class() {
    let right = r#"
import subprocess

class MazeError(Exception):
    pass

class Maze:
    def __init__(self, file):
        self.file = file
        self.result = subprocess.run(["analyse-maze", "--strict", file], capture_output=True, text=True)
        if self.result.returncode:
            raise MazeError(self.result.stderr)

    def analyse(self):
        print(self.result.stdout, end="")

    def display(self):
        subprocess.run(["analyse-maze", "--strict", "--display", self.file])
"#;
    assert_marks("unsw", "py", right, "class Maze: pass", "");
}

#[test]
#[ignore = "needs guile and Landlock"]
fn san_jose_s_hand_in_is_a_procedure() {
    let right = Classroom::new().read("scripts/examples/explorer.scm");
    assert_marks("san-jose", "scm", &right, "(define (find-path-maze-game maze) '(up!))", "");
}

#[test]
fn new_sets_differ_and_replace_nothing() {
    let room = Classroom::new();
    room.ok("for folder in a b; do grade-class --new chicago $folder; done; ! diff -rq a b");
    room.ok("for folder in c d; do grade-class --new chicago $folder -s 5; done; diff -r c d");
    room.refuses("grade-class --new unsw a", "not empty");
    room.refuses("grade-class --new oxford e", "san-jose");
}
