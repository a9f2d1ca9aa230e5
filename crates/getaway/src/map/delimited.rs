//! The cells of a line, and the numbers in them, as NumPy and spreadsheets write them.

use super::words::{Words, decimal};
use crate::{Error, Location, Result};

/// A space stands for any run of spaces and tabs.
const DELIMITERS: [u8; 5] = *b";\t|, ";
/// What NumPy, pandas, R and spreadsheets write in a cell with no number.
const MISSING: [&str; 9] = ["", "-", "--", "na", "n/a", "#n/a", "null", "none", "nodata"];

/// A line's cells, without their quotes and padding. Each is a slice of the line.
pub(super) fn cells(line: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = line.split(move |c| {
        is_quoted ^= c == '"';
        !is_quoted && (c == char::from(delimiter) || delimiter == b' ' && c == '\t')
    });
    parts.filter(move |part| delimiter != b' ' || !part.is_empty()).map(|part| {
        let part = part.trim_ascii();
        part.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(part).trim_ascii()
    })
}

/// The delimiter that leaves the fewest cells which are not numbers; of equals, the likeliest.
pub(super) fn find_delimiter(line: &str) -> u8 {
    let present = DELIMITERS.into_iter().filter(|&d| d == b' ' || line.as_bytes().contains(&d));
    let score = |&delimiter: &u8| {
        let (numbers, others) = cells(line, delimiter).fold((0, 0), |(numbers, others), cell| {
            if number(cell).is_some() { (numbers + 1, others) } else { (numbers, others + 1) }
        });
        (numbers == 0, others)
    };
    present.min_by_key(score).unwrap_or(b' ')
}

/// The delimiter that Excel's `sep=;` line declares.
pub(super) fn declared_delimiter(line: &str) -> Option<u8> {
    let line = line.trim_ascii_start().trim_start_matches('"').to_ascii_lowercase();
    line.strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)
}

/// The number in a cell, with NaN for none. `None` if the cell holds something else.
pub(super) fn number(cell: &str) -> Option<f64> {
    decimal(cell).or_else(|| match cell {
        "∞" => Some(f64::INFINITY),
        _ if cell.eq_ignore_ascii_case("never") => Some(f64::INFINITY),
        _ => MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell)).then_some(f64::NAN),
    })
}

/// Watches a file's commas and points, so that `1,250` is never taken for the wrong number.
#[derive(Default)]
pub(super) struct DecimalMarks {
    has_point: bool,
    has_comma: bool,
    has_sure_comma: bool,
    /// The first comma that could as well part thousands.
    doubtful_comma: Option<Location>,
}

impl DecimalMarks {
    pub(super) fn note(&mut self, words: &Words, cell: &str, delimiter: u8) -> Result<()> {
        let Some(mark) = cell.bytes().position(|byte| matches!(byte, b'.' | b',')) else {
            return Ok(());
        };
        if cell.as_bytes()[mark] == b'.' {
            self.has_point = true;
        } else {
            self.has_comma = true;
            let may_part_thousands = mark <= 3 && cell.len() == mark + 4 && !cell.starts_with('0');
            // Semicolons part cells just where the comma is the decimal mark.
            if delimiter == b';' || !may_part_thousands {
                self.has_sure_comma = true;
            } else if self.doubtful_comma.is_none() {
                self.doubtful_comma = Some(words.locate(cell));
            }
        }
        if self.has_point && self.has_comma {
            return Err(unclear(
                "some numbers have a point and others a comma",
                words.locate(cell),
            ));
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<()> {
        match self.doubtful_comma.filter(|_| !self.has_sure_comma) {
            Some(place) => Err(unclear("this comma could mark decimals or thousands", place)),
            None => Ok(()),
        }
    }
}

fn unclear(message: &str, place: Location) -> Error {
    Error::syntax(message)
        .with_hint("save the numbers with decimal points and no thousands separators")
        .at(place)
}
