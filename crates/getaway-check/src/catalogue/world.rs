//! A case under rules that may hold one mistake.
//!
//! The library's solver has no such rules, and must not. It alone decides what is right; this
//! search only predicts wrong programs and aims the generator.

use std::borrow::Cow;
use std::collections::VecDeque;

use getaway::ExitRule;
use getaway::spec::Wording;

use super::mistake::Mistake::{self, *};
use super::mistake::Mover;
use crate::answer::Answer;
use crate::case::{Case, Cell, EAST, HEADINGS, Heading, NORTH, SOUTH, UNREACHED, WEST};
use crate::judge::Judge;

const DIAGONALS: [Heading; 4] = [[0, -1, -1], [0, -1, 1], [0, 1, -1], [0, 1, 1]];

pub struct World<'a> {
    judge: Judge,
    case: Cow<'a, Case>,
    mistake: Option<Mistake>,
    /// The minute at which each cell catches fire.
    hazard: Vec<u32>,
}

impl<'a> World<'a> {
    pub fn new(judge: Judge, case: &'a Case, mistake: Option<Mistake>) -> Self {
        let mut case = Cow::Borrowed(case);
        match mistake {
            Some(SidesAreSwapped) => case.to_mut().shape.swap(1, 2),
            Some(PaceIsIgnored) => case.to_mut().pace = 1,
            _ => {}
        }
        let mut world = Self { judge, case, mistake, hazard: Vec::new() };
        world.hazard = world.spread();
        world
    }

    pub fn answer(&self) -> Answer {
        let spec = self.judge.spec;
        let answer = match self.route() {
            None => Answer::Trapped,
            Some(_) if spec.wording == Wording::LongestWait => self.longest_wait(),
            Some(moves) => {
                Answer::Minutes(moves.len() as u32 + u32::from(spec.exit_rule == ExitRule::StepOff))
            }
        };
        match (self.mistake, answer) {
            (Some(OffBy(error)), Answer::Minutes(minutes)) => {
                minutes.checked_add_signed(error.into()).map_or(Answer::Trapped, Answer::Minutes)
            }
            _ => answer,
        }
    }

    /// The moves of a shortest safe route, for a walker who leaves at once.
    pub fn route(&self) -> Option<Vec<Heading>> {
        self.search(0, &self.headings(Mover::Walker))
    }

    /// Whether there are several shortest safe routes.
    pub fn has_rival_routes(&self) -> bool {
        // A search finds the first route in the order of its headings.
        let mut reversed = self.headings(Mover::Walker);
        reversed.reverse();
        self.search(0, &reversed) != self.route()
    }

    /// The cells that some moves lead through, the start first, as far as they stay on the map.
    pub fn walk(&self, moves: &[Heading]) -> Vec<usize> {
        let start = self.case.start();
        let rest = moves.iter().scan(start, |at, &heading| {
            *at = self.step(*at, heading)?;
            Some(*at)
        });
        [start].into_iter().chain(rest).collect()
    }

