//! `getaway field`.

use std::path::PathBuf;
use std::process::ExitCode;

use getaway::{Field, Format, Problem, Solver};

use crate::failure::{Failure, Result};
use crate::input::{FormatParser, Input, Needs};
use crate::scene::SceneArgs;
use crate::table::write_table;
use crate::{output, progress};

const EXAMPLES: &str = "\
Examples:
  getaway field examples/plan.txt --kind deadline
  getaway field examples/dungeon.txt --case 2 --kind distance -o distance.npy
  getaway field land.png --exit 0,40 --hazard arrival.asc --kind deadline -o deadline.asc";

/// Give each cell's distance, hazard time or deadline
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A judge input, a plan or a map; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Which number to give
    #[arg(long)]
    kind: Kind,
    /// The case to take, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// The format, if not the one that the content shows (see `getaway formats`)
    #[arg(long, value_name = "NAME", value_parser = FormatParser, hide_possible_values = true)]
    format: Option<Format>,
    #[command(flatten)]
    scene: SceneArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    /// The time to the nearest exit with no hazard; inf where there is no route
    Distance,
    /// The first moment at which the cell is unsafe; inf for never
    Hazard,
    /// The first departure time that is too late; 0 for no escape, inf if any time will do
    Deadline,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (problem, field) = progress::during(|| args.solve())?;
    output::print(|out| Ok(write_table(out, &field, &problem)?))?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn solve(&self) -> Result<(Problem, Field)> {
        let needs = Needs { start: false, exit: self.kind != Kind::Hazard };
        let mut input = Input::open_needing(&self.file, self.format, &self.scene, needs)?;
        let problem = input.case(self.case.unwrap_or(1))?;
        if self.case.is_none() && input.next().transpose()?.is_some() {
            let warning = Failure::new("there are several cases, and this is the first")
                .with_hint("choose one with --case");
            progress::suspend(|| warning.in_file(&input.name).warn());
        }
        let mut solver = Solver::new();
        let field = match self.kind {
            Kind::Distance => solver.distance(&problem),
            Kind::Hazard => solver.hazard(&problem),
            Kind::Deadline => solver.deadline(&problem),
        };
        Ok((problem, field.map_err(|error| Failure::from(error).in_file(&input.name))?))
    }
}
