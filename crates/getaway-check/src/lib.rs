//! Finds the smallest input that breaks a solution to a grid escape problem.
//!
//! A [`Check`] runs a program on inputs that a judge could send, shrinks the first that it gets
//! wrong, and names the mistake if it is a known one. [`sample`] and [`pack`] give such inputs to
//! keep. This is the library behind `getaway check` and `getaway gen`.
//!
//! ```
//! # #[cfg(unix)] {
//! use getaway::Format;
//! use getaway_check::{Check, Verdict};
//!
//! let failure = Check::new(Format::Fire).run(["echo", "impossible"], |_| {})?.expect("it fails");
//! assert_eq!(failure.verdict(), Verdict::WrongAnswer);
//! assert_eq!((failure.expected(), failure.actual()), ("1\n", "impossible\n"));
//! # }
//! # Ok::<(), std::io::Error>(())
//! ```

mod answer;
mod bench;
mod case;
mod catalogue;
mod check;
mod diagnose;
mod drawing;
mod generate;
mod judge;
mod mark;
mod process;
mod report;
mod shrink;
mod suspects;
#[cfg(test)]
mod tests;

use std::io;

use getaway::Format;

pub use check::{Check, Progress};
use judge::Judge;
pub use report::{Counterexample, Verdict};

/// An input of one case that fits on a screen. Fails if the format is not a judge's.
///
/// ```
/// let input = getaway_check::sample(getaway::Format::Fire, 7)?;
/// assert_eq!(input.parse::<getaway::Problem>()?.starts().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sample(format: Format, seed: u64) -> io::Result<String> {
    let judge = Judge::new(format)?;
    Ok(judge.write(&[generate::sample(judge, seed)]))
}

/// Inputs from the smallest size to the largest, each with its right output. Between them they
/// expose every known mistake. Fails if the format is not a judge's.
///
/// ```
/// let mut tests = getaway_check::pack(getaway::Format::Dungeon, 0)?;
/// let (input, output) = tests.next().expect("a pack is not empty")?;
/// assert!(input.ends_with("0 0 0\n"));
/// assert_eq!(output, "Escaped in 1 minute(s).\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn pack(
    format: Format,
    seed: u64,
) -> io::Result<impl Iterator<Item = io::Result<(String, String)>>> {
    let judge = Judge::new(format)?;
    Ok(generate::pack(judge, seed).map(move |cases| {
        let input = judge.write(&cases);
        let output = mark::expected(judge, &judge.read(&input)?)?;
        Ok((input, output))
    }))
}
