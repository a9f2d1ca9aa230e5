//! Shapes of each size, and the recipes that probe a program's arrays and number types.

use fastrand::Rng;
use getaway::Shape;

use super::fires::Fires;
use super::recipe::{Marks, Recipe};
use super::terrain::Terrain;
use crate::case::Case;
use crate::judge::Judge;

/// A counterexample of this many cells can be worked through by hand.
pub const TINY_CELLS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Tiny,
    Small,
    Medium,
}

impl Size {
    pub fn random_case(self, judge: Judge, rng: &mut Rng) -> Case {
        let (cells, side) = match self {
            Self::Tiny => (1..=TINY_CELLS, 7),
            Self::Small => (TINY_CELLS + 1..=64, 9),
            Self::Medium => (65..=500, 22),
        };
        loop {
            let [floors, rows, columns] = [0; 3].map(|_| rng.usize(1..=side));
            let floors = if judge.has_floors() { floors } else { 1 };
            let shape = [floors, rows, if judge.is_square() { rows } else { columns }];
            // Where the border is the way out, a grid that is all border has little to show.
            let is_dull = judge.spec.exits_are_border() && rows.min(columns) < 3 && rng.u8(..8) > 0;
            if cells.contains(&shape.iter().product()) && judge.allows_shape(shape) && !is_dull {
                return Recipe::random(judge, shape, rng).cook(judge, rng);
            }
        }
    }
}

/// Long rows and winding corridors of up to 50 by 50. They come before any other case of their
/// size, since they shrink well.
pub fn corridors(judge: Judge) -> Vec<Recipe> {
    let longest = judge.greatest_side;
    let width = if judge.spec.exits_are_border() { 3 } else { judge.least_side };
    let lines = [[1, width, longest], [1, longest, width], [longest, 1, 1]];
    let squares = [15, 25, longest.min(50)].map(|side| [1, side, side]);
    let shapes = lines.into_iter().chain(squares).filter(|&shape| judge.allows_shape(shape));
    let mut recipes: Vec<_> = shapes.flat_map(|shape| snakes(judge, shape)).collect();
    if judge.spec.exits_are_border() {
        let rows = [[1, 1, longest], [1, longest, 1]];
        recipes.extend(rows.map(|shape| plain(shape, Terrain::Open, Marks::Opposite, Fires::None)));
    }
    recipes
}

/// Cases of up to the largest size, the smaller first.
pub fn large(judge: Judge, rng: &mut Rng) -> Vec<Recipe> {
    let longest = judge.greatest_side;
    let across = (judge.most_cells / longest).min(longest);
    let floors = if judge.has_floors() { longest } else { 1 };
    let mut shapes = match longest {
        ..=50 => vec![[floors.min(9), longest - 1, longest - 1], [floors, longest, longest]],
        _ if across < longest => vec![[1, 49, 51], [1, across, longest], [1, longest, across]],
        _ => vec![[1, 49, 49], [1, 130, 130]],
    };
    let largest = [floors, longest, across];
    let is_huge = !shapes.contains(&largest);
    let mut recipes = Vec::new();
    for shape in shapes.drain(..) {
        recipes.extend(snakes(judge, shape));
        recipes.extend(races(judge, shape));
        recipes.extend(fields(judge, shape));
        recipes.extend([0; 3].map(|_| Recipe::random(judge, shape, rng)));
    }
    if judge.has_floors() {
        // Its time passes 10,000, which many take for infinity.
        recipes.push(plain(largest, Terrain::Coil, Marks::Opposite, Fires::None));
    }
    if is_huge {
        // Each of these takes a plain Python program a second or two, so they are few.
        // Times in this one pass 65,535.
        recipes.extend(snakes(judge, [1, 380, 380]));
        recipes.extend(snakes(judge, largest));
        recipes.extend(races(judge, largest).into_iter().take(1));
        let fields = fields(judge, largest).into_iter();
        recipes.extend(fields.take(if judge.promises_routes() { 2 } else { 5 }));
    }
    recipes
}

fn plain(shape: Shape, terrain: Terrain, marks: Marks, fires: Fires) -> Recipe {
    Recipe { shape, terrain, marks, fires, decoys: 0, climbs: false, pace: 1, doors: Some(1) }
}

/// The longest walk with no fire and with one at the walker's heels, and the longest run of fire.
fn snakes(judge: Judge, shape: Shape) -> Vec<Recipe> {
    let [chase, fuse] = match judge.has_fixed_marks() {
        true => [Terrain::SnakeWithNiche, Terrain::Fuse],
        false => [Terrain::Snake; 2],
    };
    let near = if judge.promises_routes() { Marks::Beside } else { Marks::Near };
    let all = [
        plain(shape, Terrain::Snake, Marks::Opposite, Fires::None),
        plain(shape, chase, Marks::Opposite, Fires::Chasing),
        plain(shape, fuse, near, Fires::Distant),
    ];
    all.into_iter().filter(|recipe| suits(judge, recipe)).collect()
}

/// A tie and a narrow escape, each after a long time.
fn races(judge: Judge, shape: Shape) -> Vec<Recipe> {
    let terrain = if judge.has_fixed_marks() { Terrain::BackFuse } else { Terrain::Snake };
    let race = |margin| plain(shape, terrain, Marks::Race, Fires::Timed { count: 1, margin });
    [0, 1].map(race).into_iter().filter(|recipe| suits(judge, recipe)).collect()
}

/// Wide spaces, which fill a queue and reach every corner of an array.
fn fields(judge: Judge, shape: Shape) -> Vec<Recipe> {
    let timed = |margin| Fires::Timed { count: 2, margin };
    let alone = if judge.promises_routes() { Fires::Chasing } else { Fires::None };
    let lone_tie = Fires::Timed { count: 1, margin: 0 };
    let among_decoys = |recipe| Recipe { decoys: shape[1] * shape[2] / 25, ..recipe };
    let fast = |recipe| Recipe { pace: judge.greatest_pace, ..recipe };
    let all = [
        fast(plain(shape, Terrain::Open, Marks::Opposite, alone)),
        plain(shape, Terrain::Noise(10), Marks::Near, Fires::Crowd),
        plain(shape, Terrain::Maze(2), Marks::Near, timed(1)),
        plain(shape, Terrain::Noise(25), Marks::Near, timed(0)),
        plain(shape, Terrain::Open, Marks::Shut, Fires::None),
        plain(shape, Terrain::Open, Marks::Central, alone),
        among_decoys(plain(shape, Terrain::Noise(10), Marks::Near, lone_tie)),
        among_decoys(plain(shape, Terrain::Open, Marks::Opposite, Fires::Distant)),
        plain(shape, Terrain::Maze(0), Marks::Farthest, Fires::Sealed(1)),
        plain(shape, Terrain::Open, Marks::Opposite, Fires::Chasing),
        plain(shape, Terrain::Open, Marks::Beside, Fires::Scattered(shape[1] * shape[2] / 2)),
        fast(plain(shape, Terrain::Snake, Marks::Near, Fires::Distant)),
    ];
    let is_possible = |recipe: &Recipe| !judge.promises_routes() || suits(judge, recipe);
    all.into_iter().filter(is_possible).collect()
}

fn suits(judge: Judge, recipe: &Recipe) -> bool {
    match recipe.fires {
        Fires::None | Fires::Sealed(_) => !judge.promises_routes(),
        _ => judge.has_fire(),
    }
}
