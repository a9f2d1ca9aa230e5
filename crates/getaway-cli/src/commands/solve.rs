//! `getaway solve`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use getaway::{Format, Solver};

use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::scene::SceneArgs;

/// Find the earliest escape in each case
#[derive(clap::Args)]
pub struct Args {
    /// Files to solve; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The format, if not the one that the content shows (see `getaway formats`)
    #[arg(long, value_name = "NAME")]
    format: Option<Format>,
    #[command(flatten)]
    scene: SceneArgs,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut solver = Solver::new();
    for path in &args.files {
        let input = Input::open(path, args.format, &args.scene)?;
        let (name, format) = (input.name.clone(), input.format());
        for problem in input {
            let answer = solver
                .answer(&problem?, format)
                .map_err(|error| Failure::from(error).in_file(&name))?;
            writeln!(out, "{answer}")?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
