//! Costs and hazard times from outside, checked once.

use crate::{Error, Field, Grid, Result};

/// A checked field, with the range of its finite values.
#[derive(Clone, Debug)]
pub(crate) struct Raster {
    pub field: Field,
    /// Infinite if no value is finite.
    pub least: f64,
    /// Zero if no value is finite.
    pub greatest: f64,
    pub has_infinity: bool,
}

impl Raster {
    pub(super) fn costs(field: Field, grid: &Grid) -> Result<Self> {
        let hint = "a cost is a number above 0, or infinity for a wall";
        Self::check(field, grid, "cost", hint, |cost| cost > 0.0)
    }

    pub(super) fn hazard(field: Field, grid: &Grid) -> Result<Self> {
        let hint = "a hazard time is 0 or more, or infinity or NaN for never";
        Self::check(field, grid, "hazard time", hint, |time| time >= 0.0 || time.is_nan())
    }

    fn check(
        field: Field,
        grid: &Grid,
        what: &str,
        hint: &str,
        is_valid: impl Fn(f64) -> bool,
    ) -> Result<Self> {
        field.check_fits(grid, what)?;
        // Four running ranges and no branch, so that the compiler can use vectors.
        let (mut least, mut greatest) = ([f64::INFINITY; 4], [0.0; 4]);
        let (mut is_faulty, mut has_infinity) = (false, false);
        let (fours, rest) = field.values().as_chunks::<4>();
        let last = std::array::from_fn(|lane| *rest.get(lane).unwrap_or(&field.values()[0]));
        for part in [fours, &[last]] {
            for four in part {
                for (lane, &value) in four.iter().enumerate() {
                    let finite = if value < f64::INFINITY { value } else { 0.0 };
                    least[lane] = if value < least[lane] { value } else { least[lane] };
                    greatest[lane] = if finite > greatest[lane] { finite } else { greatest[lane] };
                    has_infinity |= value == f64::INFINITY;
                    is_faulty |= !is_valid(value);
                }
            }
        }
        let first_fault = || field.values().iter().position(|&value| !is_valid(value));
        if let Some(cell) = is_faulty.then(first_fault).flatten() {
            let (position, value) = (grid.position_of(cell as u32), field.values()[cell]);
            let message = format!("the {what} at {} is {value}", grid.show(position));
            return Err(Error::invalid(message).with_hint(hint).in_cell(position));
        }
        let least = least.into_iter().fold(f64::INFINITY, f64::min);
        let greatest = greatest.into_iter().fold(0.0, f64::max);
        Ok(Self { field, least, greatest, has_infinity })
    }
}
