//! Vector PDF, fitted to the paper: worksheets and their answer keys.

mod file;
mod page;

use std::io::{self, Write};

use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Name, Rect, TextStr};

use crate::Style;
use crate::series::Series;
use file::File;
use page::Page;

const FONT: Name = Name(b"Label");

pub(crate) fn missing_letter(style: &Style) -> Option<char> {
    style.safe_title()?.chars().find(|&character| encode(character).is_none())
}

pub(crate) fn write(scenes: &mut Series, style: &Style, out: &mut dyn Write) -> io::Result<()> {
    let per_page = style.per_page.max(1);
    let sections: &[bool] = if style.answers { &[false, true] } else { &[false] };
    let mut file = File::begin(out)?;
    let tree = file.reserve();
    let font = file.add(|chunk, id| {
        _ = chunk
            .type1_font(id)
            .base_font(Name(b"Helvetica"))
            .encoding_predefined(Name(b"WinAnsiEncoding"))
    })?;
    let mut pages = Vec::new();
    for &is_answer in sections {
        let mut slots = Vec::new();
        for first in (0..scenes.count).step_by(per_page) {
            let mut page = Page::new(&mut file, style, pages.len() + 1);
            for index in first..scenes.count.min(first + per_page) {
                scenes.draw(index, |scene| {
                    if slots.is_empty() {
                        slots = page.slots(per_page, scene);
                    }
                    let answer = is_answer.then(|| scene.answer()).transpose()?;
                    page.place(
                        answer.as_ref().unwrap_or(scene),
                        slots[index - first],
                        index + 1,
                        is_answer,
                    )
                })?;
            }
            let (streams, (width, height)) = (page.finish()?, style.paper.size());
            pages.push(file.add(|chunk, id| {
                let mut entry = chunk.page(id);
                entry
                    .parent(tree)
                    .media_box(Rect::new(0.0, 0.0, width, height))
                    .contents_array(streams);
                entry.resources().fonts().pair(FONT, font);
            })?);
        }
    }
    file.put(tree, |chunk, id| _ = chunk.pages(id).count(pages.len() as i32).kids(pages))?;
    let catalog = file.add(|chunk, id| _ = chunk.indirect(id).start::<Catalog>().pages(tree))?;
    let title = TextStr(style.title.as_deref().unwrap_or("Mazes"));
    let info = file.add(|chunk, id| {
        _ = chunk.indirect(id).start::<DocumentInfo>().title(title).creator(TextStr("maze-tools"))
    })?;
    file.finish(catalog, info)
}

/// A character in the encoding of the fonts that every reader has.
fn encode(character: char) -> Option<u8> {
    let mut buffer = [0; 4];
    let (bytes, _, is_missing) =
        encoding_rs::WINDOWS_1252.encode(character.encode_utf8(&mut buffer));
    bytes.first().copied().filter(|_| !is_missing)
}
