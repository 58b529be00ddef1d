//! A scene, or a window on it, as lines of text.

use std::ops::Range;

use maze_core::{Direction, Error, Position};

use super::glyph::{Glyph, Ink};
use crate::Scene;
use crate::layer::Spot;

/// A scene as lines of text: the `box` picture, and the screen of the game and the animation.
#[derive(Clone, Debug)]
pub struct View<'a> {
    scene: &'a Scene<'a>,
    color: bool,
    /// The places shown. For lines a place is a spot; for blocks it is a tile or a piece of frame.
    rows: Range<usize>,
    columns: Range<usize>,
    /// Where the light is, and how many cells it reaches.
    lamp: Option<(Spot, usize)>,
    start: Option<Spot>,
    goals: Vec<Spot>,
}

impl<'a> View<'a> {
    /// The whole scene, with a terminal's colours or without.
    pub fn new(scene: &'a Scene, color: bool) -> Self {
        let places = |cells: usize| match (scene.is_blocks(), scene.is_framed) {
            (false, _) => 0..2 * cells + 1,
            (true, false) => 1..cells + 1,
            (true, true) => 0..cells + 2,
        };
        let spot =
            |&square: &Position| scene.maze.is_floor(square).then(|| scene.form.spot(square));
        let (start, goals) = (
            spot(&scene.endpoints.start()),
            scene.endpoints.goals().iter().filter_map(spot).collect(),
        );
        let (rows, columns) = (places(scene.cells().rows()), places(scene.cells().columns()));
        Self { scene, color, rows, columns, lamp: None, start, goals }
    }

    /// Only as much as fits this many lines and characters, as nearly centred on a square as the
    /// maze's edges allow.
    pub fn around(mut self, square: Position, lines: usize, characters: usize) -> Self {
        let centre = self.place_of(square);
        let window = |all: Range<usize>, centre: usize, length: usize| {
            let last_start = all.end.saturating_sub(length).max(all.start);
            let start = centre.saturating_sub(length / 2).clamp(all.start, last_start);
            start..all.end.min(start + length)
        };
        self.rows = window(self.rows, centre.row, lines);
        // Places are two characters wide on average.
        if self.width() > characters {
            self.columns = window(self.columns, centre.column, characters.saturating_sub(1) / 2);
        }
        self
    }

    /// Hides all that is more than `reach` cells from a square, but for the goals and the path.
    pub fn in_fog(self, square: Position, reach: usize) -> Self {
        Self { lamp: Some((self.scene.form.spot(square), reach)), ..self }
    }

    /// How many lines it has.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// How many characters its longest line may have.
    pub fn width(&self) -> usize {
        self.columns.clone().map(|column| self.width_of(column)).sum()
    }

    /// Whether a square is in view, and not within a few places of an edge that hides more.
    pub fn comfortably_shows(&self, square: Position) -> bool {
        let (place, whole) = (self.place_of(square), Self::new(self.scene, self.color));
        let is_inside = |at: usize, shown: &Range<usize>, all: &Range<usize>| {
            let margin = shown.len() / 4;
            (shown.start == all.start || at >= shown.start + margin)
                && (shown.end == all.end || at + margin < shown.end)
        };
        is_inside(place.row, &self.rows, &whole.rows)
            && is_inside(place.column, &self.columns, &whole.columns)
    }

    /// Its lines, with what `overlay` puts on each of the maze's own squares.
    pub fn lines(&self, overlay: impl Fn(Position) -> Option<Ink>) -> Result<Vec<String>, Error> {
        (0..self.height()).map(|number| self.line(number, &overlay)).collect()
    }

    pub(super) fn line(
        &self,
        number: usize,
        overlay: &impl Fn(Position) -> Option<Ink>,
    ) -> Result<String, Error> {
        /// Enough for a place, its colours, and their end.
        const PLACE_BYTES: usize = 64;
        let (mut line, mut before) = (String::new(), Glyph::BLANK);
        for column in self.columns.clone() {
            line.try_reserve(PLACE_BYTES).map_err(|_| Error::OutOfMemory)?;
            let place = Position::new(self.rows.start + number, column);
            let glyph = self.glyph(self.spot_of(place), overlay);
            if self.color {
                glyph.change_colours(std::mem::replace(&mut before, glyph), &mut line);
            }
            glyph.write(self.width_of(column), &mut line);
        }
        Glyph::BLANK.change_colours(before, &mut line);
        line.truncate(line.trim_end_matches(' ').len());
        Ok(line)
    }

    fn place_of(&self, square: Position) -> Position {
        if self.scene.is_blocks() {
            Position::new(square.row + 1, square.column + 1)
        } else {
            self.scene.form.spot(square)
        }
    }

    #[inline]
    fn spot_of(&self, place: Position) -> Spot {
        if !self.scene.is_blocks() {
            return place;
        }
        let along = |place: usize, cells: usize| (2 * place).saturating_sub(1).min(2 * cells);
        Spot::new(
            along(place.row, self.scene.cells().rows()),
            along(place.column, self.scene.cells().columns()),
        )
    }

