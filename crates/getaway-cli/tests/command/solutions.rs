//! `getaway check` on the programs in `examples/solutions`. They need python3 and a C++ compiler.

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::run::{Folder, command, feed, getaway};

/// `python3` may be a wrapper that takes longer to start than a solution takes to run.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let path = feed(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), b"");
    path.answer().trim().into()
});

/// Checks a solution against the format that its folder is named after.
fn check(solution: &str, time_limit: &str) -> (Option<i32>, Value) {
    let (format, _) = solution.split_once('/').unwrap();
    let source =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/solutions").join(solution);
    let mut check =
        command(&format!("check --format {format} --json --time-limit {time_limit} --"));
    let folder = Folder::with(&[]);
    if solution.ends_with(".py") {
        check.args([&PYTHON, "-I", "-S"]).arg(source);
    } else {
        let binary = folder.path("solution");
        let mut compiler = Command::new("c++");
        assert!(
            compiler
                .args(["-std=c++17", "-O1", "-o"])
                .args([&binary, &source])
                .status()
                .unwrap()
                .success()
        );
        check.arg(binary);
    }
    let outcome = feed(&mut check, b"");
    assert_eq!(outcome.stderr, "");
    (outcome.status, serde_json::from_str(&outcome.stdout).unwrap())
}

/// So long that a busy machine makes no time-out.
const AMPLE: &str = "600";

fn passes(solution: &str) {
    assert_eq!(check(solution, AMPLE), (Some(0), serde_json::json!({ "verdict": "passed" })));
}

fn fails(solution: &str, verdict: &str, most_cells: usize, diagnosis: Option<&str>) -> Value {
    let (status, report) = check(solution, if verdict == "timed_out" { "3" } else { AMPLE });
    assert_eq!((status, report["verdict"].as_str()), (Some(1), Some(verdict)), "{report}");
    let (format, input) = (solution.split('/').next().unwrap(), report["input"].as_str().unwrap());
    assert_eq!(report["expected"], getaway(&format!("solve --format {format}"), input).answer());
    assert_ne!(report["expected"], report["actual"]);

    let problems = getaway::Reader::new(input.as_bytes(), Some(format.parse().unwrap())).unwrap();
    let cells: usize =
        problems.map(|it| it.unwrap().grid().shape().iter().product::<usize>()).sum();
    assert!(cells <= most_cells, "{report}");
    match diagnosis {
        Some(words) => {
            assert!(report["diagnosis"].as_str().is_some_and(|it| it.contains(words)), "{report}")
        }
        None => assert_eq!(report["diagnosis"], Value::Null),
    }
    report
}

#[test]
fn right_python_solutions_pass() {
    ["dungeon/right.py", "fire/right.py", "safehouse/right.py"].into_iter().for_each(passes);
}

#[test]
fn right_cpp_solutions_pass_with_any_valid_route() {
    ["bapc-fire/right.cpp", "monsters/right.cpp", "mecho/right.cpp"].into_iter().for_each(passes);
}

#[test]
fn known_mistakes_are_shrunk_and_named() {
    for (solution, diagnosis) in [
        ("fire/walker_wins_ties.py", "the walker wins ties"),
        ("fire/exit_burns.py", "the exit burns"),
        ("fire/one_fire.py", "only one fire spreads"),
        ("dungeon/never_goes_down.py", "the walker cannot move down"),
        ("dungeon/good_grammar.py", "`Escaped in 1 minute.` where"),
        ("dungeon/stale_marks.cpp", "left over between cases"),
        ("bapc-fire/swapped_sides.py", "width and height are swapped"),
        ("waterloo-fire/start_on_border.py", "starts on the border"),
        ("labyrinth/backwards.py", "from last to first"),
    ] {
        fails(solution, "wrong_answer", 12, Some(diagnosis));
    }
}

#[test]
fn unknown_mistakes_are_shrunk_and_not_named() {
    fails("dungeon/depth_first.py", "wrong_answer", 12, None);
    fails("fire/spreads_in_place.py", "wrong_answer", 12, None);
    fails("safehouse/short_search.py", "wrong_answer", 60, None);
}

#[test]
fn size_mistakes_end_close_to_their_smallest() {
    assert_eq!(fails("fire/byte_distance.cpp", "wrong_answer", 560, None)["expected"], "256\n");
    let report = fails("dungeon/small_infinity.py", "wrong_answer", 5000, None);
    assert_eq!(report["expected"], "Escaped in 1000 minute(s).\n");
    fails("labyrinth/short_array.cpp", "wrong_answer", 210, None);
}

#[test]
fn a_crash_is_shrunk_and_shown_with_its_error_output() {
    let report = fails("fire/needs_a_fire.py", "crashed", 2, None);
    assert!(report["error_output"].as_str().unwrap().contains("ValueError"));
}

#[test]
fn an_endless_loop_is_a_time_out() {
    fails("fire/never_gives_up.py", "timed_out", 3, None);
}
