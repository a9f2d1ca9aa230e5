//! Inputs that a judge could send, aimed at the places where solutions go wrong.

mod fires;
mod pool;
mod recipe;
mod sizes;
mod terrain;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use getaway::spec::Wording;

pub use sizes::TINY_CELLS;

use crate::case::{Case, Input};
use crate::catalogue::{Mistake, World};
use crate::judge::Judge;
use pool::Pool;
use recipe::Recipe;
use sizes::Size;

/// An input that is made only when its turn comes, since large ones take time and memory.
pub type Order = Box<dyn FnOnce() -> Input + Send>;

pub struct Generator {
    judge: Judge,
    rng: Rng,
    pool: Pool,
}

impl Generator {
    pub fn new(judge: Judge, seed: u64) -> Self {
        Self::choosing(judge, seed, |_| true)
    }

    fn choosing(judge: Judge, seed: u64, wanted: impl Fn(&Case) -> bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self { judge, pool: Pool::new(judge, &mut rng, wanted), rng }
    }

    /// One round of a hunt, the small inputs first.
    pub fn hunt(&mut self) -> Vec<Order> {
        let ready = |inputs: Vec<Input>| inputs.into_iter().map(|it| Box::new(|| it) as Order);
        let mut early = self.essentials();
        early.extend(self.mixed(Size::Tiny, 40, 15));
        early.extend(self.mixed(Size::Small, 25, 10));
        let mut later = self.random(Size::Tiny, 20);
        later.extend(self.mixed(Size::Small, 60, 25).into_iter().skip(25));
        later.extend(self.random(Size::Medium, 30));

        let mut orders: Vec<_> = ready(early).collect();
        orders.extend(self.orders(sizes::corridors(self.judge)));
        orders.extend(ready(later));
        let large = sizes::large(self.judge, &mut self.rng);
        orders.extend(self.orders(large));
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
        self.mixed(Size::Tiny, 100, 20).into_iter().skip(40).collect()
    }

    /// Inputs that a program with just this mistake answers unlike any other.
    pub fn tests_of(&mut self, mistake: Mistake) -> Vec<Input> {
        self.pool.tests_of(mistake, &mut self.rng).into_iter().map(|case| vec![case]).collect()
    }

    /// Inputs of every kind but the largest, to try a diagnosis on.
    pub fn survey(&mut self) -> Vec<Input> {
        let mut inputs: Vec<_> =
            self.pool.varied(Size::Small, 20).into_iter().map(|it| vec![it]).collect();
        inputs.extend(self.random(Size::Small, 8));
        inputs.extend(self.random(Size::Medium, 8));
        let corridors = self.orders(sizes::corridors(self.judge));
        inputs.extend(corridors.into_iter().rev().take(5).map(|order| order()));
        inputs
    }

    /// Some chosen cases of a size, and then some random inputs.
    fn mixed(&mut self, size: Size, chosen: usize, random: usize) -> Vec<Input> {
        let mut inputs: Vec<_> =
            self.pool.varied(size, chosen).into_iter().map(|it| vec![it]).collect();
        inputs.extend(self.random(size, random));
        inputs
    }

    fn random(&mut self, size: Size, count: usize) -> Vec<Input> {
        let Self { judge, rng, .. } = self;
        let most = judge.most_cases().min(if size == Size::Medium { 10 } else { usize::MAX });
        let input = |number: usize| {
            let cases = if number.is_multiple_of(2) { rng.usize(1..=most) } else { most };
            (0..cases).map(|_| size.random_case(*judge, rng)).collect()
        };
        (0..count).map(input).collect()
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
                if input[1].cells.len() <= 30_000 {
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
    let mut small = generator.essentials();
    small.extend(generator.mixed(Size::Tiny, 6, 2));
    small.extend(generator.mixed(Size::Small, 10, 2));
    small.extend(generator.random(Size::Medium, 4));
    let mut recipes = sizes::corridors(judge);
    recipes.extend(sizes::large(judge, &mut generator.rng));
    let large = generator.orders(recipes).into_iter().map(|order| order());
    small.into_iter().chain(large).filter(move |input| input.iter().all(has_one_answer))
}

/// One case that fits on a screen.
pub fn sample(judge: Judge, seed: u64) -> Case {
    let mut rng = Rng::with_seed(seed);
    let size = if rng.bool() { Size::Small } else { Size::Medium };
    size.random_case(judge, &mut rng)
}
