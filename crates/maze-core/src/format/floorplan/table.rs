//! A floorplan with a row on each line: bare digits, or digits parted by blanks, commas or semicolons.

use super::rows::Rows;
use crate::format::error::Cause;
use crate::format::{Note, ReadError, digits};
use crate::support::text::{Line, Lines};

const SEPARATORS: [char; 2] = [',', ';'];

/// Returns a warning if it skipped a blank line between rows.
pub(super) fn read(lines: Lines, rows: &mut Rows) -> Result<Option<Note>, ReadError> {
    let mut count: usize = 0;
    for line in lines.filled() {
        let line = &line;
        count += 1;
        if memchr::memchr3(b',', b';', b'.', line.text.as_bytes()).is_some() {
            read_fields(line, rows)?;
        } else {
            for (symbol, column) in digits::symbols(line).filter(|&(symbol, _)| symbol != '"') {
                rows.push(symbol.encode_utf8(&mut [0; 4]))
                    .map_err(|cause| cause.at(line, column))?;
            }
        }
        // A spreadsheet writes an empty row as nothing but separators.
        if rows.is_mid_row() {
            rows.end_row().map_err(|cause| cause.at(line, 1))?;
        }
    }
    let Some((above, blank)) = digits::gaps(&lines, count).next() else { return Ok(None) };
    // A square, or the first of several equal parts, is likely to be a whole maze by itself.
    if above > 1 && (above == rows.columns() || count.is_multiple_of(above)) {
        return Err(Cause::EmptyLine.at_line(blank, 1));
    }
    let text = "skipped an empty line; the rows above and below it are read as one maze".into();
    Ok(Some(Note { line: Some(blank), is_warning: true, text }))
}

fn read_fields(line: &Line, rows: &mut Rows) -> Result<(), ReadError> {
    let is_padding =
        |character: char| character.is_whitespace() || character == '"' || character == '\'';
    let text = line.text.trim_end_matches(|one| is_padding(one) || SEPARATORS.contains(&one));
    if let (Some(comma), true) = (text.find(','), text.contains(';')) {
        return Err(Cause::Expected("commas or semicolons between the tiles, not both")
            .at(line, line.column_at(comma)));
    }
    let mut offset = 0;
    for field in text.split_terminator(SEPARATORS) {
        let pushed = match field.trim_matches(is_padding) {
            "" => Err(Cause::EmptyField),
            word => word.split_whitespace().try_for_each(|word| rows.push(word)),
        };
        pushed.map_err(|cause| cause.at(line, line.column_at(offset)))?;
        offset += field.len() + 1;
    }
    Ok(())
}
