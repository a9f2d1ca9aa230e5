//! `getaway.Route`.

use numpy::{PyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::arrays::Axes;

/// A safe route from a start to an exit. See `Problem.route`.
///
/// >>> route = getaway.parse("S.\n#E")[0].route()
/// >>> route.time, route.cells.tolist()
/// (2.0, [[0, 0], [0, 1], [1, 1]])
#[pyclass(frozen, module = "getaway")]
pub struct Route {
    /// How long the walk takes, the delay before it not included.
    #[pyo3(get)]
    time: f64,
    /// The positions from the start to the exit, both included, one a row.
    ///
    /// `array[tuple(route.cells.T)]` picks the route's cells from an array.
    #[pyo3(get)]
    cells: Py<PyArray2<i64>>,
    directions: Directions,
}

enum Directions {
    /// Most callers never ask, so the words wait until one does.
    Unsaid(getaway::Route),
    Said(String),
}

impl Route {
    pub fn wrap(py: Python<'_>, route: getaway::Route, axes: Axes) -> PyResult<Self> {
        let cells = axes.table(py, route.cells().iter().copied())?.unbind();
        Ok(Self { time: route.time(), cells, directions: Directions::Unsaid(route) })
    }
}

#[pymethods]
impl Route {
    /// The moves in words. North is towards row 0, west towards column 0, down towards floor 0.
    ///
    /// >>> getaway.parse("S..\n##E")[0].route().directions()
    /// 'east 2, south 1'
    fn directions(&self) -> String {
        match &self.directions {
            Directions::Unsaid(route) => route.directions(),
            Directions::Said(words) => words.clone(),
        }
    }

    #[staticmethod]
    fn _restore(time: f64, cells: Py<PyArray2<i64>>, directions: String) -> Self {
        Self { time, cells, directions: Directions::Said(directions) }
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<getaway.Route time={:?} cells={}>", self.time, self.cells.bind(py).shape()[0])
    }
}
