//! A floorplan with a row on each line: bare digits, or digits parted by blanks, commas or semicolons.

use super::rows::Rows;
use crate::format::error::Cause;
use crate::format::{ReadError, digits};
use crate::support::text::Line;

const SEPARATORS: [char; 2] = [',', ';'];

pub(super) fn read(lines: &[Line], rows: &mut Rows) -> Result<(), ReadError> {
    for line in &digits::rows(lines)? {
        if line.text.contains(SEPARATORS) {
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
    Ok(())
}

fn read_fields(line: &Line, rows: &mut Rows) -> Result<(), ReadError> {
    let is_padding =
        |character: char| character.is_whitespace() || character == '"' || character == '\'';
    let text = line.text.trim_end_matches(|one| is_padding(one) || SEPARATORS.contains(&one));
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
