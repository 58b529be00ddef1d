//! JUnit XML, which CI systems show.

use std::io::{self, Write};

use crate::judge::{Mark, Verdict};

pub(super) fn write(marks: &[Mark], out: &mut dyn Write) -> io::Result<()> {
    let (tests, seconds) = (marks.len(), marks.iter().map(|mark| mark.seconds).sum::<f64>());
    let failures = tests - super::passed(marks);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<testsuite name="grade-solver" tests="{tests}" failures="{failures}" errors="0" time="{seconds:.3}">"#
    )?;
    for mark in marks {
        write!(
            out,
            r#"  <testcase classname="grade-solver" name="{}" time="{:.3}""#,
            escape(&mark.maze),
            mark.seconds
        )?;
        if mark.verdict == Verdict::Ok {
            writeln!(out, "/>")?;
        } else {
            let (verdict, message): (&str, _) = (mark.verdict.into(), escape(&mark.message));
            writeln!(
                out,
                ">\n    <failure type=\"{verdict}\" message=\"{message}\">{message}</failure>\n  </testcase>"
            )?;
        }
    }
    writeln!(out, "</testsuite>")
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
