//! Writing new mazes to a target.

use std::cell::Cell;

use maze_cli::{Destination, Failure, Renderer, Target, warn};
use maze_core::{Algorithm, Batch, Checker, Export, Format, Generated, Generator, Place};

pub(crate) struct Writer<'a> {
    pub(crate) target: Target,
    pub(crate) renderer: Renderer<'a>,
    pub(crate) generator: &'a Generator,
    /// A warning is given once, not for each maze of a batch.
    pub(crate) has_warned: Cell<bool>,
}

impl Writer<'_> {
    /// Refuses a batch that could not be made or written, before the time is spent on carving it.
    pub(crate) fn check(&self, batch: &Batch) -> Result<(), Failure> {
        let (blank, generator) = (batch.blank()?, self.generator);
        let Target::Maze(format) = self.target else {
            return self.renderer.check(&blank.maze);
        };
        let has_final_ends = !generator.is_shaped()
            && ![generator.start, generator.goal]
                .iter()
                .any(|end| matches!(end, Some(Place::Farthest | Place::Random)))
            && ![Algorithm::Scatter, Algorithm::RandomWalls].contains(&generator.algorithm);
        let export = Export::new(&blank.maze, &blank.endpoints, format)?;
        if has_final_ends && self.needs_its_ends() && !export.keeps_endpoints() {
            return Err(refusal(&blank, format));
        }
        Ok(())
    }

    pub(crate) fn write(&self, made: &Generated, destination: &Destination) -> Result<(), Failure> {
        let staged = match self.target {
            Target::Maze(format) => {
                Renderer::export(&self.export(made, format)?, format, destination)
            }
            Target::Picture(picture) => self.renderer.draw(
                picture,
                &[(&made.maze, &made.endpoints, Checker::default())],
                destination,
            ),
        };
        staged?.commit()
    }

    /// Whether the maze would not be what was asked for with other ends.
    fn needs_its_ends(&self) -> bool {
        let generator = self.generator;
        generator.start.is_some()
            || generator.goal.is_some()
            || generator.is_shaped()
            || generator.unsolvable
    }

    fn export<'m>(&self, made: &'m Generated, format: Format) -> Result<Export<'m>, Failure> {
        let export = Export::new(&made.maze, &made.endpoints, format)?;
        if export.keeps_endpoints() {
            return Ok(export);
        } else if self.needs_its_ends() {
            return Err(refusal(made, format));
        }
        // Random walls promise nothing about a path, so any endpoints will do.
        if self.generator.algorithm != Algorithm::RandomWalls && !self.has_warned.replace(true) {
            warn(format_args!("{}, so a reader will choose others", cannot_store(made, format)));
        }
        Ok(export)
    }
}

fn cannot_store(Generated { endpoints, .. }: &Generated, format: Format) -> String {
    format!(
        "{} cannot store the start {} and the goal {}",
        format.name(),
        endpoints.start(),
        endpoints.goals()[0]
    )
}

fn refusal(made: &Generated, format: Format) -> Failure {
    let can_store = |other: &&Format| {
        Export::new(&made.maze, &made.endpoints, **other)
            .is_ok_and(|export| export.keeps_endpoints())
    };
    let others: Vec<&str> = Format::ALL
        .iter()
        .filter(can_store)
        .map(|other| other.name())
        .chain(["a picture"])
        .collect();
    Failure::new(format!("{}; use --to {}", cannot_store(made, format), others.join(", ")))
}
