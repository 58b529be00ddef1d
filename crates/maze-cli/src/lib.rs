//! What the maze-tools programs share. It serves those programs only, and promises nothing to
//! others: the libraries to build on are `maze-core` and `maze-draw`.

mod bytes;
mod flags;
mod input;
mod output;
pub mod progress;
mod render;
mod screen;
mod signals;
mod sink;
mod target;
mod tool;

pub use bytes::Bytes;
pub use flags::{CheckFlags, ColorFlag, MazeFlags, OutputFlag, fresh_seed, named};
pub use input::{Loaded, Source};
pub use output::{Destination, Staged};
pub use render::{PictureFlags, Renderer};
pub use screen::{Input, Screen};
pub use signals::Reprieve;
pub use target::Target;
pub use tool::{Answer, Failure, main, note, report, warn};
