//! The flags that lay out a PDF.

use clap::{Args, value_parser};
use maze_draw::{Length, PageSize, Style};

/// How a worksheet or a book is laid out.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Pages (pdf)")]
pub(super) struct PageFlags {
    /// The size of the pages: a3, a4, a5, letter, or as in 6x9in or 170x240mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<PageSize>,

    /// The blank space at each edge, in mm, cm, in or pt [default: a twelfth of the shorter side]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,

    /// More space at the bound edge: the left of odd pages and the right of even ones
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,

    /// How many mazes share a page [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=100))]
    per_page: Option<u16>,

    #[arg(long, value_name = "TEXT", help = LABEL_HELP)]
    label: Option<String>,

    /// Add the answer keys after the last maze
    #[arg(long)]
    answers: bool,

    /// How many answers share a page; it implies --answers [default: as --per-page]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=100))]
    answers_per_page: Option<u16>,

    /// The words above each answer, as for --label; it implies --answers [default: the label,
    /// then ": answer"]
    #[arg(long, value_name = "TEXT")]
    answer_label: Option<String>,
}

/// clap turns `{n}` in a help text into a line break, so an empty style stands in its middle.
const LABEL_HELP: &str =
    "The words above each maze, with {n\x1b[0m} for its number [default: Maze {n\x1b[0m}]";

impl PageFlags {
    /// Each flag, and whether it was given.
    pub(super) fn given(&self) -> [(&'static str, bool); 8] {
        [
            ("--paper", self.paper.is_some()),
            ("--margin", self.margin.is_some()),
            ("--gutter", self.gutter.is_some()),
            ("--per-page", self.per_page.is_some()),
            ("--label", self.label.is_some()),
            ("--answers", self.answers),
            ("--answers-per-page", self.answers_per_page.is_some()),
            ("--answer-label", self.answer_label.is_some()),
        ]
    }

    pub(super) fn apply(&self, style: &mut Style) {
        style.page_size = self.paper;
        style.margin = self.margin;
        style.gutter = self.gutter.unwrap_or_default();
        style.per_page = self.per_page.map_or(1, usize::from);
        style.label = self.label.clone();
        style.answers =
            self.answers || self.answers_per_page.is_some() || self.answer_label.is_some();
        style.answers_per_page = self.answers_per_page.map_or(0, usize::from);
        style.answer_label = self.answer_label.clone();
    }
}
