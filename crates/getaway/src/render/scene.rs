//! A problem with its answer. This is the only part of `render` that solves.

use crate::{Field, Grid, Position, Problem, Reason, Result, Route, Solver};

/// A problem with its answer, ready to draw.
///
/// A picture of a trapped walker shows the region that it could reach, and where the hazard closed
/// that region. A problem with no start or no exit is drawn with no walker.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) problem: Problem,
    /// `None` if nothing burns.
    pub(super) hazard: Option<Field>,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Debug)]
pub(super) enum Outcome {
    NoWalker,
    Escaped {
        route: Route,
        /// When the walker is in each cell of the route, the delay included.
        times: Vec<f64>,
    },
    Trapped {
        reason: Reason,
        /// How long the walker takes to reach each cell.
        arrival: Field,
        /// The cells next to the walker's region that the hazard reached first, in order.
        closed: Vec<Position>,
    },
}

impl Scene {
    /// Solves a problem. Fails if a time overflows or memory runs out.
    pub fn new(problem: &Problem) -> Result<Self> {
        let mut solver = Solver::new();
        let burns = problem.fires().len() > 0 || problem.hazard().is_some();
        let hazard = burns.then(|| solver.hazard(problem)).transpose()?;
        let outcome = if problem.starts().len() == 0 || !has_way_out(problem) {
            Outcome::NoWalker
        } else if let Some(route) = solver.route(problem)? {
            Outcome::Escaped { times: timetable(problem, &route), route }
        } else {
            let reason = solver.explain(problem)?.reason().unwrap_or(Reason::WalledIn);
            let arrival = solver.arrival(problem)?;
            let closed = if burns { closed_cells(problem, &arrival) } else { Vec::new() };
            Outcome::Trapped { reason, arrival, closed }
        };
        Ok(Self { problem: problem.clone(), hazard, outcome })
    }

    pub(super) fn hazard_at(&self, position: Position) -> f64 {
        self.hazard.as_ref().map_or(f64::INFINITY, |hazard| hazard[position])
    }

    /// When a trapped walker could first be in a cell, the delay included.
    pub(super) fn reached_at(&self, position: Position) -> f64 {
        match &self.outcome {
            Outcome::Trapped { arrival, .. } => self.problem.delay() + arrival[position],
            _ => f64::INFINITY,
        }
    }

    /// The route's cells and their times; empty if there is no route.
    pub(super) fn walk(&self) -> (&[Position], &[f64]) {
        match &self.outcome {
            Outcome::Escaped { route, times } => (route.cells(), times),
            _ => (&[], &[]),
        }
    }

    pub(super) fn closed(&self) -> &[Position] {
        match &self.outcome {
            Outcome::Trapped { closed, .. } => closed,
            _ => &[],
        }
    }

    /// The times that a replay shows.
    pub(super) fn timeline(&self) -> Timeline {
        let (delay, step) = (self.problem.delay(), self.problem.step_time());
        let last =
            |field: &Field| open_range(self.problem.grid(), field).map_or(0.0, |[_, last]| last);
        let (leaves, end) = match &self.outcome {
            Outcome::NoWalker => (0.0, self.hazard.as_ref().map_or(0.0, last)),
            Outcome::Escaped { route, .. } => (delay, delay + route.time()),
            Outcome::Trapped { arrival, closed, .. } => {
                let closings = closed.iter().map(|&cell| self.hazard_at(cell));
                (delay, closings.fold(delay + last(arrival), f64::max))
            }
        };
        // Only the end of a long wait is worth watching.
        let waited = (end - leaves).max(20.0 * step);
        let begin = ((leaves - waited) / step).floor().max(0.0) * step;
        // Under costs far below 1, a whole step would skip most of the route.
        let moves = self.walk().0.len().saturating_sub(1) as f64;
        let mut beat = step;
        while end > leaves && (end - leaves) / beat < moves / 4.0 {
            beat /= 10.0;
        }
        Timeline { begin, end, beat }
    }
}

/// A stretch of time, in beats. A beat is a step, unless the walker is much faster than that.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timeline {
    pub begin: f64,
    pub end: f64,
    pub beat: f64,
}

impl Timeline {
    /// The part of a beat within which two times are the same, as sums of steps are not exact.
    const SLACK: f64 = 1e-6;

    pub(super) fn beats(&self) -> f64 {
        ((self.end - self.begin) / self.beat - Self::SLACK).ceil().max(0.0)
    }

    pub(super) fn at(&self, beats: f64) -> f64 {
        (self.begin + beats * self.beat).min(self.end)
    }

    /// Just after some beats, so that whatever happens at that moment has happened.
    pub(super) fn after(&self, beats: f64) -> f64 {
        self.at(beats) + Self::SLACK * self.beat
    }
}

/// The least and the greatest finite value in the open cells.
pub(super) fn open_range(grid: &Grid, field: &Field) -> Option<[f64; 2]> {
    let mut range = [f64::INFINITY, f64::NEG_INFINITY];
    for (cell, &value) in (0..).zip(field.values()) {
        let is_outside = value < range[0] || value > range[1];
        if is_outside && value.is_finite() && grid.is_open(grid.position_of(cell)) {
            range = [range[0].min(value), range[1].max(value)];
        }
    }
    range[0].is_finite().then_some(range)
}

fn has_way_out(problem: &Problem) -> bool {
    problem.exits().len() > 0 || problem.exits_are_border
}

fn timetable(problem: &Problem, route: &Route) -> Vec<f64> {
    let mut steps = 0.0;
    let later = route.moves().zip(&route.cells()[1..]).map(|(heading, &cell)| {
        let axes = heading.iter().filter(|&&along| along != 0).count() as f64;
        steps += axes.sqrt() * problem.costs().map_or(1.0, |costs| costs[cell]);
        steps * problem.step_time()
    });
    std::iter::once(0.0).chain(later).map(|walked| problem.delay() + walked).collect()
}

/// Straight moves find the whole rim, since a diagonal one needs the cells beside it open.
fn closed_cells(problem: &Problem, arrival: &Field) -> Vec<Position> {
    let grid = problem.grid();
    let mut closed: Vec<_> = problem.starts().filter(|&at| arrival[at].is_infinite()).collect();
    for (cell, _) in (0..).zip(arrival.values()).filter(|(_, time)| time.is_finite()) {
        let from = grid.position_of(cell);
        for (axis, change) in (0..3).flat_map(|axis| [(axis, -1), (axis, 1)]) {
            let mut to = from;
            to[axis] = to[axis].wrapping_add_signed(change);
            let is_joined =
                axis > 0 || !grid.has_stairs() || grid.is_stairs(from) && grid.is_stairs(to);
            if is_joined && grid.is_open(to) && arrival[to].is_infinite() {
                closed.push(to);
            }
        }
    }
    closed.sort_unstable();
    closed.dedup();
    closed
}
