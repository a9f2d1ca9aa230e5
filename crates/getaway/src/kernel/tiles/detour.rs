//! The search for a single exit: A*, a tile at a time (Hadlock's order).
//!
//! A cell's *bound* is its time plus its Manhattan distance to the exit. A move towards the exit
//! keeps the bound and any other adds 2, so one round floods all that can be reached with one
//! bound, and leaves the moves away for the round after next.
//!
//! A fire as fast as the walker floods in the same order and goes first in each round. Whoever
//! takes a cell keeps it, since the other would come second to everything beyond. Fires that are
//! too far from the exit to matter never get a turn.

use super::compass::{Bearing, Compass};
use super::geometry::{Axis, Patch, axes};
use super::plane::Plane;
use super::trail::Trail;
use crate::grid::Cell;
use crate::problem::clock::Clock;
use crate::{ExitRule, Grid, Problem, Result, memory};

/// Whether this search applies, and sorting the marks costs less than a wave over the map.
pub(super) fn suits(problem: &Problem) -> bool {
    let fire_keeps_step = problem.fire_pace == 1.0 && problem.exit_rule == ExitRule::Fireproof;
    let marks = problem.starts.len() + problem.fires.len();
    matches!(problem.exits[..], [exit] if !problem.is_fire(exit))
        && !problem.grid.has_stairs()
        && (problem.fires.is_empty() || fire_keeps_step)
        && marks <= 8 + problem.grid.layout().len / 16
}

/// The walker's or the fire's share of the search.
#[derive(Default)]
struct Side {
    /// Marks whose round has not come, with their bounds, the least last.
    waiting: Vec<(u64, Cell)>,
    /// Where the next round of even bound begins, and the next of odd bound.
    rims: [Vec<Patch>; 2],
}

impl Side {
    fn restart(&mut self, grid: &Grid, compass: &Compass, marks: &[Cell], delay: u64) {
        self.waiting.clear();
        self.waiting.extend(
            marks.iter().map(|&cell| (delay + compass.estimate(grid.position_of(cell)), cell)),
        );
        self.waiting.sort_unstable_by(|a, b| b.cmp(a));
        self.rims.iter_mut().for_each(Vec::clear);
    }

    /// The first bound from `bound` on for which there is something to do.
    #[inline]
    fn next_bound(&self, bound: u64) -> Option<u64> {
        let has_rim = |bound: &u64| !self.rims[(bound % 2) as usize].is_empty();
        let by_rim = [bound, bound + 1].into_iter().find(has_rim);
        by_rim.into_iter().chain(self.waiting.last().map(|&(bound, _)| bound)).min()
    }

    #[inline]
    fn rim(&mut self, grid: &Grid, bound: u64) -> &mut Vec<Patch> {
        let rim = &mut self.rims[(bound % 2) as usize];
        while let Some((_, cell)) = self.waiting.pop_if(|(own, _)| *own == bound) {
            rim.push(Patch::of_cell(grid, cell));
        }
        rim
    }
}

/// Tiles still to be flooded in this round, first in, first out. A tile may come up again.
#[derive(Default)]
struct Agenda {
    cells: Vec<u64>,
    order: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Detour {
    walker: Side,
    fire: Side,
    agenda: Agenda,
}

/// What one round works on.
struct Round<'a> {
    grid: &'a Grid,
    compass: &'a Compass,
    agenda: &'a mut Agenda,
    taken: &'a mut Plane,
    away: &'a mut Plane,
}

impl Detour {
    /// The steps to the exit. `taken` and `inbox` are empty planes, and the trail gets each cell's
    /// bound without the delay.
    pub(super) fn run(
        &mut self,
        problem: &Problem,
        compass: &Compass,
        taken: &mut Plane,
        inbox: &mut Plane,
        mut trail: Option<&mut Trail>,
    ) -> Result<Option<u64>> {
        let grid = &problem.grid;
        let len = grid.layout().len;
        if self.agenda.cells.len() < len {
            self.agenda = Agenda::default();
            self.agenda = Agenda {
                cells: memory::zeroed(len)?,
                order: memory::zeroed(2 * len + 2 * RECYCLED)?,
            };
        }
        let delay =
            if problem.fires.is_empty() { 0 } else { Clock::unit(problem).ticks(problem.delay) };
        self.walker.restart(grid, compass, &problem.starts, delay);
        self.fire.restart(grid, compass, &problem.fires, 0);
        let is_already_out = problem.starts.binary_search(&problem.exits[0]).is_ok();
        if is_already_out {
            return Ok(Some(0));
        }
        let mut round = Round { grid, compass, agenda: &mut self.agenda, taken, away: inbox };
        let mut bound = 0;
        while let Some(walker_bound) = self.walker.next_bound(bound) {
            if let Some(fire_bound) =
                self.fire.next_bound(bound).filter(|&fire_bound| fire_bound <= walker_bound)
            {
                round.flood::<false>(self.fire.rim(grid, fire_bound), |_| {});
                if round.is_exit_shut(problem) {
                    return Ok(None);
                }
                if fire_bound < walker_bound {
                    bound = fire_bound + 1;
                    continue;
                }
            }
            let (rim, steps) = (self.walker.rim(grid, walker_bound), walker_bound - delay);
            let has_arrived = match &mut trail {
                Some(trail) => round.flood::<true>(rim, trail.writer(steps)),
                None => round.flood::<true>(rim, |_| {}),
            };
            if has_arrived {
                return Ok(Some(steps));
            }
            bound = walker_bound + 1;
        }
        Ok(None)
    }
}

