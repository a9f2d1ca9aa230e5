//! The legal moves from a cell.
//!
//! A set of moves is a 27-bit mask over the 3 × 3 × 3 cells around a cell, in row-major order.
//! In octal each digit is a row, and each three digits are a floor.

use crate::grid::{Cell, around};
use crate::kernel::pages;
use crate::problem::clock::Ticks;
use crate::{Problem, Result};

const CENTRE: u32 = 0o000_020_000;
const STRAIGHT: u32 = 0o020_252_020;
const MIDDLE_FLOOR: u32 = 0o000_777_000;

pub(super) struct Moves<'a> {
    around: &'a [u16],
    row_len: usize,
    floor_len: usize,
    pub deep: bool,
    has_stairs: bool,
    allowed: u32,
    /// Each move's change of cell, wrapping, and the number of axes that it moves along.
    steps: [(Cell, u8); 32],
}

impl<'a> Moves<'a> {
    pub(super) fn new(problem: &'a Problem) -> Result<Self> {
        let [floors, rows, columns] = problem.grid.shape();
        let has_stairs = problem.grid.has_stairs();
        let allowed = match (problem.diagonals, has_stairs) {
            (false, _) => STRAIGHT,
            (true, true) => (STRAIGHT | MIDDLE_FLOOR) & !CENTRE,
            (true, false) => !CENTRE,
        };
        let steps = std::array::from_fn(|bit| {
            let change = [bit / 9, bit / 3 % 3, bit % 3].map(|index| index as i64 - 1);
            let offset = (change[0] * rows as i64 + change[1]) * columns as i64 + change[2];
            (offset as Cell, change.iter().filter(|&&along| along != 0).count() as u8)
        });
        let around = problem.grid.around()?;
        Ok(Self {
            around,
            row_len: columns,
            floor_len: rows * columns,
            deep: floors > 1,
            has_stairs,
            allowed,
            steps,
        })
    }

    /// The cells that can be reached from an open cell, each with its move's number of axes.
    #[inline(always)]
    pub(super) fn from(&self, cell: Cell) -> impl Iterator<Item = (Cell, usize)> {
        let mut moves = self.legal(cell as usize, self.deep);
        std::iter::from_fn(move || {
            let first = (moves != 0).then(|| self.first(cell, moves));
            moves &= moves.wrapping_sub(1);
            first
        })
    }

    /// The set of those moves whose cells may have a label above `least` for their number of axes.
    ///
    /// Comparing all neighbours at once takes no branch, and leaves few of them.
    #[inline(always)]
    pub(super) fn improving<const DEEP: bool>(
        &self,
        cell: Cell,
        labels: &[Ticks],
        least: [Ticks; 4],
    ) -> u32 {
        let centre = cell as usize;
        let mut above = self.square_above(centre, labels, [least[0], least[1], least[2]]) << 9;
        if DEEP {
            let least = [least[1], least[2], least[3]];
            above |= self.square_above(centre.wrapping_sub(self.floor_len), labels, least)
                | self.square_above(centre + self.floor_len, labels, least) << 18;
        }
        self.legal(centre, DEEP) & above
    }

    /// Which of 3 × 3 labels are above a centre's, a side's or a corner's. All, at the map's ends.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn square_above(&self, centre: usize, labels: &[Ticks], least: [Ticks; 3]) -> u32 {
        let corner = centre.wrapping_sub(self.row_len + 1);
        if corner >= labels.len().saturating_sub(2 * self.row_len + 2) {
            return around::SQUARE.into();
        }
        let mut above = 0;
        for row in (0..3).rev() {
            for column in (0..3).rev() {
                let axes = usize::from(row != 1) + usize::from(column != 1);
                // SAFETY: the last of these, two rows and two cells on, was just checked.
                let label = unsafe { *labels.get_unchecked(corner + row * self.row_len + column) };
                above = shift_in(above, least[axes] < label);
            }
        }
        above
    }

    /// Where the first of a set of moves leads, and its number of axes.
    #[inline(always)]
    pub(super) fn first(&self, cell: Cell, moves: u32) -> (Cell, usize) {
        let (offset, axes) = self.steps[moves.trailing_zeros() as usize % 32];
        (cell.wrapping_add(offset), usize::from(axes) % 4)
    }

    /// Fetches the items of the rows beside a cell, a little past its neighbours: a front meets new
    /// cache lines sideways too.
    #[inline(always)]
    pub(super) fn prefetch_near<const DEEP: bool, T>(&self, cell: Cell, items: &[T]) {
        let on_floor = |centre: usize| {
            for row in [centre.wrapping_sub(self.row_len), centre.wrapping_add(self.row_len)] {
                pages::prefetch(items, row.wrapping_sub(3));
                pages::prefetch(items, row.wrapping_add(3));
            }
        };
        on_floor(cell as usize);
        if DEEP {
            on_floor((cell as usize).wrapping_sub(self.floor_len));
            on_floor(cell as usize + self.floor_len);
        }
    }

    /// Fetches what says which moves from a cell are legal.
    #[inline(always)]
    pub(super) fn prefetch<const DEEP: bool>(&self, cell: Cell) {
        pages::prefetch(self.around, cell as usize);
        if DEEP {
            pages::prefetch(self.around, (cell as usize).wrapping_sub(self.floor_len));
            pages::prefetch(self.around, cell as usize + self.floor_len);
        }
    }

    #[inline(always)]
    fn legal(&self, cell: usize, deep: bool) -> u32 {
        let here = self.around[cell];
        let mut open = u32::from(here & around::SQUARE) << 9;
        if deep {
            let square = |other: usize| match self.around.get(other) {
                Some(there) if !self.has_stairs || here & there & around::STAIRS != 0 => {
                    u32::from(here & there & around::SQUARE)
                }
                _ => 0,
            };
            open |= square(cell.wrapping_sub(self.floor_len)) | square(cell + self.floor_len) << 18;
        }
        open & self.allowed
    }
}

/// Appends a bit. Written as a sum with carry, a comparison and this are two instructions.
#[inline(always)]
#[allow(unsafe_code, unused_unsafe)]
fn shift_in(mut bits: u32, bit: bool) -> u32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction.
    unsafe {
        std::arch::x86_64::_addcarry_u32(bit.into(), bits, bits, &mut bits);
    }
    #[cfg(not(target_arch = "x86_64"))]
    {
        bits = bits << 1 | u32::from(bit);
    }
    bits
}
