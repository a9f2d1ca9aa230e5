//! Random plans against a literal simulation, minute by minute, on the drawing itself.

use std::collections::BTreeSet;

use fastrand::Rng;
use getaway::{Field, Position, Problem, Reason, Solver};

const NEVER: f64 = f64::INFINITY;

type Cells = BTreeSet<Position>;

struct Plan {
    floors: Vec<Vec<Vec<u8>>>,
    pace: usize,
}

impl Plan {
    fn random(rng: &mut Rng) -> Self {
        let [floors, rows, columns] = [rng.usize(1..4), rng.usize(1..6), rng.usize(2..10)];
        let symbols: &[u8] =
            rng.choice([&b"............###*SE"[..], b"......HHHH##", b"........#"]).unwrap();
        let mut row = || (0..columns).map(|_| *rng.choice(symbols).unwrap()).collect();
        let floors = (0..floors).map(|_| (0..rows).map(|_| row()).collect()).collect();
        let mut plan = Self { floors, pace: rng.usize(1..4) };
        let mut cells: Vec<_> = plan.find(|_| true).into_iter().collect();
        rng.shuffle(&mut cells);
        for ([floor, row, column], &symbol) in cells.into_iter().zip(&b"SE*"[..rng.usize(2..4)]) {
            plan.floors[floor][row][column] = symbol;
        }
        plan
    }

    fn text(&self) -> String {
        let floors: Vec<_> = self.floors.iter().map(|rows| rows.join(&b'\n')).collect();
        String::from_utf8(floors.join(&b"\n\n"[..])).unwrap()
    }

    fn problem(&self) -> Problem {
        let problem: Problem = self.text().parse().unwrap();
        problem.to_builder().fire_pace(self.pace as f64).build().unwrap()
    }

    fn at(&self, [floor, row, column]: Position) -> u8 {
        self.floors.get(floor).and_then(|rows| rows.get(row)?.get(column)).map_or(b'#', |&c| c)
    }

    fn find(&self, is_wanted: impl Fn(u8) -> bool) -> Cells {
        let (rows, columns) = (self.floors[0].len(), self.floors[0][0].len());
        (0..self.floors.len() * rows * columns)
            .map(|cell| [cell / columns / rows, cell / columns % rows, cell % columns])
            .filter(|&cell| is_wanted(self.at(cell)))
            .collect()
    }

    fn step(&self, cells: &Cells) -> Cells {
        let has_stairs = self.floors.iter().flatten().flatten().any(|&symbol| symbol == b'H');
        let mut next = Cells::new();
        for (&from, way) in cells.iter().flat_map(|cell| (0..6).map(move |way| (cell, way))) {
            let mut to = from;
            to[way / 2] = from[way / 2].wrapping_add_signed([-1, 1][way % 2]);
            let is_joined = way >= 2 || !has_stairs || self.at(from) == b'H' && self.at(to) == b'H';
            next.extend((is_joined && self.at(to) != b'#').then_some(to));
        }
        next
    }

    /// What burns in each minute, until nothing changes any more.
    fn burning(&self) -> Vec<Cells> {
        let (mut minutes, mut fire) = (Vec::new(), self.find(|symbol| symbol == b'*'));
        while minutes.last() != Some(&fire) {
            minutes.extend(vec![fire.clone(); self.pace]);
            fire.extend(self.step(&fire).into_iter().filter(|&cell| self.at(cell) != b'E'));
        }
        minutes
    }

    /// The minutes to an exit for a walker who leaves at `delay`, and may wait anywhere.
    fn escape(&self, mut walkers: Cells, delay: usize, burning: &[Cells]) -> Option<f64> {
        for minute in delay.. {
            let before = walkers.clone();
            if minute > delay {
                walkers.extend(self.step(&before));
            }
            walkers.retain(|cell| !burning[minute.min(burning.len() - 1)].contains(cell));
            if walkers.iter().any(|&cell| self.at(cell) == b'E') {
                return Some((minute - delay) as f64);
            }
            if walkers.is_empty() || minute > delay.max(burning.len()) && walkers == before {
                break;
            }
        }
        None
    }
}

