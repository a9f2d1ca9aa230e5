//! A format's name as an argument.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use getaway::Format;

use crate::failure::{Failure, Result};

/// Parses a format's name or alias, and offers the names to a shell's completion.
#[derive(Clone)]
pub struct FormatParser;

impl TypedValueParser for FormatParser {
    type Value = Format;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Format, clap::Error> {
        (|name: &str| name.parse::<Format>()).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Format::all().map(|format| PossibleValue::new(format.name()))))
    }
}

pub fn require_judge(format: Format) -> Result<()> {
    if format != Format::Plan {
        return Ok(());
    }
    let judges: Vec<_> = Format::all().filter(|&it| it != format).map(Format::name).collect();
    Err(Failure::new(format!("`{format}` is not a judge's format"))
        .with_hint(format!("the judges' formats are {}", judges.join(", "))))
}
