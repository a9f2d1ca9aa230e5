//! Standard output, and output files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::failure::{Failure, Result};

/// The files that this run has read.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
/// The file being written. Dropping the path removes the file.
static DRAFT: Mutex<Option<TempPath>> = Mutex::new(None);

/// Keeps [`write_whole`] from replacing a file that is an input.
pub fn protect(input: &Path) {
    lock(&INPUTS).push(input.into());
}

/// Writes to standard output. What was written before a failure stays printed.
pub fn print(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    write_buffered(io::stdout().lock(), write).map_err(|failure| failure.in_file("<stdout>"))
}

/// Writes to a file beside `path`, which takes its place only if all went well. A symbolic link is
/// followed, and a device or a pipe is written directly.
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
    if lock(&INPUTS).iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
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
    let file = begin_draft(target.parent().unwrap_or(Path::new(".")))?;
    let written = write_buffered(&file, write).and_then(|()| {
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        Ok(())
    });
    let mut draft = lock(&DRAFT);
    match (draft.take(), written) {
        (Some(draft), Ok(())) => draft.persist(target).map_err(|error| error.error.into()),
        (_, written) => written,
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

fn begin_draft(folder: &Path) -> Result<File> {
    #[cfg(unix)]
    remove_draft_on_signals()?;
    let mut draft = lock(&DRAFT);
    // `tempfile`'s own files are private to their owner; these have the usual permissions.
    let (file, path) = tempfile::Builder::new()
        .prefix(".getaway-")
        .make_in(folder, |path| File::create_new(path))?
        .into_parts();
    *draft = Some(path);
    Ok(file)
}

#[cfg(unix)]
fn remove_draft_on_signals() -> io::Result<()> {
    use std::sync::atomic::{AtomicBool, Ordering};

    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if IS_WATCHING.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
    let watch = move || {
        // Once caught, a file size limit is an ordinary error of the write that met it.
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            let mut draft = lock(&DRAFT);
            *draft = None;
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
