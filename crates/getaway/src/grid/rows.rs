//! Rows of bits, as readers produce them, and their regrouping into tiles.

use super::Shape;
use super::layout::{Layout, tile_shape};
use crate::{Result, memory};

/// Regroups rows into a plane of tiles. Each row starts a new word, lowest bit first.
pub(super) fn into_tiles(shape: Shape, layout: &Layout, words: &[u64]) -> Result<Vec<u64>> {
    let mut tiles = memory::zeroed(layout.len)?;
    if layout.deep {
        regroup::<16>(shape, layout, words, &mut tiles);
    } else {
        regroup::<8>(shape, layout, words, &mut tiles);
    }
    Ok(tiles)
}

/// `N` rows pass through a tile, and one word from each of them makes `N` tiles.
fn regroup<const N: usize>(shape: Shape, layout: &Layout, words: &[u64], tiles: &mut [u64]) {
    let [floors, rows, columns] = shape;
    let [tile_floors, tile_rows, _] = tile_shape(N == 16);
    let row_words = columns.div_ceil(64);
    for slab in 0..floors.div_ceil(tile_floors) {
        for band in 0..rows.div_ceil(tile_rows) {
            let lines: [&[u64]; N] = std::array::from_fn(|line| {
                let floor = slab * tile_floors + line / tile_rows;
                let row = band * tile_rows + line % tile_rows;
                if floor < floors && row < rows {
                    &words[(floor * rows + row) * row_words..][..row_words]
                } else {
                    &[]
                }
            });
            let band_tiles = &mut tiles[layout.index([slab, band, 0])..][..layout.counts[2]];
            for (word, group) in band_tiles.chunks_mut(N).enumerate() {
                let block = transpose::<N>(std::array::from_fn(|line| {
                    lines[line].get(word).copied().unwrap_or(0)
                }));
                group.copy_from_slice(&block[..group.len()]);
            }
        }
    }
}

/// Transposes `N` words of `N` equal parts, by swapping ever smaller corners.
#[inline]
fn transpose<const N: usize>(mut block: [u64; N]) -> [u64; N] {
    swap_corners::<N, 32>(&mut block);
    swap_corners::<N, 16>(&mut block);
    swap_corners::<N, 8>(&mut block);
    if N == 16 {
        swap_corners::<N, 4>(&mut block);
    }
    block
}

#[inline]
fn swap_corners<const N: usize, const BITS: usize>(block: &mut [u64; N]) {
    let low_halves = u64::MAX / ((1 << BITS) + 1);
    let gap = BITS * N / 64;
    for pair in 0..N / 2 {
        let upper = pair / gap * 2 * gap + pair % gap;
        let differing = ((block[upper] >> BITS) ^ block[upper + gap]) & low_halves;
        block[upper] ^= differing << BITS;
        block[upper + gap] ^= differing;
    }
}
