//! A check's result, as text and as JSON.

use getaway_check::{Counterexample, Verdict};
use serde_json::json;

/// A text of more bytes than this is clipped. The largest `dungeon` case just fits.
const MOST_BYTES: usize = 30_000;
/// The same for what the program printed, which may be anything.
const MOST_PRINTED_BYTES: usize = 2_000;
const CLIPPED_LINES: usize = 20;
const CLIPPED_WIDTH: usize = 160;

pub fn json(failure: Option<&Counterexample>) -> String {
    let object = match failure {
        None => json!({ "verdict": "passed" }),
        Some(failure) => json!({
            "verdict": failure.verdict().name(),
            "input": failure.input(),
            "expected": failure.expected(),
            "actual": failure.actual(),
            "diagnosis": failure.diagnosis(),
            "cause": failure.cause(),
            "error_output": failure.error_output(),
        }),
    };
    format!("{object}\n")
}

pub fn text(failure: &Counterexample) -> String {
    let verdict = match failure.verdict() {
        Verdict::Crashed => "Crashed",
        Verdict::TimedOut => "Timed out",
        _ => "Wrong answer",
    };
    let mut parts = vec![
        format!("{verdict}: {}.\n", failure.cause()),
        format!("Input:\n{}", clipped(failure.input(), MOST_BYTES)),
    ];
    if failure.input().len() > MOST_BYTES {
        parts.push("The input is too large to show. `-o FILE` saves it whole.\n".into());
    }
    parts.push(format!("Expected output:\n{}", clipped(failure.expected(), MOST_PRINTED_BYTES)));
    parts.push(format!("Actual output:\n{}", clipped(failure.actual(), MOST_PRINTED_BYTES)));
    if !failure.error_output().is_empty() {
        parts.push(format!("Error output:\n{}", ending(failure.error_output())));
    }
    parts.push(clipped(failure.drawing(), 2 * MOST_BYTES));
    parts.extend(failure.diagnosis().map(|diagnosis| format!("Diagnosis: {diagnosis}\n")));
    if failure.verdict() == Verdict::TimedOut {
        parts.push("If the program is only slow, `--time-limit SECONDS` gives it longer.\n".into());
    }
    parts.join("\n")
}

/// A text as it is, so that it can be copied, or the top left corner of a long one.
fn clipped(text: &str, most_bytes: usize) -> String {
    if text.trim().is_empty() {
        return "(nothing)\n".into();
    }
    if text.len() <= most_bytes {
        return text.lines().map(|line| printable(line, usize::MAX)).collect();
    }
    let mut lines = text.lines();
    let head: String =
        lines.by_ref().take(CLIPPED_LINES).map(|line| printable(line, CLIPPED_WIDTH)).collect();
    head + if lines.next().is_some() { "(and more lines)\n" } else { "" }
}

/// The last lines, where a crash is reported.
fn ending(text: &str) -> String {
    let lines: Vec<_> = text.lines().collect();
    let skipped = lines.len().saturating_sub(2 * CLIPPED_LINES);
    let tail = lines[skipped..].iter().map(|line| printable(line, 2 * CLIPPED_WIDTH));
    let note = (skipped > 0).then(|| "(earlier lines are left out)\n".to_string());
    note.into_iter().chain(tail).collect()
}

/// What a program prints must not steer the terminal.
fn printable(line: &str, width: usize) -> String {
    let mut characters = line.chars();
    let safe = |c: char| if c.is_control() && c != '\t' { '\u{FFFD}' } else { c };
    let shown: String = characters.by_ref().take(width).map(safe).collect();
    shown + if characters.next().is_some() { " (and more)\n" } else { "\n" }
}