/// The agenda's used entries are dropped when there are this many.
const RECYCLED: usize = 1024;

impl Round<'_> {
    /// Floods from a rim, and replaces it with the next. Returns whether a walker reached the exit.
    #[inline]
    fn flood<const IS_WALKER: bool>(
        &mut self,
        rim: &mut Vec<Patch>,
        note: impl FnMut(Patch),
    ) -> bool {
        if self.grid.layout().deep {
            self.flood_tiles::<true, IS_WALKER>(rim, note)
        } else {
            self.flood_tiles::<false, IS_WALKER>(rim, note)
        }
    }

    fn flood_tiles<const DEEP: bool, const IS_WALKER: bool>(
        &mut self,
        rim: &mut Vec<Patch>,
        mut note: impl FnMut(Patch),
    ) -> bool {
        let (open, strides, exit) =
            (self.grid.open_tiles(), self.grid.layout().strides, self.compass.exit);
        let (mut taken, mut away) = (self.taken.pen(), self.away.pen());
        let (pending, order) = (&mut self.agenda.cells[..], &mut self.agenda.order[..]);
        let (mut head, mut tail) = (0, 0);
        macro_rules! post {
            ($tile:expr, $cells:expr) => {{
                let (tile, cells) = ($tile, $cells);
                let before = pending[tile];
                pending[tile] = before | cells;
                order[tail] = tile as u32;
                tail += usize::from((before == 0) & (cells != 0));
            }};
        }
        for Patch { tile, cells } in rim.drain(..) {
            post!(tile, cells & !taken.get(tile));
        }
        while head < tail {
            if head >= RECYCLED && 2 * head >= tail {
                order.copy_within(head..tail, 0);
                (head, tail) = (0, tail - head);
            }
            let tile = order[head] as usize;
            head += 1;
            let free = open[tile] & !taken.get(tile);
            let bearings = self.compass.bearings::<DEEP>(tile);
            let mut cells = fill::<DEEP>(std::mem::take(&mut pending[tile]), free, &bearings);
            if tile == exit.tile && cells & exit.cells != 0 {
                if IS_WALKER {
                    taken.add(tile, cells);
                    note(Patch { tile, cells });
                    order[head..tail].iter().for_each(|&tile| pending[tile as usize] = 0);
                    return true;
                }
                cells &= !exit.cells;
            }
            taken.add(tile, cells);
            note(Patch { tile, cells });
            let mut within = 0;
            for index in axes(DEEP) {
                let axis = Axis::new(DEEP, index);
                within |= axis.within(cells);
                let (previous, next) = (tile - strides[index], tile + strides[index]);
                let forwards = axis.into_next(cells) & open[next] & !taken.get(next);
                let backwards = axis.into_previous(cells) & open[previous] & !taken.get(previous);
                if bearings[index].ahead == u64::MAX {
                    post!(next, forwards);
                    away.add(previous, backwards);
                } else if bearings[index].behind == u64::MAX {
                    post!(previous, backwards);
                    away.add(next, forwards);
                } else {
                    away.add(previous, backwards);
                    away.add(next, forwards);
                }
            }
            away.add(tile, within & free & !cells);
        }
        drop(away);
        rim.extend(self.away.drain());
        false
    }

    /// Whether every way into the exit is taken. The walker has none of them, or it would be out.
    fn is_exit_shut(&self, problem: &Problem) -> bool {
        let exit = self.grid.position_of(problem.exits[0]);
        let mut around = (0..6).map(|way| {
            let mut position = exit;
            position[way / 2] = exit[way / 2].wrapping_add_signed([-1, 1][way % 2]);
            position
        });
        around.all(|at| {
            !self.grid.is_open(at)
                || self.taken.holds(Patch::of_cell(self.grid, self.grid.cell_at(at)))
        })
    }
}

/// Spreads cells through the free cells of their tile, by moves towards the exit.
#[inline(always)]
fn fill<const DEEP: bool>(mut cells: u64, free: u64, bearings: &[Bearing; 3]) -> u64 {
    loop {
        let mut moved = 0;
        for index in axes(DEEP) {
            let (axis, Bearing { ahead, behind }) = (Axis::new(DEEP, index), bearings[index]);
            moved |= (cells & (ahead & !axis.last_layer)) << axis.shift
                | (cells & (behind & !axis.first_layer)) >> axis.shift;
        }
        let grown = cells | moved & free;
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
