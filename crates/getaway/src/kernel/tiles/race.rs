//! The walker and the fire as two waves, step by step. This serves any marks and any whole pace.

use super::geometry::{Patch, patches};
use super::wave::{self, Wave};
use super::{board, fire};
use crate::problem::clock::{Clock, Ticks};
use crate::{Problem, Result};

/// Memory for what stands in the walker's way.
#[derive(Default)]
pub(super) struct Scratch {
    pub fire: wave::Scratch,
    /// A race's fireproof exits, or a rewind's parked cells.
    pub aside: board::Scratch,
}

/// Shows `visit` the walker's front after each number of steps, until it gives an answer or the
/// walker has nowhere left to go.
#[inline(always)]
pub(super) fn run<const DEEP: bool, T>(
    problem: &Problem,
    walker: &mut Wave<DEEP>,
    scratch: &mut Scratch,
    mut visit: impl FnMut(&[Patch], u64) -> Option<T>,
) -> Result<Option<T>> {
    walker.seed(patches(&problem.grid, &problem.starts));
    if problem.fires.is_empty() {
        return Ok(walk(walker, &mut visit, |walker, _| walker.step()));
    }
    let mut fire = fire::ignite::<DEEP>(problem, &mut scratch.fire)?;
    let mut sheltered = scratch.aside.board::<DEEP>(&problem.grid)?;
    fire::fireproof(problem).for_each(|exit| sheltered.take(exit));
    let (delay, pace) = (Clock::unit(problem).ticks(problem.delay), problem.fire_pace as Ticks);
    let mut next_spread = pace;
    let answer = walk(walker, &mut visit, |walker, steps| {
        while next_spread <= delay + steps && !fire.front().is_empty() {
            fire.step();
            next_spread += pace;
        }
        walker.step_into(|Patch { tile, cells }| {
            cells & (!fire.board.taken(tile) | sheltered.taken(tile))
        });
    });
    fire.board.wipe();
    sheltered.wipe();
    Ok(answer)
}

#[inline(never)]
fn walk<const DEEP: bool, T>(
    walker: &mut Wave<DEEP>,
    visit: &mut impl FnMut(&[Patch], u64) -> Option<T>,
    mut step: impl FnMut(&mut Wave<DEEP>, u64),
) -> Option<T> {
    for steps in 0.. {
        step(walker, steps);
        if walker.front().is_empty() {
            break;
        }
        if let Some(answer) = visit(walker.front(), steps) {
            return Some(answer);
        }
    }
    None
}
