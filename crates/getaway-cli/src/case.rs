//! The arguments with which `field` and `show` choose their one case.

use std::path::PathBuf;

use getaway::{Format, Problem};

use crate::failure::{Failure, Result};
use crate::format::FormatParser;
use crate::input::{Input, Needs};
use crate::progress;
use crate::scene::SceneArgs;

#[derive(clap::Args)]
pub struct CaseArgs {
    /// A judge input, a plan or a map; `-` is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The case to take, from 1 [default: 1]
    #[arg(long = "case", value_name = "N")]
    pub number: Option<usize>,
    /// The format, if not the one that the content shows (see `getaway formats`)
    #[arg(long, value_name = "NAME", value_parser = FormatParser, hide_possible_values = true)]
    format: Option<Format>,
    #[command(flatten)]
    scene: SceneArgs,
}

impl CaseArgs {
    /// The case that `--case` names, or else the first, with a warning if there are others.
    pub fn read(&self, needs: Needs) -> Result<(Problem, Input<'_>)> {
        let mut input = Input::open_needing(&self.file, self.format, &self.scene, needs)?;
        let problem = input.case(self.number.unwrap_or(1))?;
        if self.number.is_none() && input.has_another_case()? {
            let warning = Failure::new("there are several cases, and this is the first")
                .with_hint("choose one with --case");
            progress::suspend(|| warning.in_file(&input.name).warn());
        }
        Ok((problem, input))
    }
}
