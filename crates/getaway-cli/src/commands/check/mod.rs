//! `getaway check`.

mod report;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use getaway::Format;
use getaway_check::{Check, Progress};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::failure::{Failure, Result};
use crate::format::{FormatParser, require_judge};
use crate::{interrupt, output};

const FOUND_A_FAILURE: u8 = 1;

const USAGE: &str = "getaway check [OPTIONS] --format <NAME> -- <COMMAND>...";

const EXAMPLES: &str = "\
Examples:
  getaway check --format fire -- python3 my_solution.py
  getaway check --format boj6593 --rounds 10 -- ./a.out
  getaway check --format monsters --time-limit 20 -o failing.txt -- java Main

The program reads a judge's input from standard input, and prints at most 4 MiB. No shell is used.

Exit status: 0 if the program passes; 1 if it fails; 2 for bad usage, or if it cannot be started.";

/// Find a small input on which a solution to a judge's problem fails
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub struct Args {
    /// The judge's format, as `getaway formats` lists them
    #[arg(long, value_name = "NAME", value_parser = FormatParser, hide_possible_values = true)]
    format: Format,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Choose other inputs; the same seed gives the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Hunt N times as long, with new inputs in each round
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Also write the failing input to a file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_hint = clap::ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    require_judge(args.format)?;
    if let Some(option) = misplaced_option(&args.command) {
        Failure::new(format!("`{option}` comes after the program, so it is passed to the program"))
            .with_hint("put getaway's options first, then `--`, then the program")
            .warn();
    }
    args.command.iter().for_each(|word| output::protect(word.as_ref()));
    let check = Check::new(args.format).seed(args.seed).rounds(args.rounds);
    let inputs = AtomicU64::new(0);
    let failure = interrupt::deferred(|stop| {
        let bar = progress_bar();
        let watch = |progress| {
            if let Progress::Hunting { tried, .. } = progress {
                inputs.store(tried, Relaxed);
            }
            show(&bar, progress);
        };
        let outcome = check.time_limit(args.time_limit).stop_flag(stop).run(&args.command, watch);
        bar.finish_and_clear();
        outcome.map_err(|error| with_hint(error, &args.command[0]))
    })?;

    let text = match &failure {
        _ if args.json => report::json(failure.as_ref()),
        Some(failure) => report::text(failure),
        None => format!("Passed: all {} inputs were answered rightly.\n", inputs.into_inner()),
    };
    match output::print(|out| Ok(out.write_all(text.as_bytes())?)) {
        // The status tells the verdict even if nobody reads the report.
        Ok(()) | Err(Failure::ClosedPipe) => {}
        Err(failure) => return Err(failure),
    }
    let Some(failure) = failure else { return Ok(ExitCode::SUCCESS) };
    if let Some(path) = &args.output {
        output::write_whole(path, |out| Ok(out.write_all(failure.input().as_bytes())?))?;
    }
    Ok(ExitCode::from(FOUND_A_FAILURE))
}

/// One of this subcommand's options among the program's words, unless `--` shows that it is meant.
fn misplaced_option(command: &[OsString]) -> Option<String> {
    if std::env::args_os().any(|word| word == "--") {
        return None;
    }
    let own = <Args as clap::Args>::augment_args(clap::Command::new("check"));
    let longs = own.get_arguments().filter_map(|it| Some(format!("--{}", it.get_long()?)));
    let shorts = own.get_arguments().filter_map(|it| Some(format!("-{}", it.get_short()?)));
    longs.chain(shorts).find(|option| {
        command.iter().any(|word| word.to_string_lossy().split('=').next() == Some(option))
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0, such as 2.5")
}

fn with_hint(error: io::Error, program: &OsString) -> Failure {
    let (path, name) = (std::path::Path::new(program), program.to_string_lossy());
    let failure = Failure::new(error.to_string());
    let hint = match error.kind() {
        io::ErrorKind::NotFound if path.is_file() && !name.contains('/') => {
            format!("write `./{name}` for a program in this folder, or name its interpreter first")
        }
        io::ErrorKind::NotFound if name.contains(' ') => {
            "no shell is used, so give the program and each argument as separate words".into()
        }
        io::ErrorKind::PermissionDenied if path.is_file() => {
            "compile it first, or name its interpreter, as in `-- python3 my_solution.py`".into()
        }
        _ => return failure,
    };
    failure.with_hint(hint)
}

/// It is drawn only if standard error is a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {bar:30} {elapsed}: {wide_msg}");
    let bar = ProgressBar::new(1)
        .with_style(style.expect("the template is well formed"))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

fn show(bar: &ProgressBar, progress: Progress) {
    bar.set_message(match progress {
        Progress::Hunting { tried, total, .. } => {
            bar.set_length(total);
            bar.set_position(tried);
            format!("trying input {tried} of {total}")
        }
        Progress::Shrinking { cells, .. } => format!("found a failure; shrunk to {cells} cells"),
        _ => "looking for the mistake".into(),
    });
}
