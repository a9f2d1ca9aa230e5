//! The one model that every format is read into.

mod builder;
pub(crate) mod clock;
mod raster;

use std::sync::Arc;

pub use builder::ProblemBuilder;

use crate::grid::Cell;
use crate::{Field, Grid, Position};
use raster::Raster;

/// How exits behave. The judges' problems differ in this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ExitRule {
    /// Spreading fire never enters an exit, so it cannot pass through one either.
    #[default]
    Fireproof,
    /// An exit burns like any other cell.
    Burns,
    /// An exit burns, and stepping off it takes one more step, which fire cannot stop.
    StepOff,
    /// An exit burns, but may be entered until a step after that: there the walker wins a tie.
    WalkerWinsTie,
}

/// A grid with its starts, exits and hazards, and the way of walking. It is valid by construction.
///
/// Build one, [read](crate::Reader) some, or parse a text that holds exactly one:
///
/// ```
/// use getaway::{Grid, Problem, Solver};
///
/// let grid = Grid::from_fn([1, 10, 10], |_| true)?;
/// let problem = Problem::builder(&grid).starts([[0, 0, 0]]).exits([[0, 9, 9]]).build()?;
/// assert_eq!(Solver::new().time(&problem)?, Some(18.0));
///
/// let drawn: Problem = "*..S.E".parse()?;
/// assert_eq!(drawn.fires().collect::<Vec<_>>(), [[0, 0, 0]]);
/// # Ok::<(), getaway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    /// The grid as given, and with infinite costs as walls.
    drawn_grid: Grid,
    pub(crate) grid: Grid,
    /// Marks are open cells, sorted and distinct.
    pub(crate) starts: Arc<Vec<Cell>>,
    pub(crate) exits: Arc<Vec<Cell>>,
    pub(crate) fires: Arc<Vec<Cell>>,
    pub(crate) exits_are_border: bool,
    pub(crate) exit_rule: ExitRule,
    pub(crate) delay: f64,
    pub(crate) fire_pace: f64,
    pub(crate) step_time: f64,
    pub(crate) diagonals: bool,
    pub(crate) costs: Option<Raster>,
    pub(crate) hazard: Option<Raster>,
}

impl Problem {
    /// Starts a problem on a grid, with no marks yet. The grid is shared, not copied.
    pub fn builder(grid: &Grid) -> ProblemBuilder {
        ProblemBuilder::new(Self::with_marks(grid.clone(), [vec![], vec![], vec![]]))
    }

    /// A problem from starts, exits and fires that are known to be open, sorted and distinct.
    pub(crate) fn with_marks(grid: Grid, marks: [Vec<Cell>; 3]) -> Self {
        let [starts, exits, fires] = marks.map(Arc::new);
        Self {
            drawn_grid: grid.clone(),
            grid,
            starts,
            exits,
            fires,
            exits_are_border: false,
            exit_rule: ExitRule::default(),
            delay: 0.0,
            fire_pace: 1.0,
            step_time: 1.0,
            diagonals: false,
            costs: None,
            hazard: None,
        }
    }

    /// Starts a problem that is like this one. Nothing of the map's size is copied or checked again.
    ///
    /// ```
    /// let problem: getaway::Problem = "*..S.E".parse()?;
    /// let late = problem.to_builder().delay(3.0).build()?;
    /// assert_eq!(getaway::Solver::new().time(&late)?, None);
    /// # Ok::<(), getaway::Error>(())
    /// ```
    pub fn to_builder(&self) -> ProblemBuilder {
        ProblemBuilder::new(self.clone())
    }

    /// The walls and stairs. A cell of infinite cost is a wall here.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the walker may start, in row-major order.
    pub fn starts(&self) -> impl ExactSizeIterator<Item = Position> {
        self.positions(&self.starts)
    }

    /// The exits, in row-major order.
    pub fn exits(&self) -> impl ExactSizeIterator<Item = Position> {
        self.positions(&self.exits)
    }

    /// The cells that burn at time 0, in row-major order.
    pub fn fires(&self) -> impl ExactSizeIterator<Item = Position> {
        self.positions(&self.fires)
    }

    /// How the exits behave.
    pub fn exit_rule(&self) -> ExitRule {
        self.exit_rule
    }

    /// When the walker leaves.
    pub fn delay(&self) -> f64 {
        self.delay
    }

    /// How many times as long as an unhindered walker the fire takes over a move.
    pub fn fire_pace(&self) -> f64 {
        self.fire_pace
    }

    /// How long a straight step takes, in the unit of every other time.
    pub fn step_time(&self) -> f64 {
        self.step_time
    }

    /// Whether walker and fire also move diagonally.
    pub fn diagonals(&self) -> bool {
        self.diagonals
    }

    /// The multipliers on the time to enter each cell, as given.
    pub fn costs(&self) -> Option<&Field> {
        self.costs.as_ref().map(|raster| &raster.field)
    }

    /// The hazard raster, as given. [`Solver::hazard`](crate::Solver::hazard) adds the fires to it.
    pub fn hazard(&self) -> Option<&Field> {
        self.hazard.as_ref().map(|raster| &raster.field)
    }

    /// Whether the way out is a judge's border, which may have no opening at all.
    #[doc(hidden)]
    pub fn exits_are_border(&self) -> bool {
        self.exits_are_border
    }

    /// Makes the open cells of the border the exits.
    pub(crate) fn leave_by_border(&mut self) {
        self.exits = Arc::new(border(&self.grid));
        self.exits_are_border = true;
    }

    /// Where the border is the way out, a border of walls is an answer and no mistake.
    pub(crate) fn has_way_out(&self) -> bool {
        !self.exits.is_empty() || self.exits_are_border
    }

    pub(crate) fn has_hazards(&self) -> bool {
        !self.fires.is_empty() || self.hazard.is_some()
    }

    pub(crate) fn is_exit(&self, cell: Cell) -> bool {
        self.exits.binary_search(&cell).is_ok()
    }

    pub(crate) fn is_fire(&self, cell: Cell) -> bool {
        self.fires.binary_search(&cell).is_ok()
    }

    /// This problem with nothing burning.
    pub(crate) fn without_hazards(&self) -> Self {
        Self { fires: Arc::default(), hazard: None, ..self.clone() }
    }

    fn positions(&self, cells: &[Cell]) -> impl ExactSizeIterator<Item = Position> {
        cells.iter().map(|&cell| self.grid.position_of(cell))
    }
}

/// The open cells on the border of a grid of one floor.
fn border(grid: &Grid) -> Vec<Cell> {
    let [_, rows, columns] = grid.shape();
    let in_row = |row: usize| {
        let stride = if row == 0 || row == rows - 1 { 1 } else { (columns - 1).max(1) };
        (0..columns).step_by(stride).map(move |column| [0, row, column])
    };
    (0..rows).flat_map(in_row).filter(|&at| grid.is_open(at)).map(|at| grid.cell_at(at)).collect()
}
