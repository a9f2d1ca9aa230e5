//! Output files, written whole or not at all.

use std::io::{BufWriter, Write};
use std::path::Path;

use crate::failure::Result;

/// Writes to a file beside `path`, which takes its place only if all went well.
#[allow(dead_code)]
pub fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let attempt = || -> Result<()> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut file = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))?;
        let mut buffered = BufWriter::new(&mut file);
        write(&mut buffered)?;
        buffered.flush()?;
        drop(buffered);
        file.persist(path).map_err(|error| error.error)?;
        Ok(())
    };
    attempt().map_err(|failure| failure.in_file(path.display()))
}
