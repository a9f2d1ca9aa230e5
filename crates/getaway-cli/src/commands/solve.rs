//! `getaway solve`.

use std::io::Write;
use std::iter;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use getaway::{Format, Problem, Solver};

use crate::answer::{AnswerArgs, Origin};
use crate::failure::{Failure, Result};
use crate::input::{self, FormatParser, Input};
use crate::scene::SceneArgs;
use crate::{output, pipeline, progress};

const EXAMPLES: &str = "\
Examples:
  getaway solve examples/dungeon.txt
  getaway solve --format boj3055 < input.txt
  getaway solve examples/plan.txt --route --explain --delay 2
  getaway solve office.png --start 10,4 --exit 80,120 --fire 40,60 --diagonals --json
  getaway solve arena.map --scenario arena.map.scen --diagonals";

/// Find the earliest escape in each case
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Judge inputs, plans or maps; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The format, if not the one that the content shows (see `getaway formats`)
    #[arg(long, value_name = "NAME", value_parser = FormatParser, hide_possible_values = true)]
    format: Option<Format>,
    #[command(flatten)]
    answer: AnswerArgs,
    #[command(flatten)]
    scene: SceneArgs,
}

/// What stands at one place in the output.
enum Job<'a> {
    Case(Problem, Origin<'a>),
    Ready(Printout),
}

struct Printout {
    warning: Option<Failure>,
    answer: Option<String>,
}

type Jobs<'a> = Box<dyn Iterator<Item = Result<Job<'a>>> + 'a>;

pub fn run(args: &Args) -> Result<ExitCode> {
    let names: Vec<_> = args.files.iter().map(|path| input::name(path)).collect();
    let jobs = iter::zip(&args.files, &names)
        .flat_map(|(path, name)| {
            args.jobs(path, name).unwrap_or_else(|failure| Box::new(iter::once(Err(failure))))
        })
        .map(|job| job.map(Job::with_cells));
    progress::during(|| pipeline::run(jobs, |solver, job| args.solve(solver, job), print))?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn jobs<'a>(&'a self, path: &Path, file: &'a str) -> Result<Jobs<'a>> {
        let input = Input::open(path, self.format, &self.scene)?;
        let origin = Origin {
            format: input.format(),
            format_name: input.format_name(),
            file,
            is_one_of_many: self.files.len() > 1,
        };
        Ok(Box::new(cases(input, origin)))
    }

    fn solve(&self, solver: &mut Solver, job: Job) -> Result<Printout> {
        match job {
            Job::Case(problem, origin) => match self.answer.answer(solver, &problem, origin) {
                Ok(answer) => Ok(Printout { warning: None, answer: Some(answer) }),
                Err(error) => Err(Failure::from(error).in_file(origin.file)),
            },
            Job::Ready(printout) => Ok(printout),
        }
    }
}

impl Job<'_> {
    fn with_cells(self) -> (Self, usize) {
        let cells = match &self {
            Self::Case(problem, _) => problem.grid().shape().iter().product(),
            Self::Ready(_) => 0,
        };
        (self, cells)
    }
}

fn cases<'a>(input: Input<'a>, origin: Origin<'a>) -> impl Iterator<Item = Result<Job<'a>>> {
    let mut input = Some(input);
    iter::from_fn(move || match input.as_mut()?.next() {
        Some(case) => Some(case.map(|problem| Job::Case(problem, origin))),
        None => {
            let warning = input.take()?.warning()?;
            Some(Ok(Job::Ready(Printout { warning: Some(warning), answer: None })))
        }
    })
}

fn print(printouts: Vec<Result<Printout>>) -> Result<()> {
    progress::ANSWERS.add(printouts.len());
    let write = |out: &mut dyn Write| {
        for printout in printouts {
            let Printout { warning, answer } = printout?;
            if let Some(warning) = warning {
                out.flush()?;
                warning.warn();
            }
            if let Some(answer) = answer {
                writeln!(out, "{answer}")?;
            }
        }
        Ok(())
    };
    progress::suspend(|| output::print(write))
}
