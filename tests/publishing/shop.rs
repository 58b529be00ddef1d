//! A book as a print shop would check it, with other people's programs.

use crate::support::*;

const BOOK: &str = "gen-maze 8 6 book.pdf -n 30 --up-to 40,28 --rising --paper 6x9in --gutter 0.25in \
                    --answers --answers-per-page 4 --label 'Labirynt {n}' -s 1";

/// Checks a PDF's structure and that each of its fonts is an embedded subset, and returns their names.
fn preflight(desk: &Desk, name: &str) -> Vec<String> {
    desk.ok(&format!("qpdf --check {name}"));
    let table = desk.ok(&format!("pdffonts {name}"));
    let font = |line: &str| {
        assert!(line.contains(" yes yes yes "), "{table}");
        line.split(['+', ' ']).nth(1).unwrap().to_owned()
    };
    table.lines().skip(2).map(font).collect()
}

#[test]
#[ignore = "needs qpdf and poppler-utils"]
fn a_book_passes_a_preflight_and_gives_back_its_words() {
    let desk = Desk::new();
    desk.run(&format!("{BOOK} --title Łamigłówki")).success().stderr("");
    assert_eq!(preflight(&desk, "book.pdf"), ["NotoSans-Bold", "NotoSans"]);
    let text = desk.ok("pdftotext -layout book.pdf -");
    let pages: Vec<String> = text
        .split_terminator('\x0c')
        .map(|page| page.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    assert_eq!(pages.len(), 30 + 8);
    assert_eq!(pages[6], "Łamigłówki Labirynt 7 7");
    assert_eq!(pages[37], "Łamigłówki Labirynt 29 Labirynt 30 38");
}

#[test]
#[ignore = "needs qpdf, poppler-utils and fonts-noto-cjk"]
fn titles_in_other_scripts_come_back() {
    let desk = Desk::new();
    for title in ["Λαβύρινθοι για παιδιά", "Лабиринты", "儿童迷宫", "めいろ Book", "미로 찾기"]
    {
        desk.run(&format!("print-maze maze.txt -o a.pdf --title '{title}'")).success().stderr("");
        assert!(!preflight(&desk, "a.pdf").is_empty());
        assert_eq!(desk.ok("pdftotext a.pdf -").trim(), title);
    }
}

#[test]
#[ignore = "needs qpdf, poppler-utils, fontconfig and fonts-noto-cjk"]
fn a_font_that_is_named_is_used_for_everything() {
    let desk = Desk::new();
    desk.ok("ln -s \"$(fc-match -f '%{file}' 'Noto Serif CJK JP')\" serif.ttc");
    desk.ok("print-maze maze.txt -o a.pdf --title Mazes --answers --font serif.ttc");
    let fonts = preflight(&desk, "a.pdf");
    assert!(fonts.len() == 1 && fonts[0].starts_with("NotoSerifCJK"), "{fonts:?}");
    let svg = desk.ok("print-maze maze.txt -t svg --title Mazes --font serif.ttc");
    assert!(svg.contains("<title>Mazes</title>") && !svg.contains("<text"));
    desk.refuses("print-maze maze.txt -t pdf -o serif.ttc --font serif.ttc", "also being read");
}

#[test]
#[ignore = "needs qpdf"]
fn every_grid_and_look_makes_a_sound_book_and_black_ink_uses_no_colour() {
    let desk = Desk::new();
    for grid in ["square", "hexagonal", "triangular", "round", "weave"] {
        for look in ["lines", "rounded", "corridors"] {
            let flags = format!("--grid {grid} --look {look} --levels 2 --answers --ink black");
            desk.ok(&format!("gen-maze 5 6 a.pdf -n 2 {flags} && qpdf --check a.pdf"));
            let drawing = desk.ok("qpdf --qdf a.pdf - | grep -a '^q '");
            let operators: Vec<&str> = drawing.split_whitespace().collect();
            assert!(
                operators.contains(&"G")
                    && !operators.contains(&"RG")
                    && !operators.contains(&"rg"),
                "{flags}"
            );
        }
    }
}
