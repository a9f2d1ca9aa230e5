//! The `getaway` command.

mod answer;
mod case;
mod commands;
mod failure;
mod format;
mod input;
mod interrupt;
mod output;
mod pipeline;
mod progress;
mod scene;
mod source;
mod table;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// It asks for huge pages. In small ones, first touching a large map takes longer than solving it.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Examples:
  getaway solve examples/dungeon.txt
  getaway solve examples/plan.txt --route --explain
  getaway field examples/plan.txt --kind deadline
  getaway show examples/plan.txt
  getaway check --format fire -- ./my-solution

Exit status: 0 for an answer, trapped included; 1 when `check` finds a failure; 2 for bad input
or usage.";

/// The fastest way out of a 2D or 3D grid, ahead of a spreading fire.
#[derive(Parser)]
#[command(name = "getaway", version, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(commands::solve::Args),
    Field(commands::field::Args),
    Show(commands::show::Args),
    Check(commands::check::Args),
    Gen(commands::generate::Args),
    Formats(commands::formats::Args),
    Completions(commands::completions::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => commands::solve::run(&args),
        Command::Field(args) => commands::field::run(&args),
        Command::Show(args) => commands::show::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Gen(args) => commands::generate::run(&args),
        Command::Formats(args) => commands::formats::run(&args),
        Command::Completions(args) => commands::completions::run(&args, Cli::command()),
    };
    outcome.unwrap_or_else(failure::Failure::report)
}
