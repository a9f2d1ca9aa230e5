//! Which moves lead towards one exit.

use super::geometry::{Axis, Patch, axes};
use crate::grid::layout::tile_shape;
use crate::{Grid, Position};

/// Along one axis, the cells of a tile for which the exit is ahead, and those for which it is behind.
#[derive(Clone, Copy, Default)]
pub(super) struct Bearing {
    pub ahead: u64,
    pub behind: u64,
}

pub(super) struct Compass {
    pub exit: Patch,
    position: Position,
    /// The exit's place, counted in tiles.
    place: [u32; 3],
    /// For each axis: before the exit's tile, level with it, and past it.
    bearings: [[Bearing; 3]; 3],
    first: u32,
    counts: [u32; 3],
}

impl Compass {
    pub(super) fn new(grid: &Grid, position: Position) -> Self {
        let layout = grid.layout();
        let sides = tile_shape(layout.deep);
        let mut bearings = [[Bearing::default(); 3]; 3];
        for index in axes(layout.deep) {
            let axis = Axis::new(layout.deep, index);
            let layer = |at: usize| axis.first_layer << (axis.shift * at as u32);
            let level = position[index] % sides[index];
            bearings[index] = [
                Bearing { ahead: u64::MAX, behind: 0 },
                Bearing {
                    ahead: (0..level).map(layer).sum(),
                    behind: (level + 1..sides[index]).map(layer).sum(),
                },
                Bearing { ahead: 0, behind: u64::MAX },
            ];
        }
        let (tile, cells) = layout.locate(position);
        Self {
            exit: Patch { tile, cells },
            position,
            place: [0, 1, 2].map(|axis| (position[axis] / sides[axis]) as u32),
            bearings,
            first: layout.first as u32,
            counts: layout.counts.map(|count| count as u32),
        }
    }

    /// The steps from a position to the exit if there were no walls.
    #[inline]
    pub(super) fn estimate(&self, from: Position) -> u64 {
        (0..3).map(|axis| from[axis].abs_diff(self.position[axis]) as u64).sum()
    }

    #[inline(always)]
    pub(super) fn bearings<const DEEP: bool>(&self, tile: usize) -> [Bearing; 3] {
        let index = tile as u32 - self.first;
        let (line, column) = (index / self.counts[2], index % self.counts[2]);
        let place = if DEEP {
            [line / self.counts[1], line % self.counts[1], column]
        } else {
            [0, line, column]
        };
        [0, 1, 2].map(|axis| {
            let side = usize::from(place[axis] >= self.place[axis])
                + usize::from(place[axis] > self.place[axis]);
            self.bearings[axis][side]
        })
    }
}
