//! A flood that moves one step at a time, touching only the tiles of its front.

use super::geometry::{Axis, Patch, axes};
use super::plane::Plane;
use crate::{Grid, Result};

#[derive(Default)]
pub(super) struct Wave {
    pub seen: Plane,
    /// Begins with the `front_len` patches that the last step reached.
    front: Vec<Patch>,
    front_len: usize,
}

impl Wave {
    pub(super) fn reset(&mut self, grid: &Grid) -> Result<()> {
        self.front_len = 0;
        self.seen.reset(grid.layout().len)
    }

    #[inline]
    pub(super) fn front(&self) -> &[Patch] {
        &self.front[..self.front_len]
    }

    /// The first half of a step: puts every neighbour of the front in `inbox`, walls too.
    #[inline]
    pub(super) fn spread(&self, grid: &Grid, inbox: &mut Plane) {
        match (grid.layout().deep, grid.stair_tiles()) {
            (false, _) => spread::<false>(self.front(), grid, inbox, |_| u64::MAX),
            (true, None) => spread::<true>(self.front(), grid, inbox, |_| u64::MAX),
            (true, Some(stairs)) => spread::<true>(self.front(), grid, inbox, |tile| stairs[tile]),
        }
    }

    /// The second half: empties `inbox`, and makes a new front of its cells that are open, unseen
    /// and let through by `admit`.
    #[inline]
    pub(super) fn collect(
        &mut self,
        grid: &Grid,
        inbox: &mut Plane,
        mut admit: impl FnMut(Patch) -> u64,
    ) {
        let offers = inbox.drain();
        if self.front.len() < offers.len() {
            self.front.resize(offers.len(), Patch::default());
        }
        let (open, front, mut seen) = (grid.open_tiles(), &mut self.front[..], self.seen.pen());
        let mut len = 0;
        for Patch { tile, cells } in offers {
            let cells = admit(Patch { tile, cells: cells & open[tile] & !seen.get(tile) });
            seen.add(tile, cells);
            front[len] = Patch { tile, cells };
            len += usize::from(cells != 0);
        }
        self.front_len = len;
    }

    /// A whole step that only walls stop.
    #[inline]
    pub(super) fn step(&mut self, grid: &Grid, inbox: &mut Plane) {
        self.spread(grid, inbox);
        self.collect(grid, inbox, |patch| patch.cells);
    }
}

/// `joins` gives the cells of a tile at which floors may be joined.
#[inline]
fn spread<const DEEP: bool>(
    front: &[Patch],
    grid: &Grid,
    inbox: &mut Plane,
    joins: impl Fn(usize) -> u64,
) {
    let strides = grid.layout().strides;
    let mut inbox = inbox.pen();
    for &Patch { tile, cells } in front {
        let mut within = 0;
        for index in axes(DEEP) {
            let axis = Axis::new(DEEP, index);
            let passable = |tile| if index == 0 { joins(tile) } else { u64::MAX };
            let (previous, next) = (tile - strides[index], tile + strides[index]);
            let leaving = cells & passable(tile);
            within |= axis.within(leaving) & passable(tile);
            inbox.add(previous, axis.into_previous(leaving) & passable(previous));
            inbox.add(next, axis.into_next(leaving) & passable(next));
        }
        inbox.add(tile, within);
    }
}
