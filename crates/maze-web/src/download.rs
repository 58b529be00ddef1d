//! A new maze as a file: the bytes that gen-maze would write.

use std::io;

use maze_core::{Batch, Export, Format};
use maze_draw::{Paper, Picture, Scene};
use maze_support::quoted;
use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::limits::{MOST_CELLS_IN_BOOK, cells_drawn, hold_to};
use crate::make::Order;
use crate::recipe::{Recipe, count, named, scene_of};

const MOST_MAZES_IN_BOOK: usize = 500;

/// A file to save.
#[derive(Debug, Serialize)]
pub struct Download {
    name: String,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    warning: Option<String>,
}

impl Download {
    fn empty(recipe: &Recipe, extension: &str) -> Result<Self, Problem> {
        let name = format!("maze-{}.{extension}", recipe.seed()?);
        Ok(Self { name, bytes: Vec::new(), warning: None })
    }
}

/// A maze to write in a format.
#[derive(Debug, Deserialize)]
pub struct Conversion {
    recipe: Recipe,
    format: String,
}

/// Writes a maze as a file that programs read.
pub fn convert(Conversion { recipe, format }: Conversion) -> Result<Download, Problem> {
    let format = named("format", &format, Format::from_name)?;
    let mut generator = recipe.generator()?;
    generator.gates = format.usually_has_gates();
    let made = generator.generate(recipe.seed()?)?;
    let export = Export::new(&made.maze, &made.endpoints, format)?;
    let mut file = Download::empty(&recipe, format.extension())?;
    export.write(&mut file.bytes)?;
    file.warning = (!export.keeps_endpoints()).then(|| {
        format!(
            "{} cannot store this start and goal, so a reader will choose others",
            format.name()
        )
    });
    Ok(file)
}

/// A picture to write.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Printing {
    /// What the page shows, as an SVG.
    Svg(Order),
    /// The same as a PNG.
    Png(Order),
    /// A PDF that begins with the maze that the page shows.
    Book(Book),
}

/// The settings of a book.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Book {
    recipe: Recipe,
    count: String,
    per_page: String,
    paper: String,
    title: String,
    answers: bool,
}

/// Writes a picture or a book. This is what needs the fonts.
pub fn print(request: Printing) -> Result<Download, Problem> {
    match request {
        Printing::Svg(order) => picture(Picture::Svg, &order),
        Printing::Png(order) => picture(Picture::Png, &order),
        Printing::Book(settings) => book(&settings),
    }
}

fn picture(picture: Picture, order: &Order) -> Result<Download, Problem> {
    let made = order.recipe.generate()?;
    let mut file = Download::empty(&order.recipe, picture.extension())?;
    picture.write(&[order.scene(&made)?], &order.recipe.style()?, &mut file.bytes)?;
    Ok(file)
}

fn book(book: &Book) -> Result<Download, Problem> {
    let mut style = book.recipe.style()?;
    style.per_page = count("the mazes on a page", &book.per_page)?;
    style.paper = named("paper", &book.paper, Paper::from_name)?;
    style.title = Some(book.title.trim().to_owned()).filter(|title| !title.is_empty());
    style.answers = book.answers;

    let batch = Batch::new(book.recipe.generator()?, count("the number of mazes", &book.count)?);
    hold_to(MOST_MAZES_IN_BOOK, batch.count, "mazes in a book")?;
    let cells = batch.count * cells_drawn(&batch.blank()?.maze)?;
    hold_to(MOST_CELLS_IN_BOOK, cells, "cells in a book")?;
    let mazes: Vec<_> = batch.mazes(book.recipe.seed()?).collect::<Result<_, _>>()?;

    let mut file = Download::empty(&book.recipe, Picture::Pdf.extension())?;
    let make = |index: usize, draw: &mut dyn FnMut(&Scene) -> io::Result<()>| {
        draw(&scene_of(&mazes[index])?)
    };
    Picture::Pdf.write_each(mazes.len(), make, &style, &mut file.bytes)?;
    file.warning = Picture::Pdf.missing_letter(&style).map(|letter| {
        format!("the page's font has no {}, which is shown as `?`", quoted(&letter.to_string()))
    });
    Ok(file)
}
