//! Vector PDF, fitted to the paper: worksheets and their answer keys.

mod file;
mod page;

use std::io::{self, Write};

use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Name, Rect, TextStr};

use crate::picture::{Spec, Writer};
use crate::{Scene, Style};
use file::File;
use page::Page;

pub(crate) const SPEC: Spec = Spec {
    name: "pdf",
    extension: "pdf",
    writer: Writer::Several(write),
    can_show: |character| encode(character).is_some(),
};

const FONT: Name = Name(b"Label");

fn write(scenes: &[Scene], style: &Style, out: &mut dyn Write) -> io::Result<()> {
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
        for (index, on_page) in scenes.chunks(per_page).enumerate() {
            let mut page = Page::new(&mut file, style, pages.len() + 1);
            let slots = page.slots(per_page, &scenes[0]);
            for ((scene, slot), number) in on_page.iter().zip(slots).zip(index * per_page + 1..) {
                page.place(scene, slot, number, is_answer)?;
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
