//! From bytes to a maze.

use super::error::Cause;
use super::tidy::{Body, Page};
use super::{Format, MazeFile, Note, ReadError, Syntax, detect, pixels, points};
use crate::support::text;

/// The longest file that should be handed to a reader: 4 GiB.
pub const MAX_INPUT_BYTES: u64 = 1 << 32;

/// Reads a maze in any format, which is told from the content.
pub fn read(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    Reader::default().read(bytes)
}

/// Whether a file that begins like this is neither text nor a PNG, so that the rest is not worth
/// reading.
pub fn is_binary(head: &[u8]) -> bool {
    let head = &head[..head.len().min(1024)];
    !pixels::is_png(head) && text::decode(head).contains('\0')
}

/// How to read a maze, where [`read`] will not do.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Reader {
    /// The format, instead of detecting it.
    pub format: Option<Format>,
    /// Take a file of only 0 and 1 as `points` if it is valid as that, not as a floorplan.
    pub prefer_points: bool,
    /// Read only `points`, by the UNSW course's rules to the letter.
    pub strict_points: bool,
}

impl Reader {
    /// Reads a maze.
    pub fn read(&self, bytes: &[u8]) -> Result<MazeFile, ReadError> {
        if self.strict_points {
            return blame(Format::Points, points::read_strictly(&text::decode(bytes)));
        }
        let known = self.format.or(pixels::is_png(bytes).then_some(Format::Pixels));
        if let Some(format) = known
            && let Syntax::Binary(read) = format.entry().syntax
        {
            return blame(format, read(bytes));
        }
        if is_binary(bytes) {
            return Err(Cause::Binary.into());
        }
        let text = text::decode(bytes);
        let page = Page::of(&text)?;
        let (likeliest, second) = match known {
            Some(format) => (format, None),
            None => detect::candidates(&page, self.prefer_points)?,
        };
        let mut file = read_as(likeliest, &page)
            .or_else(|error| second.and_then(|format| read_as(format, &page).ok()).ok_or(error))?;
        if (likeliest, second) == (Format::Points, Some(Format::Floorplan)) {
            let text = match file.format {
                Format::Points => {
                    "only 0 and 1, so read as points; for a floorplan use --from floorplan"
                }
                _ => {
                    "only 0 and 1, and not valid as points, so read as a floorplan; --from points says why"
                }
            };
            file.notes.push(Note { line: None, is_warning: false, text: text.into() });
        }
        Ok(file)
    }
}

fn read_as(format: Format, page: &Page) -> Result<MazeFile, ReadError> {
    let Syntax::Text(alphabet, read) = &format.entry().syntax else {
        return Err(Cause::Binary.into());
    };
    let file = Body::of(page, alphabet).and_then(|body| {
        let mut file = read(&body)?;
        body.check_stated_size(&file.maze)?;
        file.notes.splice(0..0, body.note());
        Ok(MazeFile { format, ..file })
    });
    blame(format, file)
}

fn blame(format: Format, result: Result<MazeFile, ReadError>) -> Result<MazeFile, ReadError> {
    result.map_err(|mut error| {
        error.format = Some(format);
        error
    })
}
