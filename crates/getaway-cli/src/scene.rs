//! The options that `solve`, `field` and `show` share.

use getaway::{Position, Problem};

use crate::failure::Result;

#[derive(clap::Args)]
#[command(next_help_heading = "Scene")]
pub struct SceneArgs {
    /// Start at ROW,COLUMN or FLOOR,ROW,COLUMN, from 0, in place of the drawn starts (repeatable)
    #[arg(long = "start", value_name = "P", value_parser = position)]
    pub starts: Vec<Position>,
    /// An exit, in place of the drawn exits (repeatable)
    #[arg(long = "exit", value_name = "P", value_parser = position)]
    pub exits: Vec<Position>,
}

impl SceneArgs {
    pub fn apply(&self, problem: Problem) -> Result<Problem> {
        let mut builder = problem.to_builder();
        if !self.starts.is_empty() {
            builder = builder.starts(self.starts.iter().copied());
        }
        if !self.exits.is_empty() {
            builder = builder.exits(self.exits.iter().copied());
        }
        Ok(builder.build()?)
    }
}

fn position(text: &str) -> Result<Position, String> {
    let numbers: Result<Vec<usize>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[row, column]) => Ok([0, row, column]),
        Ok(&[floor, row, column]) => Ok([floor, row, column]),
        _ => Err("expected ROW,COLUMN or FLOOR,ROW,COLUMN, each from 0".into()),
    }
}
