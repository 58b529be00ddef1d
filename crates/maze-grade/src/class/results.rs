//! How a student did. Every text here is free of control characters, but for line ends in
//! a program's output.

use std::fmt;
use std::iter::Sum;

use maze_support::printable;
use serde::{Deserialize, Serialize};

use super::figure::Figure;

/// A score, to the nearest hundredth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Points {
    hundredths: u64,
}

impl From<f64> for Points {
    fn from(points: f64) -> Self {
        Self { hundredths: (points * 100.0).round() as u64 }
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.hundredths as f64 / 100.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self { hundredths: all.map(|points| points.hundredths).sum() }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(formatter)
    }
}

impl Points {
    /// How many hundredths of `most` this is, rounded down. Nothing out of nothing is all of it.
    pub(super) fn percent_of(self, most: Self) -> u64 {
        (100 * self.hundredths).checked_div(most.hundredths).unwrap_or(100)
    }
}

/// How one student did.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct StudentResult {
    pub(super) name: String,
    pub(super) groups: Vec<GroupResult>,
    /// Why nothing could be run.
    pub(super) problem: Option<Problem>,
    /// What was noticed about the files.
    pub(super) notes: Vec<String>,
    pub(super) peak_memory: Option<u64>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Problem {
    pub(super) kind: String,
    pub(super) message: String,
    /// What the build printed.
    pub(super) output: String,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct GroupResult {
    pub(super) name: String,
    pub(super) is_hidden: bool,
    pub(super) score: Points,
    pub(super) max: Points,
    pub(super) passed: usize,
    pub(super) total: usize,
    pub(super) failures: Vec<Failure>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct Failure {
    pub(super) maze: String,
    pub(super) kind: String,
    pub(super) message: String,
    pub(super) score: Points,
    /// Only for the student's page, and never for a hidden group.
    #[serde(skip)]
    pub(super) evidence: Evidence,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    pub(super) reason: String,
    pub(super) hints: Vec<String>,
    pub(super) figure: Option<Figure>,
    pub(super) answer: String,
    pub(super) stderr: String,
}

impl StudentResult {
    /// The student's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The points earned.
    pub fn score(&self) -> Points {
        self.groups.iter().map(|group| group.score).sum()
    }

    /// The points that could be earned.
    pub fn max(&self) -> Points {
        self.groups.iter().map(|group| group.max).sum()
    }

    /// For the teacher, in a line: why nothing ran, or how often each fault came, hidden or not.
    pub fn summary(&self) -> String {
        if let Some(problem) = &self.problem {
            return problem.message.clone();
        }
        let faults = self.faults().into_iter().map(|(kind, count)| format!("{kind} ({count})"));
        faults.collect::<Vec<_>>().join(", ")
    }

    /// Each kind of failure with its count, the commonest first.
    pub(super) fn faults(&self) -> Vec<(&str, usize)> {
        let failures = self.groups.iter().flat_map(|group| &group.failures);
        let problem = self.problem.iter().map(|problem| &*problem.kind);
        tally(failures.map(|failure| &*failure.kind).chain(problem))
    }
}

/// Each different item with how often it comes, the commonest first.
pub(super) fn tally<T: Ord + Copy>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    let mut counts: Vec<_> = items.chunk_by(T::eq).map(|run| (run[0], run.len())).collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

/// The first lines of someone's text, safe to show.
pub(super) fn printable_lines(text: &str, most: usize) -> String {
    let mut lines = text.trim_end().lines();
    let show = |line: &str| printable(&line.replace('\t', "    "), 400);
    let mut shown: Vec<String> = lines.by_ref().take(most).map(show).collect();
    if let more @ 1.. = lines.count() {
        shown.push(format!("... and {more} more"));
    }
    shown.join("\n")
}
