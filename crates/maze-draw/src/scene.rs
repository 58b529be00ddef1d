//! A maze and what is shown on it.

use maze_core::{Analysis, CellForm, Direction, Endpoints, Error, Maze, Path, Position};
use maze_core::{Distances, Walls};

use crate::colour::Colour;
use crate::layer::{Layer, Spot, centre_of};

/// A maze with its start and goals, and whatever else a picture should show on it.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) endpoints: &'a Endpoints,
    pub(crate) form: CellForm<'a>,
    pub(crate) walls: Layer,
    /// Whether blocks need a line round them to show where the maze ends.
    pub(crate) is_framed: bool,
    pub(crate) path: Option<(Path, Layer)>,
    pub(crate) fault: Option<Position>,
    /// The analysis, and its entry-exit paths.
    pub(crate) analysis: Option<(Analysis, Layer)>,
    distances: Option<Distances>,
}

impl<'a> Scene<'a> {
    /// The maze with its start and goals marked.
    pub fn new(maze: &'a Maze, endpoints: &'a Endpoints) -> Result<Self, Error> {
        let form = CellForm::of(maze)?;
        let cells = form.cells();
        // Outside a shape there is only paper.
        let walls = Layer::of_walls(cells, Walls::BesideFloor)?;
        let is_framed = cells.is_tiles() && maze.gates().count() > maze.rows() + maze.columns();
        Ok(Self {
            maze,
            endpoints,
            form,
            walls,
            is_framed,
            path: None,
            fault: None,
            analysis: None,
            distances: None,
        })
    }

    /// Shows a path, in place of any other.
    pub fn show_path(&mut self, path: Path) -> Result<(), Error> {
        let layer = match self.path.take() {
            // A game shows a new path at each move, so the layer is used again.
            Some((old, mut layer)) => {
                self.trace(&old, &mut layer, false);
                self.trace(&path, &mut layer, true);
                layer
            }
            None => self.layer_along(&path)?,
        };
        self.path = Some((path, layer));
        Ok(())
    }

    /// Marks the square at which a solution goes wrong.
    pub fn show_fault(&mut self, square: Position) {
        self.fault = Some(square).filter(|&square| self.maze.contains(square));
    }

    /// Shows pillars, cul-de-sacs and entry-exit paths.
    pub fn show_analysis(&mut self) -> Result<(), Error> {
        let (analysis, cells) = (Analysis::of(&self.form)?, self.cells());
        let mut paths = Layer::for_paths(cells)?;
        for cell in analysis.entry_exit_cells.iter() {
            paths.set(centre_of(cell), true);
            for side in Direction::ALL {
                let goes_on = analysis.entry_exit_cells.contains(cell.step(side))
                    || !cells.contains(cell.step(side));
                paths.set(centre_of(cell).step(side), goes_on && cells.is_open(cell, side));
            }
        }
        self.analysis = Some((analysis, paths));
        Ok(())
    }

    /// Colours each square by its distance from the start.
    pub fn show_heatmap(&mut self) -> Result<(), Error> {
        self.distances =
            Some(Distances::measure(self.cells(), self.form.nearest_cell(self.endpoints.start()))?);
        Ok(())
    }

    /// Leaves out a wall between the outside of a shaped maze and its start or a goal. The maze
    /// itself can have gates only in its rectangular border.
    pub fn show_gates_in_outline(&mut self) {
        let doors: Vec<Spot> = self
            .ends()
            .filter(|end| end.gate.is_none())
            .filter_map(|end| {
                let cell = self.form.cell(end.square).filter(|_| !self.is_blocks())?;
                let side = end
                    .sides()
                    .into_iter()
                    .find(|&side| !self.cells().is_floor(cell.step(side)))?;
                Some(centre_of(cell).step(side))
            })
            .collect();
        doors.into_iter().for_each(|door| self.walls.set(door, false));
    }

    /// The same scene with a shortest path, or with no path if there is none.
    pub(crate) fn answer(&self) -> Result<Self, Error> {
        let mut answer = Self { path: None, fault: None, ..self.clone() };
        if let Some(path) = maze_core::solve(self.maze, self.endpoints)? {
            answer.show_path(path)?;
        }
        Ok(answer)
    }

    pub(crate) fn cells(&self) -> &Maze {
        self.form.cells()
    }

    /// Whether walls are drawn as solid squares rather than as lines.
    pub(crate) fn is_blocks(&self) -> bool {
        self.cells().is_tiles()
    }

    pub(crate) fn has_heatmap(&self) -> bool {
        self.distances.is_some()
    }

    /// How far a cell is from the start, as one of the palette's heat levels.
    #[inline]
    pub(crate) fn heat(&self, cell: Position) -> Option<usize> {
        let distances = self.distances.as_ref()?;
        Some(distances.to(cell)? * (Colour::HEAT_LEVELS - 1) / distances.greatest().max(1))
    }

    fn layer_along(&self, path: &Path) -> Result<Layer, Error> {
        let mut layer = Layer::for_paths(self.cells())?;
        self.trace(path, &mut layer, true);
        Ok(layer)
    }

    /// Puts each spot of a path in a layer, or takes it out.
    fn trace(&self, path: &Path, layer: &mut Layer, present: bool) {
        let spots_a_move = if self.form.is_lattice() { 1 } else { 2 };
        let mut spot = self.form.spot(path.start());
        layer.set(spot, present);
        for way in path.moves().iter().flat_map(|&way| std::iter::repeat_n(way, spots_a_move)) {
            spot = spot.step(way);
            layer.set(spot, present);
        }
    }

    /// The start and the goals that are not solid.
    pub(crate) fn ends(&self) -> impl Iterator<Item = End> {
        let goals = self.endpoints.goals().iter().map(|&goal| (goal, false));
        let open = std::iter::once((self.endpoints.start(), true))
            .chain(goals)
            .filter(|&(at, _)| self.maze.is_floor(at));
        open.map(|(square, is_start)| {
            let end = End { square, is_start, gate: None };
            let gate = self.form.cell(square).filter(|_| !self.is_framed).and_then(|cell| {
                let is_gate = |&side: &Direction| {
                    let leads_out = if self.is_blocks() {
                        !self.cells().contains(cell.step(side))
                    } else {
                        !self.cells().is_floor(cell.step(side))
                    };
                    leads_out && !self.walls.contains(centre_of(cell).step(side))
                };
                end.sides().into_iter().find(is_gate).map(|side| (centre_of(cell).step(side), side))
            });
            End { gate, ..end }
        })
    }
}

/// The start or a goal.
#[derive(Clone, Copy)]
pub(crate) struct End {
    pub(crate) square: Position,
    pub(crate) is_start: bool,
    /// The gap in the wall beside it, and the way out through that.
    pub(crate) gate: Option<(Spot, Direction)>,
}

impl End {
    /// The sides on which its gate may be, likeliest first.
    fn sides(self) -> [Direction; 4] {
        Direction::ALL.map(|side| if self.is_start { side } else { side.opposite() })
    }

    pub(crate) fn colour(self) -> Colour {
        if self.is_start { Colour::START } else { Colour::GOAL }
    }
}
