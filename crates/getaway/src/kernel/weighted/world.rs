//! A problem in ticks: what each move takes, and when each cell is safe.

use super::moves::Moves;
use crate::grid::Cell;
use crate::problem::clock::{Clock, HORIZON, NEVER, Ticks};
use crate::{ExitRule, Problem, Result};

pub(super) struct World<'a> {
    pub problem: &'a Problem,
    pub clock: Clock,
    pub moves: Moves<'a>,
    lengths: [f64; 4],
    costs: Option<&'a [f64]>,
    /// The walker's quickest move along each number of axes.
    pub quickest: [Ticks; 4],
}

impl<'a> World<'a> {
    pub(super) fn new(problem: &'a Problem) -> Result<Self> {
        let clock = Clock::weighted(problem)?;
        let lengths = clock.lengths();
        let least_cost = problem.costs.as_ref().map_or(1.0, |costs| costs.least);
        Ok(Self {
            problem,
            clock,
            moves: Moves::new(problem)?,
            lengths,
            costs: problem.costs().map(|costs| costs.values()),
            quickest: lengths.map(|length| whole(length * least_cost)),
        })
    }

    /// How long the walker takes to enter a cell by a move along `axes` axes.
    #[inline]
    pub(super) fn walk(&self, cell: Cell, axes: usize) -> Ticks {
        match self.costs {
            Some(costs) => whole(self.lengths[axes] * costs[cell as usize]),
            None => self.quickest[axes],
        }
    }

    /// The same along each number of axes.
    #[inline]
    pub(super) fn walks(&self, cell: Cell) -> [Ticks; 4] {
        [0, self.walk(cell, 1), self.walk(cell, 2), self.walk(cell, 3)]
    }

    /// Fetches what a search will read to move on from a cell.
    #[inline(always)]
    pub(super) fn prefetch<const DEEP: bool>(&self, cell: Cell, labels: &[Ticks]) {
        self.moves.prefetch::<DEEP>(cell);
        self.moves.prefetch_near::<DEEP, _>(cell, labels);
        if let Some(costs) = self.costs {
            self.moves.prefetch_near::<DEEP, _>(cell, costs);
        }
    }

    /// How long the fire takes over a move along each number of axes.
    pub(super) fn spread(&self) -> [Ticks; 4] {
        self.lengths.map(|length| whole(length * self.problem.fire_pace))
    }

    /// How long it takes from an exit to safety.
    pub(super) fn step_off(&self) -> Ticks {
        if self.problem.exit_rule == ExitRule::StepOff { self.clock.step() } else { 0 }
    }
}

#[inline]
#[allow(unsafe_code)]
fn whole(ticks: f64) -> Ticks {
    // SAFETY: the number is from 0 to 2⁶², since `min` drops a NaN too.
    unsafe { (ticks.abs() + 0.5).min(HORIZON as f64).to_int_unchecked::<i64>() as Ticks }
}

/// When the walker may be in each cell.
pub(super) struct Safety<'a> {
    clock: Clock,
    /// When the fire shuts each cell to the walker; empty if there is no fire.
    shut: Vec<Ticks>,
    raster: Option<&'a [f64]>,
    delay: Ticks,
    /// The part of the delay that is less than a tick, which only a raster can tell.
    spare_delay: f64,
}

impl<'a> Safety<'a> {
    /// `burns` is when the fire reaches each cell, or empty.
    pub(super) fn new(world: &World<'a>, mut burns: Vec<Ticks>) -> Self {
        let World { problem, clock, .. } = *world;
        if problem.exit_rule == ExitRule::WalkerWinsTie && !burns.is_empty() {
            for &exit in problem.exits.iter() {
                burns[exit as usize] = burns[exit as usize].saturating_add(clock.step());
            }
        }
        let delay = clock.ticks(problem.delay);
        Self {
            clock,
            shut: burns,
            raster: problem.hazard().map(|hazard| hazard.values()),
            delay,
            spare_delay: problem.delay - clock.time(delay),
        }
    }

    /// Whether the walker may arrive in a cell after walking for `walked`.
    #[inline]
    pub(super) fn allows(&self, cell: Cell, walked: Ticks) -> bool {
        let (cell, now) = (cell as usize, self.delay + walked);
        let is_burning = self.shut.get(cell).is_some_and(|&shut| now >= shut);
        let is_late = |raster: &[f64]| self.clock.time(now) + self.spare_delay >= raster[cell];
        !is_burning && !self.raster.is_some_and(is_late)
    }

    /// The first tick at which a cell is shut, rounded down, and at most `HORIZON` unless never.
    #[inline]
    pub(super) fn shuts(&self, cell: Cell) -> Ticks {
        let by_fire = self.shut.get(cell as usize).copied().unwrap_or(NEVER);
        match self.raster.map(|raster| raster[cell as usize]) {
            Some(time) if time.is_finite() => by_fire.min(self.clock.ticks(time)),
            _ => by_fire,
        }
    }
}
