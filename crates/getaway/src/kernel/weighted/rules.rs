//! What each weighted search is for.

use super::search::Rule;
use super::world::{Safety, World};
use crate::Position;
use crate::grid::Cell;
use crate::problem::clock::{HORIZON, NEVER, Ticks};

/// Labels are sums of moves, with no hazard: the fire's arrival, or the distance to an exit.
pub(super) struct Sum<F> {
    /// The time of a move out of a cell along some axes.
    pub move_time: F,
    pub overflowed: bool,
}

impl<F: Fn(Cell, usize) -> Ticks> Rule for Sum<F> {
    #[inline]
    fn extend(&self, label: Ticks, from: Cell, _to: Cell, axes: usize) -> Ticks {
        label + (self.move_time)(from, axes)
    }

    #[inline]
    fn admit(&mut self, _cell: Cell, label: Ticks, _previous: Ticks) -> bool {
        self.overflowed |= label >= HORIZON;
        label < HORIZON
    }
}

/// Labels are how long the walker has walked on arriving safely.
pub(super) struct Walk<'a> {
    pub world: &'a World<'a>,
    pub safety: &'a Safety<'a>,
    pub stops_at_exits: bool,
    /// The only exit, if the search is to head for it.
    pub target: Option<Position>,
    pub labelled: &'a mut Vec<Cell>,
    pub overflowed: bool,
}

impl Rule for Walk<'_> {
    #[inline]
    fn extend(&self, label: Ticks, _from: Cell, to: Cell, axes: usize) -> Ticks {
        label + self.world.walk(to, axes)
    }

    #[inline]
    fn admit(&mut self, cell: Cell, label: Ticks, previous: Ticks) -> bool {
        self.overflowed |= label >= HORIZON;
        let is_allowed = label < HORIZON && self.safety.allows(cell, label);
        if is_allowed && previous == NEVER {
            self.labelled.push(cell);
        }
        is_allowed
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> Ticks {
        let Some(target) = self.target else { return 0 };
        let position = self.world.problem.grid.position_of(cell);
        let [a, b, c] = [0, 1, 2].map(|axis| position[axis].abs_diff(target[axis]) as Ticks);
        let [_, one, two, three] = self.world.quickest;
        let ticks = if self.world.problem.diagonals {
            let (short, long) = (a.min(b).min(c), a.max(b).max(c));
            let middle = a + b + c - short - long;
            short
                .saturating_mul(three)
                .saturating_add((middle - short).saturating_mul(two))
                .saturating_add((long - middle).saturating_mul(one))
        } else {
            (a + b + c).saturating_mul(one)
        };
        ticks.min(HORIZON)
    }

    #[inline]
    fn is_goal(&self, cell: Cell) -> bool {
        self.stops_at_exits && self.world.problem.is_exit(cell)
    }
}

/// Labels are deadlines counted back from the horizon, so that the latest comes first.
pub(super) struct Deadline<'a> {
    pub world: &'a World<'a>,
    pub safety: &'a Safety<'a>,
    pub overflowed: bool,
}

impl Deadline<'_> {
    /// The label of "any time will do", which no move changes.
    const ALWAYS: Ticks = 0;
    /// The label of a hazard time past the horizon, which is an error if it decides a deadline.
    const TOO_LATE: Ticks = 1;

    /// The best label that a cell's own hazard time allows.
    #[inline]
    pub(super) fn own_label(&self, cell: Cell) -> Ticks {
        match self.safety.shuts(cell) {
            NEVER => Self::ALWAYS,
            shuts => HORIZON.saturating_sub(shuts).max(Self::TOO_LATE),
        }
    }

    pub(super) fn deadline(label: Ticks) -> Ticks {
        if label == Self::ALWAYS { NEVER } else { HORIZON.saturating_sub(label) }
    }
}

impl Rule for Deadline<'_> {
    #[inline]
    fn extend(&self, label: Ticks, from: Cell, to: Cell, axes: usize) -> Ticks {
        let earlier =
            if label == Self::ALWAYS { label } else { label + self.world.walk(from, axes) };
        earlier.max(self.own_label(to))
    }

    #[inline]
    fn admit(&mut self, _cell: Cell, label: Ticks, _previous: Ticks) -> bool {
        self.overflowed |= label == Self::TOO_LATE;
        label < HORIZON
    }
}
