//! The keywords of `Problem` and `Problem.replace`.

use std::path::PathBuf;

use getaway::map::{Georeference, Raster};
use getaway::{ExitRule, Field, Problem, ProblemBuilder};
use pyo3::conversion::FromPyObjectOwned;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::arrays::Axes;
use crate::errors::{guarded, room_for, work};
use crate::places::Places;
use crate::read::from_file;

pub type Scene<'py> = Bound<'py, PyDict>;

const EXIT_RULES: [(&str, ExitRule); 4] = [
    ("fireproof", ExitRule::Fireproof),
    ("burns", ExitRule::Burns),
    ("step_off", ExitRule::StepOff),
    ("walker_wins_tie", ExitRule::WalkerWinsTie),
];

/// Builds a problem with each keyword of `scene` in place of what `builder` holds.
pub fn build(
    mut builder: ProblemBuilder,
    axes: Axes,
    scene: &Scene<'_>,
    places: &mut Places,
) -> PyResult<Problem> {
    let mut is_heavy = false;
    for (key, value) in scene {
        let key = key.cast::<PyString>()?.to_str()?;
        let marks = || if value.is_none() { Ok(Vec::new()) } else { axes.positions(key, &value) };
        builder = match key {
            "starts" => builder.starts(marks()?),
            "exits" => builder.exits(marks()?),
            "fires" => builder.fires(marks()?),
            "costs" | "hazard" => {
                is_heavy |= !value.is_none();
                let given = (!value.is_none()).then(|| raster(key, axes, &value)).transpose()?;
                let (field, place) = given.unzip();
                if key == "costs" {
                    places.costs = place.flatten();
                    builder.costs(field)
                } else {
                    places.hazard = place.flatten();
                    builder.hazard(field)
                }
            }
            "diagonals" => builder.diagonals(scalar(key, "True or False", &value)?),
            "delay" => builder.delay(scalar(key, "a number", &value)?),
            "fire_pace" => builder.fire_pace(scalar(key, "a number", &value)?),
            "step_time" => builder.step_time(scalar(key, "a number", &value)?),
            "exit_rule" => builder.exit_rule(exit_rule(&scalar::<String>(key, "a str", &value)?)?),
            "stairs" => return Err(PyTypeError::new_err("stairs is a keyword of Grid")),
            _ => return Err(PyTypeError::new_err(format!("unexpected keyword argument {key:?}"))),
        };
    }
    if is_heavy {
        places.warn_of_misalignment(scene.py(), axes.shape)?;
    }
    // Letting go of the GIL would take longer than checking a few marks.
    if is_heavy { work(scene.py(), || builder.build()) } else { guarded(|| builder.build()) }
}

/// Costs or a hazard, from an array or from the file that `value` names.
fn raster(
    key: &str,
    axes: Axes,
    value: &Bound<'_, PyAny>,
) -> PyResult<(Field, Option<Georeference>)> {
    let Ok(path) = value.extract::<PathBuf>() else { return Ok((axes.field(key, value)?, None)) };
    let read = if key == "costs" { Raster::read_costs } else { Raster::read_hazard };
    let raster = from_file(value.py(), &path, |file| read(file, axes.shape))?;
    Ok((raster.field().clone(), raster.georeference().cloned()))
}

fn scalar<'py, T: FromPyObjectOwned<'py>>(
    key: &str,
    wanted: &str,
    value: &Bound<'py, PyAny>,
) -> PyResult<T> {
    value.extract::<T>().map_err(Into::into).or_else(|error: PyErr| {
        if !error.is_instance_of::<PyTypeError>(value.py()) {
            return Err(PyValueError::new_err(format!("{key}: {}", error.value(value.py()))));
        }
        let found = value.get_type().name()?;
        Err(PyTypeError::new_err(format!("{key} must be {wanted}, not {found}")))
    })
}

fn exit_rule(name: &str) -> PyResult<ExitRule> {
    let rule = EXIT_RULES.iter().find(|(known, _)| *known == name);
    rule.map(|&(_, rule)| rule).ok_or_else(|| {
        let names = EXIT_RULES.map(|(name, _)| name).join(", ");
        PyValueError::new_err(format!(
            "there is no exit rule named {name:?}; the rules are {names}"
        ))
    })
}

pub fn exit_rule_name(rule: ExitRule) -> Option<&'static str> {
    EXIT_RULES.iter().find(|(_, known)| *known == rule).map(|&(name, _)| name)
}

/// The keywords that make `problem`.
pub fn describe<'py>(py: Python<'py>, problem: &Problem, axes: Axes) -> PyResult<Scene<'py>> {
    let scene = PyDict::new(py);
    scene.set_item("starts", axes.table(py, problem.starts())?)?;
    if !problem.exits_are_border() {
        scene.set_item("exits", axes.table(py, problem.exits())?)?;
    }
    scene.set_item("fires", axes.table(py, problem.fires())?)?;
    for (key, field) in [("hazard", problem.hazard()), ("costs", problem.costs())] {
        if let Some(field) = field {
            let mut values = room_for(axes.cells())?;
            values.extend_from_slice(field.values());
            scene.set_item(key, axes.array(py, values))?;
        }
    }
    scene.set_item("diagonals", problem.diagonals())?;
    scene.set_item("delay", problem.delay())?;
    scene.set_item("fire_pace", problem.fire_pace())?;
    scene.set_item("step_time", problem.step_time())?;
    scene.set_item("exit_rule", exit_rule_name(problem.exit_rule()))?;
    Ok(scene)
}
