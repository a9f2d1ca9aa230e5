//! A flood that moves one step at a time, touching only the tiles of its front.

use super::board::{self, Board};
use super::geometry::Patch;
use crate::{Grid, Result};

/// A wave's memory between searches.
#[derive(Default)]
pub(super) struct Scratch {
    pub board: board::Scratch,
    front: Vec<Patch>,
}

impl Scratch {
    /// A wave that has reached nothing yet.
    #[inline(always)]
    pub(super) fn wave<'a, const DEEP: bool>(
        &'a mut self,
        grid: &'a Grid,
    ) -> Result<Wave<'a, DEEP>> {
        Ok(Wave { board: self.board.board(grid)?, front: &mut self.front, front_len: 0 })
    }
}

pub(super) struct Wave<'a, const DEEP: bool> {
    pub board: Board<'a, DEEP>,
    front: &'a mut Vec<Patch>,
    front_len: usize,
}

impl<const DEEP: bool> Wave<'_, DEEP> {
    /// The cells that the last step reached.
    #[inline(always)]
    pub(super) fn front(&self) -> &[Patch] {
        &self.front[..self.front_len]
    }

    /// Adds cells for the next step to reach.
    #[inline(always)]
    pub(super) fn seed(&mut self, patches: impl Iterator<Item = Patch>) {
        for patch in patches {
            self.board.offer(patch);
        }
    }

    /// A step that only walls stop.
    #[inline(always)]
    pub(super) fn step(&mut self) {
        self.step_into(|patch| patch.cells);
    }

    /// A step into those new cells that `admit` lets through.
    #[inline(always)]
    pub(super) fn step_into(&mut self, admit: impl FnMut(Patch) -> u64) {
        for &Patch { tile, cells } in &self.front[..self.front_len] {
            self.board.offer_across(self.board.across(tile, |_| [cells; 2]));
        }
        self.front_len = self.board.take_offers(self.front, admit);
    }
}
