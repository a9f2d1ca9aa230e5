//! Solving many cases on all cores, with the answers in order.
//!
//! The calling thread reads cases into a queue, and solves some itself when the queue grows. The
//! other threads take a batch at a time, or whatever is there once the input pauses. Whoever
//! finishes the oldest batch prints it. A small input, or a single case, starts no thread.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use getaway::Solver;

use crate::failure::{Failure, Result};

// Work is weighed in cells.
/// What any case costs, however small.
const OVERHEAD: usize = 1 << 10;
const BATCH: usize = 1 << 20;
/// Less work than this takes no longer than starting a thread.
const WORTH_THREADS: usize = 1 << 16;
/// Reading stops while this much is read but not yet printed.
const MOST_IN_FLIGHT: usize = 1 << 26;
/// A case this big is solved with nothing else in memory, and always by the same solver.
const HUGE: usize = MOST_IN_FLIGHT / 2;
/// How long a batch has to fill.
const PATIENCE: Duration = Duration::from_micros(500);

const UNPOISONED: &str = "no thread has panicked";

/// Solves each job, which comes with its number of cells, and prints the answers in order. An
/// error ends the run once the answers before it are printed.
pub fn run<J: Send, A: Send>(
    mut jobs: impl Iterator<Item = Result<(J, usize)>>,
    solve: impl Fn(&mut Solver, J) -> A + Sync,
    print: impl FnMut(Vec<A>) -> Result<()> + Send,
) -> Result<()> {
    let pipeline = Pipeline {
        queue: Mutex::new(Queue {
            jobs: VecDeque::new(),
            waiting: 0,
            in_flight: 0,
            batches: 0,
            sleepers: 0,
            is_closed: false,
            failure: None,
        }),
        has_work: Condvar::new(),
        has_room: Condvar::new(),
        printer: Mutex::new(Printer { early: BTreeMap::new(), next: Some(0), print }),
        solve,
    };
    let outcome = thread::scope(|scope| {
        let _closer = Closer(&pipeline.queue, &pipeline.has_work);
        let mut solver = Solver::new();
        let (mut workers, mut fed) = (None, 0_usize);
        while let Some((job, cells)) = jobs.next().transpose()? {
            let is_one_of_many = fed > 0 || jobs.size_hint().0 > 0;
            fed = fed.saturating_add(cells + OVERHEAD);
            if workers.is_none() && is_one_of_many && fed >= WORTH_THREADS {
                // Even on one core, a worker has to print while the input pauses.
                let cores = thread::available_parallelism().map_or(1, usize::from).max(2);
                let spawn = |_| thread::Builder::new().spawn_scoped(scope, || pipeline.work());
                workers = Some((1..cores).flat_map(spawn).count());
            }
            let alone = matches!(workers, None | Some(0)) || cells >= HUGE;
            pipeline.feed(&mut solver, job, cells + OVERHEAD, alone)?;
        }
        pipeline.catch_up(&mut solver, 0).map(drop)
    });
    pipeline.lock().failure.take().map_or(outcome, Err)
}

struct Pipeline<J, A, S, P> {
    queue: Mutex<Queue<J>>,
    has_work: Condvar,
    has_room: Condvar,
    printer: Mutex<Printer<A, P>>,
    solve: S,
}

struct Queue<J> {
    jobs: VecDeque<(J, usize)>,
    /// The weight of `jobs`, and of all that is not yet printed.
    waiting: usize,
    in_flight: usize,
    /// How many batches have been taken.
    batches: usize,
    /// Workers that wait with no timeout.
    sleepers: usize,
    is_closed: bool,
    failure: Option<Failure>,
}

struct Printer<A, P> {
    /// Answers and their weight by batch, until it is their turn.
    early: BTreeMap<usize, (Vec<A>, usize)>,
    /// The batch whose turn it is; none after a failure.
    next: Option<usize>,
    print: P,
}

type Guard<'a, J> = MutexGuard<'a, Queue<J>>;

