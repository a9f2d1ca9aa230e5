//! The `getaway` command.

mod commands;
mod failure;
mod input;
mod output;
mod scene;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// The fastest way out of a 2D or 3D grid, ahead of a spreading fire.
#[derive(Parser)]
#[command(name = "getaway", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(commands::solve::Args),
    Show(commands::show::Args),
    Check(commands::check::Args),
    Gen(commands::generate::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => commands::solve::run(&args),
        Command::Show(args) => commands::show::run(&args),
        Command::Check(args) => commands::check::run(&args),
        Command::Gen(args) => commands::generate::run(&args),
    };
    outcome.unwrap_or_else(failure::Failure::report)
}
