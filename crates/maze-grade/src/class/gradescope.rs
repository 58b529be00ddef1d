//! Gradescope: the bundle that it takes, and the results that it reads.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use maze_support::quoted;
use serde_json::{Value, json};
use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::results::GroupResult;
use super::settings::{GroupSettings, Visibility};
use super::{Assignment, StudentResult};
use crate::report::write_json;
use crate::{Error, test_set};

const SETUP: &str = include_str!("../../templates/setup.sh");
const RUN_AUTOGRADER: &str = include_str!("../../templates/run_autograder");

/// Ubuntu's package for each tool that an assignment's commands are likely to name.
const PACKAGES: [(&str, &[&str]); 8] = [
    ("build-essential", &["cc", "c++", "gcc", "g++", "make"]),
    ("clang", &["clang", "clang++"]),
    ("default-jdk-headless", &["java", "javac"]),
    ("ghc", &["ghc", "runghc", "runhaskell"]),
    ("guile-3.0", &["guile"]),
    ("python3", &["python3"]),
    ("rustc", &["rustc"]),
    ("swi-prolog-core", &["swipl"]),
];

/// The zip file for an assignment. `grader` is a Linux build of `grade-class`.
pub fn bundle(assignment: &Assignment, grader: &Path) -> Result<Vec<u8>, Error> {
    let read = |path: &Path| fs::read(path).map_err(Error::reading(path));
    let executable = read(grader)?;
    if !executable.starts_with(b"\x7fELF") {
        return Err(Error::at(grader, "this is not a Linux program, and Gradescope runs Linux"));
    }
    let mut settings = assignment.settings.clone();
    let mut files = vec![
        ("setup.sh".into(), setup(assignment)?.into_bytes()),
        ("run_autograder".into(), RUN_AUTOGRADER.replace('\r', "").into_bytes()),
        ("grade-class".into(), executable),
    ];
    for (number, group) in (1..).zip(&mut settings.tests) {
        let (set, folder) = (assignment.folder.join(&group.mazes), format!("tests/{number}"));
        group.mazes = folder.clone().into();
        for file in test_set::files(&set)? {
            let name = format!("{folder}/{}", file.file_name().unwrap_or_default().display());
            if file == set {
                group.mazes = name.clone().into();
            }
            files.push((name, read(&file)?));
        }
    }
    let bundled = |name: &Path| format!("files/{}", name.display()).replace('\\', "/");
    files.extend(assignment.provided.iter().map(|(name, bytes)| (bundled(name), bytes.clone())));
    let tops = assignment.provided.iter().filter_map(|(name, _)| name.iter().next());
    let tops: BTreeSet<String> = tops.map(|top| bundled(top.as_ref())).collect();
    settings.files = tops.into_iter().map(Into::into).collect();
    files.push(("assignment.toml".into(), toml::to_string(&settings).map_err(Error::new)?.into()));
    zipped(&files).map_err(Error::new)
}

fn setup(assignment: &Assignment) -> Result<String, Error> {
    let packages = &assignment.settings.packages;
    let is_name = |name: &&String| {
        name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.chars().all(|it| it.is_ascii_alphanumeric() || "+-.".contains(it))
    };
    if let Some(odd) = packages.iter().find(|name| !is_name(name)) {
        return Err(Error::new(format_args!("packages: {} is not a package's name", quoted(odd))));
    }
    let commands = assignment.settings.commands().flatten();
    let words: BTreeSet<&str> = commands.flat_map(|word| word.split([' ', ';'])).collect();
    let mut needs = String::new();
    for (package, tools) in PACKAGES {
        for tool in tools.iter().filter(|tool| words.contains(**tool)) {
            needs += &format!("command -v {tool} >/dev/null || packages+=({package})\n");
        }
    }
    needs.extend(packages.iter().map(|package| format!("packages+=({package})\n")));
    Ok(SETUP.replace('\r', "").replace("# PACKAGES\n", &needs))
}

fn zipped(files: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let is_program = !name.contains('/') && !name.ends_with(".toml");
        let mode = if is_program { 0o755 } else { 0o644 };
        let method = if is_program { Stored } else { Deflated };
        let options = SimpleFileOptions::default().unix_permissions(mode);
        zip.start_file(name, options.compression_method(method))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Writes `results.json`, with a test for each group. Of a hidden group it gives only the points.
pub fn write_results(
    assignment: &Assignment,
    result: &StudentResult,
    out: &mut dyn Write,
) -> io::Result<()> {
    let problem = result.problem.iter().flat_map(|it| [&it.message, &it.output]);
    let output: Vec<&str> = problem.chain(&result.notes).map(String::as_str).collect();
    let tests = assignment.settings.tests.iter().zip(&result.groups);
    let results = json!({
        "score": f64::from(result.score()),
        "output": output.join("\n"),
        "output_format": "text",
        "visibility": Visibility::Visible,
        "stdout_visibility": Visibility::Hidden,
        "tests": tests.map(|(settings, group)| test(settings, group)).collect::<Vec<_>>(),
    });
    write_json(&results, out)
}

fn test(settings: &GroupSettings, group: &GroupResult) -> Value {
    let mut lines = Vec::new();
    if !group.is_hidden {
        lines.push(format!("{} of {} passed", group.passed, group.total));
        lines.extend(
            group.failures.iter().map(|it| format!("{}: {}: {}", it.maze, it.kind, it.message)),
        );
    }
    let usual = if group.is_hidden { Visibility::Hidden } else { Visibility::Visible };
    json!({
        "name": group.name,
        "score": f64::from(group.score),
        "max_score": f64::from(group.max),
        "status": if group.passed == group.total { "passed" } else { "failed" },
        "output": lines.join("\n"),
        "output_format": "text",
        "visibility": settings.visibility.unwrap_or(usual),
    })
}
