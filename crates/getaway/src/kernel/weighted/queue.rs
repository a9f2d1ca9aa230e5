//! A radix queue for times that never go back.

use crate::grid::Cell;
use crate::problem::clock::Ticks;

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = Ticks::BITS.div_ceil(DIGIT_BITS) as usize;

/// Hands out cells by slot, a slot being a time without its lowest bits.
///
/// An entry waits at the level of the highest base-64 digit in which its slot differs from the
/// present one. It moves down at most once a level, so a search stays linear in its cells.
#[derive(Default)]
pub(super) struct Queue {
    buckets: Vec<Vec<(Ticks, Cell)>>,
    occupied: [u64; LEVELS],
    slot_bits: u32,
    present: u64,
}

impl Queue {
    /// Empties the queue, and makes its slots no wider than `width`.
    pub(super) fn restart(&mut self, width: Ticks) {
        self.buckets.resize_with(LEVELS * DIGITS, Vec::new);
        for (level, occupied) in self.occupied.iter_mut().enumerate() {
            while *occupied != 0 {
                self.buckets[level * DIGITS + occupied.trailing_zeros() as usize].clear();
                *occupied &= *occupied - 1;
            }
        }
        self.slot_bits = width.max(1).ilog2();
        self.present = 0;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, time: Ticks, cell: Cell) {
        let slot = (time >> self.slot_bits).max(self.present);
        let level = ((slot ^ self.present) | 1).ilog2() / DIGIT_BITS;
        let digit = (slot >> (level * DIGIT_BITS)) as usize % DIGITS;
        self.occupied[level as usize] |= 1 << digit;
        self.buckets[level as usize * DIGITS + digit].push((time, cell));
    }

    /// Swaps the earliest slot's entries into `batch`, and returns when that slot begins.
    pub(super) fn pop_slot(&mut self, batch: &mut Vec<(Ticks, Cell)>) -> Option<Ticks> {
        loop {
            let level = self.occupied.iter().position(|&digits| digits != 0)?;
            let digit = self.occupied[level].trailing_zeros();
            self.occupied[level] &= !(1 << digit);
            let shift = level as u32 * DIGIT_BITS;
            self.present =
                ((self.present >> shift) & !(DIGITS as u64 - 1) | u64::from(digit)) << shift;
            batch.clear();
            std::mem::swap(batch, &mut self.buckets[level * DIGITS + digit as usize]);
            if level == 0 {
                return Some(self.present << self.slot_bits);
            }
            for &(time, cell) in batch.iter() {
                self.push(time, cell);
            }
        }
    }
}
