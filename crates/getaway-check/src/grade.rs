//! Comparing a program's output with the right one, as judges do.

use std::io;

use getaway::spec::Wording;
use getaway::{Format, Problem, Solver};

use crate::answer::{lines, read_moves};
use crate::judge::Judge;

/// Where and why an output is wrong.
#[derive(Clone, Debug)]
pub struct Mismatch {
    /// The first case at fault, from 0.
    pub case: usize,
    pub cause: String,
}

/// The output that the judge would hold for these cases.
pub fn expected(judge: Judge, problems: &[Problem]) -> io::Result<String> {
    let mut solver = Solver::new();
    let answers = problems.iter().map(|problem| solver.answer(problem, judge.spec.format));
    answers.map(|answer| Ok(answer.map_err(io::Error::other)? + "\n")).collect()
}

pub fn mismatch(
    judge: Judge,
    problems: &[Problem],
    expected: &str,
    actual: &str,
) -> Option<Mismatch> {
    if actual.trim_ascii().is_empty() {
        return Some(Mismatch { case: 0, cause: "the program printed nothing".into() });
    }
    if judge.spec.wording == Wording::Moves {
        let cause = check_moves(judge, &problems[0], expected, actual).err()?;
        return Some(Mismatch { case: 0, cause });
    }
    let (expected, actual) = (lines(expected), lines(actual));
    let line = (0..=expected.len()).find(|&line| expected.get(line) != actual.get(line))?;
    let cause = if line == expected.len() {
        "the output goes on after the last answer".into()
    } else if actual.len() > expected.len() {
        format!(
            "the output has {} lines instead of {}, and a judge takes no prompt, debug line or \
             blank line",
            actual.len(),
            expected.len()
        )
    } else if line == actual.len() {
        format!("the output has no answer for case {}", line + 1)
    } else if expected.len() == 1 {
        "the output is not the expected one".into()
    } else {
        format!("the answer to case {} is not the expected one", line + 1)
    };
    Some(Mismatch { case: line.min(expected.len() - 1), cause })
}

/// Whether a route must be a shortest one.
pub fn wants_shortest(judge: Judge) -> bool {
    judge.spec.format != Format::Monsters
}

fn check_moves(
    judge: Judge,
    problem: &Problem,
    expected: &str,
    actual: &str,
) -> Result<(), String> {
    let shortest = read_moves(expected)?;
    let Some(moves) = read_moves(actual)? else {
        return shortest.map_or(Ok(()), |_| Err("there is a way out".into()));
    };
    let mut cells: Vec<_> = problem.starts().collect();
    for heading in &moves {
        let from = cells[cells.len() - 1];
        let [Some(floor), Some(row), Some(column)] =
            [0, 1, 2].map(|axis| from[axis].checked_add_signed(heading[axis]))
        else {
            break;
        };
        cells.push([floor, row, column]);
    }
    let is_whole = cells.len() > moves.len();
    match Solver::new().verify(problem, &cells) {
        Err(error) if is_whole || error.position() != cells.last().copied() => {
            return Err(format!("the route is not safe or not a route: {}", error.message()));
        }
        _ if !is_whole => return Err(format!("the route leaves the map at step {}", cells.len())),
        _ => {}
    }
    let (most, limit) = match shortest {
        Some(shortest) if wants_shortest(judge) => (shortest.len(), "a shortest one has"),
        _ => (problem.grid().shape().iter().product(), "the judge allows"),
    };
    if moves.len() > most {
        return Err(format!("the route has {} moves, but {limit} {most}", moves.len()));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(format: Format, input: &str, actual: &str) -> Option<String> {
        let judge = Judge::new(format).unwrap();
        let problems = judge.read(input).unwrap();
        let expected = expected(judge, &problems).unwrap();
        mismatch(judge, &problems, &expected, actual).map(|mismatch| mismatch.cause)
    }

    #[test]
    fn only_trailing_white_space_is_ignored() {
        let cause = |actual| cause(Format::UvaFire, "2\n1 1\nJ\n1 2\nJF\n", actual);
        for right in ["1\n1", "1 \r\n1\t\r\n\r\n\n"] {
            assert_eq!(cause(right), None);
        }
        for wrong in ["", "1", "1 1", " 1\n1", "1\n\n1", "\n1\n1", "1\n01", "1\n1\n1"] {
            assert!(cause(wrong).is_some(), "{wrong:?}");
        }
    }

    #[test]
    fn extra_lines_are_not_blamed_on_an_answer() {
        let cause = |actual| cause(Format::UvaFire, "2\n1 1\nJ\n1 2\nJF\n", actual).unwrap();
        for actual in ["1\n\n1\n\n", "\n1\n1\n", "How many cases?\n1\n1\n"] {
            assert!(cause(actual).starts_with("the output has 3 lines instead of 2"), "{actual:?}");
        }
        assert_eq!(cause("1\n2\n"), "the answer to case 2 is not the expected one");
    }

    #[test]
    fn a_labyrinth_route_may_be_any_shortest_one() {
        let cause = |actual| cause(Format::Labyrinth, "2 3\nA.#\n.B.\n", actual);
        assert_eq!(cause("YES\n2\nRD\n"), None);
        assert_eq!(cause("YES\n2\nDR\n"), None);
        for (wrong, why) in [
            ("YES\n4\nDRRL\n", "a shortest one has 2"),
            ("YES\n3\nDR\n", "number of moves"),
            ("YES\n2\nRR\n", "on a wall"),
            ("YES\n1\nR\n", "not an exit"),
            ("YES\n3\nDRD\n", "off the map"),
            ("YES\n4\nUDDR\n", "leaves the map at step 1"),
            ("YES\n2\nrd\n", "not all"),
            ("NO\n", "there is a way out"),
        ] {
            assert!(cause(wrong).is_some_and(|cause| cause.contains(why)), "{wrong:?}");
        }
    }

    #[test]
    fn a_monsters_route_may_be_any_safe_one_within_the_limit() {
        let room = |actual| cause(Format::Monsters, "3 4\n##.#\n.A.#\n####\n", actual);
        assert_eq!(room("YES\n2\nRU\n"), None);
        assert!(room("YES\n13\nRLRLRLRLRLRLL\n").unwrap().contains("allows 12"));
        assert_eq!(cause(Format::Monsters, "1 1\nA\n", "YES\n0"), None);
        let tie = cause(Format::Monsters, "3 3\nM.#\n#A#\n###\n", "YES\n1\nU\n");
        assert!(tie.unwrap().contains("unsafe from time 1"));
    }
}
