//! Deadlines, by running the fire backwards.
//!
//! The fire's fronts are recorded as it spreads. Then time runs back from the end, and a wave
//! leaves the exits: its front at time t is the cells whose deadline is t. A cell that the wave
//! meets while it is still burning is parked, and joins the front at the moment it caught fire.

use super::geometry::Patch;
use super::plane::Plane;
use super::race::{fireproof, ignite, patches};
use super::wave::Wave;
use crate::problem::clock::{NEVER, Ticks};
use crate::{Problem, Result, memory};

/// The fire's fronts, end to end.
#[derive(Default)]
pub(super) struct Record {
    patches: Vec<Patch>,
    beginnings: Vec<usize>,
}

pub(super) struct Rewind<'a> {
    pub problem: &'a Problem,
    pub wave: &'a mut Wave,
    pub fire: &'a mut Wave,
    pub inbox: &'a mut Plane,
    pub parked: &'a mut Plane,
    pub record: &'a mut Record,
}

impl Rewind<'_> {
    /// Shows `visit` the cells of each deadline above 0, latest first, until it gives an answer.
    pub(super) fn run<T>(
        mut self,
        mut visit: impl FnMut(&[Patch], Ticks) -> Option<T>,
    ) -> Result<Option<T>> {
        self.burn()?;
        let (grid, pace) = (&self.problem.grid, self.problem.fire_pace as Ticks);
        self.parked.reset(grid.layout().len)?;
        self.inbox.extend(patches(grid, &self.problem.exits));
        let mut time = NEVER;
        loop {
            let (burning, mut parked) = (self.fire.seen.tiles(), self.parked.pen());
            self.wave.collect(grid, self.inbox, |Patch { tile, cells }| {
                parked.add(tile, cells & burning[tile]);
                cells & !burning[tile]
            });
            drop(parked);
            let last_spread = self.record.beginnings.len().saturating_sub(1) as Ticks * pace;
            if self.wave.front().is_empty() {
                time = last_spread;
            } else if let Some(answer) = visit(self.wave.front(), time) {
                return Ok(Some(answer));
            } else if time != NEVER {
                time -= 1;
            }
            if time == 0 {
                return Ok(None);
            }
            self.wave.spread(grid, self.inbox);
            if time == last_spread {
                self.undo_last_spread();
            }
        }
    }

    fn burn(&mut self) -> Result<()> {
        let Record { patches, beginnings } = self.record;
        patches.clear();
        beginnings.clear();
        ignite(self.problem, self.fire, self.inbox)?;
        while !self.fire.front().is_empty() {
            memory::reserve(beginnings, 1)?;
            memory::reserve(patches, self.fire.front().len())?;
            beginnings.push(patches.len());
            patches.extend(self.fire.front());
            self.fire.step(&self.problem.grid, self.inbox);
        }
        fireproof(self.problem).for_each(|exit| self.fire.seen.remove(exit));
        Ok(())
    }

    fn undo_last_spread(&mut self) {
        let beginning = self.record.beginnings.pop().unwrap_or(0);
        let (parked, mut inbox) = (self.parked.tiles(), self.inbox.pen());
        for patch in self.record.patches.drain(beginning..) {
            self.fire.seen.remove(patch);
            inbox.add(patch.tile, patch.cells & parked[patch.tile]);
        }
    }
}
