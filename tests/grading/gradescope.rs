//! The bundle, laid out and run as Gradescope's specification says.

use serde_json::{Value, json};

use super::classroom::*;

#[test]
#[ignore = "needs bash and python3"]
fn the_bundle_always_writes_its_results() {
    let room = Classroom::new();
    room.ok("mkdir kit && touch kit/header");
    room.write(
        "assignment.toml",
        &format!("files = [\"kit\"]\nbuild = [\"cat\", \"kit/header\"]{ASSIGNMENT}"),
    );
    room.ok(
        "grade-class assignment.toml --gradescope autograder.zip && rm -r set kit assignment.toml",
    );
    // Python's unzip drops the modes, as some do.
    room.ok("python3 -m zipfile -e autograder.zip autograder/source && cd autograder \
             && install source/run_autograder . && bash source/setup.sh && mkdir submission results");
    let results = |before: &str| -> Value {
        room.ok(&format!(
            "cd autograder; rm -f results/* submission/*; {before}; ./run_autograder"
        ));
        serde_json::from_str(&room.read("autograder/results/results.json")).unwrap()
    };
    let points = |results: &Value| -> Value {
        let tests = results["tests"].as_array().unwrap().iter();
        tests
            .map(|it| json!([it["name"], it["score"], it["max_score"], it["visibility"]]))
            .collect()
    };

    let right = results(&format!("echo '{RIGHT}' > submission/solver.sh"));
    assert_eq!(right["score"], 100.0);
    assert_eq!(
        points(&right),
        json!([["basic", 40.0, 40.0, "visible"], ["secret", 60.0, 60.0, "hidden"]])
    );

    let wrong = results("echo 'echo Nothing' > submission/solver.sh");
    assert!(wrong["tests"][0]["output"].as_str().unwrap().contains("maze-002.txt: path-exists"));
    assert!(wrong["score"] == 0.0 && wrong["tests"][1]["output"] == "");

    let empty = results("true");
    assert!(empty["score"] == 0.0 && empty["output"].as_str().unwrap().contains("no files"));

    let broken = results("rm -r source/tests");
    assert!(broken["score"] == 0 && broken["output"].as_str().unwrap().contains("instructor"));
}

#[test]
#[ignore = "needs python3"]
fn setup_installs_what_the_commands_need() {
    let room = Classroom::new();
    let top = "packages = [\"libgmp-dev\"]\nbuild = [\"ghc\", \"Main.hs\"]";
    room.write("assignment.toml", &format!("{top}{ASSIGNMENT}"));
    room.ok("grade-class assignment.toml --gradescope a.zip && python3 -m zipfile -e a.zip source");
    let setup = room.read("source/setup.sh");
    assert!(
        setup.contains("command -v ghc >/dev/null || packages+=(ghc)\npackages+=(libgmp-dev)\n")
    );
    room.refuses(
        "grade-class assignment.toml --gradescope b.zip --linux-program maze.txt",
        "not a Linux program",
    );
    room.write("assignment.toml", &format!("packages = [\"a; b\"]{ASSIGNMENT}"));
    room.refuses("grade-class assignment.toml --gradescope b.zip", "not a package's name");
}
