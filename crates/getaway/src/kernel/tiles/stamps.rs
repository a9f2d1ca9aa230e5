//! Turning a series of fronts into a field.
//!
//! Writing times straight into the field would touch eight distant rows for each patch. So each
//! front first stamps its number into a tile-shaped block, and one pass in row order follows.

#![allow(unsafe_code)]

use super::geometry::Patch;
use super::plane::Plane;
use crate::grid::layout::tile_shape;
use crate::vectors::{Level, Vectors};
use crate::{Grid, Result, memory};

type Block = [u32; 64];

#[derive(Default)]
pub(super) struct Stamps {
    pub vectors: Vectors,
    /// Each stamped cell's index into `times`. The rest is left over from earlier fields.
    blocks: Vec<Block>,
    times: Vec<f64>,
}

impl Stamps {
    /// Starts a field in which cells that no front reaches have the value `unreached`.
    pub(super) fn begin(&mut self, grid: &Grid, unreached: f64) -> Result<()> {
        if self.blocks.len() < grid.layout().len {
            self.blocks = Vec::new();
            self.blocks = memory::zeroed(grid.layout().len)?;
        }
        self.times.clear();
        self.times.push(unreached);
        Ok(())
    }

    #[inline]
    pub(super) fn stamp(&mut self, front: &[Patch], time: f64) {
        let number = self.times.len() as u32;
        self.times.push(time);
        match self.vectors.level() {
            // SAFETY: a `Vectors` names only instructions that this processor has.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { stamp_avx512(&mut self.blocks, front, number) },
            _ => stamp_portable(&mut self.blocks, front, number),
        }
    }

    /// The field, given every cell that was stamped.
    pub(super) fn finish(&mut self, grid: &Grid, stamped: &Plane) -> Result<Vec<f64>> {
        let mut field = Vec::new();
        memory::reserve(&mut field, grid.cells())?;
        if grid.layout().deep {
            self.write_rows::<4>(grid, stamped.tiles(), &mut field);
        } else {
            self.write_rows::<8>(grid, stamped.tiles(), &mut field);
        }
        for &tile in stamped.listed() {
            self.blocks[tile as usize] = [0; 64];
        }
        Ok(field)
    }

    fn write_rows<const WIDTH: usize>(&self, grid: &Grid, stamped: &[u64], field: &mut Vec<f64>) {
        debug_assert_eq!(WIDTH, tile_shape(grid.layout().deep)[2]);
        let [floors, rows, columns] = grid.shape();
        let times = &self.times[..];
        for floor in 0..floors {
            for row in 0..rows {
                let (first, bit) = grid.layout().locate([floor, row, 0]);
                let line = bit.trailing_zeros() as usize / WIDTH;
                let values = |tile: usize| match stamped[tile] {
                    0 => [times[0]; WIDTH],
                    _ => self.blocks[tile].as_chunks::<WIDTH>().0[line]
                        .map(|number| times[number as usize]),
                };
                let last = first + columns / WIDTH;
                field.extend((first..last).flat_map(values));
                field.extend(&values(last)[..columns % WIDTH]);
            }
        }
    }
}

fn stamp_portable(blocks: &mut [Block], front: &[Patch], number: u32) {
    for &Patch { tile, mut cells } in front {
        let block = &mut blocks[tile];
        while cells != 0 {
            block[cells.trailing_zeros() as usize] = number;
            cells &= cells - 1;
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
fn stamp_avx512(blocks: &mut [Block], front: &[Patch], number: u32) {
    use std::arch::x86_64::{_mm512_mask_storeu_epi32, _mm512_set1_epi32};

    let numbers = _mm512_set1_epi32(number as i32);
    for &Patch { tile, cells } in front {
        for (index, quarter) in blocks[tile].as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let mask = (cells >> (16 * index)) as u16;
            // SAFETY: the quarter is 16 writable lanes, and this store needs no alignment.
            unsafe { _mm512_mask_storeu_epi32(quarter.as_mut_ptr().cast(), mask, numbers) };
        }
    }
}
