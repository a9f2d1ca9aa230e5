//! The one search loop for moves of unequal length.
//!
//! Whether an entry is stale, and whether a move improves a label, are coin tosses to the
//! processor. So a batch of cells passes through stages, none of which branches on them.

use super::moves::{MOST_MOVES, Moves};
use super::queue::Queue;
use crate::grid::Cell;
use crate::problem::clock::{NEVER, Ticks};

/// What a search is for. It gives each cell the least label that it can.
pub(super) trait Rule {
    /// Gives the label that a cell gets by a move from `from` along some number of axes.
    fn moves_from(&self, from: Cell, label: Ticks) -> impl Fn(Cell, usize) -> Ticks;

    /// Whether the search may go on from a cell with this label.
    fn admit(&mut self, cell: Cell, label: Ticks) -> bool;

    /// Hears of each cell when it gets its first label.
    fn note_labelled(&mut self, _cell: Cell) {}

    /// A lower bound on what remains from a cell to the goal.
    fn estimate(&self, _cell: Cell) -> Ticks {
        0
    }

    fn is_goal(&self, _cell: Cell) -> bool {
        false
    }
}

/// A cell's new label.
#[derive(Clone, Copy, Default)]
struct Change {
    label: Ticks,
    cell: Cell,
    is_first: bool,
}

/// Cells taken through the stages together. Few enough for their changes to stay in the cache.
const STAGE: usize = 32;

#[derive(Default)]
pub(super) struct Search {
    queue: Queue,
    batch: Vec<(Ticks, Cell)>,
}

impl Search {
    /// Lowers `labels` outwards from the seeds, and returns the goal with the least label.
    ///
    /// Cells whose labels are within `slot` of each other are taken in any order, and one whose
    /// label improves is taken again. With slots no wider than the shortest move, none does.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        moves: &Moves,
        labels: &mut [Ticks],
        seeds: impl Iterator<Item = (Cell, Ticks)>,
        slot: Ticks,
        rule: &mut impl Rule,
    ) -> Option<Cell> {
        let Self { queue, batch } = self;
        queue.restart(slot);
        for (cell, label) in seeds {
            let is_first = std::mem::replace(&mut labels[cell as usize], label) == NEVER;
            enqueue(queue, rule, Change { label, cell, is_first });
        }
        let mut changes = [Change::default(); STAGE * MOST_MOVES];
        let (mut goal, mut best) = (None, NEVER);
        while queue.pop_slot(batch).is_some_and(|begins| begins < best) {
            for entries in batch.chunks_mut(STAGE) {
                let mut fresh = 0;
                for index in 0..entries.len() {
                    let (bound, cell) = entries[index];
                    let label = labels[cell as usize];
                    entries[fresh] = (label, cell);
                    fresh += usize::from((bound < best) & (bound == label + rule.estimate(cell)));
                }
                let mut changed = 0;
                for &(label, from) in &entries[..fresh] {
                    if !rule.admit(from, label) {
                        continue;
                    }
                    if !rule.is_goal(from) {
                        let reach = rule.moves_from(from, label);
                        for (cell, axes) in moves.from(from) {
                            let (label, previous) = (reach(cell, axes), labels[cell as usize]);
                            labels[cell as usize] = label.min(previous);
                            changes[changed] = Change { label, cell, is_first: previous == NEVER };
                            changed += usize::from(label < previous);
                        }
                    } else if label < best {
                        (goal, best) = (Some(from), label);
                    }
                }
                changes[..changed].iter().for_each(|&change| enqueue(queue, rule, change));
            }
        }
        goal
    }
}

#[inline(always)]
fn enqueue(queue: &mut Queue, rule: &mut impl Rule, Change { label, cell, is_first }: Change) {
    if is_first {
        rule.note_labelled(cell);
    }
    queue.push(label + rule.estimate(cell), cell);
}
