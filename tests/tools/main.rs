//! The tools as a user runs them, from a POSIX shell.
//!
//! Tests marked `ignore` need a program besides Rust; `.ci/run` installs those and runs them.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod analyse;
mod courses;
mod every_tool;
mod generate;
mod grade;
mod grids;
mod limits;
mod other_programs;
mod output;
mod pictures;
mod play;
mod samples;
mod sets;
mod support;
mod terminal;
mod transcripts;
