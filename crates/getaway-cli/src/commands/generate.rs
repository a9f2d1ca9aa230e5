//! `getaway gen`.

use std::process::ExitCode;

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<ExitCode> {
    Err(Failure::new("`gen` is not built yet"))
}
