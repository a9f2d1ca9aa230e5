//! Inputs to keep.

use std::io;

use getaway::Format;

use crate::judge::Judge;
use crate::{generate, grade};

/// One input of a [`pack`], with its right output.
#[derive(Clone, Debug)]
pub struct Test {
    input: String,
    expected: String,
}

impl Test {
    /// The input, as the judge would send it.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The right output. Where it holds a route, no other is as short.
    pub fn expected(&self) -> &str {
        &self.expected
    }
}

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
/// let test = tests.next().expect("a pack is not empty")?;
/// assert!(test.input().ends_with("0 0 0\n"));
/// assert_eq!(test.expected(), "Escaped in 1 minute(s).\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn pack(format: Format, seed: u64) -> io::Result<impl Iterator<Item = io::Result<Test>>> {
    let judge = Judge::new(format)?;
    Ok(generate::pack(judge, seed).map(move |cases| {
        let input = judge.write(&cases);
        let expected = grade::expected(judge, &judge.read(&input)?)?;
        Ok(Test { input, expected })
    }))
}
