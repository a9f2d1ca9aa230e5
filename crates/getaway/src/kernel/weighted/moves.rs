//! The legal moves from a cell.
//!
//! A set of moves is a 27-bit mask over the 3 × 3 × 3 cells around a cell, in row-major order.
//! In octal each digit is a row, and each three digits are a floor.

use crate::grid::{Cell, around};
use crate::{Problem, Result};

pub(super) const MOST_MOVES: usize = 26;

const CENTRE: u32 = 0o000_020_000;
const STRAIGHT: u32 = 0o020_252_020;
const MIDDLE_FLOOR: u32 = 0o000_777_000;
const MIDDLE_ROWS: u32 = 0o070_070_070;
const MIDDLE_COLUMNS: u32 = 0o222_222_222;

pub(super) struct Moves<'a> {
    around: &'a [u16],
    floor_len: usize,
    deep: bool,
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
        Ok(Self { around, floor_len: rows * columns, deep: floors > 1, has_stairs, allowed, steps })
    }

    /// The cells that can be reached from an open cell, each with its move's number of axes.
    #[inline(always)]
    pub(super) fn from(&self, cell: Cell) -> impl Iterator<Item = (Cell, usize)> {
        let mut moves = self.legal(cell as usize);
        std::iter::from_fn(move || {
            (moves != 0).then(|| {
                let (offset, axes) = self.steps[moves.trailing_zeros() as usize % 32];
                moves &= moves - 1;
                (cell.wrapping_add(offset), usize::from(axes) % 4)
            })
        })
    }

    #[inline(always)]
    fn legal(&self, cell: usize) -> u32 {
        let here = self.around[cell];
        let mut open = u32::from(here & around::SQUARE) << 9;
        if self.deep {
            let square = |other: usize| match self.around.get(other) {
                Some(there) if !self.has_stairs || here & there & around::STAIRS != 0 => {
                    u32::from(there & around::SQUARE)
                }
                _ => 0,
            };
            open |= square(cell.wrapping_sub(self.floor_len)) | square(cell + self.floor_len) << 18;
        }
        // A move needs its whole bounding box open: along each axis, the middle bars both sides.
        for (middle, shift) in [(MIDDLE_COLUMNS, 1), (MIDDLE_ROWS, 3), (MIDDLE_FLOOR, 9)] {
            let middle = open & middle;
            open &= middle | middle << shift | middle >> shift;
        }
        open & self.allowed
    }
}