fn for_random_plans(count: u64, mut check: impl FnMut(&Plan, &Problem, &mut Solver)) {
    let mut solver = Solver::new();
    for seed in 0..count {
        let plan = Plan::random(&mut Rng::with_seed(seed));
        println!("seed {seed}, pace {}\n{}", plan.pace, plan.text());
        check(&plan, &plan.problem(), &mut solver);
    }
}

#[test]
fn time_route_and_reason_agree() {
    let mut seen = BTreeSet::new();
    for_random_plans(500, |plan, problem, solver| {
        let (starts, burning) = (plan.find(|symbol| symbol == b'S'), plan.burning());
        for delay in [0, 3] {
            let problem = problem.to_builder().delay(delay as f64).build().unwrap();
            let time = plan.escape(starts.clone(), delay, &burning);
            assert_eq!(solver.time(&problem).unwrap(), time);

            let route = solver.route(&problem).unwrap();
            assert_eq!(route.as_ref().map(|route| route.cells().len() as f64 - 1.0), time);
            if let Some(cells) = route.as_ref().map(|route| route.cells()) {
                assert_eq!([plan.at(cells[0]), plan.at(cells[cells.len() - 1])], *b"SE");
                assert!(
                    cells.windows(2).all(|pair| plan.step(&[pair[0]].into()).contains(&pair[1]))
                );
                let burns =
                    |(minute, cell)| burning[usize::min(minute, burning.len() - 1)].contains(cell);
                assert!(!(delay..).zip(cells).any(burns));
            }

            let has_route = plan.escape(starts.clone(), 0, &[Cells::new()]).is_some();
            let reason = if has_route { Reason::CutOff } else { Reason::WalledIn };
            let reason = time.is_none().then_some(reason);
            assert_eq!(solver.explain(&problem).unwrap().reason(), reason);
            seen.insert(reason.map(Reason::name));
        }
    });
    assert_eq!(seen.len(), 3, "the plans show an escape and both reasons");
}

fn assert_field(plan: &Plan, field: Field, on_walls: f64, mut wanted: impl FnMut(Position) -> f64) {
    for cell in plan.find(|_| true) {
        assert_eq!(
            field[cell],
            if plan.at(cell) == b'#' { on_walls } else { wanted(cell) },
            "{cell:?}"
        );
    }
}

#[test]
fn distance_and_hazard_agree() {
    for_random_plans(80, |plan, problem, solver| {
        assert_field(plan, solver.distance(problem).unwrap(), NEVER, |cell| {
            plan.escape([cell].into(), 0, &[Cells::new()]).unwrap_or(NEVER)
        });
        let burning = plan.burning();
        assert_field(plan, solver.hazard(problem).unwrap(), NEVER, |cell| {
            burning
                .iter()
                .position(|fire| fire.contains(&cell))
                .map_or(NEVER, |minute| minute as f64)
        });
    });
}

#[test]
fn leaving_just_before_a_deadline_succeeds_and_leaving_at_it_fails() {
    for_random_plans(80, |plan, problem, solver| {
        let (deadlines, burning) = (solver.deadline(problem).unwrap(), plan.burning());
        for cell in plan.find(|symbol| symbol != b'#') {
            let escapes =
                |delay: f64| plan.escape([cell].into(), delay as usize, &burning).is_some();
            let mut solves = |delay: f64| {
                let late = problem.to_builder().starts([cell]).delay(delay).build().unwrap();
                solver.time(&late).unwrap().is_some()
            };
            let deadline = deadlines[cell];
            if deadline > 0.0 {
                let just_before = deadline.min(1e6) - 0.25;
                assert!(escapes(just_before) && solves(just_before), "{cell:?}");
            }
            if deadline < NEVER {
                assert!(!escapes(deadline) && !solves(deadline), "{cell:?}");
            }
        }
        assert!(plan.find(|symbol| symbol == b'#').into_iter().all(|wall| deadlines[wall] == 0.0));
    });
}
