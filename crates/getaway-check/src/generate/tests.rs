use getaway::Format;

use super::*;
use crate::answer::{Answer, lines, read_moves};
use crate::case::{Cell, count_cells};
use crate::grade::{expected, mismatch};

fn hunt(judge: Judge, seed: u64) -> impl Iterator<Item = Input> {
    made(Generator::new(judge, seed).hunt())
}

/// The judges' statements, checked on the text as the library reads it, apart from `Judge::allows`.
fn assert_legal(judge: Judge, input: &[Case]) {
    let format = judge.spec.format;
    let problems = judge.read(&judge.write(input)).unwrap();
    let most_cases = match format {
        Format::Dungeon | Format::UvaFire | Format::BapcFire => 100,
        _ => 1,
    };
    assert!((1..=most_cases).contains(&problems.len()));
    assert_eq!(problems.len(), input.len());
    for (problem, case) in problems.iter().zip(input) {
        let [floors, rows, columns] = problem.grid().shape();
        assert_eq!([floors, rows, columns], case.shape);
        let longest = floors.max(rows).max(columns);
        let is_legal = match format {
            Format::Dungeon => longest <= 30,
            Format::Fire | Format::Slikar => longest <= 50,
            Format::Safehouse => {
                let corners = [0, rows * columns - 1].map(|index| case.position(index));
                rows.min(columns) >= 2
                    && longest <= 300
                    && rows * columns <= 20_000
                    && problem.fires().all(|fire| !corners.contains(&fire))
            }
            Format::Mecho => {
                let mut solver = getaway::Solver::new();
                let start = problem.starts().next().unwrap();
                let frozen = problem.to_builder().fire_pace(1e6).build().unwrap();
                longest <= 800
                    && problem.fire_pace() <= 1000.0
                    && solver.hazard(problem).unwrap()[start].is_finite()
                    && solver.time(&frozen).unwrap().is_some()
            }
            _ => longest <= 1000,
        };
        assert!(is_legal, "{format}: {}", judge.write(input));
    }
}

#[test]
fn a_hunt_is_legal_and_reaches_the_judges_limits() {
    for judge in Judge::all() {
        let format = judge.spec.format;
        let (mut largest, mut longest_walk, mut most_cases, mut most_fires) = (0, 0, 0, 0);
        let (cells, walk) = match format {
            Format::Dungeon => (27_000, 10_500),
            Format::Fire | Format::Slikar => (2_500, 1_270),
            Format::Safehouse => (19_800, 9_500),
            Format::Mecho => (640_000, 320_000),
            _ => (1_000_000, 490_000),
        };
        let mut shapes = Vec::new();
        for input in hunt(judge, 1) {
            assert_legal(judge, &input);
            most_cases = most_cases.max(input.len());
            for case in &input {
                if longest_walk < walk && case.cells.len() > walk {
                    let route = World::new(judge, case, None).route();
                    longest_walk = longest_walk.max(route.map_or(0, |moves| moves.len()));
                }
                largest = largest.max(case.cells.len());
                most_fires = most_fires.max(case.all(Cell::Fire).count());
                shapes.push(case.shape);
            }
        }
        assert!(largest >= cells && longest_walk >= walk, "{format}: {largest}, {longest_walk}");
        assert_eq!(most_cases, judge.most_cases());
        assert_eq!(most_fires > 100, judge.has_fire(), "{format}");
        let (least, greatest) = (judge.least_side, judge.greatest_side);
        for line in [[1, least, greatest], [1, greatest, least]] {
            assert!(judge.is_square() || shapes.contains(&line), "{format}: {line:?}");
        }
    }
}

#[test]
fn a_sample_is_legal() {
    for judge in Judge::all() {
        (0..200).for_each(|seed| assert_legal(judge, &[sample(judge, seed)]));
    }
}

#[test]
fn the_same_seed_gives_the_same_inputs() {
    let judge = Judge::new(Format::Fire).unwrap();
    assert!(hunt(judge, 5).eq(hunt(judge, 5)));
    assert!(hunt(judge, 5).ne(hunt(judge, 6)));
}

#[test]
fn a_world_with_no_mistake_agrees_with_the_solver() {
    for judge in Judge::all() {
        let mut rng = Rng::with_seed(2);
        for size in [Size::Tiny, Size::Small, Size::Medium].repeat(200) {
            let case = size.random_case(judge, &mut rng);
            let text = judge.write(std::slice::from_ref(&case));
            let right = expected(judge, &judge.read(&text).unwrap()).unwrap();
            let answer = World::new(judge, &case, None).answer();
            assert_eq!(answer.line(judge.spec.wording), lines(&right)[0], "{text}");
            if let Ok(Some(moves)) = read_moves(&right) {
                assert_eq!(answer, Answer::Minutes(moves.len() as u32), "{text}");
            }
        }
    }
}

#[test]
fn a_pack_kills_every_mistake_in_the_catalogue() {
    for (judge, seed) in Judge::all().flat_map(|judge| [(judge, 0), (judge, 1)]) {
        let mut alive = Mistake::all(judge);
        for input in pack(judge, seed).take_while(|input| count_cells(input) < 1000) {
            assert_legal(judge, &input);
            let problems = judge.read(&judge.write(&input)).unwrap();
            let right = expected(judge, &problems).unwrap();
            alive.retain(|it| {
                mismatch(judge, &problems, &right, &it.output(judge, &input)).is_none()
            });
        }
        assert_eq!(alive, [], "{}", judge.spec.format);
    }
}
