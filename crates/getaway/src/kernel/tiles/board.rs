//! What a search knows of each tile: the cells that it has taken, and those on offer.
//!
//! A board lists the tiles that it writes, so it is wiped at the cost of what the search visited,
//! not of the map.

use super::geometry::{Axis, Patch, axes};
use crate::kernel::pages;
use crate::{Grid, Result};

const TAKEN: usize = 0;
const OFFERED: usize = 1;

/// A board's memory between searches.
#[derive(Default)]
pub(super) struct Scratch {
    tiles: Vec<[u64; 2]>,
    lists: Vec<u32>,
    /// False after a search that failed halfway.
    is_wiped: bool,
}

impl Scratch {
    /// An empty board. `DEEP` is whether the grid's tiles are 4 × 4 × 4.
    #[inline(always)]
    pub(super) fn board<'a, const DEEP: bool>(
        &'a mut self,
        grid: &'a Grid,
    ) -> Result<Board<'a, DEEP>> {
        let open = grid.open_tiles();
        if !self.is_wiped || self.tiles.len() < open.len() {
            self.renew(open.len())?;
        }
        self.is_wiped = false;
        let half = self.lists.len() / 2;
        let (touched, agenda) = self.lists.split_at_mut(half);
        Ok(Board {
            open,
            stairs: grid.stair_tiles().filter(|_| DEEP),
            strides: grid.layout().strides,
            tiles: &mut self.tiles[..open.len()],
            touched: List { tiles: touched, len: 0 },
            agenda: List { tiles: agenda, len: 0 },
            is_wiped: &mut self.is_wiped,
        })
    }

    fn renew(&mut self, len: usize) -> Result<()> {
        *self = Self::default();
        // A list has one entry more than there are tiles, since it writes before it counts.
        self.lists = pages::zeroed(2 * (len + 1))?;
        self.tiles = pages::zeroed(len)?;
        Ok(())
    }
}

struct List<'a> {
    tiles: &'a mut [u32],
    len: usize,
}

impl List<'_> {
    /// Lists a tile if its cells went from none to some. That is a coin toss to the processor, so
    /// there is no branch: negated, only 0 is less than a superset of itself.
    #[inline(always)]
    fn note(&mut self, tile: usize, before: u64, after: u64) {
        self.tiles[self.len] = tile as u32;
        self.len += usize::from(before.wrapping_neg() < after.wrapping_neg());
    }
}

pub(super) struct Board<'a, const DEEP: bool> {
    open: &'a [u64],
    stairs: Option<&'a [u64]>,
    strides: [usize; 3],
    tiles: &'a mut [[u64; 2]],
    /// The tiles with taken cells.
    touched: List<'a>,
    /// The tiles with offered cells.
    agenda: List<'a>,
    is_wiped: &'a mut bool,
}

