//! `getaway check`.

use std::process::ExitCode;

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<ExitCode> {
    Err(Failure::new("`check` is not built yet"))
}
