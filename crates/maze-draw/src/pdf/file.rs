//! A PDF's objects, written as they are made. `pdf_writer::Pdf` would hold them all in memory,
//! which for a large maze is hundreds of megabytes.

use std::io::{self, Write};

use pdf_writer::{Chunk, Ref};

const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";

pub(super) struct File<'a> {
    out: &'a mut dyn Write,
    length: usize,
    /// Where each object begins, from number 1.
    offsets: Vec<usize>,
}

impl<'a> File<'a> {
    pub(super) fn begin(out: &'a mut dyn Write) -> io::Result<Self> {
        out.write_all(HEADER)?;
        Ok(Self { out, length: HEADER.len(), offsets: Vec::new() })
    }

    /// A number for an object that others must refer to before it is written.
    pub(super) fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    pub(super) fn put(&mut self, id: Ref, make: impl FnOnce(&mut Chunk, Ref)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        make(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.length;
        self.length += chunk.len();
        self.out.write_all(chunk.as_bytes())
    }

    pub(super) fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let id = self.reserve();
        self.put(id, make).map(|()| id)
    }

    pub(super) fn finish(self, catalog: Ref, info: Ref) -> io::Result<()> {
        let (size, catalog, info) = (self.offsets.len() + 1, catalog.get(), info.get());
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        self.offsets.iter().try_for_each(|offset| write!(self.out, "{offset:010} 00000 n\r\n"))?;
        writeln!(self.out, "trailer\n<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R >>")?;
        writeln!(self.out, "startxref\n{}\n%%EOF", self.length)
    }
}
