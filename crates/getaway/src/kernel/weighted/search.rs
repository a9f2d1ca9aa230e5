//! The one search loop for moves of unequal length.
//!
//! Whether a queued cell is stale, and how many of its moves help, are coin tosses to the
//! processor. So a slot's cells pass through short loops that branch on neither.

use super::queue::{Entry, Queue};
use super::world::World;
use crate::grid::Cell;
use crate::problem::clock::{NEVER, Ticks};

/// What a search is for. It gives each cell the least label that it can.
pub(super) trait Rule {
    /// The least label that a move from `from` can give, along each number of axes.
    fn least_labels(&self, world: &World, from: Cell, label: Ticks) -> [Ticks; 4];

    /// The label that such a move really gives to `to`.
    fn label(&self, _world: &World, least: Ticks, _to: Cell, _axes: usize) -> Ticks {
        least
    }

    /// Whether the search may go on from a cell with this label.
    fn admit(&mut self, cell: Cell, label: Ticks) -> bool;

    /// Hears of each cell when it gets its first label.
    fn note_labelled(&mut self, _cell: Cell) {}

    /// When a cell's turn comes: its label, plus a lower bound on what it takes to go on from it.
    /// A costly cell waits, so its neighbours get their best labels first, and are queued once.
    fn turn(&self, world: &World, cell: Cell, label: Ticks) -> Ticks {
        self.least_labels(world, cell, label)[1]
    }

    fn is_goal(&self, _world: &World, _cell: Cell) -> bool {
        false
    }
}

/// How many cells ahead of the search their memory is fetched.
const LOOKAHEAD: usize = 8;
/// How many cells pass through the loops together. Their memory stays in the first cache.
/// Tests lower it, so that small maps have several groups.
const GROUP: usize = if cfg!(any(test, fuzzing)) { 4 } else { 64 };

#[derive(Default)]
pub(super) struct Search {
    queue: Queue,
    batch: Vec<Entry>,
    /// Entries on their way to the queue.
    offers: Vec<Entry>,
}

/// A cell with moves that may improve its neighbours.
#[derive(Clone, Copy, Default)]
struct Source {
    cell: Cell,
    moves: u32,
    least: [Ticks; 4],
}

#[derive(Clone, Copy)]
struct Goal {
    cell: Cell,
    label: Ticks,
}

impl Search {
    /// Lowers `labels` outwards from the seeds, and returns the goal with the least label.
    ///
    /// Cells whose labels are within `slot` of each other are taken in any order, and one whose
    /// label improves is taken again. With slots no wider than the shortest move, none does.
    pub(super) fn run(
        &mut self,
        world: &World,
        labels: &mut [Ticks],
        seeds: impl Iterator<Item = (Cell, Ticks)>,
        slot: Ticks,
        rule: &mut impl Rule,
    ) -> Option<Cell> {
        let Self { queue, batch, offers } = self;
        let mut sources = [Source::default(); GROUP];
        queue.restart(slot);
        for (cell, label) in seeds {
            offer(world, offers, labels, rule, cell, label);
            queue.extend(offers);
        }
        let mut goal = Goal { cell: 0, label: NEVER };
        while queue.pop_slot(batch).is_some_and(|begins| begins < goal.label) {
            let entries = drop_stale(batch, labels);
            for first in (0..entries.len()).step_by(GROUP) {
                let entries = &entries[first..];
                let count = if world.moves.deep {
                    find_sources::<true>(world, entries, labels, rule, &mut goal, &mut sources)
                } else {
                    find_sources::<false>(world, entries, labels, rule, &mut goal, &mut sources)
                };
                take_moves(world, &mut sources[..count], offers, labels, rule);
                queue.extend(offers);
            }
        }
        (goal.label != NEVER).then_some(goal.cell)
    }
}

#[inline(never)]
fn drop_stale<'a>(entries: &'a mut [Entry], labels: &[Ticks]) -> &'a [Entry] {
    let mut fresh = 0;
    for index in 0..entries.len() {
        let entry = entries[index];
        entries[fresh] = entry;
        fresh += usize::from(entry.token == labels[entry.cell as usize] as u32);
    }
    &entries[..fresh]
}

/// Writes the sources among the first group of entries, and returns how many.
#[inline(never)]
fn find_sources<const DEEP: bool>(
    world: &World,
    entries: &[Entry],
    labels: &[Ticks],
    rule: &mut impl Rule,
    goal: &mut Goal,
    sources: &mut [Source; GROUP],
) -> usize {
    let mut count = 0;
    for (index, &Entry { cell, .. }) in entries.iter().take(GROUP).enumerate() {
        if let Some(coming) = entries.get(index + LOOKAHEAD) {
            world.prefetch::<DEEP>(coming.cell, labels);
        }
        let label = labels[cell as usize];
        if !rule.admit(cell, label) {
            continue;
        }
        if rule.is_goal(world, cell) {
            if label < goal.label {
                *goal = Goal { cell, label };
            }
            continue;
        }
        let least = rule.least_labels(world, cell, label);
        let moves = world.moves.improving::<DEEP>(cell, labels, least);
        let source = &mut sources[count % GROUP];
        (source.cell, source.moves) = (cell, moves);
        let axes = if DEEP { 1..4 } else { 1..3 };
        source.least[axes.clone()].copy_from_slice(&least[axes]);
        count += usize::from(moves != 0);
    }
    count
}

#[inline(never)]
fn take_moves(
    world: &World,
    sources: &mut [Source],
    offers: &mut Vec<Entry>,
    labels: &mut [Ticks],
    rule: &mut impl Rule,
) {
    let mut index = 0;
    while let Some(source) = sources.get_mut(index) {
        let (to, axes) = world.moves.first(source.cell, source.moves);
        source.moves &= source.moves - 1;
        index += usize::from(source.moves == 0);
        let label = rule.label(world, source.least[axes], to, axes);
        offer(world, offers, labels, rule, to, label);
    }
}

#[inline(always)]
fn offer(
    world: &World,
    offers: &mut Vec<Entry>,
    labels: &mut [Ticks],
    rule: &mut impl Rule,
    cell: Cell,
    label: Ticks,
) {
    let previous = labels[cell as usize];
    if label < previous {
        labels[cell as usize] = label;
        if previous == NEVER {
            rule.note_labelled(cell);
        }
        offers.push(Entry { time: rule.turn(world, cell, label), cell, token: label as u32 });
    }
}
