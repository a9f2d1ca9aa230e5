//! The options that `solve`, `field` and `show` share.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;

use getaway::map::{Georeference, Raster};
use getaway::{Field, Position, Problem, ProblemBuilder, Shape};

use crate::failure::{Failure, Result};
use crate::source::{self, Source};

#[derive(clap::Args)]
#[command(next_help_heading = "Scene")]
pub struct SceneArgs {
    /// A start at ROW,COLUMN or FLOOR,ROW,COLUMN, from 0, in place of the drawn ones (repeatable)
    #[arg(long = "start", value_name = "P", value_parser = position, allow_hyphen_values = true)]
    pub starts: Vec<Position>,
    /// An exit, in place of the drawn ones (repeatable)
    #[arg(long = "exit", value_name = "P", value_parser = position, allow_hyphen_values = true)]
    pub exits: Vec<Position>,
    /// A fire, in place of the drawn ones (repeatable)
    #[arg(long = "fire", value_name = "P", value_parser = position, allow_hyphen_values = true)]
    pub fires: Vec<Position>,
    /// The walker leaves at this time [default: 0]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    pub delay: Option<f64>,
    /// Fire takes N times as long as the walker over a move [default: 1]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    pub fire_pace: Option<f64>,
    /// Each cell's first unsafe time, as .npy, Esri .asc or a text matrix
    #[arg(long, value_name = "FILE")]
    hazard: Option<RasterFile>,
    /// How long a straight step takes, in the unit of all other times [default: 1]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    pub step_time: Option<f64>,
    /// Move to all 8 or 26 neighbours, never cutting a corner
    #[arg(long)]
    pub diagonals: bool,
    /// Each cell's multiplier on the walker's time to enter it, in a file as for --hazard
    #[arg(long, value_name = "FILE")]
    costs: Option<RasterFile>,
}

impl SceneArgs {
    /// Each raster is added by itself, so that a fault is laid at the right file.
    pub fn apply(&self, problem: Problem) -> Result<Problem> {
        let mut problem = self.apply_options(problem)?;
        if let Some(costs) = &self.costs {
            problem = costs.add_to(&problem, Raster::read_costs, ProblemBuilder::costs)?;
        }
        if let Some(hazard) = &self.hazard {
            problem = hazard.add_to(&problem, Raster::read_hazard, ProblemBuilder::hazard)?;
        }
        Ok(problem)
    }

    /// The names of the rasters that say where they lie, and where that is, once they are read.
    pub fn georeferences(&self) -> impl Iterator<Item = (String, &Georeference)> {
        let files = self.hazard.iter().chain(&self.costs);
        files
            .filter_map(|file| Some((source::name(&file.path), file.raster.get()?.georeference()?)))
    }

    fn apply_options(&self, problem: Problem) -> Result<Problem> {
        let has_marks = [&self.starts, &self.exits, &self.fires].iter().any(|it| !it.is_empty());
        let has_times = self.delay.or(self.fire_pace).or(self.step_time).is_some();
        if !(has_marks || has_times || self.diagonals) {
            return Ok(problem);
        }
        let mut builder = problem.to_builder().diagonals(self.diagonals);
        if !self.starts.is_empty() {
            builder = builder.starts(self.starts.iter().copied());
        }
        if !self.exits.is_empty() {
            builder = builder.exits(self.exits.iter().copied());
        }
        if !self.fires.is_empty() {
            builder = builder.fires(self.fires.iter().copied());
        }
        if let Some(delay) = self.delay {
            builder = builder.delay(delay);
        }
        if let Some(pace) = self.fire_pace {
            builder = builder.fire_pace(pace);
        }
        if let Some(time) = self.step_time {
            builder = builder.step_time(time);
        }
        Ok(builder.build()?)
    }
}

/// A raster that is read when the first case gives its shape, and kept for the rest.
#[derive(Clone)]
struct RasterFile {
    path: PathBuf,
    raster: OnceLock<Raster>,
}

impl From<OsString> for RasterFile {
    fn from(path: OsString) -> Self {
        Self { path: path.into(), raster: OnceLock::new() }
    }
}

impl RasterFile {
    fn add_to(
        &self,
        problem: &Problem,
        read: fn(Source, Shape) -> getaway::Result<Raster>,
        add: fn(ProblemBuilder, Field) -> ProblemBuilder,
    ) -> Result<Problem> {
        let raster = match self.raster.get() {
            Some(raster) => raster,
            None => {
                let raster = source::read(&self.path, |it| read(it, problem.grid().shape()))?;
                self.raster.get_or_init(|| raster)
            }
        };
        let built = add(problem.to_builder(), raster.field().clone()).build();
        built.map_err(|error| Failure::from(error).in_file(source::name(&self.path)))
    }
}

/// Also takes a position as messages and JSON write it, in brackets.
fn position(text: &str) -> Result<Position, String> {
    let parts = text.trim_matches(['(', ')', '[', ']', ' ']).split(',');
    let numbers: Result<Vec<usize>, _> = parts.map(|part| part.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[row, column]) => Ok([0, row, column]),
        Ok(&[floor, row, column]) => Ok([floor, row, column]),
        _ => Err("expected ROW,COLUMN or FLOOR,ROW,COLUMN, each a whole number from 0".into()),
    }
}
