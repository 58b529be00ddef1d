//! Reading pictures of mazes.

mod other_tools;
mod scan_maze;

use crate::support::Desk;

/// Writes a PNG with a square of `scale` pixels for each character.
fn paint(desk: &Desk, name: &str, scale: usize, rows: &[&str]) {
    let colour = |character| match character {
        '#' => [0, 0, 0],
        '+' => [160, 160, 160],
        'r' => [255, 0, 0],
        'b' => [0, 0, 255],
        _ => [255, 255, 255],
    };
    let pixels = |row: &&str| {
        row.chars().flat_map(|at| colour(at).repeat(scale)).collect::<Vec<u8>>().repeat(scale)
    };
    let file = std::fs::File::create(desk.path(name)).unwrap();
    let mut encoder =
        png::Encoder::new(file, (scale * rows[0].len()) as u32, (scale * rows.len()) as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&rows.iter().flat_map(pixels).collect::<Vec<u8>>())
        .unwrap();
}

/// Three cells by three, and eight moves from gap to gap.
const WINDING: [&str; 7] =
    ["# #####", "#     #", "##### #", "#     #", "# #####", "#     #", "##### #"];
