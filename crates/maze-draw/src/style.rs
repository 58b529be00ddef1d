//! How a picture looks.

use maze_support::printable;

/// How a picture looks. Each kind of picture uses the options that mean something to it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Style {
    /// From wall to wall: pixels in SVG and PNG, and the most points in PDF. By default it suits
    /// the size of the maze.
    pub cell_size: Option<u32>,
    /// The thickness of a wall, in the same unit.
    pub wall_width: Option<u32>,
    /// A line of text above the maze.
    pub title: Option<String>,
    /// Text: use a terminal's colours.
    pub color: bool,
    /// PDF: the size of a page.
    pub paper: Paper,
    /// PDF: how many mazes share a page. 0 means 1.
    pub per_page: usize,
    /// PDF: after the last maze, show each again with a shortest path.
    pub answers: bool,
    /// TikZ: shrink a large maze to the page.
    pub fit: bool,
}

impl Style {
    /// The title, with control characters made visible.
    pub(crate) fn safe_title(&self) -> Option<String> {
        self.title.as_deref().map(|title| printable(title, usize::MAX))
    }
}

/// Something that a scene or a style asks for, which only some pictures [take](crate::Picture::takes).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// A path, and a fault.
    Path,
    /// A title.
    Title,
    /// Pillars, cul-de-sacs and entry-exit paths.
    Analysis,
    /// A heat map.
    Heatmap,
    /// How lines and letters look: their sizes, shapes, ink and font.
    Look,
    /// Paper, margins, labels, answers, and how many mazes share a page.
    Pages,
    /// Shrinking to the page.
    Fit,
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 x 297 mm.
    #[default]
    A4,
    /// 8.5 x 11 inches.
    Letter,
}

impl Paper {
    /// Width and height in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}
