//! The options that `solve`, `field` and `show` share.

use getaway::{Position, Problem};

use crate::failure::Result;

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
    /// How long a straight step takes, in the unit of all other times [default: 1]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    pub step_time: Option<f64>,
    /// Move to all 8 or 26 neighbours, never cutting a corner
    #[arg(long)]
    pub diagonals: bool,
}

impl SceneArgs {
    pub fn apply(&self, problem: Problem) -> Result<Problem> {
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
