//! Holding back a signal to stop until some work has tidied up after itself.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

#[cfg(unix)]
pub use unix::{STOP_SIGNALS, deferred};

use crate::failure::Result;

/// Elsewhere the console's interrupt reaches a checked program too.
#[cfg(not(unix))]
pub fn deferred<T>(work: impl FnOnce(Arc<AtomicBool>) -> Result<T>) -> Result<T> {
    work(Arc::default())
}

#[cfg(unix)]
mod unix {
    use std::ffi::c_int;
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;
    use std::sync::{LazyLock, Once};
    use std::{fs, io};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::flag;

    use super::{Arc, AtomicBool, Result};

    pub const STOP_SIGNALS: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    /// What the handlers use. They cannot be removed again, so all work shares one set.
    #[derive(Default)]
    struct Flags {
        is_idle: Arc<AtomicBool>,
        caught: Arc<AtomicUsize>,
        stop: Arc<AtomicBool>,
    }

    /// Does some work that watches a flag. A signal to stop sets the flag, and takes its usual
    /// effect once the work has returned.
    pub fn deferred<T>(work: impl FnOnce(Arc<AtomicBool>) -> Result<T>) -> Result<T> {
        static FLAGS: LazyLock<Flags> = LazyLock::new(Flags::default);
        static REGISTERED: Once = Once::new();
        let mut registered = Ok(());
        REGISTERED.call_once(|| registered = FLAGS.register());
        registered?;

        FLAGS.is_idle.store(false, SeqCst);
        let outcome = work(FLAGS.stop.clone());
        FLAGS.is_idle.store(true, SeqCst);
        if let signal @ 1.. = FLAGS.caught.load(SeqCst) {
            signal_hook::low_level::emulate_default_handler(signal as c_int)?;
        }
        outcome
    }

    impl Flags {
        fn register(&self) -> io::Result<()> {
            for signal in STOP_SIGNALS.into_iter().filter(|&it| it != SIGHUP || !is_under_nohup()) {
                flag::register_conditional_default(signal, self.is_idle.clone())?;
                flag::register_usize(signal, self.caught.clone(), signal as usize)?;
                flag::register(signal, self.stop.clone())?;
            }
            // Once caught, a file size limit is an ordinary error of the write that met it.
            flag::register(SIGXFSZ, Arc::default()).map(drop)
        }
    }

    /// Whether a hang-up is being ignored, which a handler would undo. Only Linux tells.
    fn is_under_nohup() -> bool {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
        ignored.is_some_and(|mask| mask >> (SIGHUP - 1) & 1 == 1)
    }
}
