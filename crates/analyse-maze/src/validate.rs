//! `--validate`: holding mazes to their course's rules.

use maze_cli::{Answer, Destination, Failure, Source, report};
use maze_core::{Format, Reader};

/// Judges every maze, even after one that cannot be read.
pub(crate) fn run(
    sources: &[Source],
    reader: Reader,
    destination: &Destination,
) -> Result<Answer, Failure> {
    let (mut lines, mut all_kept, mut all_read) = (Vec::new(), true, true);
    for source in sources {
        match broken_rules(source, reader) {
            Ok((format, broken)) if broken.is_empty() => {
                lines.push(format!("{source}: OK as {}", format.name()))
            }
            Ok((format, broken)) => {
                all_kept = false;
                lines.extend(
                    broken.iter().map(|rule| format!("{source}: as {}, {rule}", format.name())),
                );
            }
            Err(failure) => {
                all_read = false;
                report(failure);
            }
        }
    }
    destination.write(|out| lines.iter().try_for_each(|line| writeln!(out, "{line}")))?;
    if all_read { Ok(all_kept.into()) } else { Err(Failure::Reported) }
}

fn broken_rules(source: &Source, reader: Reader) -> Result<(Format, Vec<String>), Failure> {
    let file = match source.parse(reader, &source.read_maze()?) {
        Ok(file) => file,
        Err(error) => {
            let broken = error.format().zip(error.broken_rule());
            return broken
                .map(|(format, rule)| (format, vec![rule.into()]))
                .ok_or_else(|| source.explain(&error, reader));
        }
    };
    let no_course = || {
        Failure::at(
            source,
            format_args!(
                "{} is none of the five course formats, so it has no rules to keep",
                file.format().name()
            ),
        )
    };
    Ok((file.format(), maze_core::broken_rules(&file)?.ok_or_else(no_course)?))
}
