//! What a check found.

use std::io;
use std::time::Duration;

use crate::bench::Trial;
use crate::drawing::draw;
use crate::judge::Judge;
use crate::process::{Ending, MOST_OUTPUT};

/// How much of an output that passed the cap is kept.
const FLOOD_EXCERPT: usize = 4096;

/// How a program failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Its output is wrong, or longer than 4 MiB.
    WrongAnswer,
    /// It ended with a status other than 0, or by a signal.
    Crashed,
    /// It was still running at the time limit.
    TimedOut,
}

impl Verdict {
    /// `wrong_answer`, `crashed` or `timed_out`.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong_answer",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed_out",
        }
    }
}

/// A small legal input on which a program fails. See [`Check::run`](crate::Check::run).
#[derive(Clone, Debug)]
pub struct Counterexample {
    verdict: Verdict,
    cause: String,
    input: String,
    expected: String,
    actual: String,
    error_output: String,
    drawing: String,
    diagnosis: Option<String>,
}

impl Counterexample {
    pub(crate) fn new(
        judge: Judge,
        trial: Trial,
        time_limit: Duration,
        diagnosis: Option<String>,
    ) -> io::Result<Self> {
        let Trial { input: cases, expected, run, mismatch } = trial;
        let number = mismatch.as_ref().map_or(cases.len() - 1, |mismatch| mismatch.case);
        let mut actual = run.output;
        let (verdict, cause) = match run.ending {
            Ending::Finished => {
                (Verdict::WrongAnswer, mismatch.expect("the trial has failed").cause)
            }
            Ending::Flooded => {
                actual = actual.chars().take(FLOOD_EXCERPT).collect();
                let cause = format!("the program printed more than {} MiB", MOST_OUTPUT >> 20);
                (Verdict::WrongAnswer, cause)
            }
            Ending::Crashed(status) => {
                (Verdict::Crashed, format!("the program ended with {status}").replace(':', ""))
            }
            Ending::TimedOut => {
                let seconds = time_limit.as_secs_f64();
                (Verdict::TimedOut, format!("the program was still running after {seconds} s"))
            }
        };
        let input = judge.write(&cases);
        let problem = &judge.read(&input)?[number];
        let mut drawing = draw(judge, &cases[number], problem).map_err(io::Error::other)?;
        if cases.len() > 1 {
            drawing.insert_str(0, &format!("Case {}. ", number + 1));
        }
        let error_output = run.error_output;
        Ok(Self { verdict, cause, input, expected, actual, error_output, drawing, diagnosis })
    }

    /// Says that the program also passed on this input.
    pub(crate) fn unsteady(mut self) -> Self {
        self.cause += "; but another run on the same input passed, so look for an uninitialised \
                       variable, an index out of range, or a file that several runs share";
        self
    }

    /// How the program failed.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The verdict's reason in a few words, such as a route's first bad step.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The input, as the judge would send it.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// A right output.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// What the program printed; only the beginning, if that was more than 4 MiB.
    pub fn actual(&self) -> &str {
        &self.actual
    }

    /// The last 16 KiB of the program's error output.
    pub fn error_output(&self) -> &str {
        &self.error_output
    }

    /// Lines that show a right route on the map, or say why there is none.
    pub fn drawing(&self) -> &str {
        &self.drawing
    }

    /// A sentence that names the known mistake which predicts the program's output on every input
    /// tried, if just one does.
    pub fn diagnosis(&self) -> Option<&str> {
        self.diagnosis.as_deref()
    }
}