impl<J, A, S, P> Pipeline<J, A, S, P>
where
    S: Fn(&mut Solver, J) -> A,
    P: FnMut(Vec<A>) -> Result<()>,
{
    fn lock(&self) -> Guard<'_, J> {
        self.queue.lock().expect(UNPOISONED)
    }

    fn feed(&self, solver: &mut Solver, job: J, weight: usize, alone: bool) -> Result<()> {
        let mut queue = self.catch_up(solver, if alone { 0 } else { MOST_IN_FLIGHT - weight })?;
        queue.jobs.push_back((job, weight));
        queue.waiting += weight;
        queue.in_flight += weight;
        let fills_batch = queue.waiting / BATCH > (queue.waiting - weight) / BATCH;
        if !alone && (fills_batch || (queue.jobs.len() == 1 && queue.sleepers > 0)) {
            self.has_work.notify_one();
        }
        // The workers are left enough to go on with meanwhile.
        if alone || (queue.waiting >= 3 * BATCH && queue.jobs.len() >= 16) {
            queue = self.solve_batch(solver, queue);
        }
        queue.failure.take().map_or(Ok(()), Err)
    }

    /// Helps or waits until no more than `most` is in flight.
    fn catch_up(&self, solver: &mut Solver, most: usize) -> Result<Guard<'_, J>> {
        let mut queue = self.lock();
        while queue.in_flight > most && queue.failure.is_none() {
            assert!(!queue.is_closed, "{UNPOISONED}");
            queue = match queue.jobs.is_empty() {
                true => self.has_room.wait(queue).expect(UNPOISONED),
                false => self.solve_batch(solver, queue),
            };
        }
        queue.failure.take().map_or(Ok(queue), Err)
    }

    fn work(&self) {
        let _closer = Closer(&self.queue, &self.has_room);
        let mut solver = Solver::new();
        let mut queue = self.lock();
        loop {
            let is_filling = |queue: &mut Queue<J>| queue.waiting < BATCH && !queue.is_closed;
            (queue, _) =
                self.has_work.wait_timeout_while(queue, PATIENCE, is_filling).expect(UNPOISONED);
            queue.sleepers += 1;
            let is_idle = |queue: &mut Queue<J>| queue.jobs.is_empty() && !queue.is_closed;
            queue = self.has_work.wait_while(queue, is_idle).expect(UNPOISONED);
            queue.sleepers -= 1;
            if queue.jobs.is_empty() {
                return;
            }
            queue = self.solve_batch(&mut solver, queue);
        }
    }

    fn solve_batch(&self, solver: &mut Solver, mut queue: Guard<'_, J>) -> Guard<'_, J> {
        let (mut jobs, mut weight) = (Vec::new(), 0);
        while weight < BATCH
            && let Some((job, its_weight)) = queue.jobs.pop_front()
        {
            jobs.push(job);
            weight += its_weight;
        }
        queue.waiting -= weight;
        let number = queue.batches;
        queue.batches += 1;
        drop(queue);

        let answers = jobs.into_iter().map(|job| (self.solve)(solver, job)).collect();
        let printed = self.printer.lock().expect(UNPOISONED).take(number, answers, weight);

        let mut queue = self.lock();
        match printed {
            Ok(weight) => queue.in_flight -= weight,
            Err(failure) => {
                queue.failure = Some(failure);
                queue.jobs.clear();
            }
        }
        self.has_room.notify_one();
        queue
    }
}

impl<A, P: FnMut(Vec<A>) -> Result<()>> Printer<A, P> {
    /// Prints every batch whose turn has come, and returns their weight.
    fn take(&mut self, number: usize, answers: Vec<A>, weight: usize) -> Result<usize> {
        self.early.insert(number, (answers, weight));
        let mut printed = 0;
        while let Some((number, (answers, weight))) =
            self.next.and_then(|next| self.early.remove_entry(&next))
        {
            self.next = None;
            (self.print)(answers)?;
            self.next = Some(number + 1);
            printed += weight;
        }
        Ok(printed)
    }
}

/// Tells the other side that a thread has left, so that none waits for one that has panicked.
struct Closer<'a, J>(&'a Mutex<Queue<J>>, &'a Condvar);

impl<J> Drop for Closer<'_, J> {
    fn drop(&mut self) {
        if let Ok(mut queue) = self.0.lock() {
            queue.is_closed = true;
        }
        self.1.notify_all();
    }
}
