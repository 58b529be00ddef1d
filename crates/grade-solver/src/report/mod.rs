//! The five reports.

mod junit;
mod table;

use std::io::{self, Write};

use maze_cli::Destination;
use serde::Serialize;
use serde_json::json;

use crate::arguments::Report;
use crate::judge::{Mark, Verdict};

pub(crate) fn implied_by(destination: &Destination) -> Report {
    match destination.extension().as_deref() {
        Some("json") => Report::Json,
        Some("csv") => Report::Csv,
        Some("xml") => Report::Junit,
        _ => Report::Table,
    }
}

pub(crate) fn write(
    kind: Report,
    marks: &[Mark],
    color: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    match kind {
        Report::Table => table::write(marks, color, out),
        Report::Json => {
            write_json(&Summary { passed: passed(marks), total: marks.len(), cases: marks }, out)
        }
        Report::Csv => write_csv(marks, out),
        Report::Junit => junit::write(marks, out),
        Report::Gradescope => write_json(&gradescope(marks), out),
    }
}

fn passed(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.verdict == Verdict::Ok).count()
}

#[derive(Serialize)]
struct Summary<'a> {
    passed: usize,
    total: usize,
    cases: &'a [Mark],
}

fn write_json(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Gradescope's `results.json`, at a point a maze.
fn gradescope(marks: &[Mark]) -> impl Serialize {
    let test = |mark: &Mark| {
        let (is_ok, verdict): (bool, &str) = (mark.verdict == Verdict::Ok, mark.verdict.into());
        json!({
            "name": mark.maze,
            "score": u8::from(is_ok),
            "max_score": 1,
            "status": if is_ok { "passed" } else { "failed" },
            "output": format!("{verdict}: {}", mark.message),
            "output_format": "text",
        })
    };
    json!({ "score": passed(marks), "tests": marks.iter().map(test).collect::<Vec<_>>() })
}

fn write_csv(marks: &[Mark], out: &mut dyn Write) -> io::Result<()> {
    // A spreadsheet would run a cell that starts with one of these as a formula.
    let as_text = |text: &str| {
        format!("{}{text}", if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" })
    };
    let mut table = csv::Writer::from_writer(out);
    table.write_record([
        "maze", "verdict", "message", "seconds", "fault", "step", "moves", "messages",
    ])?;
    for mark in marks {
        table.serialize((
            as_text(&mark.maze),
            mark.verdict,
            as_text(&mark.message),
            mark.seconds,
            mark.fault,
            mark.step,
            mark.moves,
            mark.messages,
        ))?;
    }
    table.flush()
}
