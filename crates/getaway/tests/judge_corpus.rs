//! Real judge inputs against their published answers.

use std::fs;
use std::path::{Path, PathBuf};

use getaway::{Format, Position, Problem, Reader, Solver};

#[test]
fn every_judge_input_gets_its_published_answer() {
    let Some(corpus) = std::env::var_os("GETAWAY_CORPUS") else {
        eprintln!("skipped: GETAWAY_CORPUS is not set");
        return;
    };
    for format in Format::all().filter(|&format| format != Format::Plan) {
        let folder = fs::read_dir(Path::new(&corpus).join("judge").join(format.name())).unwrap();
        let inputs: Vec<PathBuf> = folder
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension().is_some_and(|extension| extension == "in"))
            .collect();
        assert!(!inputs.is_empty(), "no inputs for {format}");
        inputs.iter().for_each(|input| check(input, format));
    }
}

fn check(input: &Path, format: Format) {
    let reader = Reader::new(fs::File::open(input).unwrap(), None).unwrap();
    let detected = if format == Format::Slikar { Format::Fire } else { format };
    assert_eq!(reader.format(), detected, "{input:?}");

    let mut solver = Solver::new();
    let mut answers = String::new();
    for problem in reader {
        let problem = problem.unwrap();
        let answer = solver.answer(&problem, format).unwrap();
        if let Some(route) = solver.route(&problem).unwrap() {
            assert_eq!(solver.verify(&problem, route.cells()).unwrap(), route.time(), "{input:?}");
        }
        if let ["YES", length, moves] = answer.split('\n').collect::<Vec<_>>()[..] {
            let time = solver.verify(&problem, &walk(&problem, moves)).unwrap();
            assert_eq!(time.to_string(), length, "{input:?}");
        }
        answers += &(answer + "\n");
    }

    let published = fs::read_to_string(input.with_extension("out")).unwrap();
    // Any valid route will do for `monsters`, and any shortest one for `labyrinth`.
    let binding = match format {
        Format::Monsters => 1,
        Format::Labyrinth => 2,
        _ => usize::MAX,
    };
    let [ours, theirs] =
        [&answers, &published].map(|it| it.lines().take(binding).collect::<Vec<_>>());
    assert_eq!(ours, theirs, "{input:?}");
}

fn walk(problem: &Problem, moves: &str) -> Vec<Position> {
    let mut cells: Vec<_> = problem.starts().collect();
    for letter in moves.chars() {
        let [floor, row, column] = cells[cells.len() - 1];
        cells.push(match letter {
            'U' => [floor, row - 1, column],
            'D' => [floor, row + 1, column],
            'L' => [floor, row, column - 1],
            'R' => [floor, row, column + 1],
            _ => panic!("{letter:?} is no move"),
        });
    }
    cells
}
