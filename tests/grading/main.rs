//! Marking a class, with the tools as a user runs them.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tools/support.rs"]
mod support;

mod assignments;
mod class;
mod classroom;
mod confinement;
mod courses;
mod gradescope;
mod solver;
mod submissions;
