//! Problems from a file or standard input.

use std::path::Path;

use getaway::map::{self, Georeference};
use getaway::{Format, Problem, Shape};

use crate::failure::{Failure, Result};
use crate::scene::SceneArgs;
use crate::source::{self, Source};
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
    cases: map::Input<Source>,
    cases_read: usize,
    is_alignment_checked: bool,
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
        let name = source::name(path);
        let start = needs.start && scene.starts.is_empty();
        let exit = needs.exit && scene.exits.is_empty();
        let cases = source::read(path, |source| map::Input::new(source, format))?
            .in_folder(path.parent().unwrap_or(path))
            .require_start(start)
            .require_exit(exit);
        if cases.format().is_none() && (start || exit) {
            let options = [start.then_some("--start"), exit.then_some("--exit")];
            let options = options.into_iter().flatten().collect::<Vec<_>>().join(" and ");
            return Err(Failure::new(format!("a map holds only walls, so it needs {options}"))
                .with_hint("a position is ROW,COLUMN or FLOOR,ROW,COLUMN, from 0")
                .in_file(name));
        }
        cases.image_path().inspect(|image| output::protect(image));
        Ok(Self { name, cases, cases_read: 0, is_alignment_checked: false, scene })
    }

    /// The format whose words an answer takes. For a map that is `plan`.
    pub fn format(&self) -> Format {
        self.cases.format().unwrap_or(Format::Plan)
    }

    pub fn format_name(&self) -> &'static str {
        self.cases.format_name()
    }

    /// Where the case just taken lies, if a raster or the map says so.
    pub fn georeference(&self) -> Option<&Georeference> {
        self.georeferences().next().map(|(_, place)| place)
    }

    /// What was left unread, once the last case is taken.
    pub fn warning(&self) -> Option<Failure> {
        let line = self.cases.ignored_line()?;
        let message = format!("line {line} and the rest are ignored, since `0 0 0` ends the input");
        Some(Failure::new(message).in_file(&self.name))
    }

    /// Reads as far as one case, counted from 1.
    pub fn case(&mut self, number: usize) -> Result<Problem> {
        while let Some(problem) = self.next_as_drawn().transpose()? {
            if self.cases_read == number {
                return self.with_scene(problem);
            }
        }
        Err(Failure::new(format!("there is no case {number}"))
            .with_hint(format!("cases count from 1, and this input has {}", self.cases_read))
            .in_file(&self.name))
    }

    /// Reads one case more, to tell whether there is any.
    pub fn has_another_case(&mut self) -> Result<bool> {
        Ok(self.next_as_drawn().transpose()?.is_some())
    }

    fn next_as_drawn(&mut self) -> Option<Result<Problem>> {
        let case = self.cases.next()?;
        self.cases_read += 1;
        Some(case.map_err(|error| Failure::from(error).in_file(&self.name)))
    }

    fn with_scene(&mut self, problem: Problem) -> Result<Problem> {
        let problem = self.scene.apply(problem).map_err(|failure| match self.cases_read {
            1 => failure.in_file(&self.name),
            number => failure.in_file(format_args!("{}: case {number}", self.name)),
        })?;
        if !std::mem::replace(&mut self.is_alignment_checked, true) {
            self.warn_of_misalignment(problem.grid().shape());
        }
        Ok(problem)
    }

    /// The rasters and the map that say where they lie, each with its file's name.
    fn georeferences(&self) -> impl Iterator<Item = (String, &Georeference)> {
        let map = self.cases.georeference().map(|place| (self.name.clone(), place));
        self.scene.georeferences().chain(map)
    }

    fn warn_of_misalignment(&self, shape: Shape) {
        let mut places = self.georeferences();
        let Some((first, place)) = places.next() else { return };
        for (other, _) in places.filter(|(_, other)| !place.aligns_with(other, shape)) {
            let warning =
                Failure::new(format!("{first} and {other} differ in corner or cell size"))
                    .with_hint(
                        "they are matched cell by cell, so resample one to the other's grid",
                    );
            progress::suspend(|| warning.warn());
        }
    }
}

impl Iterator for Input<'_> {
    type Item = Result<Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_as_drawn()?.and_then(|problem| self.with_scene(problem)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cases.size_hint()
    }
}
