//! The compiled part of the Python package. Doc comments on Python items are their docstrings.

mod arrays;
mod errors;
mod grid;
mod places;
mod problem;
mod read;
mod route;
mod scene;
mod solvers;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        grid::Grid,
        problem::Problem,
        read::{parse, read, read_scenario},
        route::Route,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
