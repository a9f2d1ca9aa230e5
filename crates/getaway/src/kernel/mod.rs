//! The searches. Both kernels answer the same questions; `Tiles` is the faster where it applies.

mod tiles;
mod weighted;

pub(crate) use tiles::Tiles;
pub(crate) use weighted::Weighted;

use crate::{Problem, Result, Route};

/// Fields are in row-major order, and all times are in the user's unit.
pub(crate) trait Kernel {
    /// The earliest escape. Its cells are left out unless `traced`.
    fn escape(&mut self, problem: &Problem, traced: bool) -> Result<Option<Route>>;
    fn arrival(&mut self, problem: &Problem) -> Result<Vec<f64>>;
    fn distance(&mut self, problem: &Problem) -> Result<Vec<f64>>;
    fn hazard(&mut self, problem: &Problem) -> Result<Vec<f64>>;
    fn deadline(&mut self, problem: &Problem) -> Result<Vec<f64>>;
    /// The greatest deadline of any start.
    fn start_deadline(&mut self, problem: &Problem) -> Result<f64>;
}
