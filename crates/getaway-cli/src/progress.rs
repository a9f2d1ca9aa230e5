//! A line on standard error that shows how a long run is going, if that is a terminal.

use std::io::{self, IsTerminal, Read};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use indicatif::{HumanBytes, HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run shorter than this shows nothing.
const QUIET_TIME: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

static LINE: OnceLock<ProgressBar> = OnceLock::new();
pub static BYTES: Tally = Tally::new();
pub static ANSWERS: Tally = Tally::new();

pub struct Tally {
    done: AtomicU64,
    expected: AtomicU64,
}

impl Tally {
    const fn new() -> Self {
        Self { done: AtomicU64::new(0), expected: AtomicU64::new(0) }
    }

    pub fn add(&self, count: usize) {
        self.done.fetch_add(count as u64, Relaxed);
    }

    pub fn expect(&self, count: u64) {
        self.expected.fetch_add(count, Relaxed);
    }

    fn show<T: std::fmt::Display>(&self, unit: fn(u64) -> T) -> String {
        match (self.done.load(Relaxed), self.expected.load(Relaxed)) {
            (done, expected) if done < expected => format!("{} of {}", unit(done), unit(expected)),
            (done, _) => unit(done).to_string(),
        }
    }
}

/// A source whose bytes count as progress.
pub struct Counted<R>(pub R);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| BYTES.add(count))
    }
}

/// Shows progress while some work is done. Only one piece of work in a run may ask for this.
pub fn during<T>(work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let line = LINE.get_or_init(ProgressBar::hidden);
    // The work goes on just as well if no thread can be had.
    let _ = thread::Builder::new().spawn(|| keep_drawing(line));
    let outcome = work();
    hide();
    outcome
}

/// Takes the line away for good, as when someone is to type at the terminal.
pub fn hide() {
    if let Some(line) = LINE.get() {
        line.finish_and_clear();
    }
}

/// Takes the line away while something else is printed.
pub fn suspend<T>(print: impl FnOnce() -> T) -> T {
    match LINE.get() {
        Some(line) => line.suspend(print),
        None => print(),
    }
}

/// As [`suspend`], for standard output, which is in the line's way only on a terminal.
pub fn suspend_for_stdout<T>(print: impl FnOnce() -> T) -> T {
    if LINE.get().is_some() && io::stdout().is_terminal() { suspend(print) } else { print() }
}

fn keep_drawing(line: &ProgressBar) {
    thread::sleep(QUIET_TIME);
    let style = ProgressStyle::with_template("{spinner} {elapsed}: {wide_msg}");
    line.set_style(style.expect("the template is well formed"));
    line.set_draw_target(ProgressDrawTarget::stderr());
    while !line.is_finished() {
        let (read, answered) = (BYTES.show(HumanBytes), ANSWERS.show(HumanCount));
        line.set_message(format!("read {read}, answered {answered}"));
        line.tick();
        thread::sleep(TICK);
    }
}
