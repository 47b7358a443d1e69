//! Any bytes give puzzles or errors, and every puzzle survives being written and read again.

#![no_main]
#![allow(dead_code, unused_imports)]

// The reader is private to the crate and needs only the grid, so both are compiled in here.
#[path = "../../src/format/mod.rs"]
mod format;
#[path = "../../src/grid/mod.rs"]
mod grid;

use std::io::Cursor;

use format::{Format, Parsed, ReadError};

fn read(bytes: &[u8]) -> Vec<Result<Parsed, ReadError>> {
    format::read(Box::new(Cursor::new(bytes.to_vec())), "input", Default::default()).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let found = read(bytes);
    assert!(!found.is_empty());
    for reading in found.into_iter().take(4) {
        match reading {
            Err(error) => {
                assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'))
            }
            Ok(Parsed { puzzle, layout, .. }) => {
                assert!(layout.fill(puzzle.position().grid(), puzzle.symbols).ends_with('\n'));
                let json = format::write(&puzzle, Format::Json).unwrap();
                let again = read(json.as_bytes()).remove(0).unwrap().puzzle;
                assert_eq!((again.position(), again.givens), (puzzle.position(), puzzle.givens));
            }
        }
    }
});
