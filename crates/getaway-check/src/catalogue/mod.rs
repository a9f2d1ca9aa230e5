//! Known mistakes, as variations of the rules, and what a program with each would print.

mod mistake;
mod world;

use getaway::spec::Wording;

pub use mistake::Mistake;
pub use world::World;

use crate::answer::{Answer, lines, read_moves};
use crate::case::{Case, Heading};
use crate::grade::wants_shortest;
use crate::judge::Judge;

/// What a judge can see of an answer, under the right rules or with a mistake. Two outcomes that
/// differ cannot both be accepted. `None` stands for moves that lead nowhere.
pub fn outcome(judge: Judge, case: &Case, mistake: Option<Mistake>) -> Option<Answer> {
    let world = World::new(judge, case, mistake);
    if judge.spec.wording != Wording::Moves {
        return Some(world.answer());
    }
    let Some(moves) = world.route() else { return Some(Answer::Trapped) };
    let length = if wants_shortest(judge) { moves.len() as u32 } else { 0 };
    let is_escape = mistake.is_none_or(|mistake| world.is_escape(&mistake.garble(moves)));
    is_escape.then_some(Answer::Minutes(length))
}

impl Mistake {
    /// Whether a program with just this mistake could print `output`.
    pub fn predicts(self, judge: Judge, input: &[Case], output: &str) -> bool {
        let world = |case| World::new(judge, case, Some(self));
        if judge.spec.wording == Wording::Moves {
            let world = world(&input[0]);
            return match (read_moves(output), world.route()) {
                (Ok(None), None) => true,
                (Ok(Some(moves)), Some(shortest)) => {
                    (moves.len() == shortest.len() || !wants_shortest(judge))
                        && world.is_escape(&self.garble(moves))
                }
                _ => false,
            };
        }
        let (answered, lines) = (self.answered(input), lines(output));
        let predicted = answered.iter().map(|case| world(case).answer().line(judge.spec.wording));
        lines.len() == answered.len() && predicted.eq(lines)
    }

    /// What a program with just this mistake might print.
    #[cfg(test)]
    pub fn output(self, judge: Judge, input: &[Case]) -> String {
        let answer = |case| {
            let world = World::new(judge, case, Some(self));
            match world.route().filter(|_| judge.spec.wording == Wording::Moves) {
                Some(moves) => crate::answer::write_moves(&self.garble(moves)) + "\n",
                None => world.answer().line(judge.spec.wording) + "\n",
            }
        };
        self.answered(input).iter().map(answer).collect()
    }

    fn answered(self, input: &[Case]) -> &[Case] {
        if self == Self::FirstCaseOnly { &input[..1] } else { input }
    }

    /// Turns the moves that were found into those that are printed, or back again.
    fn garble(self, mut moves: Vec<Heading>) -> Vec<Heading> {
        match self {
            Self::MovesAreBackwards => moves.reverse(),
            Self::MovesAreMirrored(is_mirrored) => {
                let [down, across] = is_mirrored.map(|it| if it { -1 } else { 1 });
                moves.iter_mut().for_each(|it| *it = [0, it[1] * down, it[2] * across]);
            }
            _ => {}
        }
        moves
    }
}
