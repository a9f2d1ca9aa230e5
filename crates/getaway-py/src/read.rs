//! Problems, rasters and scenarios from files and texts.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use getaway::Position;
use getaway::map::Input;
use pyo3::exceptions::{PyOSError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::errors::work;
use crate::grid::Grid;
use crate::places::Places;
use crate::problem::{Problem, named};

/// The cases in a file, as a list of `Problem`. With no `format`, the content shows it.
///
/// A map is one case with no marks: add them with `Problem.replace`.
///
/// >>> np.save("hall.npy", np.ones((3, 4)))
/// >>> [hall] = getaway.read("hall.npy")
/// >>> hall.replace(starts=(0, 0), exits=(2, 3)).time()
/// 5.0
#[pyfunction]
#[pyo3(signature = (path, format = None))]
pub fn read(py: Python<'_>, path: PathBuf, format: Option<&str>) -> PyResult<Vec<Problem>> {
    let (format, folder) = (named(format)?, path.parent().unwrap_or(&path));
    from_file(py, &path, |file| Cases::read(Input::new(file, format)?.in_folder(folder)))?.wrap(py)
}

/// The cases in a `str` or `bytes`, as a list of `Problem`. With no `format`, the content shows it.
///
/// >>> getaway.parse("1 3\nS.D", format="slikar")[0].time()
/// 2.0
#[pyfunction]
#[pyo3(signature = (text, format = None))]
pub fn parse(text: &Bound<'_, PyAny>, format: Option<&str>) -> PyResult<Vec<Problem>> {
    let bytes = if let Ok(text) = text.cast::<PyString>() {
        text.to_str()?.as_bytes()
    } else if let Ok(bytes) = text.cast::<PyBytes>() {
        bytes.as_bytes()
    } else {
        let found = text.get_type().name()?;
        return Err(PyTypeError::new_err(format!("text must be a str or bytes, not {found}")));
    };
    let format = named(format)?;
    work(text.py(), || Cases::read(Input::new(bytes, format)?))?.wrap(text.py())
}

type ScenarioRow<'py> = (Bound<'py, PyTuple>, Bound<'py, PyTuple>, f64);

/// The rows of a Moving AI scenario for `grid`: each a start, an exit and the published length.
///
/// >>> with open("hall.scen", "w") as file:
/// ...     print("version 1\n0 hall.map 4 3 0 2 3 2 3", file=file)
/// >>> getaway.read_scenario("hall.scen", getaway.Grid(np.ones((3, 4))))
/// [((2, 0), (2, 3), 3.0)]
#[pyfunction]
pub fn read_scenario<'py>(
    path: PathBuf,
    grid: &Bound<'py, Grid>,
) -> PyResult<Vec<ScenarioRow<'py>>> {
    let (py, axes) = (grid.py(), grid.get().axes);
    let rows = from_file(py, &path, |file| getaway::map::read_scenario(file, axes.shape))?;
    let tuple = |position: Position| PyTuple::new(py, &position[3 - axes.sides().len()..]);
    rows.iter().map(|row| Ok((tuple(row.start())?, tuple(row.exit())?, row.length()))).collect()
}

/// Runs `job` on an opened file, without the GIL. A failure names the file.
pub fn from_file<T: Send>(
    py: Python<'_>,
    path: &Path,
    job: impl FnOnce(File) -> getaway::Result<T> + Send,
) -> PyResult<T> {
    let file = py.detach(|| File::open(path)).map_err(|error| unopened(error, path))?;
    work(py, || job(file)).map_err(|error| {
        PyErr::from_type(error.get_type(py), format!("{}: {}", path.display(), error.value(py)))
    })
}

/// The exception that Python's own `open` raises.
fn unopened(error: io::Error, path: &Path) -> PyErr {
    match error.raw_os_error() {
        Some(number) if cfg!(unix) => {
            let message = error.to_string().replace(&format!(" (os error {number})"), "");
            PyOSError::new_err((number, message, path.as_os_str().to_owned()))
        }
        _ => io::Error::new(error.kind(), format!("{}: {error}", path.display())).into(),
    }
}

struct Cases {
    problems: Vec<getaway::Problem>,
    format: &'static str,
    ignored_line: Option<usize>,
    places: Places,
}

impl Cases {
    fn read(mut input: Input<impl Read>) -> getaway::Result<Self> {
        let problems = input.by_ref().collect::<getaway::Result<_>>()?;
        let places = Places { map: input.georeference().cloned(), ..Places::default() };
        Ok(Self {
            problems,
            format: input.format_name(),
            ignored_line: input.ignored_line(),
            places,
        })
    }

    fn wrap(self, py: Python<'_>) -> PyResult<Vec<Problem>> {
        if let Some(line) = self.ignored_line {
            let message =
                format!("line {line} and the rest are ignored, since `0 0 0` ends the input");
            py.import("warnings")?.call_method1("warn", (message,))?;
        }
        self.problems
            .into_iter()
            .map(|case| Problem::wrap(py, case, self.format, self.places.clone()))
            .collect()
    }
}
