//! Holding back a signal to stop until some work has tidied up after itself.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::failure::Result;

/// Does some work that watches a flag. A signal to stop sets the flag, and takes its usual effect
/// once the work has returned.
#[cfg(unix)]
pub fn deferred<T>(work: impl FnOnce(Arc<AtomicBool>) -> Result<T>) -> Result<T> {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::flag;

    let [stop, is_over] = [false; 2].map(|it| Arc::new(AtomicBool::new(it)));
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        flag::register_conditional_default(signal, is_over.clone())?;
        flag::register_usize(signal, caught.clone(), signal as usize)?;
        flag::register(signal, stop.clone())?;
    }
    // Once caught, a file size limit is an ordinary error of the write that met it.
    flag::register(SIGXFSZ, Arc::default())?;
    let outcome = work(stop);
    is_over.store(true, SeqCst);
    if let signal @ 1.. = caught.load(SeqCst) {
        signal_hook::low_level::emulate_default_handler(signal as i32)?;
    }
    outcome
}

/// Elsewhere the console's interrupt reaches a checked program too.
#[cfg(not(unix))]
pub fn deferred<T>(work: impl FnOnce(Arc<AtomicBool>) -> Result<T>) -> Result<T> {
    work(Arc::default())
}
