//! Mazes in legends, separators and layouts that no named format has.

use maze_core::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::*;

/// Walls and floors that people use, and some that only the maze itself can explain.
const GROUNDS: &[[&str; 2]] = &[
    ["#", " "],
    ["#", "."],
    ["#", "0"],
    ["#", "-"],
    ["#", "*"],
    ["1", "0"],
    ["1", "0"],
    ["0", "1"],
    ["0", " "],
    ["*", " "],
    ["*", "."],
    ["*", "0"],
    ["X", "."],
    ["X", "O"],
    ["x", "_"],
    ["W", "."],
    ["%", " "],
    ["+", " "],
    ["█", " "],
    ["⬛", "⬜"],
    ["🌲", "🟨"],
    ["8", "1"],
    ["9", "0"],
    ["w", "c"],
    ["q", "j"],
    ["H", "u"],
    ["-1", "0"],
    ["true", "false"],
];

const MARKS: &[[&str; 2]] = &[
    ["S", "E"],
    ["S", "G"],
    ["s", "f"],
    ["A", "B"],
    ["2", "3"],
    ["P", "K"],
    ["m", "e"],
    ["@", "$"],
    ["I", "Z"],
    ["5", "7"],
    ["🐭", "🧀"],
    ["?", "!"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Syntax {
    Lines(&'static str),
    Lists,
    Strings,
}

const SYNTAXES: &[Syntax] = &[
    Syntax::Lines(""),
    Syntax::Lines(""),
    Syntax::Lines(" "),
    Syntax::Lines(","),
    Syntax::Lines(", "),
    Syntax::Lines(";"),
    Syntax::Lines("\t"),
    Syntax::Lines("|"),
    Syntax::Lists,
    Syntax::Strings,
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ends {
    Marks([&'static str; 2]),
    Numbers { origin: usize, is_column_first: bool, is_labelled: bool, is_after: bool },
    Gaps,
}

#[derive(Clone, Debug)]
struct Case {
    generator: Generator,
    seed: u64,
    has_border: bool,
    grounds: [&'static str; 2],
    syntax: Syntax,
    ends: Ends,
    header: &'static str,
}

fn case() -> impl Strategy<Value = Case> {
    let algorithms = [
        Algorithm::Backtracker,
        Algorithm::Kruskal,
        Algorithm::Prim,
        Algorithm::Division,
        Algorithm::BinaryTree,
    ];
    let numbers = (0..2_usize, any::<[bool; 3]>()).prop_map(
        |(origin, [is_column_first, is_labelled, is_after])| Ends::Numbers {
            origin,
            is_column_first,
            is_labelled,
            is_after,
        },
    );
    let ends =
        prop_oneof![6 => select(MARKS).prop_map(Ends::Marks), 2 => numbers, 1 => Just(Ends::Gaps)];
    let headers = select(
        &["", "", "R C\n", "C,R\n", "R\nC\n", "CxR\n", "Maze 7\n\n", "rows: R\ncolumns: C\n"][..],
    );
    let shape = (3..10_usize, 3..14_usize, select(algorithms.to_vec()), 0..24_u8, any::<u64>());
    (shape, select(GROUNDS), select(SYNTAXES), ends, headers)
        .prop_map(|((rows, columns, algorithm, kind, seed), grounds, syntax, ends, header)| {
            let mut generator = Generator::new(rows, columns);
            (generator.algorithm, generator.gates) = (algorithm, ends == Ends::Gaps);
            generator.unsolvable = kind % 4 == 0;
            generator.braid = if kind % 3 == 0 { 0.5 } else { 0.0 };
            generator.goal =
                (kind % 5 == 0 && matches!(ends, Ends::Marks(_))).then_some(Place::Centre);
            let has_border = kind < 18 || ends == Ends::Gaps;
            Case { generator, seed, has_border, grounds, syntax, ends, header }
        })
        .prop_filter("the file must say what it means", Case::is_legible)
}

impl Case {
    fn is_legible(&self) -> bool {
        let has_long_symbols = self.grounds.iter().any(|symbol| symbol.chars().count() > 1);
        let is_unparted = matches!(self.syntax, Syntax::Lines("") | Syntax::Strings);
        // Nothing but 0, 1, S and F is a floorplan, whose 1 is the wall whatever the maze looks like.
        let is_floorplan_inside_out =
            self.grounds == ["0", "1"] && matches!(self.ends, Ends::Gaps | Ends::Marks(["s", "f"]));
        // Without a border, blanks at the edge of a maze cannot be told from its margin.
        let has_blank_edge = self.grounds[1] == " " && !self.has_border;
        !(has_long_symbols && is_unparted || is_floorplan_inside_out || has_blank_edge)
    }

    /// The maze as tiles, and its ends.
    fn maze(&self) -> (Maze, Endpoints) {
        let made = self.generator.generate(self.seed).unwrap();
        let format = if self.has_border { Format::Ascii } else { Format::Csv };
        let file = read_as(format, &exported(&made.maze, &made.endpoints, format));
        let endpoints = file.endpoints(None, None).unwrap();
        (file.into_maze(), endpoints)
    }

    fn text(&self, maze: &Maze, endpoints: &Endpoints) -> String {
        let symbol = |tile: Position| match self.ends {
            Ends::Marks([start, _]) if tile == endpoints.start() => start,
            Ends::Marks([_, goal]) if endpoints.is_goal(tile) => goal,
            _ => self.grounds[usize::from(maze.is_floor(tile))],
        };
        let row = |row: usize| {
            let tiles: Vec<&str> =
                (0..maze.columns()).map(|column| symbol(Position::new(row, column))).collect();
            match self.syntax {
                Syntax::Lines(separator) => tiles.join(separator) + "\n",
                Syntax::Lists => format!("  [\"{}\"],\n", tiles.join("\", \"")),
                Syntax::Strings => format!("  \"{}\",\n", tiles.concat()),
            }
        };
        let mut grid: String = (0..maze.rows()).map(row).collect();
        if !matches!(self.syntax, Syntax::Lines(_)) {
            grid = format!("maze = [\n{grid}]\n");
        }
        let header = self
            .header
            .replace('R', &maze.rows().to_string())
            .replace('C', &maze.columns().to_string());
        let Ends::Numbers { origin, is_column_first, is_labelled, is_after } = self.ends else {
            return header + &grid;
        };
        let line = |label: &str, Position { row, column }: Position| {
            let (one, other) = if is_column_first { (column, row) } else { (row, column) };
            format!("{}{} {}\n", if is_labelled { label } else { "" }, one + origin, other + origin)
        };
        let ends = line("start: ", endpoints.start()) + &line("exit: ", endpoints.goals()[0]);
        if is_after { header + &grid + &ends } else { header + &ends + &grid }
    }
}

#[test]
fn any_legend_is_read_rightly_or_refused() {
    const CASES: usize = 4000;
    let mut runner = TestRunner::new(seeded(0));
    let (mut refused, mut wrong) = (Vec::new(), Vec::new());
    for _ in 0..CASES {
        let case = case().new_tree(&mut runner).unwrap().current();
        let (maze, endpoints) = case.maze();
        let text = case.text(&maze, &endpoints);
        match read(text.as_bytes()) {
            Err(error) => refused.push(format!("{error}\n{text}")),
            Ok(file) => {
                let found = file.endpoints(None, None).unwrap();
                // Which of two unheard-of marks is the start cannot be known, and changes no answer.
                let both = |ends: &Endpoints| {
                    std::collections::BTreeSet::from([ends.start(), ends.goals()[0]])
                };
                if *file.maze() != maze || both(&found) != both(&endpoints) {
                    wrong.push(format!("{:?}\n{text}", file.notes()));
                }
            }
        }
    }
    println!("of {CASES}, {} were refused and {} read wrongly", refused.len(), wrong.len());
    assert!(wrong.is_empty(), "{}", wrong[..wrong.len().min(12)].join("\n"));
    assert!(20 * refused.len() <= CASES, "{}", refused[..20].join("\n"));
}

fn moves(file: &MazeFile) -> Option<usize> {
    naive_length(file.maze(), &file.endpoints(None, None).unwrap())
}

fn told(text: &str, walls: &str, marks: &str) -> Result<MazeFile, ReadError> {
    let mut reader = Reader::default();
    (reader.walls, reader.marks) = (Symbols::new(walls), Symbols::new(marks));
    reader.read(text.replace('/', "\n").as_bytes())
}

#[test]
fn grids_as_people_write_them() {
    for (text, expected) in [
        ("S . #/# . #/# . G", 4),
        ("# # # # #/# S #   #/#       #/# # # E #", 4),
        ("X X X X/X S   X/X X F X/X X X X", 2),
        ("3/S.#/#../##G", 4),
        ("3 5/1 0/1 4/#####/...../#####", 4),
        ("####/    /####", 3),
        ("0 000/0   0/000 0", 4),
        ("......./.S.   ./.   .F./.......", 7),
        ("%%%%%/%S..%/%%%G%/%%%%%", 3),
        ("#####/#Eee#/###e#/#See#/#####", 6),
        ("#####/#E  #/###E#/#####", 3),
        ("⬛️⬛️⬛️⬛️⬛️/⬛️🧍‍♂️⬜⬜⬛/⬛⬛⬛🚪⬛/⬛⬛⬛⬛⬛", 3),
        ("111111;/120001;/111131;/111111;", 4),
        ("0,1,2,3,4/1,1,1,1,1/1,5,0,0,1/1,1,1,9,1/1,1,1,1,1", 3),
        ("1.0,1.0,1.0,1.0/1.0,2.0,0.0,3.0/1.0,1.0,1.0,1.0", 2),
        ("#,#,#,#,#/#,S,,,#/#,#,#,E,#", 3),
        ("1111111/1P0C0E1/1111111", 4),
        ("11111/1M001/11101/11101", 4),
        ("+-----+/|S#   |/|   #E|/| ### |/+-----+", 7),
        ("0000000/0S1F000/0010000/0010000/0000000", 4),
        ("2 1 1 0/0 0 1 0/1 0 1 1/0 0 0 3", 6),
        ("0100000/0101110/0101010/0111010/0000010", 12),
        ("5 5 2 2/1 1 1 1 1/1 0 0 0 1/1 1 1 0 1/1 0 0 0 1/1 0 1 1 1", 7),
        ("start = (0, 2)/goal = (1, 3)/maze = [[0, 1, 0, 0, 0], [0, 1, 1, 0, 0]]", 2),
        (r#"{"rows":2,"cols":3,"start":[0,0],"goal":[1,2],"grid":[[0,0,1],[1,0,0]]}"#, 3),
        (r#"{"grid":[[0,0,0],[0,0,0],[0,0,0]],"start":{"x":2,"y":0},"end":{"x":0,"y":0}}"#, 2),
        ("[[false,false,true],[true,false,false]]", 3),
        ("[[True, True, False], [False, True, True]]", 3),
        (
            r#"[[{"start":true},{"wall":true}],[{"wall":false},{"wall":false}],[{"wall":true},{"exit":true}]]"#,
            3,
        ),
        ("char m[2][3] = {{'S', '#', 'E'},/{' ', ' ', ' '}};", 4),
        ("┌──────┐/│S ██  │/│    F │/└──────┘", 3),
        ("┌────────┐/│S       │/│        │/│      F │/└────────┘", 5),
        ("██████████/██S • ████/██    F ██/██████████", 3),
    ] {
        assert_eq!(moves(&maze(text).0), Some(expected), "{text}");
    }
}

#[test]
fn drawings_in_every_style_are_the_same_maze() {
    let (expected, ends) = maze("+--+--+--+/|S |     |/+  +  +  +/|     | F|/+--+--+--+");
    for text in [
        "*--*--*--*/|S |     |/*  *  *  */|     | E|/*--*--*--*",
        ".--.--.--./|S |     |/:  :  :  :/|     | E|/:--:--:--:",
        "+--------+/|S |     |/|  +  +  |/|     | E|/+--------+",
        "+--+--+--+/|A |     |/+  +  +  +/|     |B |/+--+--+--+",
        "+--+--+--+/|S |*****|/+* +* + *+/|*****| E|/+--+--+--+",
        "+--+--+--+/|S |     |/|  |     |/+  +  +  +/|     | E|/|     |  |/+--+--+--+",
        " - - - /|S|. .|/       /|. .|F|/ - - - ",
        "_______/| |   |/|___|_|",
        " _ _ _/| |   |/|_ _|_|",
        ".__.__.__./|  |     |/|__.__|__|",
        "┌───┬───────┐/│ S │ • • • │/│ • ╵ • ╷ • │/│ • • • │ F │/└───────┴───┘",
        "╔═╦═══╗/║ ║   ║/║ ║ ║ ║/║   ║ ║/╚═══╩═╝",
        "┌─┬───┐/│ ╵ ╷ │/└───┴─┘",
    ] {
        let (file, found) = maze(text);
        assert!(file.maze() == expected.maze() && file.format() == Format::Art, "{text}");
        assert_eq!((found.start(), found.goals()), (ends.start(), ends.goals()), "{text}");
    }
    assert_eq!(moves(&maze("+--+--+/S  |  |/+  +  +/|     |/+--+ E+").0), Some(2));
}

#[test]
fn no_path_is_invented() {
    for text in [
        "*******/*S.*.E*/*******",
        "0000000/0210130/0110110/0000000",
        "qqqqqqq/qAjqjjq/qjjqjBq/qqqqqqq",
        "1111111/1200111/1001131/1111111",
        "1 1 0 0/0 1 0 0/0 1 1 0/0 0 1 1",
    ] {
        assert_eq!(moves(&maze(text).0), None, "{text}");
    }
}

#[test]
fn what_cannot_be_explained_is_refused_and_named() {
    for (text, cause) in [
        ("1,9,1/1,9,1/1,1,1", "`1` and `9`; costs"),
        ("1,9,9,1/1,9,1,1/1,1,1,1", "which of `1` and `9` is the wall"),
        ("#####/#@.+#/#####/-----/#####/#*.+#/#####", "`@`, `+` and `*`"),
        ("#########/#S.a#a.E#/#########", "`S`, `a` and `E`"),
        ("######/#S123#/#321E#/######", "costs"),
        ("# # 2 3 S/1 1 # 2 1/3 # # 3 1/E 2 3 1 2", "costs"),
        ("1 1/2 3/...../..#../...../.....", "more than one way"),
        ("0 0/2 2/#####/#...#/#####", "do not put both ends on floor"),
        ("7 8 9/*****/*...*/*****", "not just its size"),
        ("9 9/*****/*S.E*/*****", "gives the size as 9 by 9"),
        ("*****/*S.E*/*****//*****/*...*/*****", "empty line"),
        ("*****/*S..*/*..*/*..E*/*****", "4 tiles, but most have 5"),
        ("0 0 1 1 1 1/0 1 1 1 1 1/1 0 1 1 1 1/1 1 1 1 1 1/2 0 1 1 1 1", "list every cell"),
        ("cell,E,W,N,S/\"(1, 1)\",1,0,0,0/\"(1, 2)\",0,0,0,0", "must agree"),
        ("rows(1)./columns(2)./wall(1,1,right).", "must agree"),
        ("rows(1)./columns(2)./wall(1,3,top).", "outside the maze"),
        ("rows(1)./columns(2)./wall(1,1,up).", "top, left, right or bottom"),
        ("version 1/0\tarena.map\t49\t49\t1\t11\t1\t12\t1", "scenario list"),
    ] {
        let error = read(text.replace('/', "\n").as_bytes()).expect_err(text).to_string();
        assert!(error.contains(cause) && !error.contains("Incorrect input"), "{text}: {error}");
    }
}

#[test]
fn one_typing_mistake_in_a_course_file_is_located_in_its_format() {
    let mut generator = Generator::new(4, 5);
    generator.gates = true;
    let made = generator.generate(1).unwrap();
    let typed = [Format::Hex, Format::Sfx, Format::Points, Format::Floorplan, Format::Csv];
    for (format, slip) in
        typed.into_iter().flat_map(|format| [b'l', b'O', b'?', b'7'].map(|slip| (format, slip)))
    {
        let clean = exported(&made.maze, &made.endpoints, format);
        let is_tile = |byte: u8| byte.is_ascii_hexdigit() && byte != b'F' || byte == b'X';
        for at in (0..clean.len())
            .filter(|&at| is_tile(clean[at]) && (format, slip) != (Format::Hex, b'7'))
        {
            // A letter before a list's first tile is taken for its name, so the next row is blamed.
            if format == Format::Floorplan && at == 2 {
                continue;
            }
            let mut text = clean.clone();
            text[at] = slip;
            let line = 1 + text[..at].iter().filter(|&&byte| byte == b'\n').count();
            match read(&text) {
                Err(error) => assert_eq!(
                    (error.format(), error.location().unwrap().0),
                    (Some(format), line),
                    "{error}"
                ),
                // A lone symbol in one of two gates is as good as a mark there.
                Ok(file) => assert!(
                    clean[at] == b'0'
                        && file.maze() == read(&clean).unwrap().maze()
                        && [1, 9].contains(&line),
                    "{}",
                    String::from_utf8_lossy(&text)
                ),
            }
        }
    }
}

#[test]
fn notes_say_what_was_guessed_and_what_else_it_may_be() {
    for (text, format, note) in [
        (
            "*****/*P K*/*****",
            Format::Tiles,
            "read as tiles, with walls `*`, start `P` and goal `K` (change with --walls and --marks)",
        ),
        ("#####/#a b#/#####", Format::Ascii, "start `a` and goal `b`"),
        ("#####/#  ?#/#####", Format::Ascii, "the corners or the gaps in the border give the ends"),
        ("o---o---o/|       |/o---o---o", Format::Art, "--start bottom-left --goal centre"),
        ("1,1,0,0/0,1,0,0/0,1,1,0/0,0,1,1", Format::Csv, "--walls 0"),
        ("0000000/0211110/0000010/0311110/0000000", Format::Tiles, "--from points"),
        ("0100100/0211110/0000010/0311110/0000000", Format::Points, "--from tiles"),
    ] {
        let (file, _) = maze(text);
        assert!(matches!(file.notes(), [only] if only.text.contains(note)), "{:?}", file.notes());
        assert_eq!(file.format(), format, "{text}");
    }
    let mut reader = Reader::default();
    reader.prefer_points = true;
    assert_eq!(reader.read(b"0000\n0210\n0310\n0000\n").unwrap().format(), Format::Points);
}

#[test]
fn the_user_overrules_the_guess() {
    for (text, walls, marks, expected) in [
        ("1,1,0,0/0,1,0,0/0,1,1,0/0,0,1,1", "0", "", 6),
        ("1,9,1/1,9,1/1,2,3", "9", "", 1),
        ("######/#D..F#/#.####/#...S#/######", "", "DS", 5),
        ("#######/#S~~.E#/#.TT..#/#.....#/#######", "#~T", "", 8),
        ("-1 7 1/-1 -1 1/8 1 1", "-1", "7,8", 5),
        ("+--+--+--+/|S |F  x |/+  +  +--+/|        |/+--+--+--+", "", "Sx", 4),
    ] {
        assert_eq!(moves(&told(text, walls, marks).unwrap()), Some(expected), "{text}");
    }
    assert_eq!(told("*****/*P K*/*****", "*", "PK").unwrap().notes(), []);
    assert!(
        told("*****/*P K*/*****", "", "PQ").unwrap_err().to_string().contains("`Q` is nowhere")
    );
    assert!(told("*****/*P K*/*****", "#", "PK").unwrap().notes()[0].is_warning);
}

#[test]
fn a_micromouse_runs_from_the_bottom_left_to_the_centre() {
    let walls = |x: u8, y: u8| {
        u8::from(y == 15) | u8::from(x == 15) << 1 | u8::from(y == 0) << 2 | u8::from(x == 0) << 3
    };
    let open: Vec<u8> = (0..=255).map(|index| walls(index / 16, index % 16)).collect();
    let file = read(&open).unwrap();
    let ends = file.endpoints(None, None).unwrap();
    assert_eq!(
        (file.format(), ends.start(), ends.goals().len()),
        (Format::Mms, Position::new(15, 0), 4)
    );
    assert_eq!(moves(&file), Some(14));
}

#[test]
fn prolog_as_it_is_typed() {
    let text = "/* A maze\n   of two cells */\n:- dynamic wall/3.\n% sizes\ncolumns(2). rows( 1 ).\n\
                wall(1, 1, right). wall(1,2,left). % shared\n";
    assert!(read(text.as_bytes()).unwrap().maze() == read_as(Format::Hex, b"42").maze());
}
