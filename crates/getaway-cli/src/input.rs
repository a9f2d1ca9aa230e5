//! Problems from a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use getaway::{Format, Problem, Reader};

use crate::failure::{Failure, Result};
use crate::output;
use crate::scene::SceneArgs;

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
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "<stdin>".into() } else { path.display().to_string() };
        output::protect(path);
        let open = || -> Result<_> {
            let source: Box<dyn Read + Send> =
                if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
            Ok(Reader::new(source, format)?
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
