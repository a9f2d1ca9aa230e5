//! Pipes, and the order of answers that several threads find.

use std::io::{BufRead, BufReader, Write};

use crate::run::{Folder, command, getaway, spawn};

/// A square whose exit is `time` steps along its top row.
fn case(side: usize, time: usize) -> String {
    let top = format!("S{}E{}\n", ".".repeat(time - 1), ".".repeat(side - time - 1));
    format!("1 {side} {side}\n{top}{}", (".".repeat(side) + "\n").repeat(side - 1))
}

fn answer(time: usize) -> String {
    format!("Escaped in {time} minute(s).\n")
}

#[test]
fn answers_keep_their_order_whatever_each_case_costs() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut text, mut expected) = (String::new(), String::new());
    for index in 0..3000 {
        let side = if index % 500 == 0 { 1100 } else { rng.usize(2..70) };
        let time = rng.usize(1..side);
        text += &case(side, time);
        expected += &answer(time);
    }
    assert!(getaway("solve", &text).answer() == expected);
}

#[test]
fn nothing_is_printed_after_a_case_that_fails() {
    let text = case(60, 5).repeat(700) + "1 1 2/SE/" + &case(60, 5).repeat(700);
    let outcome = getaway("solve --fire 59,59", &text).refused(&["case 701: "]);
    assert!(outcome.stdout == answer(5).repeat(700));
}

#[test]
fn a_case_is_answered_before_the_next_arrives() {
    let mut child = spawn(&mut command("solve"));
    let mut stdin = child.stdin.take().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    // Enough for the other threads to join in.
    for time in 1..60 {
        stdin.write_all(case(60, time).as_bytes()).unwrap();
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        assert_eq!(line, answer(time));
    }
    stdin.write_all(b"0 0 0\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let mut child = spawn(&mut command("solve"));
    let mut stdin = child.stdin.take().unwrap();
    let writer = std::thread::spawn(move || while stdin.write_all(b"1 1 2\nSE\n").is_ok() {});
    let stdout = BufReader::new(child.stdout.take().unwrap());
    assert_eq!(stdout.lines().take(1000).count(), 1000);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    writer.join().unwrap();
}

#[test]
fn every_subcommand_is_quiet_when_nobody_reads() {
    let folder = Folder::with(&[("a.txt", "S.E")]);
    for args in [
        "solve a.txt",
        "field a.txt --kind distance",
        "show a.txt",
        "gen --format fire",
        "formats",
        "completions zsh",
    ] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = folder.command(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args}");
    }
}
