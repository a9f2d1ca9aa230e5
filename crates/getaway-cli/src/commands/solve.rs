//! `getaway solve`.

use std::io::Write;
use std::iter::{self, Zip};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::slice;

use getaway::{Format, Problem, Solver, map};

use crate::answer::{AnswerArgs, Origin};
use crate::failure::{Failure, Result};
use crate::format::FormatParser;
use crate::input::{Input, Needs};
use crate::scene::SceneArgs;
use crate::{output, pipeline, progress, source};

/// A scenario's rows share one map and search only part of it, so a row weighs less than a case.
const ROWS_TO_A_CASE: usize = 8;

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
    /// Answer each row of a Moving AI .scen or .3dscen file on the map
    #[arg(long, value_name = "FILE", conflicts_with_all = ["starts", "exits"])]
    scenario: Option<PathBuf>,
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

/// A job and its weight in cells.
type Weighed<'a> = Result<(Job<'a>, usize)>;

pub fn run(args: &Args) -> Result<ExitCode> {
    let names: Vec<_> = args.files.iter().map(|path| source::name(path)).collect();
    progress::during(|| match &args.scenario {
        Some(scenario) => args.answer_all(args.rows(scenario, &names[0])?),
        None => args.answer_all(Cases { args, files: iter::zip(&args.files, &names), open: None }),
    })?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn answer_all<'a>(&self, jobs: impl Iterator<Item = Weighed<'a>>) -> Result<()> {
        pipeline::run(jobs, |solver, job| self.solve(solver, job), print)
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

    fn origin<'a>(&self, input: &Input, file: &'a str) -> Origin<'a> {
        let is_one_of_many = self.files.len() > 1;
        Origin { format: input.format(), format_name: input.format_name(), file, is_one_of_many }
    }

    /// A job for each row of a scenario.
    fn rows<'a>(
        &'a self,
        scenario: &'a Path,
        file: &'a str,
    ) -> Result<impl Iterator<Item = Weighed<'a>>> {
        let not_one_map = || Failure::new("a scenario is for one map, but there are several");
        let [path] = &self.files[..] else { return Err(not_one_map()) };
        let needs = Needs { start: false, exit: false };
        let mut input = Input::open_needing(path, self.format, &self.scene, needs)?;
        let map = input.case(1)?;
        if input.has_another_case()? {
            return Err(not_one_map().in_file(file));
        }
        let origin = self.origin(&input, file);
        let rows = source::read(scenario, |it| map::read_scenario(it, map.grid().shape()))?;
        progress::ANSWERS.expect(rows.len() as u64);
        Ok(rows.into_iter().map(move |row| {
            match map.to_builder().starts([row.start()]).exits([row.exit()]).build() {
                Ok(problem) => Ok((Job::Case(problem, origin), cells(&map) / ROWS_TO_A_CASE)),
                Err(error) => {
                    let place = format!("{}:{}", source::name(scenario), row.line());
                    let warning = Some(Failure::from(error).in_file(place));
                    let answer = Some(self.answer.no_answer(origin));
                    Ok((Job::Ready(Printout { warning, answer }), 0))
                }
            }
        }))
    }
}

/// A job for each case of each file.
struct Cases<'a> {
    args: &'a Args,
    files: Zip<slice::Iter<'a, PathBuf>, slice::Iter<'a, String>>,
    open: Option<(Input<'a>, Origin<'a>)>,
}

impl<'a> Cases<'a> {
    fn next_job(&mut self) -> Result<Option<(Job<'a>, usize)>> {
        loop {
            if let Some((input, origin)) = &mut self.open {
                if let Some(problem) = input.next().transpose()? {
                    let cells = cells(&problem);
                    return Ok(Some((Job::Case(problem, *origin), cells)));
                }
                if let warning @ Some(_) = self.open.take().and_then(|(input, _)| input.warning()) {
                    return Ok(Some((Job::Ready(Printout { warning, answer: None }), 0)));
                }
            }
            let Some((path, name)) = self.files.next() else { return Ok(None) };
            let input = Input::open(path, self.args.format, &self.args.scene)?;
            let origin = self.args.origin(&input, name);
            self.open = Some((input, origin));
        }
    }
}

impl<'a> Iterator for Cases<'a> {
    type Item = Weighed<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_job().transpose()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let in_open_file = self.open.as_ref().map_or(0, |(input, _)| input.size_hint().0);
        (in_open_file + self.files.len(), None)
    }
}

fn cells(problem: &Problem) -> usize {
    problem.grid().shape().iter().product()
}

fn print(printouts: Vec<Result<Printout>>) -> Result<()> {
    let has_warning = printouts.iter().flatten().any(|printout| printout.warning.is_some());
    let write = |out: &mut dyn Write| {
        for printout in printouts {
            let Printout { warning, answer } = printout?;
            if let Some(warning) = warning {
                out.flush()?;
                warning.warn();
            }
            if let Some(answer) = answer {
                writeln!(out, "{answer}")?;
                progress::ANSWERS.add(1);
            }
        }
        Ok(())
    };
    let print = || output::print(write);
    if has_warning { progress::suspend(print) } else { progress::suspend_for_stdout(print) }
}
