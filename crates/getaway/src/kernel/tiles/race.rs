//! The walker and the fire as two waves, step by step. This serves any marks and any whole pace.

use super::geometry::Patch;
use super::plane::Plane;
use super::wave::Wave;
use crate::grid::Cell;
use crate::problem::clock::{Clock, Ticks};
use crate::{ExitRule, Grid, Problem, Result};

pub(super) fn patches(grid: &Grid, cells: &[Cell]) -> impl Iterator<Item = Patch> {
    cells.iter().map(|&cell| Patch::of_cell(grid, cell))
}

/// The exits that the fire will never enter.
pub(super) fn fireproof(problem: &Problem) -> impl Iterator<Item = Patch> {
    let exits = if problem.exit_rule == ExitRule::Fireproof { &problem.exits[..] } else { &[] };
    exits
        .iter()
        .filter(|&&exit| !problem.is_fire(exit))
        .map(|&exit| Patch::of_cell(&problem.grid, exit))
}

/// Lights the fires. The wave counts fireproof exits as seen, though they have not burned.
pub(super) fn ignite(problem: &Problem, fire: &mut Wave, inbox: &mut Plane) -> Result<()> {
    fire.reset(&problem.grid)?;
    fire.seen.extend(fireproof(problem));
    inbox.extend(patches(&problem.grid, &problem.fires));
    fire.collect(&problem.grid, inbox, |patch| patch.cells);
    Ok(())
}

pub(super) struct Race<'a> {
    pub problem: &'a Problem,
    pub walker: &'a mut Wave,
    pub fire: &'a mut Wave,
    pub inbox: &'a mut Plane,
    /// Scratch for the fireproof exits.
    pub sheltered: &'a mut Plane,
}

impl Race<'_> {
    /// Shows `visit` the walker's front after each number of steps, until it gives an answer or
    /// the walker has nowhere left to go.
    pub(super) fn run<T>(
        self,
        mut visit: impl FnMut(&[Patch], u64) -> Option<T>,
    ) -> Result<Option<T>> {
        let Self { problem, walker, fire, inbox, sheltered } = self;
        let grid = &problem.grid;
        let has_fire = !problem.fires.is_empty();
        if has_fire {
            ignite(problem, fire, inbox)?;
            sheltered.reset(grid.layout().len)?;
            sheltered.extend(fireproof(problem));
        }
        let (delay, pace) = (Clock::unit(problem).ticks(problem.delay), problem.fire_pace as Ticks);
        let mut next_spread = pace;
        for steps in 0.. {
            while has_fire && next_spread <= delay + steps && !fire.front().is_empty() {
                fire.step(grid, inbox);
                next_spread += pace;
            }
            if steps == 0 {
                inbox.extend(patches(grid, &problem.starts));
            } else {
                walker.spread(grid, inbox);
            }
            if has_fire {
                let (burned, sheltered) = (fire.seen.tiles(), sheltered.tiles());
                walker.collect(grid, inbox, |Patch { tile, cells }| {
                    cells & (!burned[tile] | sheltered[tile])
                });
            } else {
                walker.collect(grid, inbox, |patch| patch.cells);
            }
            if walker.front().is_empty() {
                break;
            }
            if let Some(answer) = visit(walker.front(), steps) {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }
}
