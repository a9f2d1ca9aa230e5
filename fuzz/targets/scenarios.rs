//! Scenarios: rows or a clear error, and the same however the input arrives.

#![no_main]

use getaway::map::read_scenario;
use getaway_fuzz::{Pieces, SHAPES, outcome, pick};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[shape, size, ref file @ ..] = bytes else { return };
    let read = |source| outcome(read_scenario(source, pick(&SHAPES, shape)));
    assert_eq!(read(Pieces::whole(file)), read(Pieces::small(file, size)));
});
