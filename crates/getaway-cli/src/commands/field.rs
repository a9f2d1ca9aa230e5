//! `getaway field`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PathBufValueParser, TypedValueParser};
use getaway::map::{self, Georeference};
use getaway::{Field, Problem, Solver, render};

use crate::case::CaseArgs;
use crate::failure::{Failure, Result};
use crate::input::Needs;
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
    /// Which number to give
    #[arg(long)]
    kind: Kind,
    /// Write a .npy, .csv, .asc or .png file in place of the table
    #[arg(short, long, value_name = "OUT", value_parser = PathBufValueParser::new().try_map(Output::new))]
    output: Option<Output>,
    #[command(flatten)]
    case: CaseArgs,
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

#[derive(Clone)]
struct Output {
    path: PathBuf,
    file_type: FileType,
}

#[derive(Clone, Copy)]
enum FileType {
    Npy,
    Csv,
    Asc,
    Png,
}

impl Output {
    fn new(path: PathBuf) -> Result<Self, &'static str> {
        let file_type = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("npy") => FileType::Npy,
            Some("csv") => FileType::Csv,
            Some("asc") => FileType::Asc,
            Some("png") => FileType::Png,
            _ => return Err("the name must end in .npy, .csv, .asc or .png"),
        };
        Ok(Self { path, file_type })
    }
}

/// A field, with what its files need besides.
struct Solved {
    kind: Kind,
    field: Field,
    problem: Problem,
    georeference: Option<Georeference>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match &args.output {
        Some(file) => progress::during(|| args.solve()?.write(file))?,
        None => {
            let Solved { field, problem, .. } = progress::during(|| args.solve())?;
            output::print(|out| Ok(write_table(out, &field, &problem)?))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn solve(&self) -> Result<Solved> {
        let needs = Needs { start: false, exit: self.kind != Kind::Hazard };
        let (problem, input) = self.case.read(needs)?;
        let mut solver = Solver::new();
        let field = match self.kind {
            Kind::Distance => solver.distance(&problem),
            Kind::Hazard => solver.hazard(&problem),
            Kind::Deadline => solver.deadline(&problem),
        };
        let field = field.map_err(|error| Failure::from(error).in_file(&input.name))?;
        Ok(Solved { kind: self.kind, field, problem, georeference: input.georeference().cloned() })
    }
}

impl Solved {
    fn write(&self, Output { path, file_type }: &Output) -> Result<()> {
        let Self { kind, field, problem, georeference } = self;
        match file_type {
            FileType::Npy => output::write_whole(path, |out| Ok(map::write_npy(out, field)?)),
            FileType::Csv => output::write_whole(path, |out| Ok(map::write_csv(out, field)?)),
            FileType::Asc => output::write_whole(path, |out| {
                Ok(map::write_asc(out, field, georeference.as_ref())?)
            }),
            FileType::Png => {
                let title = match kind {
                    Kind::Distance => "Distance to the nearest exit",
                    Kind::Hazard => "Hazard time",
                    Kind::Deadline => "Deadline for leaving",
                };
                let picture = render::heat_map(problem, field, title)?;
                output::write_whole(path, |out| Ok(out.write_all(&picture)?))
            }
        }
    }
}
