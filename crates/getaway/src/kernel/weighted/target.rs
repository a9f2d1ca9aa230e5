//! What A* knows of the way to a single exit.

use super::world::World;
use crate::grid::Cell;
use crate::grid::shape::Divisor;
use crate::problem::clock::{HORIZON, Ticks};

pub(super) struct Target {
    position: [u32; 3],
    sides: [Divisor; 3],
    /// What each step adds along the axis with the longest way to go, the next, and the shortest.
    rates: [Ticks; 3],
}

impl Target {
    pub(super) fn new(world: &World, exit: Cell) -> Self {
        let grid = &world.problem.grid;
        let [_, one, two, three] = world.quickest;
        let rates = if world.problem.diagonals { [one, two - one, three - two] } else { [one; 3] };
        // Lower rates are still a lower bound, and these cannot add up to the horizon.
        let steepest = HORIZON / grid.shape().iter().sum::<usize>() as Ticks;
        Self {
            position: grid.position_of(exit).map(|along| along as u32),
            sides: grid.shape().map(Divisor::new),
            rates: rates.map(|rate| rate.min(steepest)),
        }
    }

    /// The time from a cell with no walls, at the least cost.
    #[inline(always)]
    pub(super) fn estimate(&self, cell: Cell) -> Ticks {
        let (line, column) = self.sides[2].divide(cell);
        let (floor, row) = self.sides[1].divide(line);
        let gap = |axis: usize, along: u32| Ticks::from(along.abs_diff(self.position[axis]));
        let (a, b, c) = (gap(0, floor), gap(1, row), gap(2, column));
        let (short, long) = (a.min(b).min(c), a.max(b).max(c));
        long * self.rates[0] + (a + b + c - short - long) * self.rates[1] + short * self.rates[2]
    }
}
