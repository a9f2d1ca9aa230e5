//! The right answer to a case, drawn on its map.

use getaway::spec::Wording;
use getaway::{Problem, Reason, Result, Solver};

use crate::case::{Case, Cell};
use crate::judge::Judge;

/// The fire's minutes are shown for a map of up to this many rows and columns.
const MOST_SIDE_FOR_MINUTES: usize = 16;

/// A caption and a map, and for a small case also the minute at which each cell catches fire.
pub fn draw(judge: Judge, case: &Case, problem: &Problem) -> Result<String> {
    let mut solver = Solver::new();
    let explanation = solver.explain(problem)?;
    let mut text = match explanation.reason() {
        Some(Reason::WalledIn) => "There is no route: the walker is walled in.\n".into(),
        Some(_) => "There is no safe route: the fire cuts the walker off.\n".into(),
        None if judge.spec.wording == Wording::LongestWait
            && explanation.deadline().is_finite() =>
        {
            let pace = f64::from(case.pace);
            let wait = (explanation.deadline() / pace).ceil() - 1.0;
            let late = problem.to_builder().delay(wait * pace).build()?;
            draw_route(judge, case, &late, &format!("A right route, leaving at minute {wait}"))?
        }
        None => draw_route(judge, case, problem, "A right route")?,
    };
    if problem.fires().len() > 0 && case.shape.iter().all(|&side| side <= MOST_SIDE_FOR_MINUTES) {
        text += "\nThe minute at which each cell catches fire (- for never):\n";
        let hazard = solver.hazard(problem)?;
        let cells = case.cells.iter().zip(hazard.values()).map(|(&cell, time)| match cell {
            Cell::Wall => symbol(judge, cell).to_string(),
            _ if time.is_infinite() => "-".into(),
            _ => (time / f64::from(case.pace)).to_string(),
        });
        let cells: Vec<_> = cells.collect();
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        for row in cells.chunks(case.shape[2]) {
            let row: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
            text += &format!("  {}\n", row.join(" "));
        }
    }
    Ok(text)
}

fn draw_route(judge: Judge, case: &Case, problem: &Problem, caption: &str) -> Result<String> {
    let route = Solver::new().route(problem)?.expect("the walker is not trapped");
    let cells = route.cells();
    let mut map: Vec<_> = case.cells.iter().map(|&cell| symbol(judge, cell)).collect();
    for pair in cells.windows(2).skip(1) {
        let axis = (0..3).find(|&axis| pair[0][axis] != pair[1][axis]).unwrap_or(0);
        let arrows = [['d', 'u'], ['^', 'v'], ['<', '>']];
        map[case.index(pair[0])] = arrows[axis][usize::from(pair[0][axis] < pair[1][axis])];
    }
    let end = case.index(cells[cells.len() - 1]);
    if case.cells[end] == Cell::Open {
        map[end] = 'o';
    }

    let mut text = match cells.len() {
        1 => format!("{caption}: the start is on the border.\n"),
        2..=40 => format!("{caption}: {}.\n", route.directions()),
        count => format!("{caption}, of {} moves:\n", count - 1),
    };
    let [floors, rows, columns] = case.shape;
    for (number, floor) in map.chunks(rows * columns).enumerate() {
        if floors > 1 {
            text += &format!("  floor {number}\n");
        }
        for row in floor.chunks(columns) {
            text += &format!("  {}\n", String::from_iter(row));
        }
    }
    Ok(text)
}

/// A matrix's digits would make a poor map, so it is drawn as a plan.
fn symbol(judge: Judge, cell: Cell) -> char {
    if judge.has_fixed_marks() {
        ['.', '#', 'S', 'E', '*'][cell as usize]
    } else {
        judge.symbol(cell)
    }
}
