//! What the page asks of the libraries: a function for each request, from plain data to plain data.
//!
//! Nothing is kept from one request to the next, so the page can stop a worker at any moment and
//! start another. `modules/` exports these functions as WebAssembly, and `page/protocol.ts` has
//! their types for the front.

mod check;
mod download;
mod drawing;
mod limits;
mod make;
mod play;
mod problem;
mod recipe;
mod scan;
mod searches;
mod solve;
#[cfg(test)]
mod tests;
mod text;

pub use check::check;
pub use download::{convert, print};
pub use make::{choices, make};
pub use play::play;
pub use problem::Problem;
pub use scan::scan;
pub use searches::searches;
pub use solve::{solve, square_at};
pub use text::open;
