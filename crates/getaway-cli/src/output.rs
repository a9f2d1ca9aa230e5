//! Standard output, and output files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::failure::{Failure, Result};
use crate::interrupt;

/// The files that this run has read.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Keeps [`write_whole`] from replacing a file that is an input.
pub fn protect(input: &Path) {
    inputs().push(input.into());
}

/// Writes to standard output. What was written before a failure stays printed.
pub fn print(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    write_buffered(io::stdout().lock(), write).map_err(|failure| failure.in_file("<stdout>"))
}

/// Writes to a file beside `path`, which takes its place only if all went well. A symbolic link is
/// followed, and a device or a pipe is written directly. A signal to stop is noticed only when
/// `write` writes, so do slow work before.
pub fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let outcome = match fs::metadata(path) {
        Ok(old) if old.is_file() => {
            check_replaceable(path).and_then(|()| replace(path, Some(old.permissions()), write))
        }
        Ok(_) => open_existing(path).and_then(|device| write_buffered(&device, write)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => replace(path, None, write),
        Err(error) => Err(error.into()),
    };
    outcome.map_err(|failure| failure.in_file(path.display()))
}

fn open_existing(path: &Path) -> Result<File> {
    Ok(OpenOptions::new().write(true).open(path)?)
}

fn check_replaceable(path: &Path) -> Result<()> {
    let target = path.canonicalize()?;
    if inputs().iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
        return Err(Failure::new("the output would overwrite an input")
            .with_hint("give the output another name"));
    }
    // A rename alone would replace a read-only file too.
    open_existing(path).map(drop)
}

fn write_buffered(
    sink: impl Write,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut buffered = BufWriter::with_capacity(1 << 16, sink);
    write(&mut buffered)?;
    Ok(buffered.flush()?)
}

fn replace(
    path: &Path,
    permissions: Option<fs::Permissions>,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let target = follow_links(path);
    interrupt::deferred(|stop| {
        // `tempfile`'s own files are private to their owner; this one has the usual permissions.
        // Dropping it removes it.
        let draft = tempfile::Builder::new()
            .prefix(".getaway-")
            .make_in(target.parent().unwrap_or(Path::new(".")), |path| File::create_new(path))?;
        let file = draft.as_file();
        write_buffered(Stoppable { file, stop: &stop }, write)?;
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        draft.persist(target).map(drop).map_err(|error| error.error.into())
    })
}

/// A file that takes no more once a flag is set.
struct Stoppable<'a> {
    file: &'a File,
    stop: &'a AtomicBool,
}

impl Write for Stoppable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.flush()?;
        self.file.write(bytes)
    }

    /// A file has no buffer of its own, so this is only the last look at the flag.
    fn flush(&mut self) -> io::Result<()> {
        if self.stop.load(Relaxed) { Err(io::Error::other("the run was stopped")) } else { Ok(()) }
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that is yet to be made.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = PathBuf::from(path);
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}

fn inputs() -> MutexGuard<'static, Vec<PathBuf>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}
