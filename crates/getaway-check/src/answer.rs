//! Answers, as values and as a program prints them.

use getaway::spec::Wording;

use crate::case::{EAST, Heading, NORTH, SOUTH, WEST};

const LETTERS: [(char, Heading); 4] = [('U', NORTH), ('D', SOUTH), ('L', WEST), ('R', EAST)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Answer {
    Trapped,
    /// The route's time, or the longest wait.
    Minutes(u32),
    AnyWait,
}

impl Answer {
    /// The judge's line; where it wants moves, the first line.
    pub fn line(self, wording: Wording) -> String {
        match (wording, self) {
            (Wording::Time { before, after, .. }, Self::Minutes(n)) => {
                format!("{before}{n}{after}")
            }
            (Wording::Time { trapped, .. }, _) => trapped.into(),
            (Wording::Moves, Self::Trapped) => "NO".into(),
            (Wording::Moves, _) => "YES".into(),
            (_, Self::Trapped) => "-1".into(),
            (_, Self::Minutes(n)) => n.to_string(),
            (_, Self::AnyWait) => "1000000000".into(),
        }
    }

    /// Whether a line is the judge's for some answer.
    pub fn is_well_worded(line: &str, wording: Wording) -> bool {
        let number = line.trim_matches(|c: char| !c.is_ascii_digit()).parse().map(Self::Minutes);
        number.into_iter().chain([Self::Trapped]).any(|answer| answer.line(wording) == line)
    }
}

/// The lines of an output, without the trailing white space that judges ignore.
pub fn lines(output: &str) -> Vec<&str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end).collect()
}

/// Reads `NO`, or `YES`, a length and that many moves. The error says what is amiss.
pub fn read_moves(output: &str) -> Result<Option<Vec<Heading>>, String> {
    let words: Vec<_> = output.split_ascii_whitespace().take(4).collect();
    let (length, letters) = match words[..] {
        ["NO"] => return Ok(None),
        ["YES", length] => (length, ""),
        ["YES", length, letters] => (length, letters),
        _ => return Err("the output is not `NO`, or `YES`, a length and a line of moves".into()),
    };
    let heading = |letter| LETTERS.iter().find(|pair| pair.0 == letter).map(|pair| pair.1);
    let moves: Vec<_> = (letters.chars().map(heading).collect::<Option<_>>())
        .ok_or("the moves are not all `U`, `D`, `L` or `R`")?;
    if length != moves.len().to_string() {
        return Err(format!("the length printed is not the number of moves, {}", moves.len()));
    }
    Ok(Some(moves))
}

#[cfg(test)]
pub fn write_moves(moves: &[Heading]) -> String {
    let letter = |heading| LETTERS.iter().find(|pair| pair.1 == heading).unwrap().0;
    let letters: String = moves.iter().copied().map(letter).collect();
    format!("YES\n{}\n{letters}", moves.len())
}
