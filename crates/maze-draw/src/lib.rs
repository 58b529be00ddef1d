//! Pictures of mazes. A [`Scene`] says what to show, and a [`Picture`] writes it.
//!
//! ```
//! use maze_draw::{Picture, Scene, Style};
//!
//! let file = maze_core::read(b"bd")?;
//! let endpoints = file.endpoints(None, None)?;
//! let scene = Scene::new(file.maze(), &endpoints)?;
//! let mut text = Vec::new();
//! Picture::Box.write(&[scene], &Style::default(), &mut text)?;
//! assert_eq!(String::from_utf8(text)?, "┌───────┐\n│ S   F │\n└───────┘\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canvas;
mod colour;
mod layer;
mod paint;
mod pdf;
mod picture;
mod png;
mod raster;
mod scene;
mod series;
mod style;
mod svg;
mod text;
mod tikz;

pub use picture::Picture;
pub use scene::Scene;
pub use style::{Paper, Setting, Style};
pub use text::{Ink, View};
