//! Small tools that the rest of the crate is built with.

pub(crate) mod lanes;
pub(crate) mod memory;
pub(crate) mod parallel;
mod table;
pub(crate) mod text;
mod wording;

pub(crate) use table::table;
pub(crate) use wording::quoted;
pub use wording::{counted, printable};
