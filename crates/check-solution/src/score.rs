//! Scoring the answers to a data set.

use std::collections::BTreeMap;
use std::io::{self, Write};

use maze_cli::{CheckFlags, Failure, MazeFlags, Source};
use maze_core::{Answers, Checker, FaultKind, Set};
use maze_support::counted;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Score {
    pub(crate) ok: bool,
    mazes: usize,
    right: usize,
    share: f64,
    /// How many answers have each fault, of those that some have.
    faults: BTreeMap<&'static str, usize>,
}

impl Score {
    /// Judges each maze of a set with the answer on the same line of `answers`.
    pub(crate) fn of(
        set: &Set,
        [source, answers]: [&Source; 2],
        rules: CheckFlags,
        flags: &MazeFlags,
    ) -> Result<Self, Failure> {
        let bytes = answers.read_set()?;
        let given = Answers::of(&bytes);
        let (mazes, count) = (set.entries().count(), given.solutions().count());
        if mazes != count {
            let (count, mazes) = (counted(count, "answer"), counted(mazes, "maze"));
            return Err(Failure::at(
                answers,
                format_args!(
                    "it has {count}, but {source} has {mazes}; give a line for each, in order"
                ),
            ));
        }
        let mut faults = BTreeMap::new();
        for (entry, solution) in set.entries().zip(given.solutions()) {
            let file = entry.read().map_err(|error| source.explain(&error, flags.reader()))?;
            let endpoints = file.endpoints(flags.start, flags.goal);
            let endpoints = endpoints
                .map_err(|error| Failure::at(format_args!("{source}:{}", entry.line()), error))?;
            let verdict = rules.apply(Checker::new(file.format())).check(
                file.maze(),
                &endpoints,
                solution.as_bytes(),
            )?;
            if let Some(fault) = verdict.fault {
                *faults.entry(fault.kind.name()).or_default() += 1;
            }
        }
        let right = mazes - faults.values().sum::<usize>();
        Ok(Self { ok: right == mazes, mazes, right, share: right as f64 / mazes as f64, faults })
    }

    pub(crate) fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        // Rounded down, so that 100% means every one.
        let per_mille = self.right * 1000 / self.mazes;
        writeln!(
            out,
            "{:<14}{}/{} ({}.{}%)",
            "right",
            self.right,
            self.mazes,
            per_mille / 10,
            per_mille % 10
        )?;
        let mut counts =
            FaultKind::ALL.iter().filter_map(|kind| self.faults.get_key_value(kind.name()));
        counts.try_for_each(|(name, count)| writeln!(out, "{name:<14}{count}"))
    }
}
