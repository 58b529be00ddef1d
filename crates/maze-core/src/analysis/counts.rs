//! The six counts and the course's sentences for them.

use std::fmt;

/// The six counts. They display as the UNSW course's six sentences, a line each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Openings in the border.
    pub gates: usize,
    /// Groups of walls that touch.
    pub wall_sets: usize,
    /// Cells from which no gate can be reached.
    pub inaccessible_points: usize,
    /// Connected groups of cells that have a gate.
    pub accessible_areas: usize,
    /// Connected groups of accessible cells that lead nowhere.
    pub cul_de_sac_sets: usize,
    /// Accessible areas with exactly two gates and no loop.
    pub entry_exit_paths: usize,
}

impl fmt::Display for Counts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut say = |count: usize, none: &str, one: &str, many: &str| match count {
            0 => writeln!(formatter, "The maze has no {none}."),
            1 => writeln!(formatter, "The maze has {one}."),
            _ => writeln!(formatter, "The maze has {count} {many}."),
        };
        say(self.gates, "gate", "a single gate", "gates")?;
        say(
            self.wall_sets,
            "wall",
            "walls that are all connected",
            "sets of walls that are all connected",
        )?;
        say(
            self.inaccessible_points,
            "inaccessible inner point",
            "a unique inaccessible inner point",
            "inaccessible inner points",
        )?;
        say(
            self.accessible_areas,
            "accessible area",
            "a unique accessible area",
            "accessible areas",
        )?;
        say(
            self.cul_de_sac_sets,
            "accessible cul-de-sac",
            "accessible cul-de-sacs that are all connected",
            "sets of accessible cul-de-sacs that are all connected",
        )?;
        say(
            self.entry_exit_paths,
            "entry-exit path with no intersection not to cul-de-sacs",
            "a unique entry-exit path with no intersection not to cul-de-sacs",
            "entry-exit paths with no intersections not to cul-de-sacs",
        )
    }
}
