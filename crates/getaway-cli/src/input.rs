//! Problems from a file or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};
use getaway::{Format, Problem, Reader};

use crate::failure::{Failure, Result};
use crate::scene::SceneArgs;
use crate::{output, progress};

/// The marks that a subcommand cannot do without, whether drawn or given as options.
#[derive(Clone, Copy)]
pub struct Needs {
    pub start: bool,
    pub exit: bool,
}

/// The cases of one file, each with the scene options applied.
pub struct Input<'a> {
    pub name: String,
    reader: Reader<Box<dyn Read + Send>>,
    scene: &'a SceneArgs,
}

impl<'a> Input<'a> {
    /// Opens a file, or standard input for `-`. Each case must have a start and an exit.
    pub fn open(path: &Path, format: Option<Format>, scene: &'a SceneArgs) -> Result<Self> {
        Self::open_needing(path, format, scene, Needs { start: true, exit: true })
    }

    pub fn open_needing(
        path: &Path,
        format: Option<Format>,
        scene: &'a SceneArgs,
        needs: Needs,
    ) -> Result<Self> {
        let name = name(path);
        let open = || -> Result<_> {
            Ok(Reader::new(source(path)?, format)?
                .require_start(needs.start && scene.starts.is_empty())
                .require_exit(needs.exit && scene.exits.is_empty()))
        };
        let reader = open().map_err(|failure| failure.in_file(&name))?;
        Ok(Self { name, reader, scene })
    }

    /// The format whose words an answer takes. For a map that is `plan`.
    pub fn format(&self) -> Format {
        self.reader.format()
    }

    pub fn format_name(&self) -> &'static str {
        self.format().name()
    }

    /// What was left unread, once the last case is taken.
    pub fn warning(&self) -> Option<Failure> {
        let line = self.reader.ignored_line()?;
        let message = format!("line {line} and the rest are ignored, since `0 0 0` ends the input");
        Some(Failure::new(message).in_file(&self.name))
    }

    /// Reads as far as one case, counted from 1.
    pub fn case(&mut self, number: usize) -> Result<Problem> {
        let mut count = 0;
        while let Some(problem) = self.reader.next() {
            let problem = problem.map_err(|error| Failure::from(error).in_file(&self.name))?;
            count += 1;
            if count == number {
                return self.scene.apply(problem).map_err(|failure| failure.in_file(&self.name));
            }
        }
        Err(Failure::new(format!("there is no case {number}"))
            .with_hint(format!("cases count from 1, and this input has {count}"))
            .in_file(&self.name))
    }
}

impl Iterator for Input<'_> {
    type Item = Result<Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        let problem = self
            .reader
            .next()?
            .map_err(Failure::from)
            .and_then(|problem| self.scene.apply(problem));
        Some(problem.map_err(|failure| failure.in_file(&self.name)))
    }
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { path.display().to_string() }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens a file, or standard input for `-`.
pub fn source(path: &Path) -> Result<Box<dyn Read + Send>> {
    if is_stdin(path) {
        output::protect(Path::new("/dev/stdin"));
        if io::stdin().is_terminal() {
            progress::hide();
        }
        return Ok(Box::new(progress::Counted(io::stdin())));
    }
    output::protect(path);
    let file = File::open(path)?;
    progress::BYTES.expect(file.metadata()?.len());
    Ok(Box::new(progress::Counted(file)))
}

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
