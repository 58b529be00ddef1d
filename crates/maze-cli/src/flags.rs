//! Flags that several tools have.

use std::hash::{BuildHasher, RandomState};
use std::io::{self};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, ValueEnum};
use maze_core::{Checker, Notation};

use crate::{Destination, Failure};

/// A parser for the members of one of the libraries' tables, which also lists them in the help.
pub fn named<T: Copy + Send + Sync + 'static>(
    all: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let all: Vec<T> = all.into_iter().collect();
    let names: Vec<&str> = all.iter().map(|&member| name(member)).collect();
    PossibleValuesParser::new(names).try_map(move |given| {
        all.iter().copied().find(|&member| name(member) == given).ok_or("unknown")
    })
}

/// A seed that differs from run to run, and is short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000_000
}

/// Where the result goes.
#[derive(Args, Clone, Debug)]
pub struct OutputFlag {
    /// Write to this file instead of stdout; it is written whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputFlag {
    /// The destination, which a tool may also take as a positional argument. One that cannot be
    /// written is refused.
    pub fn destination(&self, positional: Option<&PathBuf>) -> Result<Destination, Failure> {
        let destination = self.file_or_folder(positional)?;
        destination.check_writable().map(|()| destination)
    }

    /// The same, unchecked, for a tool that may fill a folder.
    pub fn file_or_folder(&self, positional: Option<&PathBuf>) -> Result<Destination, Failure> {
        match (&self.output, positional) {
            (Some(_), Some(_)) => {
                Err(Failure::new("the output is named twice, once with --output; give only one"))
            }
            (flag, positional) => Ok(Destination::new(flag.as_ref().or(positional).cloned())),
        }
    }
}

/// Whether to use colour.
#[derive(Args, Clone, Copy, Debug)]
pub struct ColorFlag {
    /// Use colour; auto does so on a terminal unless NO_COLOR is set, and elsewhere if CLICOLOR_FORCE is
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

impl ColorFlag {
    /// Whether what is written there should have colour.
    pub fn is_on(self, destination: &Destination) -> bool {
        // Asking also switches the console to escape sequences.
        #[cfg(windows)]
        if destination.is_terminal() && !crossterm::ansi_support::supports_ansi() {
            return self.color == ColorChoice::Always;
        }
        match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                let is_wanted =
                    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
                is_wanted && *destination == Destination::Stdout
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Revisits {
    Allow,
    Forbid,
}

const RULES: &str = "Rules for a solution";

/// The rules by which a solution is judged.
#[derive(Args, Clone, Copy, Debug)]
pub struct CheckFlags {
    /// Accept only a shortest path
    #[arg(long, help_heading = RULES)]
    shortest: bool,

    /// Accept only the course's own notation, to the letter
    #[arg(long, help_heading = RULES)]
    pub strict: bool,

    /// Read the solution in this notation instead of detecting it
    #[arg(long, value_parser = named(Notation::ALL.to_vec(), Notation::name), help_heading = RULES)]
    notation: Option<Notation>,

    /// Whether a path may visit a square twice [default: allow for sfx and floorplan mazes, else forbid]
    #[arg(long, value_name = "RULE", help_heading = RULES)]
    revisits: Option<Revisits>,
}

impl CheckFlags {
    /// These rules, where the flags leave the rest as in `course`.
    pub fn apply(self, mut course: Checker) -> Checker {
        course.notation = self.notation.or(course.notation);
        (course.shortest, course.strict) = (self.shortest, self.strict);
        course.allow_revisits =
            self.revisits.map_or(course.allow_revisits, |rule| rule == Revisits::Allow);
        course
    }

    /// The flags as they would be typed.
    pub fn words(self) -> Vec<&'static str> {
        let notation = self.notation.map(|notation| ["--notation", notation.name()]);
        let revisits = self
            .revisits
            .map(|rule| ["--revisits", if rule == Revisits::Allow { "allow" } else { "forbid" }]);
        let switches = [self.shortest.then_some("--shortest"), self.strict.then_some("--strict")];
        notation
            .into_iter()
            .chain(revisits)
            .flatten()
            .chain(switches.into_iter().flatten())
            .collect()
    }
}
