//! Making a problem, and checking it once.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::clock::Clock;
use super::{ExitRule, Problem, Raster};
use crate::grid::Cell;
use crate::{Error, Field, Grid, Position, Result};

const FIRE_PACES: RangeInclusive<f64> = 1e-6..=1e6;
const STEP_TIMES: RangeInclusive<f64> = 1e-12..=1e12;

/// Sets up a [`Problem`]. Each method replaces what was there, and [`build`](Self::build) checks
/// the whole.
///
/// ```
/// use getaway::{Field, Grid, Problem, Solver};
///
/// let corridor = Grid::from_fn([1, 1, 3], |_| true)?;
/// let problem = Problem::builder(&corridor)
///     .starts([[0, 0, 0]])
///     .exits([[0, 0, 2]])
///     .costs(Field::new([1, 1, 3], vec![1.0, 4.0, 1.0])?)
///     .step_time(0.5)
///     .build()?;
/// assert_eq!(Solver::new().time(&problem)?, Some(2.5));
/// # Ok::<(), getaway::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct ProblemBuilder {
    problem: Problem,
    starts: Option<Vec<Position>>,
    exits: Option<Vec<Position>>,
    fires: Option<Vec<Position>>,
    exit_rule: Option<ExitRule>,
    /// `Some(None)` removes the problem's raster.
    costs: Option<Option<Field>>,
    hazard: Option<Option<Field>>,
}

impl ProblemBuilder {
    pub(super) fn new(problem: Problem) -> Self {
        Self {
            problem,
            starts: None,
            exits: None,
            fires: None,
            exit_rule: None,
            costs: None,
            hazard: None,
        }
    }

    /// Where the walker may start. The answer is the earliest escape from any of them.
    pub fn starts(mut self, starts: impl IntoIterator<Item = Position>) -> Self {
        self.starts = Some(starts.into_iter().collect());
        self
    }

    /// Where the walker is safe. Exits that replace a judge format's border need no step off.
    pub fn exits(mut self, exits: impl IntoIterator<Item = Position>) -> Self {
        self.exits = Some(exits.into_iter().collect());
        self
    }

    /// Makes the border the way out, as a judge's text does. Python's pickles need it.
    #[doc(hidden)]
    pub fn border_exits(mut self) -> Self {
        self.problem.leave_by_border();
        self.exits = None;
        self
    }

    /// The cells that burn at time 0. A fire lit on an exit burns there, and spreads.
    pub fn fires(mut self, fires: impl IntoIterator<Item = Position>) -> Self {
        self.fires = Some(fires.into_iter().collect());
        self
    }

    /// How the exits behave; [`ExitRule::Fireproof`] by default.
    pub fn exit_rule(mut self, rule: ExitRule) -> Self {
        self.exit_rule = Some(rule);
        self
    }

    /// When the walker leaves; 0 by default. A route's time does not include it.
    pub fn delay(mut self, delay: f64) -> Self {
        self.problem.delay = delay;
        self
    }

    /// How many times as long as an unhindered walker the fire takes over any move; 1 by default.
    /// From 10⁻⁶ to 10⁶.
    pub fn fire_pace(mut self, pace: f64) -> Self {
        self.problem.fire_pace = pace;
        self
    }

    /// How long a straight step takes; 1 by default. Delays, hazard times and all answers are in
    /// this unit. From 10⁻¹² to 10¹².
    pub fn step_time(mut self, time: f64) -> Self {
        self.problem.step_time = time;
        self
    }

    /// Lets walker and fire move to all 8 or 26 neighbours, at their true distances, but never
    /// across a wall's corner. Stairs are taken straight up or down.
    pub fn diagonals(mut self, diagonals: bool) -> Self {
        self.problem.diagonals = diagonals;
        self
    }

    /// A multiplier on the walker's time to enter each cell. It does not slow the fire. Costs are
    /// above 0 and within a factor of 10¹⁰ of each other; infinity is a wall. `None` removes them.
    pub fn costs(mut self, costs: impl Into<Option<Field>>) -> Self {
        self.costs = Some(costs.into());
        self
    }

    /// The first time at which each cell is unsafe, exits too; infinity or NaN for never. Where
    /// there are also fires, the earlier time counts. `None` removes the raster.
    pub fn hazard(mut self, hazard: impl Into<Option<Field>>) -> Self {
        self.hazard = Some(hazard.into());
        self
    }

    /// Returns the problem. Fails on a mark that is on a wall or off the map, a number out of its
    /// range, or a field of the wrong shape.
    pub fn build(self) -> Result<Problem> {
        let mut problem = self.problem;
        if !(problem.delay >= 0.0 && problem.delay.is_finite()) {
            let message = format!("the delay is {}", problem.delay);
            return Err(Error::invalid(message).with_hint("it must be a finite time, 0 or more"));
        }
        check_range("fire pace", problem.fire_pace, FIRE_PACES)?;
        check_range("step time", problem.step_time, STEP_TIMES)?;

        let has_new_costs = self.costs.is_some();
        if let Some(field) = self.costs {
            let drawn = &problem.drawn_grid;
            problem.costs = field.map(|field| Raster::costs(field, drawn)).transpose()?;
            problem.grid = wall_off(drawn, problem.costs.as_ref());
            // A new wall on the border only closes that way out; on a drawn mark it is a mistake.
            if problem.exits_are_border {
                problem.leave_by_border();
            }
        }
        if let Some(field) = self.hazard {
            problem.hazard = field.map(|field| Raster::hazard(field, &problem.grid)).transpose()?;
        }

        if self.exits.is_some() && problem.exits_are_border {
            problem.exits_are_border = false;
            problem.exit_rule = ExitRule::Burns;
        }
        problem.exit_rule = self.exit_rule.unwrap_or(problem.exit_rule);

        let grid = &problem.grid;
        for (what, given, marks) in [
            ("start", self.starts, &mut problem.starts),
            ("exit", self.exits, &mut problem.exits),
            ("fire", self.fires, &mut problem.fires),
        ] {
            if let Some(positions) = given {
                *marks = open_cells(grid, what, positions.into_iter())?;
            } else if has_new_costs {
                *marks = open_cells(grid, what, marks.iter().map(|&cell| grid.position_of(cell)))?;
            }
        }
        Clock::weighted(&problem)?;
        Ok(problem)
    }
}

fn check_range(what: &str, value: f64, range: RangeInclusive<f64>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    let hint = format!("it must be from {:e} to {:e}", range.start(), range.end());
    Err(Error::invalid(format!("the {what} is {value:?}")).with_hint(hint))
}

fn wall_off(grid: &Grid, costs: Option<&Raster>) -> Grid {
    let Some(costs) = costs.filter(|costs| costs.has_infinity) else { return grid.clone() };
    let cells = (0..).zip(costs.field.values());
    grid.with_walls(cells.filter(|(_, cost)| cost.is_infinite()).map(|(cell, _)| cell))
}

fn open_cells(
    grid: &Grid,
    what: &str,
    positions: impl Iterator<Item = Position>,
) -> Result<Arc<Vec<Cell>>> {
    let mut cells = positions.map(|at| grid.open_cell(what, at)).collect::<Result<Vec<_>>>()?;
    cells.sort_unstable();
    cells.dedup();
    Ok(Arc::new(cells))
}
