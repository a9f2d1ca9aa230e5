//! Scratch planes. Each lists the tiles that it has written, so that it can be wiped at the cost
//! of what a search visited, not of the map.

use super::geometry::Patch;
use crate::{Result, memory};

/// A set of cells.
#[derive(Default)]
pub(super) struct Plane {
    tiles: Vec<u64>,
    /// Begins with the `listed` tiles that are not empty, in the order of their first cells.
    list: Vec<u32>,
    listed: usize,
}

impl Plane {
    /// Empties the plane, and makes it at least `len` tiles long.
    pub(super) fn reset(&mut self, len: usize) -> Result<()> {
        if self.tiles.len() < len {
            *self = Self::default();
            // One entry more than there are tiles, since `add` writes before it counts.
            self.list = memory::zeroed(len + 1)?;
            self.tiles = memory::zeroed(len)?;
        }
        self.drain().for_each(drop);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn tiles(&self) -> &[u64] {
        &self.tiles
    }

    pub(super) fn listed(&self) -> &[u32] {
        &self.list[..self.listed]
    }

    pub(super) fn holds(&self, patch: Patch) -> bool {
        self.tiles[patch.tile] & patch.cells != 0
    }

    /// Takes cells out. A plane that has lost cells takes no more until it is reset.
    #[inline(always)]
    pub(super) fn remove(&mut self, patch: Patch) {
        self.tiles[patch.tile] &= !patch.cells;
    }

    pub(super) fn extend(&mut self, patches: impl Iterator<Item = Patch>) {
        let mut pen = self.pen();
        patches.for_each(|patch| pen.add(patch.tile, patch.cells));
    }

    /// Empties the plane tile by tile. The iterator must be run to its end.
    #[inline(always)]
    pub(super) fn drain(&mut self) -> impl ExactSizeIterator<Item = Patch> {
        let tiles = &mut self.tiles[..];
        self.list[..std::mem::take(&mut self.listed)].iter().map(|&tile| Patch {
            tile: tile as usize,
            cells: std::mem::take(&mut tiles[tile as usize]),
        })
    }

    #[inline(always)]
    pub(super) fn pen(&mut self) -> Pen<'_> {
        Pen {
            tiles: &mut self.tiles,
            list: &mut self.list,
            listed: self.listed,
            home: &mut self.listed,
        }
    }
}

/// Writes to a plane from a hot loop, with the count held in a register.
pub(super) struct Pen<'a> {
    tiles: &'a mut [u64],
    list: &'a mut [u32],
    listed: usize,
    home: &'a mut usize,
}

impl Pen<'_> {
    #[inline(always)]
    pub(super) fn get(&self, tile: usize) -> u64 {
        self.tiles[tile]
    }

    /// Adds cells, with no branch: whether there are any is a coin toss to the processor.
    #[inline(always)]
    pub(super) fn add(&mut self, tile: usize, cells: u64) {
        let before = self.tiles[tile];
        self.tiles[tile] = before | cells;
        self.list[self.listed] = tile as u32;
        self.listed += usize::from((before == 0) & (cells != 0));
    }
}

impl Drop for Pen<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.home = self.listed;
    }
}
