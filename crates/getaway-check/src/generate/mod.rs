//! Inputs that a judge could send, aimed at the places where solutions go wrong.

mod climb;
mod fires;
mod pool;
mod recipe;
mod sizes;
mod terrain;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use fastrand::Rng;
use getaway::spec::Wording;

pub use sizes::TINY_CELLS;

use crate::case::{Case, HEAVY_CELLS, Input};
use crate::catalogue::{Mistake, World};
use crate::judge::Judge;
use pool::Pool;
use recipe::Recipe;
use sizes::Size;

/// An input that is made only when its turn comes, since large ones take time and memory.
pub type Order = Box<dyn FnOnce() -> Input + Send>;

/// How many tiny and how many small cases are chosen from the pool.
const CHOSEN: [(Size, usize); 2] = [(Size::Tiny, 100), (Size::Small, 50)];

#[derive(Clone)]
pub struct Generator {
    judge: Judge,
    rng: Rng,
    pool: Arc<Pool>,
    /// The most telling first.
    tiny: Vec<Case>,
    small: Vec<Case>,
}

impl Generator {
    pub fn new(judge: Judge, seed: u64) -> Self {
        Self::choosing(judge, seed, |_| true)
    }

    fn choosing(judge: Judge, seed: u64, wanted: impl Fn(&Case) -> bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let pool = Arc::new(Pool::new(judge, &mut rng, wanted));
        let [tiny, small] = CHOSEN.map(|(size, count)| pool.varied(size, count));
        Self { judge, rng, pool, tiny, small }
    }

    /// One round of a hunt, the small inputs first.
    pub fn hunt(&mut self) -> Vec<Order> {
        let mut orders: Vec<_> = self.essentials().into_iter().map(ready).collect();
        orders.extend(self.chosen(&self.tiny, 0..40));
        orders.extend(self.random(Size::Tiny, 15));
        orders.extend(self.chosen(&self.small, 0..25));
        orders.extend(self.random(Size::Small, 10));
        orders.extend(self.corridors());
        orders.extend(self.random(Size::Tiny, 10));
        orders.extend(self.chosen(&self.small, 25..50));
        orders.extend(self.random(Size::Small, 20));
        orders.extend(self.random(Size::Medium, 25));
        orders.extend(self.large());
        orders
    }

    /// Inputs that between them expose every mistake in the catalogue.
    pub fn essentials(&self) -> Vec<Input> {
        let cases = self.pool.essentials();
        let mut inputs: Vec<_> = cases.iter().map(|case| vec![case.clone()]).collect();
        if self.judge.most_cases() > 1 {
            inputs.extend(cases.iter().take(3).map(|case| vec![case.clone(); 2]));
            inputs.push(cases.iter().chain(cases.iter().rev()).cloned().collect());
        }
        inputs
    }

    /// Tiny inputs that the hunt has not tried, to stand in for a counterexample that is stuck.
    pub fn second_chances(&mut self) -> Vec<Input> {
        made(self.chosen(&self.tiny, 40..100).into_iter().chain(self.random(Size::Tiny, 20)))
            .collect()
    }

    /// Inputs that a program with just this mistake answers unlike any other.
    pub fn tests_of(&mut self, mistake: Mistake) -> Vec<Input> {
        let cases = self.pool.tests_of(mistake, &mut self.rng);
        made(self.chosen(&cases, 0..cases.len())).collect()
    }

    /// Inputs of every kind but the largest, to try a diagnosis on.
    pub fn survey(&mut self) -> Vec<Input> {
        let mut orders = singly(&self.small, 12);
        orders.extend(self.random(Size::Small, 6));
        orders.extend(self.random(Size::Medium, 6));
        orders.extend(self.corridors().into_iter().rev().take(5));
        made(orders).collect()
    }

    /// A range of cases, as far as there are that many, in as few inputs as the judge allows.
    fn chosen(&self, cases: &[Case], range: Range<usize>) -> Vec<Order> {
        let cases = &cases[range.start.min(cases.len())..range.end.min(cases.len())];
        cases.chunks(self.judge.most_cases()).map(|input| ready(input.to_vec())).collect()
    }

    fn random(&mut self, size: Size, count: usize) -> Vec<Order> {
        let judge = self.judge;
        let most = judge.most_cases().min(if size == Size::Medium { 10 } else { usize::MAX });
        let order = |number: usize| -> Order {
            let mut rng = self.rng.fork();
            let cases = if number % 4 == 3 { most } else { rng.usize(1..=most.div_ceil(2)) };
            Box::new(move || (0..cases).map(|_| size.random_case(judge, &mut rng)).collect())
        };
        (0..count).map(order).collect()
    }

    fn corridors(&mut self) -> Vec<Order> {
        self.orders(sizes::corridors(self.judge))
    }

    fn large(&mut self) -> Vec<Order> {
        let recipes = sizes::large(self.judge, &mut self.rng);
        self.orders(recipes)
    }

    /// Where an input may have several cases, every other large one has small ones on both sides.
    fn orders(&mut self, recipes: Vec<Recipe>) -> Vec<Order> {
        let judge = self.judge;
        let order = |(number, recipe): (usize, Recipe)| -> Order {
            let mut rng = self.rng.fork();
            Box::new(move || {
                let case = recipe.cook(judge, &mut rng);
                if judge.most_cases() == 1 || number.is_multiple_of(2) {
                    return vec![case];
                }
                let [before, after] = [0; 2].map(|_| Size::Small.random_case(judge, &mut rng));
                let mut input = vec![before, case, after];
                // Counters and queues that are never reset overflow only on a second large case.
                if input[1].cells.len() <= HEAVY_CELLS {
                    input.extend([0; 2].map(|_| recipe.cook(judge, &mut rng)));
                }
                input
            })
        };
        recipes.into_iter().enumerate().map(order).collect()
    }
}

/// The inputs of a test pack. Its outputs are compared as text, so where they hold a route, there
/// is only one shortest.
pub fn pack(judge: Judge, seed: u64) -> impl Iterator<Item = Input> {
    let has_one_answer = move |case: &Case| {
        judge.spec.wording != Wording::Moves || !World::new(judge, case, None).has_rival_routes()
    };
    let mut generator = Generator::choosing(judge, seed, has_one_answer);
    let mut orders: Vec<_> = generator.essentials().into_iter().map(ready).collect();
    orders.extend(singly(&generator.tiny, 6));
    orders.extend(singly(&generator.small, 10));
    orders.extend([Size::Small, Size::Medium].into_iter().flat_map(|it| generator.random(it, 4)));
    orders.extend(generator.corridors());
    orders.extend(generator.large());
    made(orders).filter(move |input| input.iter().all(has_one_answer))
}

fn ready(input: Input) -> Order {
    Box::new(|| input)
}

/// An input for each of the first cases.
fn singly(cases: &[Case], count: usize) -> Vec<Order> {
    cases.iter().take(count).map(|case| ready(vec![case.clone()])).collect()
}

fn made(orders: impl IntoIterator<Item = Order>) -> impl Iterator<Item = Input> {
    orders.into_iter().map(|order| order())
}

/// One case that fits on a screen.
pub fn sample(judge: Judge, seed: u64) -> Case {
    let mut rng = Rng::with_seed(seed);
    let size = if rng.bool() { Size::Small } else { Size::Medium };
    size.random_case(judge, &mut rng)
}
