//! `getaway show`: drawings and files. `web/tests` drives the page itself.

use std::fs;

use crate::run::{Folder, getaway, lines};

const WALKER: [u8; 3] = [0x0b, 0x5c, 0xd6];
const REACH: [u8; 3] = [0xa9, 0xd0, 0xff];

fn drawing(args: &str, text: &str) -> String {
    getaway(&format!("show {args}"), text).answer()
}

fn file(name: &str, args: &str, text: &str) -> Vec<u8> {
    let folder = Folder::with(&[("map", text)]);
    assert_eq!(folder.getaway(&format!("show map -o {name} {args}")).answer(), "");
    fs::read(folder.path(name)).unwrap()
}

/// A still's width and height, and its pixels.
fn still(text: &str) -> ([u32; 2], Vec<[u8; 3]>) {
    let bytes = std::io::Cursor::new(file("out.png", "", text));
    let mut reader = png::Decoder::new(bytes).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    ([frame.width, frame.height], pixels.as_chunks().0.to_vec())
}

fn count(pixels: &[[u8; 3]], colour: [u8; 3]) -> usize {
    pixels.iter().filter(|&&pixel| pixel == colour).count()
}

fn frames(args: &str, text: &str) -> usize {
    let bytes = file("out.gif", args, text);
    let decoder = gif::Decoder::new(&bytes[..]).unwrap();
    decoder.into_iter().try_fold(0, |count, frame| frame.map(|_| count + 1)).unwrap()
}

#[test]
fn a_pipe_gets_one_plain_drawing_with_floors_side_by_side() {
    let expected = "Escaped in 5 steps//Floor 0   Floor 1/E<<       S>d/###       ###//\
                    S start   E exit   > route   d down   H stairs/";
    assert_eq!(drawing("", "E.H/###//S.H/###"), lines(expected));
}

#[test]
fn a_drawing_shows_the_fire_as_it_is_when_the_walker_gets_out() {
    let shown = drawing("--delay 1 --step-time 0.5", "*.......S.E");
    assert!(shown.starts_with("Escaped in 1, leaving at 1\n\n*~~~~...S>E\n"), "{shown}");
    assert!(shown.contains("~ fire at time 2"), "{shown}");
}

#[test]
fn a_drawing_shows_why_the_walker_is_trapped() {
    assert!(drawing("", "S.....*.E").starts_with("Trapped: cut off by the fire\n\nSoox~~*~E\n"));
    assert!(drawing("", ".S.#.E").starts_with("Trapped: walled in\n\noSo#.E\n"));
    assert!(drawing("", "S.*#E").starts_with("Trapped: walled in\n\nSx*#E\n"));
    assert!(drawing("", "S*E").contains("\nSxE\n"));
    assert!(drawing("--delay 5", "*.S.E").contains("\n*~x~E\n"));
}

#[test]
fn a_drawing_has_diagonals_and_the_border_exit_that_is_taken() {
    assert!(drawing("--diagonals", "S../.../..E").contains("S..\n.\\.\n..E"));
    assert!(drawing("--diagonals", "..S/.../E..").contains("..S\n./.\nE.."));
    let shown = drawing("", "3 6/######/..J.../######");
    assert!(shown.starts_with("Escaped in 3 steps") && shown.contains("\nE<S...\n"), "{shown}");
}

#[test]
fn a_very_long_row_is_drawn_whole() {
    let shown = drawing("", &format!("S{0}//{0}E", ".".repeat(70_000)));
    assert!(shown.starts_with("Escaped in 70001 steps"));
    assert_eq!(shown.lines().filter(|line| line.len() == 70_001).count(), 2);
}

#[test]
fn a_case_can_be_chosen() {
    let cases = "1 1 2/SE/1 1 3/S#E";
    assert!(drawing("--case 2", cases).starts_with("Trapped"));
    assert!(getaway("show", cases).stderr.contains("choose one with --case"));
    getaway("show --case 3", cases).refused(&["there is no case 3"]);
}

#[test]
fn a_plan_may_lack_a_mark_but_a_judges_case_may_not() {
    let outcome = getaway("show", "*..E");
    assert_eq!(outcome.status, Some(0));
    assert!(outcome.stdout.contains("*~~E") && outcome.stderr.contains("there is no start"));
    getaway("show --format dungeon", "1 1 2/S.").refused(&["there is no exit"]);
}

#[test]
fn a_failed_run_leaves_no_file() {
    let folder = Folder::with(&[("good", "S.E"), ("bad", "S.E/..")]);
    folder.getaway("show good -o out.jpg").refused(&["out.jpg", ".png, .gif or .html"]);
    folder.getaway("show bad -o out.png").refused(&["bad:2"]);
    assert_eq!(folder.names(), ["bad", "good"]);
}

#[test]
fn a_map_past_a_limit_is_refused() {
    let folder = Folder::with(&[("large", "voxel 400 400 400/"), ("huge", "voxel 600 600 600/")]);
    let marks = "--start 0,0,0 --exit 9,9,9";
    folder.getaway(&format!("show large -o out.html {marks}")).refused(&["33554432 cells"]);
    folder.getaway(&format!("show huge -o out.png {marks}")).refused(&["134217728 cells"]);
}

#[test]
fn a_still_shows_the_route_or_the_region_within_reach() {
    let [short, long, trapped] = ["S.E......", "S.......E", "S......#E"].map(|text| still(text).1);
    assert!(count(&long, WALKER) > count(&short, WALKER) + 1000);
    assert!(count(&trapped, REACH) > 5000 && count(&long, REACH) < 50);
}

#[test]
fn a_still_of_any_shape_is_of_a_size_to_look_at() {
    let row = format!("S{}E", ".".repeat(50_000));
    let column = format!("S/{}E", "./".repeat(50_000));
    let floors = format!("S//{}E", ".//".repeat(300));
    for text in ["SE", &row, &column, &floors] {
        let (size, pixels) = still(text);
        assert!(size.iter().all(|side| (100..1700).contains(side)), "{size:?}");
        assert!(count(&pixels, WALKER) > 50);
    }
}

#[test]
fn an_animation_has_every_step_of_a_short_run_and_skips_through_a_long_one() {
    assert_eq!(frames("", "*..S..E"), 3 * 4 + 1);
    assert_eq!(frames("--start 0,1 --exit 0,1", "S.E"), 1);
    assert!((70..=81).contains(&frames("", &format!("S{}E", ".".repeat(5000)))));
    assert!(frames("--delay 1e9", "SE") <= 161);
}

#[test]
fn a_page_refers_to_nothing_outside_itself() {
    let page = String::from_utf8(file("out.HTML", "", "*..S.E")).unwrap();
    for reference in ["://", "src=", "@import url", "\nimport "] {
        assert!(!page.contains(reference), "{reference}");
    }
    assert_eq!(page.matches("</script").count(), 2);
}