    pub fn is_escape(&self, moves: &[Heading]) -> bool {
        let (cells, headings) = (self.walk(moves), self.headings(Mover::Walker));
        moves.iter().all(|heading| headings.contains(heading))
            && cells.get(moves.len()).is_some_and(|&last| self.is_exit(last))
            && cells.iter().zip(0..).all(|(&cell, steps)| self.is_safe(cell, 0, steps))
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn headings(&self, mover: Mover) -> Vec<Heading> {
        let mut headings = HEADINGS[..if self.judge.has_floors() { 6 } else { 4 }].to_vec();
        match self.mistake {
            Some(Missing(who, lost)) if who.includes(mover) => headings.retain(|&it| it != lost),
            Some(Diagonals(who)) if who.includes(mover) => headings.extend(DIAGONALS),
            Some(OneFloor) => headings.truncate(4),
            _ => {}
        }
        headings
    }

    fn step(&self, from: usize, heading: Heading) -> Option<usize> {
        let case = &self.case;
        let position = case.position(from);
        case.step(position, heading).or_else(|| match self.mistake? {
            NegativeIndex if heading.contains(&-1) => {
                let far = |axis: usize| heading[axis].unsigned_abs() * (case.shape[axis] - 1);
                Some(case.index([0, 1, 2].map(|axis| position[axis] + far(axis))))
            }
            RowsAreJoined if heading[2] != 0 => {
                from.checked_add_signed(heading[2]).filter(|&to| to < case.cells.len())
            }
            _ => None,
        })
    }

    fn is_exit(&self, index: usize) -> bool {
        let case = &self.case;
        if !self.judge.spec.exits_are_border() {
            return case.cells[index] == Cell::Exit;
        }
        let position = case.position(index);
        let is_way_out =
            |side| case.step(position, side).is_none() && !self.makes(SideIsShut(side));
        [NORTH, SOUTH, WEST, EAST].into_iter().any(is_way_out)
            && !(self.makes(StartIsNoExit) && case.cells[index] == Cell::Start)
    }

    fn can_burn(&self, index: usize) -> bool {
        let is_fireproof = match self.mistake {
            Some(ExitBurns { .. } | FireCrossesExit) => false,
            Some(ExitIsFireproof) => true,
            _ => self.judge.spec.exit_rule == ExitRule::Fireproof,
        };
        match self.case.cells[index] {
            Cell::Wall => self.makes(ThroughWalls(Mover::Fire)),
            Cell::Fire if matches!(self.mistake, Some(OneFire { others_block: true, .. })) => false,
            Cell::Start if self.makes(StartIsFireproof) => false,
            _ => !(is_fireproof && self.is_exit(index)),
        }
    }

    fn spread(&self) -> Vec<u32> {
        let mut fires = self.case.all(Cell::Fire);
        let mut queue: VecDeque<_> = match self.mistake {
            Some(FireIsIgnored | FireIsStill) => VecDeque::new(),
            Some(OneFire { is_last: false, .. }) => fires.next().into_iter().collect(),
            Some(OneFire { is_last: true, .. }) => fires.next_back().into_iter().collect(),
            _ => fires.collect(),
        };
        let mut hazard = vec![UNREACHED; self.case.cells.len()];
        queue.iter().for_each(|&fire| hazard[fire] = 0);
        let (headings, minutes) = (self.headings(Mover::Fire), 1 + self.makes(FireIsSlow) as u32);
        while let Some(from) = queue.pop_front() {
            for to in headings.iter().filter_map(|&heading| self.step(from, heading)) {
                if hazard[to] == UNREACHED && self.can_burn(to) {
                    hazard[to] = hazard[from] + minutes;
                    queue.push_back(to);
                }
            }
        }
        hazard
    }

    /// Whether the walker may be in a cell after waiting some minutes and taking some steps.
    fn is_safe(&self, index: usize, wait: u32, steps: u32) -> bool {
        let cell = self.case.cells[index];
        let is_blocked = match cell {
            Cell::Wall => !self.makes(ThroughWalls(Mover::Walker)),
            Cell::Fire => {
                !matches!(self.mistake, Some(FireIsIgnored | OneFire { others_block: false, .. }))
            }
            _ => false,
        };
        if is_blocked {
            return false;
        }
        if self.hazard[index] == UNREACHED {
            return !self.makes(UnreachedIsUnsafe) || steps == 0 || !self.can_burn(index);
        }
        let pace = i64::from(self.case.pace);
        let wins_tie = cell == Cell::Exit && self.judge.spec.exit_rule == ExitRule::WalkerWinsTie;
        let lead = match self.mistake {
            Some(StartIsUnchecked) if steps == 0 => return true,
            Some(FireCrossesExit) if cell == Cell::Exit => return true,
            Some(Lead(-1)) if steps == 0 => 0,
            Some(Lead(minutes)) => i64::from(minutes) * pace,
            Some(LeadOfAStep) if steps > 0 => 1,
            Some(WinsTieAtExit | ExitBurns { wins_tie: true }) if self.is_exit(index) => pace,
            Some(LosesTieAtExit) => 0,
            _ => i64::from(wins_tie),
        };
        i64::from(wait) * pace + i64::from(steps) < i64::from(self.hazard[index]) * pace + lead
    }

    fn search(&self, wait: u32, headings: &[Heading]) -> Option<Vec<Heading>> {
        let start = self.case.start();
        // For each cell, the one before it and the number of the heading between them.
        let mut trail: Vec<Option<(u32, u8)>> = vec![None; self.case.cells.len()];
        let mut queue = VecDeque::from_iter(self.is_safe(start, wait, 0).then_some((start, 0)));
        while let Some((mut at, steps)) = queue.pop_front() {
            if self.is_exit(at) {
                let mut moves = Vec::new();
                while let Some((from, heading)) = trail[at] {
                    moves.push(headings[usize::from(heading)]);
                    at = from as usize;
                }
                moves.reverse();
                return Some(moves);
            }
            for (number, &heading) in (0..).zip(headings) {
                let Some(to) = self.step(at, heading) else { continue };
                if to != start && trail[to].is_none() && self.is_safe(to, wait, steps + 1) {
                    trail[to] = Some((at as u32, number));
                    queue.push_back((to, steps + 1));
                }
            }
        }
        None
    }

    /// For a walker who escapes if it leaves at once.
    fn longest_wait(&self) -> Answer {
        let headings = self.headings(Mover::Walker);
        let last_fire = self.hazard.iter().filter(|&&minute| minute != UNREACHED).max();
        // No mistake gives the walker a lead of three minutes.
        let (mut safe, mut too_long) = (0, last_fire.unwrap_or(&0) + 3);
        if self.search(too_long, &headings).is_some() {
            return Answer::AnyWait;
        }
        while safe + 1 < too_long {
            let wait = safe.midpoint(too_long);
            *(if self.search(wait, &headings).is_some() { &mut safe } else { &mut too_long }) =
                wait;
        }
        Answer::Minutes(safe)
    }
}