    #[inline]
    fn width_of(&self, column: usize) -> usize {
        match self.scene.is_blocks() {
            true if column == 0 || column > self.scene.cells().columns() => 1,
            true => 2,
            false => 1 + 2 * (column % 2),
        }
    }

    #[inline]
    fn glyph(&self, spot: Spot, overlay: &impl Fn(Position) -> Option<Ink>) -> Glyph {
        let ink = self.ink(spot, overlay);
        let glyph = match ink {
            Some(ink @ (Ink::Player | Ink::Hint)) => Some(ink.into()),
            _ => self.mark(spot),
        };
        if glyph.is_none() && self.is_in_fog(spot) {
            return Glyph::FOG;
        }
        let glyph = glyph
            .or_else(|| self.wall(spot))
            .or_else(|| self.analysis(spot))
            .or(ink.map(Glyph::from));
        match self.heat(spot) {
            heat @ Some(_) if self.color => Glyph { heat, ..glyph.unwrap_or(Glyph::BLANK) },
            Some(level) if is_centre(spot) => glyph.unwrap_or(Glyph::heat_digit(level)),
            _ => glyph.unwrap_or(Glyph::BLANK),
        }
    }

    /// The overlay's ink. The opening between two cells takes what both have.
    #[inline]
    fn ink(&self, spot: Spot, overlay: &impl Fn(Position) -> Option<Ink>) -> Option<Ink> {
        let (form, first) = (&self.scene.form, self.scene.form.spot(Position::new(0, 0)));
        if form.is_lattice() {
            return overlay(Position::new(
                spot.row.checked_sub(first.row)?,
                spot.column.checked_sub(first.column)?,
            ));
        }
        let ink = overlay(Position::new(spot.row / 2, spot.column / 2))?;
        let before = || {
            overlay(Position::new(spot.row.checked_sub(1)? / 2, spot.column.checked_sub(1)? / 2))
        };
        (is_centre(spot) || !self.scene.walls.contains(spot) && before() == Some(ink))
            .then_some(ink)
    }

    #[inline]
    fn mark(&self, spot: Spot) -> Option<Glyph> {
        let scene = self.scene;
        if scene.fault.is_some_and(|square| scene.form.spot(square) == spot) {
            Some(Glyph::FAULT)
        } else if self.start == Some(spot) {
            Some(Glyph::START)
        } else if self.goals.binary_search(&spot).is_ok() {
            Some(Glyph::GOAL)
        } else {
            scene.path.as_ref().is_some_and(|(_, path)| path.contains(spot)).then_some(Glyph::PATH)
        }
    }

    #[inline]
    fn wall(&self, spot: Spot) -> Option<Glyph> {
        let (cells, walls) = (self.scene.cells(), &self.scene.walls);
        let joint = |has: &dyn Fn(Spot) -> bool| {
            Glyph::joint(
                (0..4).map(|bit| usize::from(has(spot.step(Direction::ALL[bit]))) << bit).sum(),
            )
        };
        if !self.scene.is_blocks() {
            return walls.contains(spot).then(|| joint(&|next| walls.contains(next)));
        }
        let (bottom, right) = (2 * cells.rows(), 2 * cells.columns());
        let is_frame = |at: Spot| {
            at.row <= bottom
                && at.column <= right
                && (at.row.is_multiple_of(bottom) || at.column.is_multiple_of(right))
        };
        if self.scene.is_framed && is_frame(spot) {
            return Some(joint(&is_frame));
        }
        (!cells.is_floor(Position::new(spot.row / 2, spot.column / 2))).then_some(Glyph::BLOCK)
    }

    #[inline]
    fn analysis(&self, spot: Spot) -> Option<Glyph> {
        let (analysis, paths) = self.scene.analysis.as_ref()?;
        let halved = Position::new(spot.row / 2, spot.column / 2);
        match (spot.row % 2, spot.column % 2) {
            _ if paths.contains(spot) => Some(Glyph::ENTRY_EXIT),
            (0, 0) => analysis.pillars.contains(halved).then_some(Glyph::PILLAR),
            (1, 1) => analysis.cul_de_sacs.contains(halved).then_some(Glyph::CUL_DE_SAC),
            _ => None,
        }
    }

    #[inline]
    fn heat(&self, spot: Spot) -> Option<usize> {
        let level = self.scene.heat(Position::new(spot.row / 2, spot.column / 2))?;
        (!self.scene.walls.contains(spot)).then_some(level)
    }

    #[inline]
    fn is_in_fog(&self, spot: Spot) -> bool {
        self.lamp.is_some_and(|(lamp, reach)| {
            let (down, across) =
                (lamp.row.abs_diff(spot.row) as f64, lamp.column.abs_diff(spot.column) as f64);
            down.hypot(across) > 2.0 * reach as f64 + 1.5
        })
    }
}

#[inline]
fn is_centre(spot: Spot) -> bool {
    spot.row % 2 == 1 && spot.column % 2 == 1
}
