//! Whether there is any route, however long.
//!
//! With no times to keep, a flood takes each tile a few times in all, not once for each step that
//! passes through it. It heads for the exit first, so on most maps a "yes" comes at once.

use super::board::Board;
use super::compass::{Compass, fill};
use super::geometry::{Patch, patches};
use crate::Problem;

#[inline(never)]
pub(super) fn reaches_exit<const DEEP: bool>(
    problem: &Problem,
    compass: &Compass,
    board: &mut Board<DEEP>,
) -> bool {
    patches(&problem.grid, &problem.starts).for_each(|start| board.offer(start));
    while let Some(Patch { tile, cells }) = board.pop_offer() {
        let cells = fill::<DEEP>(cells, board.free(tile), &[[u64::MAX; 2]; 3]);
        board.take(Patch { tile, cells });
        if compass.exit.meets(Patch { tile, cells }) {
            return true;
        }
        let bearings = compass.bearings::<DEEP>(tile);
        board.offer_across(tile, |axis| bearings[axis].map(|way| !way & cells));
        board.offer_across(tile, |axis| bearings[axis].map(|way| way & cells));
    }
    false
}
