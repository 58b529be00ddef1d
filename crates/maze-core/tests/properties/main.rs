//! The library against naive versions of itself, and against invariants, on seeded random input.
#![allow(clippy::unwrap_used)]

mod analysis;
mod checking;
mod endpoints;
mod formats;
mod generators;
mod hostile;
mod saving;
mod searching;
mod support;
mod survival;
