//! The one search loop for moves of unequal length.

use super::moves::Moves;
use super::queue::Queue;
use crate::grid::Cell;
use crate::problem::clock::Ticks;

/// What a search is for. It gives each cell the least label that it can.
pub(super) trait Rule {
    /// The label that `to` gets by a move along `axes` axes from a cell labelled `label`.
    fn extend(&self, label: Ticks, from: Cell, to: Cell, axes: usize) -> Ticks;

    /// Whether `cell` may take a label that is better than the one it has.
    fn admit(&mut self, cell: Cell, label: Ticks, previous: Ticks) -> bool;

    /// A lower bound on what remains from a cell to the goal.
    fn estimate(&self, _cell: Cell) -> Ticks {
        0
    }

    fn is_goal(&self, _cell: Cell) -> bool {
        false
    }
}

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
            offer(queue, labels, rule, cell, label);
        }
        let (mut goal, mut best) = (None, Ticks::MAX);
        while queue.pop_slot(batch).is_some_and(|begins| begins < best) {
            for &(bound, from) in batch.iter() {
                let label = labels[from as usize];
                if bound >= best || bound != label + rule.estimate(from) {
                    continue;
                }
                if rule.is_goal(from) {
                    (goal, best) = (Some(from), label);
                    continue;
                }
                for (to, axes) in moves.from(from) {
                    let label = rule.extend(label, from, to, axes);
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
    if label < previous && rule.admit(cell, label, previous) {
        labels[cell as usize] = label;
        queue.push(label + rule.estimate(cell), cell);
    }
}
