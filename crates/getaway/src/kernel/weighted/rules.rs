//! What each weighted search is for.

use super::search::Rule;
use super::target::Target;
use super::world::{Safety, World};
use crate::grid::Cell;
use crate::problem::clock::{HORIZON, NEVER, Ticks};

/// Labels are sums of moves, with no hazard: the fire's arrival, or the distance to an exit.
pub(super) struct Sum<F> {
    /// The times of moves out of a cell along each number of axes.
    pub move_times: F,
    pub overflowed: bool,
}

impl<F: Fn(&World, Cell) -> [Ticks; 4]> Rule for Sum<F> {
    #[inline]
    fn least_labels(&self, world: &World, from: Cell, label: Ticks) -> [Ticks; 4] {
        (self.move_times)(world, from).map(|time| label + time)
    }

    #[inline]
    fn admit(&mut self, _cell: Cell, label: Ticks) -> bool {
        if label >= HORIZON {
            self.overflowed = true;
        }
        label < HORIZON
    }
}

/// Labels are how long the walker has walked on arriving, safely or not.
pub(super) struct Walk<'a> {
    pub safety: &'a Safety<'a>,
    pub stops_at_exits: bool,
    /// The only exit, if the search is to head for it.
    pub target: Option<Target>,
    pub labelled: &'a mut Vec<Cell>,
    pub overflowed: bool,
}

impl Rule for Walk<'_> {
    #[inline]
    fn least_labels(&self, world: &World, _from: Cell, label: Ticks) -> [Ticks; 4] {
        world.quickest.map(|time| label + time)
    }

    #[inline]
    fn label(&self, world: &World, least: Ticks, to: Cell, axes: usize) -> Ticks {
        least - world.quickest[axes] + world.walk(to, axes)
    }

    #[inline]
    fn admit(&mut self, cell: Cell, label: Ticks) -> bool {
        self.overflowed |= label >= HORIZON;
        label < HORIZON && self.safety.allows(cell, label)
    }

    #[inline]
    fn note_labelled(&mut self, cell: Cell) {
        self.labelled.push(cell);
    }

    #[inline(always)]
    fn turn(&self, _world: &World, cell: Cell, label: Ticks) -> Ticks {
        label + self.target.as_ref().map_or(0, |target| target.estimate(cell))
    }

    #[inline]
    fn is_goal(&self, world: &World, cell: Cell) -> bool {
        self.stops_at_exits && world.problem.is_exit(cell)
    }
}

/// Labels are deadlines counted back from the horizon, so that the latest comes first.
pub(super) struct Deadline<'a> {
    /// The best label that each cell's own hazard time allows.
    pub own_labels: &'a [Ticks],
    pub overflowed: bool,
}

impl Deadline<'_> {
    /// The label of "any time will do", which no move changes.
    const ALWAYS: Ticks = 0;
    /// The label of a hazard time past the horizon, which is an error if it decides a deadline.
    const TOO_LATE: Ticks = 1;

    pub(super) fn label(deadline: Ticks) -> Ticks {
        match deadline {
            NEVER => Self::ALWAYS,
            _ => HORIZON.saturating_sub(deadline).max(Self::TOO_LATE),
        }
    }

    pub(super) fn deadline(label: Ticks) -> Ticks {
        if label == Self::ALWAYS { NEVER } else { HORIZON.saturating_sub(label) }
    }
}

impl Rule for Deadline<'_> {
    #[inline]
    fn least_labels(&self, world: &World, from: Cell, label: Ticks) -> [Ticks; 4] {
        if label == Self::ALWAYS { [label; 4] } else { world.walks(from).map(|time| label + time) }
    }

    #[inline]
    fn label(&self, _world: &World, least: Ticks, to: Cell, _axes: usize) -> Ticks {
        least.max(self.own_labels[to as usize])
    }

    #[inline]
    fn admit(&mut self, _cell: Cell, label: Ticks) -> bool {
        self.overflowed |= label == Self::TOO_LATE;
        label < HORIZON
    }
}
