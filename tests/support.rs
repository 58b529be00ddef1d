//! A scratch folder with the tools on its PATH.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use escargot::format::Message;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

pub(crate) const TOOLS: [&str; 9] = [
    "gen-maze",
    "print-maze",
    "solve-maze",
    "check-solution",
    "analyse-maze",
    "play-maze",
    "scan-maze",
    "grade-solver",
    "grade-class",
];

pub(crate) const FORMATS: [&str; 17] = [
    "hex",
    "ascii",
    "sfx",
    "points",
    "floorplan",
    "csv",
    "floorplan-json",
    "hex42",
    "art",
    "movingai",
    "pixels",
    "prolog",
    "graph",
    "tiles",
    "pyamaze",
    "mms",
    "jsonl",
];

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The PATH with the tools first. Cargo builds no other package's binaries for a test, so this does.
pub(crate) static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let is_release = env::current_exe().unwrap().ancestors().nth(2).unwrap().ends_with("release");
    let build = escargot::CargoBuild::new()
        .manifest_path(root().join("Cargo.toml"))
        .arg("--workspace")
        .bins()
        // With a test among them the libraries get the features that they were just built with.
        .args(["--test", "tools"])
        .args(is_release.then_some("--release"));
    let mut folders = Vec::new();
    for message in build.exec().unwrap() {
        if let Message::CompilerArtifact(artifact) = message.unwrap().decode().unwrap()
            && !artifact.profile.test
        {
            folders.extend(artifact.executable.map(|tool| tool.parent().unwrap().to_owned()));
        }
    }
    assert_eq!(folders.len(), TOOLS.len());
    folders.dedup();
    env::join_paths(folders.into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())))
        .unwrap()
});

/// Sorted.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// A folder that holds `mazes`, `scripts`, and the Dalhousie handout's maze as `maze.txt`.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        for shared in ["mazes", "scripts"] {
            std::os::unix::fs::symlink(root().join(shared), desk.path(shared)).unwrap();
        }
        desk.write("maze.txt", &desk.read("mazes/hex/handout.txt"));
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn run(&self, line: &str) -> Assert {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", line])
            .current_dir(self.0.path())
            .env("PATH", &*PATH)
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE");
        shell.timeout(Duration::from_secs(120)).assert().append_context("line", line.to_owned())
    }

    /// The stdout of a line, which must end with this status.
    pub(crate) fn output(&self, status: i32, line: &str) -> String {
        String::from_utf8(self.run(line).code(status).get_output().stdout.clone()).unwrap()
    }

    pub(crate) fn ok(&self, line: &str) -> String {
        self.output(0, line)
    }

    /// The line must be refused, with nothing on stdout and these words on stderr.
    pub(crate) fn refuses(&self, line: &str, words: &str) {
        self.run(line).code(2).stdout("").stderr(contains(words).and(contains("panicked").not()));
    }
}
