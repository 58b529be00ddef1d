//! What the maze-tools programs share. It serves those programs only, and promises nothing to
//! others: the libraries to build on are `maze-core` and `maze-draw`.

mod bytes;
mod flags;
mod folder;
mod input;
mod job;
mod kinds;
mod maze_flags;
mod output;
pub mod progress;
mod render;
mod replacement;
mod screen;
mod sets;
mod signals;
mod sink;
mod tool;

pub use bytes::Bytes;
pub use flags::{CheckFlags, ColorFlag, OutputFlag, fresh_seed, named};
pub use folder::NumberedFiles;
pub use input::{Loaded, Source};
pub use maze_draw::Target;
pub use maze_flags::MazeFlags;
pub use output::{Destination, Staged};
pub use render::*;
pub use screen::{Input, Screen};
pub use signals::SignalGuard;
pub use tool::{Answer, Failure, main, note, report, warn};
