//! The kernel for whole steps along the axes. It moves 64 cells at once, as the bits of a tile.

mod compass;
mod detour;
mod geometry;
mod plane;
mod race;
mod rewind;
mod stamps;
mod trail;
mod wave;

use super::Kernel;
use crate::problem::clock::{Clock, Ticks};
use crate::{ExitRule, Grid, Problem, Result, Route};
use compass::Compass;
use detour::Detour;
use geometry::Patch;
use plane::Plane;
use race::{Race, ignite, patches};
use rewind::{Record, Rewind};
use stamps::Stamps;
use trail::Trail;
use wave::Wave;

#[derive(Default)]
pub(crate) struct Tiles {
    walker: Wave,
    fire: Wave,
    inbox: Plane,
    /// The cells at which a search stops.
    goals: Plane,
    /// A race's fireproof exits, or a rewind's parked cells.
    spare: Plane,
    record: Record,
    detour: Detour,
    trail: Trail,
    stamps: Stamps,
}

impl Tiles {
    /// Whether every move in a problem takes whole steps, and safety goes by the fire alone.
    pub(crate) fn can_solve(problem: &Problem) -> bool {
        let has_plain_fire =
            problem.fire_pace.fract() == 0.0 && problem.exit_rule != ExitRule::WalkerWinsTie;
        !problem.diagonals
            && problem.costs.is_none()
            && problem.hazard.is_none()
            && (problem.fires.is_empty() || has_plain_fire)
    }

    #[cfg(test)]
    pub(crate) fn with_vectors(vectors: crate::vectors::Vectors) -> Self {
        let mut tiles = Self::default();
        tiles.stamps.vectors = vectors;
        tiles
    }

    /// Forgets the last search.
    fn reset(&mut self, grid: &Grid) -> Result<()> {
        self.trail.wipe(&self.walker.seen);
        self.walker.reset(grid)?;
        self.inbox.reset(grid.layout().len)
    }

    fn escape_by_detours(&mut self, problem: &Problem, traced: bool) -> Result<Option<Route>> {
        let Self { walker, inbox, detour, trail, .. } = self;
        let exit = problem.grid.position_of(problem.exits[0]);
        let compass = Compass::new(&problem.grid, exit);
        let steps =
            detour.run(problem, &compass, &mut walker.seen, inbox, traced.then_some(trail))?;
        let Some(steps) = steps else { return Ok(None) };
        let bound = |position, steps| steps + compass.estimate(position);
        let cells =
            if traced { trail.read(&problem.grid, exit, steps, bound)? } else { Vec::new() };
        Ok(Some(Route { time: Clock::unit(problem).time(steps + step_off(problem)), cells }))
    }

    fn escape_by_waves(&mut self, problem: &Problem, traced: bool) -> Result<Option<Route>> {
        let Self { walker, fire, inbox, goals, spare, trail, .. } = self;
        let grid = &problem.grid;
        goals.reset(grid.layout().len)?;
        goals.extend(patches(grid, &problem.exits));
        let found =
            Race { problem, walker, fire, inbox, sheltered: spare }.run(|front, steps| {
                if traced {
                    front.iter().copied().for_each(trail.writer(steps));
                }
                front.iter().find(|&&patch| goals.holds(patch)).map(|&patch| (patch, steps))
            })?;
        let Some((Patch { tile, cells }, steps)) = found else { return Ok(None) };
        let exit = grid.layout().position(tile, cells & goals.tiles()[tile]);
        let cells =
            if traced { trail.read(grid, exit, steps, |_, steps| steps)? } else { Vec::new() };
        Ok(Some(Route { time: Clock::unit(problem).time(steps + step_off(problem)), cells }))
    }
}

impl Kernel for Tiles {
    fn escape(&mut self, problem: &Problem, traced: bool) -> Result<Option<Route>> {
        self.reset(&problem.grid)?;
        if traced {
            self.trail.begin(&problem.grid)?;
        }
        if detour::suits(problem) {
            self.escape_by_detours(problem, traced)
        } else {
            self.escape_by_waves(problem, traced)
        }
    }

    fn arrival(&mut self, problem: &Problem) -> Result<Vec<f64>> {
        self.reset(&problem.grid)?;
        let Self { walker, fire, inbox, spare, stamps, .. } = self;
        let clock = Clock::unit(problem);
        stamps.begin(&problem.grid, f64::INFINITY)?;
        Race { problem, walker, fire, inbox, sheltered: spare }.run(|front, steps| {
            stamps.stamp(front, clock.time(steps));
            None::<()>
        })?;
        stamps.finish(&problem.grid, &walker.seen)
    }

    fn distance(&mut self, problem: &Problem) -> Result<Vec<f64>> {
        self.reset(&problem.grid)?;
        let Self { walker, inbox, stamps, .. } = self;
        inbox.extend(patches(&problem.grid, &problem.exits));
        walker.collect(&problem.grid, inbox, |patch| patch.cells);
        stamp_fronts(problem, walker, inbox, stamps, step_off(problem), 1)
    }

    fn hazard(&mut self, problem: &Problem) -> Result<Vec<f64>> {
        self.reset(&problem.grid)?;
        let Self { fire, inbox, stamps, .. } = self;
        ignite(problem, fire, inbox)?;
        stamp_fronts(problem, fire, inbox, stamps, 0, problem.fire_pace as Ticks)
    }

    fn deadline(&mut self, problem: &Problem) -> Result<Vec<f64>> {
        self.reset(&problem.grid)?;
        let Self { walker, fire, inbox, spare, record, stamps, .. } = self;
        let clock = Clock::unit(problem);
        stamps.begin(&problem.grid, 0.0)?;
        Rewind { problem, wave: walker, fire, inbox, parked: spare, record }.run(
            |front, deadline| {
                stamps.stamp(front, clock.time(deadline));
                None::<()>
            },
        )?;
        stamps.finish(&problem.grid, &walker.seen)
    }

    fn start_deadline(&mut self, problem: &Problem) -> Result<f64> {
        self.reset(&problem.grid)?;
        let Self { walker, fire, inbox, goals, spare, record, .. } = self;
        goals.reset(problem.grid.layout().len)?;
        goals.extend(patches(&problem.grid, &problem.starts));
        let deadline = Rewind { problem, wave: walker, fire, inbox, parked: spare, record }.run(
            |front, deadline| front.iter().any(|&patch| goals.holds(patch)).then_some(deadline),
        )?;
        Ok(Clock::unit(problem).time(deadline.unwrap_or(0)))
    }
}

fn step_off(problem: &Problem) -> Ticks {
    Ticks::from(problem.exit_rule == ExitRule::StepOff)
}

/// Runs a wave to its end. Its present front has the time `first`, and each next one `pace` more.
fn stamp_fronts(
    problem: &Problem,
    wave: &mut Wave,
    inbox: &mut Plane,
    stamps: &mut Stamps,
    first: Ticks,
    pace: Ticks,
) -> Result<Vec<f64>> {
    let clock = Clock::unit(problem);
    stamps.begin(&problem.grid, f64::INFINITY)?;
    let mut ticks = first;
    while !wave.front().is_empty() {
        stamps.stamp(wave.front(), clock.time(ticks));
        wave.step(&problem.grid, inbox);
        ticks += pace;
    }
    stamps.finish(&problem.grid, &wave.seen)
}