impl<const DEEP: bool> Board<'_, DEEP> {
    /// Leaves the memory ready for the next search.
    #[inline(always)]
    pub(super) fn wipe(self) {
        for list in [self.touched, self.agenda] {
            list.tiles[..list.len].iter().for_each(|&tile| self.tiles[tile as usize] = [0; 2]);
        }
        *self.is_wiped = true;
    }

    #[inline(always)]
    pub(super) fn touched(&self) -> &[u32] {
        &self.touched.tiles[..self.touched.len]
    }

    #[inline(always)]
    pub(super) fn taken(&self, tile: usize) -> u64 {
        self.tiles[tile][TAKEN]
    }

    /// The cells that are open and not taken.
    #[inline(always)]
    pub(super) fn free(&self, tile: usize) -> u64 {
        self.open[tile] ^ self.taken(tile)
    }

    /// The taken cells of the first patch that has any.
    #[inline(always)]
    pub(super) fn first_taken(&self, patches: &[Patch]) -> Option<Patch> {
        let taken = |&Patch { tile, cells }| Patch { tile, cells: cells & self.taken(tile) };
        patches.iter().map(taken).find(|patch| patch.cells != 0)
    }

    /// Takes open cells.
    #[inline(always)]
    pub(super) fn take(&mut self, Patch { tile, cells }: Patch) {
        let before = self.taken(tile);
        self.tiles[tile][TAKEN] = before | cells;
        self.touched.note(tile, before, before | cells);
    }

    /// Frees cells again. After that the board must take no more.
    #[inline(always)]
    pub(super) fn give_back(&mut self, Patch { tile, cells }: Patch) {
        self.tiles[tile][TAKEN] &= !cells;
    }

    #[inline(always)]
    pub(super) fn offer(&mut self, Patch { tile, cells }: Patch) {
        let before = self.tiles[tile][OFFERED];
        self.tiles[tile][OFFERED] = before | cells;
        self.agenda.note(tile, before, before | cells);
    }

    /// The cells of a tile that are one step from some of its cells, walls too.
    #[inline(always)]
    pub(super) fn within(&self, Patch { tile, cells }: Patch) -> u64 {
        axes(DEEP).fold(0, |reached, axis| {
            let passable = self.passable(axis, tile);
            reached | Axis::new(DEEP, axis).within(cells & passable) & passable
        })
    }

    /// The free cells of the tiles around that are one step away. `leaving` gives, for an axis,
    /// the cells that step backwards and those that step forwards.
    #[inline(always)]
    pub(super) fn across(&self, tile: usize, leaving: impl Fn(usize) -> [u64; 2]) -> Crossings {
        let mut crossings = [[Patch::default(); 2]; 3];
        for index in axes(DEEP) {
            let axis = Axis::new(DEEP, index);
            let [backwards, forwards] =
                leaving(index).map(|cells| cells & self.passable(index, tile));
            let arrive = |tile, cells: u64| Patch {
                tile,
                cells: cells & self.free(tile) & self.passable(index, tile),
            };
            crossings[index] = [
                arrive(tile - self.strides[index], axis.into_previous(backwards)),
                arrive(tile + self.strides[index], axis.into_next(forwards)),
            ];
        }
        Crossings(crossings)
    }

    #[inline(always)]
    pub(super) fn offer_across(&mut self, crossings: Crossings) {
        // In narrow passages most steps stay within their tile.
        if crossings.any() {
            for axis in axes(DEEP) {
                self.offer(crossings.0[axis][0]);
                self.offer(crossings.0[axis][1]);
            }
        }
    }

    /// Withdraws the offers of the tile that was listed last.
    #[inline(always)]
    pub(super) fn pop_offer(&mut self) -> Option<Patch> {
        self.agenda.len = self.agenda.len.checked_sub(1)?;
        let tile = self.agenda.tiles[self.agenda.len] as usize;
        Some(Patch { tile, cells: std::mem::take(&mut self.tiles[tile][OFFERED]) })
    }

    /// Takes every offer that is free and that `admit` lets through, writes what it took at the
    /// beginning of `front`, and returns how many patches that is. Their neighbours within each
    /// tile are on offer next.
    #[inline(always)]
    pub(super) fn take_offers(
        &mut self,
        front: &mut Vec<Patch>,
        mut admit: impl FnMut(Patch) -> u64,
    ) -> usize {
        let offers = self.agenda.len;
        if front.len() < offers {
            front.resize(offers, Patch::default());
        }
        let (front, mut kept) = (&mut front[..offers], 0);
        for index in 0..offers {
            let tile = self.agenda.tiles[index] as usize;
            let cells = admit(Patch { tile, cells: self.tiles[tile][OFFERED] & self.free(tile) });
            let patch = Patch { tile, cells };
            self.take(patch);
            self.tiles[tile][OFFERED] = self.within(patch);
            self.agenda.tiles[kept] = tile as u32;
            front[kept] = patch;
            kept += usize::from(cells != 0);
        }
        self.agenda.len = kept;
        kept
    }

    /// The cells of a tile that a move along an axis may leave or enter.
    #[inline(always)]
    fn passable(&self, axis: usize, tile: usize) -> u64 {
        match self.stairs {
            Some(stairs) if DEEP && axis == 0 => stairs[tile],
            _ => u64::MAX,
        }
    }
}

/// For each axis, cells of the previous tile and of the next.
#[derive(Clone, Copy)]
pub(super) struct Crossings([[Patch; 2]; 3]);

impl Crossings {
    #[inline(always)]
    pub(super) fn any(&self) -> bool {
        self.0.iter().fold(0, |any, [previous, next]| any | previous.cells | next.cells) != 0
    }
}
