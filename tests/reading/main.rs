//! Reading anyone's text maze, with the tools as a user runs them.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tools/support.rs"]
mod support;
