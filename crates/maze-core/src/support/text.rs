//! Files as people save them: what mazes and solutions have in common.

use std::borrow::Cow;

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A line without its ending, and its number in the file, from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl Line<'_> {
    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// The column, from 1, of the character at a byte offset.
    pub(crate) fn column_at(&self, offset: usize) -> usize {
        self.text[..offset].chars().count() + 1
    }
}

/// A stretch of a file that starts at the start of a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Excerpt<'a> {
    pub(crate) first_line: usize,
    pub(crate) text: &'a str,
}

/// A file cut at its Markdown code fence. Without a fence, everything is inside.
pub(crate) struct Fenced<'a> {
    pub(crate) inside: Excerpt<'a>,
    pub(crate) outside: [Excerpt<'a>; 2],
}

impl<'a> Excerpt<'a> {
    pub(crate) fn whole(text: &'a str) -> Self {
        Self { first_line: 1, text }
    }

    /// Its lines, which end in LF, CRLF or CR.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line<'a>> {
        let mut rest = self.text;
        (self.first_line..).map_while(move |number| {
            if rest.is_empty() {
                return None;
            }
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let (text, ending) = rest.split_at(end);
            // Python on Windows turns an explicit CRLF into CR CR LF.
            let endings = ["\n", "\r\n", "\r\r\n", "\r"];
            rest = endings.iter().find_map(|&end| ending.strip_prefix(end)).unwrap_or(ending);
            Some(Line { number, text })
        })
    }

    /// Where a part of this excerpt's text begins in it.
    pub(crate) fn offset_of(self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The number of the line that holds the byte at `offset`.
    pub(crate) fn line_at(self, offset: usize) -> usize {
        let begun = self.lines().take_while(|line| self.offset_of(line.text) <= offset);
        begun.last().map_or(self.first_line, |line| line.number)
    }

    pub(crate) fn unfence(self) -> Fenced<'a> {
        let nothing = Self { text: "", ..self };
        let unfenced = Fenced { inside: self, outside: [nothing; 2] };
        if memchr::memchr2(b'`', b'~', self.text.as_bytes()).is_none() {
            return unfenced;
        }
        let is_fence =
            |line: &Line| ["```", "~~~"].iter().any(|&mark| line.text.trim().starts_with(mark));
        let mut fences = self.lines().filter(is_fence);
        let (Some(opening), Some(closing)) = (fences.next(), fences.next()) else {
            return unfenced;
        };
        let after = |fence: Line, end: usize| {
            let next = self.lines().find(|line| line.number > fence.number);
            next.map_or(nothing, |line| Self {
                first_line: line.number,
                text: &self.text[self.offset_of(line.text)..end],
            })
        };
        let before = Self { text: &self.text[..self.offset_of(opening.text)], ..self };
        Fenced {
            inside: after(opening, self.offset_of(closing.text)),
            outside: [before, after(closing, self.text.len())],
        }
    }
}

impl<'a> Fenced<'a> {
    /// The lines outside the fence that say something.
    pub(crate) fn extra_lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.outside.into_iter().flat_map(Excerpt::lines).filter(|line| !line.is_blank())
    }
}
