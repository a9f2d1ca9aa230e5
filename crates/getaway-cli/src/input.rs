//! Problems from a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use getaway::{Format, Problem, Reader};

use crate::failure::{Failure, Result};
use crate::scene::SceneArgs;

/// The cases of one file, each with the scene options applied.
pub struct Input<'a> {
    pub name: String,
    reader: Reader<Box<dyn Read + Send>>,
    scene: &'a SceneArgs,
}

impl<'a> Input<'a> {
    pub fn open(path: &Path, format: Option<Format>, scene: &'a SceneArgs) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "<stdin>".into() } else { path.display().to_string() };
        let open = || -> Result<_> {
            let source: Box<dyn Read + Send> =
                if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
            Ok(Reader::new(source, format)?
                .require_start(scene.starts.is_empty())
                .require_exit(scene.exits.is_empty()))
        };
        let reader = open().map_err(|failure| failure.in_file(&name))?;
        Ok(Self { name, reader, scene })
    }

    pub fn format(&self) -> Format {
        self.reader.format()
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
