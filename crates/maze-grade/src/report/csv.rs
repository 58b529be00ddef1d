//! CSV in which no one's text can become a spreadsheet's formula.

use std::io::{self, Write};

/// Writes a row of cells that hold no control characters.
pub(crate) fn write_row(
    cells: impl IntoIterator<Item = String>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let cells: Vec<String> = cells.into_iter().map(|cell| as_text(&cell)).collect();
    writeln!(out, "{}", cells.join(","))
}

/// Where the separator is a semicolon, a spreadsheet starts a cell after each one, and does not
/// see our quotes in the middle of a line. So every piece is made harmless on its own.
fn as_text(cell: &str) -> String {
    let harmless = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    let cell = cell.split(';').map(harmless).collect::<Vec<_>>().join(";");
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}
