//! The one search loop for moves of unequal length.

use super::queue::{Entry, Queue};
use super::world::World;
use crate::grid::Cell;
use crate::problem::clock::{NEVER, Ticks};

/// What a search is for. It gives each cell the least label that it can.
pub(super) trait Rule {
    /// The least label that a move from `from` can give, along each number of axes.
    fn least_labels(&self, from: Cell, label: Ticks) -> [Ticks; 4];

    /// The label that such a move really gives to `to`.
    fn label(&self, least: Ticks, _to: Cell, _axes: usize) -> Ticks {
        least
    }

    /// Whether the search may go on from a cell with this label.
    fn admit(&mut self, cell: Cell, label: Ticks) -> bool;

    /// Hears of each cell when it gets its first label.
    fn note_labelled(&mut self, _cell: Cell) {}

    /// When a cell's turn comes: its label, plus a lower bound on what it takes to go on from it.
    fn turn(&self, cell: Cell, label: Ticks) -> Ticks;

    fn is_goal(&self, _cell: Cell) -> bool {
        false
    }
}

/// How many cells ahead of the search their memory is fetched.
const LOOKAHEAD: usize = 6;

#[derive(Default)]
pub(super) struct Search {
    queue: Queue,
    batch: Vec<Entry>,
}

impl Search {
    /// Lowers `labels` outwards from the seeds, and returns the goal with the least label.
    ///
    /// Cells whose labels are within `slot` of each other are taken in any order, and one whose
    /// label improves is taken again. With slots no wider than the shortest move, none does.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        world: &World,
        labels: &mut [Ticks],
        seeds: impl Iterator<Item = (Cell, Ticks)>,
        slot: Ticks,
        rule: &mut impl Rule,
    ) -> Option<Cell> {
        let Self { queue, batch } = self;
        queue.restart(slot);
        for (cell, label) in seeds {
            offer(queue, labels, rule, cell, label);
        }
        let (mut goal, mut best) = (None, NEVER);
        while queue.pop_slot(batch).is_some_and(|begins| begins < best) {
            // Whether an entry is stale is a coin toss to the processor, so this has no branch.
            let (entries, mut fresh) = (&mut batch[..], 0);
            for index in 0..entries.len() {
                let entry = entries[index];
                entries[fresh] = entry;
                fresh += usize::from(entry.token == labels[entry.cell as usize] as u32);
            }
            let entries = &entries[..fresh];
            for (index, &Entry { time, cell: from, .. }) in entries.iter().enumerate() {
                if let Some(coming) = entries.get(index + LOOKAHEAD) {
                    world.prefetch(coming.cell, labels);
                }
                let label = labels[from as usize];
                if time >= best || !rule.admit(from, label) {
                    continue;
                }
                if rule.is_goal(from) {
                    (goal, best) = (Some(from), label);
                    continue;
                }
                let least = rule.least_labels(from, label);
                for (to, axes) in world.moves.improving(from, labels, least) {
                    let label = rule.label(least[axes], to, axes);
                    offer(queue, labels, rule, to, label);
                }
            }
        }
        goal
    }
}

#[inline(always)]
fn offer(queue: &mut Queue, labels: &mut [Ticks], rule: &mut impl Rule, cell: Cell, label: Ticks) {
    let previous = labels[cell as usize];
    if label < previous {
        labels[cell as usize] = label;
        if previous == NEVER {
            rule.note_labelled(cell);
        }
        queue.push(Entry { time: rule.turn(cell, label), cell, token: label as u32 });
    }
}
