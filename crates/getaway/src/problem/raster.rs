//! Costs and hazard times from outside, checked once.

use crate::grid::shape::show_shape;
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
        if field.shape() != grid.shape() {
            let [theirs, ours] = [field.shape(), grid.shape()].map(show_shape);
            return Err(Error::invalid(format!("the {what}s are {theirs}, but the map is {ours}")));
        }
        let (mut least, mut greatest, mut has_infinity) = (f64::INFINITY, 0.0, false);
        for (cell, &value) in field.values().iter().enumerate() {
            if !is_valid(value) {
                let position = grid.position_of(cell as u32);
                let message = format!("the {what} at {} is {value}", grid.show(position));
                return Err(Error::invalid(message).with_hint(hint).in_cell(position));
            }
            if value < least {
                least = value;
            }
            if value > greatest {
                if value.is_finite() {
                    greatest = value;
                } else {
                    has_infinity = true;
                }
            }
        }
        Ok(Self { field, least, greatest, has_infinity })
    }
}
