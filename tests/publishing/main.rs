//! Pictures and books, with the tools as a user runs them.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tools/support.rs"]
mod support;

mod books;
mod searches;
mod shop;
