//! Putting the suspected mistakes to the test, before one is named.

use std::io;

use crate::bench::{Bench, Trial};
use crate::case::Input;
use crate::generate::Generator;

/// More cases than this in a shrunk input point to a short array rather than to leftover state.
const MOST_CASES_FOR_STATE: usize = 3;

/// A few failures fit many mistakes, so this runs the program on inputs that tell them apart, and
/// on others of every kind, for as long as any explanation fits.
pub fn diagnose(
    bench: &Bench,
    generator: &mut Generator,
    failure: &Trial,
) -> io::Result<Option<String>> {
    let examine = |inputs: Vec<Input>, is_settled: &(dyn Fn() -> bool + Sync)| {
        let inputs = inputs.into_iter().take_while(|_| !is_settled());
        bench.first(inputs, bench.time_limit, |_| is_settled()).map(drop)
    };
    let has_no_suspect = || bench.suspects().is_empty();

    bench.suspects().leftover_state &= failure.input.len() <= MOST_CASES_FOR_STATE;
    if bench.suspects().leftover_state {
        // A program that answers at random also gets a case right alone and wrong in company.
        let is_different = |again: &Trial| again.run.output != failure.run.output;
        let changed =
            bench.first(vec![failure.input.clone(); 4], bench.time_limit, is_different)?;
        bench.suspects().leftover_state &= changed.is_none();
        examine(failure.input.iter().map(|case| vec![case.clone()]).collect(), &has_no_suspect)?;
    }
    examine(generator.essentials(), &has_no_suspect)?;
    let mistakes = bench.suspects().mistakes.clone();
    for mistake in mistakes {
        examine(generator.tests_of(mistake), &|| !bench.suspects().mistakes.contains(&mistake))?;
    }
    if !has_no_suspect() {
        examine(generator.survey(), &has_no_suspect)?;
    }
    Ok(bench.suspects().diagnosis())
}
