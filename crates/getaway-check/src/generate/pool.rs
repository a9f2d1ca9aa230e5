//! Choosing, from many random cases, the few that tell the most.
//!
//! A run of a program costs as much as thousands of searches. Cases that expose known mistakes in
//! rare ways also tend to expose unknown ones.

use std::collections::HashSet;

use fastrand::Rng;

use super::sizes::Size;
use crate::answer::Answer;
use crate::case::{Case, Cell};
use crate::catalogue::{Mistake, outcome};
use crate::judge::Judge;

/// How many cases of each size are drawn.
const DRAWS: usize = 600;
/// How many more may be drawn in search of one that a mistake gets wrong.
const MOST_DRAWS: usize = 100_000;

struct Entry {
    case: Case,
    right: Option<Answer>,
    /// The outcome under each of the pool's mistakes.
    outcomes: Vec<Option<Answer>>,
}

pub struct Pool {
    judge: Judge,
    mistakes: Vec<Mistake>,
    /// The simplest first.
    entries: Vec<Entry>,
}

impl Pool {
    /// Draws tiny and small cases that are `wanted`, among them one that exposes each mistake.
    pub fn new(judge: Judge, rng: &mut Rng, wanted: impl Fn(&Case) -> bool) -> Self {
        let mut mistakes = Mistake::all(judge);
        mistakes.retain(|&mistake| mistake != Mistake::FirstCaseOnly);
        let mut pool = Self { judge, mistakes, entries: Vec::new() };
        let mut seen = HashSet::new();
        for size in [Size::Tiny, Size::Small] {
            let cases = (0..DRAWS).map(|_| size.random_case(judge, rng));
            cases.filter(|it| wanted(it) && seen.insert(it.clone())).for_each(|it| pool.add(it));
        }
        for (number, mistake) in pool.mistakes.clone().into_iter().enumerate() {
            let exposes = |case: &Case| {
                outcome(judge, case, Some(mistake)) != outcome(judge, case, None) && wanted(case)
            };
            // The tiny ones are the better counterexamples, if there are any.
            for (size, draws) in [(Size::Tiny, 4 * DRAWS), (Size::Small, MOST_DRAWS)] {
                let fits = |it: &&Entry| size == Size::Small || it.is_tiny();
                if !pool.entries.iter().filter(fits).any(|entry| entry.exposes(number)) {
                    let found = (0..draws).map(|_| size.random_case(judge, rng)).find(exposes);
                    found.into_iter().for_each(|case| pool.add(case));
                }
            }
        }
        pool.entries.sort_by_cached_key(|Entry { case, .. }| {
            (case.cells.len(), case.pace, case.cells.len() - case.all(Cell::Open).count())
        });
        pool
    }

    fn add(&mut self, case: Case) {
        let under = |mistake| outcome(self.judge, &case, mistake);
        let outcomes = self.mistakes.iter().map(|&mistake| under(Some(mistake))).collect();
        self.entries.push(Entry { right: under(None), outcomes, case });
    }

    /// The simplest case, and the simplest that exposes each mistake.
    pub fn essentials(&self) -> Vec<Case> {
        let mut hidden: Vec<_> = (0..self.mistakes.len()).collect();
        let mut is_first = true;
        let is_news = |entry: &&Entry| {
            let before = hidden.len();
            hidden.retain(|&mistake| !entry.exposes(mistake));
            std::mem::take(&mut is_first) || hidden.len() < before
        };
        self.entries.iter().filter(is_news).map(|entry| entry.case.clone()).collect()
    }

    /// Cases of one size, each chosen for the traits that those before it have least.
    pub fn varied(&self, size: Size, count: usize) -> Vec<Case> {
        let entries = self.entries.iter().filter(|entry| entry.is_tiny() == (size == Size::Tiny));
        let mut rest: Vec<_> = entries.map(|entry| (entry.traits(), &entry.case)).collect();
        let mut uses = vec![0_u32; Entry::SHAPE_TRAITS + 3 * self.mistakes.len()];
        let next = || {
            let worth = |traits: &[usize]| -> u32 {
                traits.iter().map(|&it| 1_000_000 / (1 + uses[it]).pow(2)).sum()
            };
            let best = (0..rest.len()).max_by_key(|&index| worth(&rest[index].0))?;
            let (traits, case) = rest.swap_remove(best);
            traits.into_iter().for_each(|it| uses[it] += 1);
            Some(case.clone())
        };
        std::iter::from_fn(next).take(count).collect()
    }

    /// Cases that tell a mistake from every other, and from the right rules.
    pub fn tests_of(&self, mistake: Mistake, rng: &mut Rng) -> Vec<Case> {
        let Some(number) = self.mistakes.iter().position(|&it| it == mistake) else {
            return Vec::new();
        };
        let mut entries: Vec<_> = self.entries.iter().collect();
        rng.shuffle(&mut entries);
        let mut chosen: Vec<&Entry> = Vec::new();
        let mut choose = |count: usize, is_telling: &dyn Fn(&Entry) -> bool| {
            let had = chosen.iter().filter(|entry| is_telling(entry)).count();
            let more = entries.extract_if(.., |entry| is_telling(entry));
            chosen.extend(more.take(count.saturating_sub(had)));
        };
        choose(14, &|entry| entry.exposes(number));
        for other in 0..self.mistakes.len() {
            choose(4, &|entry| entry.outcomes[other] != entry.outcomes[number]);
        }
        chosen.into_iter().map(|entry| entry.case.clone()).collect()
    }
}

impl Entry {
    const SHAPE_TRAITS: usize = 16;

    fn is_tiny(&self) -> bool {
        self.case.cells.len() <= super::TINY_CELLS
    }

    fn exposes(&self, mistake: usize) -> bool {
        self.outcomes[mistake] != self.right
    }

    /// Numbers for which sides are 1, how many fires there are, whether the walker escapes, and how
    /// each mistake changes the answer.
    fn traits(&self) -> Vec<usize> {
        let is_trapped = |outcome| outcome == Some(Answer::Trapped);
        let flatness =
            self.case.shape.iter().fold(0, |bits, &side| 2 * bits + usize::from(side == 1));
        let fires = self.case.all(Cell::Fire).count().min(3);
        let changes = (0..self.outcomes.len()).filter(|&it| self.exposes(it)).map(|mistake| {
            let how =
                if is_trapped(self.right) { 2 } else { is_trapped(self.outcomes[mistake]) as _ };
            Self::SHAPE_TRAITS + 3 * mistake + how
        });
        changes.chain([flatness, 8 + 2 * fires + usize::from(is_trapped(self.right))]).collect()
    }
}
