//! The one table of pictures.

use std::io::{self, Write};

use crate::{Scene, Style, pdf, png, svg, text, tikz};

/// A kind of picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// Unicode lines, or blocks for a tile maze that is not on a lattice.
    Box,
    /// `#` and spaces, with dots along the path and `!` on a fault.
    Drawn,
    /// Scalable Vector Graphics.
    Svg,
    /// A PNG to look at. It cannot be read back as a maze.
    Png,
    /// Pages to print.
    Pdf,
    /// A LaTeX document, as the UNSW course writes it.
    Tikz,
}

pub(crate) struct Spec {
    pub(crate) name: &'static str,
    pub(crate) extension: &'static str,
    pub(crate) writer: Writer,
    /// Whether a character of a title can be shown.
    pub(crate) can_show: fn(char) -> bool,
}

pub(crate) enum Writer {
    /// A file holds one maze.
    Single(fn(&Scene, &Style, &mut dyn Write) -> io::Result<()>),
    /// A file holds any number.
    Several(fn(&[Scene], &Style, &mut dyn Write) -> io::Result<()>),
}

impl Picture {
    /// Every kind there is.
    pub const ALL: &'static [Self] =
        &[Self::Box, Self::Drawn, Self::Svg, Self::Png, Self::Pdf, Self::Tikz];

    fn spec(self) -> &'static Spec {
        match self {
            Self::Box => &text::BOX,
            Self::Drawn => &text::DRAWN,
            Self::Svg => &svg::SPEC,
            Self::Png => &png::SPEC,
            Self::Pdf => &pdf::SPEC,
            Self::Tikz => &tikz::SPEC,
        }
    }

    /// The name that users know it by.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        self.spec().extension
    }

    /// Whether its files are something other than text.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf)
    }

    /// Whether one file can hold several mazes.
    pub fn holds_several(self) -> bool {
        matches!(self.spec().writer, Writer::Several(_))
    }

    /// The first character of a title that its font lacks. Each such is shown as `?`.
    pub fn cannot_show(self, title: &str) -> Option<char> {
        title
            .chars()
            .find(|&character| !character.is_control() && !(self.spec().can_show)(character))
    }

    /// Writes the picture. Unless it [holds several](Self::holds_several), there must be one scene.
    pub fn write(self, scenes: &[Scene], style: &Style, out: &mut dyn Write) -> io::Result<()> {
        match (&self.spec().writer, scenes) {
            (Writer::Single(write), [scene]) => write(scene, style, out),
            (Writer::Single(_), _) => {
                Err(io::Error::other(format!("a {} picture holds one maze", self.name())))
            }
            (Writer::Several(write), _) => write(scenes, style, out),
        }
    }
}
