//! `getaway formats`.

use std::process::ExitCode;

use getaway::{Format, Reader, Solver};

use crate::failure::Result;
use crate::format::FormatParser;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  getaway formats
  getaway formats boj3055";

const MAPS: &str = "\
maps
  Always told by their content: Moving AI .map and .3dmap; PNG and PGM images, in which light is
  open; ROS map YAML; NumPy .npy masks, in which non-zero is open. A map has no marks, so give
  --start and --exit, or --scenario.
";

/// List the formats, each with its rules and a tiny example
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Show only this format
    #[arg(value_name = "NAME", value_parser = FormatParser, hide_possible_values = true)]
    format: Option<Format>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let entries = match args.format {
        Some(format) => vec![describe(format)?],
        None => Format::all().map(describe).chain([Ok(MAPS.into())]).collect::<Result<_>>()?,
    };
    output::print(|out| Ok(out.write_all(entries.join("\n").as_bytes())?))?;
    Ok(ExitCode::SUCCESS)
}

fn describe(format: Format) -> Result<String> {
    let aliases = match format.aliases() {
        [] => String::new(),
        aliases => format!(" (also {})", aliases.join(", ")),
    };
    let mut answers = String::new();
    for problem in Reader::new(format.example().as_bytes(), Some(format))? {
        answers += &(Solver::new().answer(&problem?, format)? + "\n");
    }
    let rules = textwrap::indent(&textwrap::fill(format.rules(), 96), "  ");
    let [example, answers] = [format.example(), &answers].map(|it| textwrap::indent(it, "    "));
    Ok(format!("{format}{aliases}\n{rules}\n  Input:\n{example}  Output:\n{answers}"))
}
