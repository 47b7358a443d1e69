//! Alphabets and box shapes.

use super::*;
use crate::grid::{Shape, Symbols};
use crate::testing::bundled;

fn large() -> Puzzle {
    Puzzle { title: None, ..bundled("16x16") }
}

#[test]
fn every_alphabet_is_told_from_its_symbols() {
    for symbols in [Symbols::Standard, Symbols::Decimal, Symbols::Hex, Symbols::Letters] {
        let wanted = Puzzle { symbols, ..large() };
        for format in [Format::Grid, Format::Pretty, Format::Csv] {
            let text = as_text(&wanted, format);
            assert_eq!(puzzle(&text), wanted);
            assert_eq!(puzzle(&text.to_lowercase()), wanted);
        }
    }
    assert_eq!(puzzle(&large().givens.line().replace('.', "0")), large());
    let decimal = as_text(&Puzzle { symbols: Symbols::Decimal, ..large() }, Format::Grid);
    let touching =
        decimal.lines().map(|row| (0..16).map(|i| &row[3 * i..][..2]).join("")).join("\n");
    assert_eq!(puzzle(&touching).givens, large().givens);
}

#[test]
fn with_neither_0_nor_g_the_alphabet_is_open() {
    let line = large().givens.line().replace('G', ".");
    let reading = only(&line);
    assert!(reading.open_alphabet && reading.puzzle.symbols == Symbols::Standard);
    let hex = ReadOptions { symbols: "0-f".parse().ok(), ..ReadOptions::default() };
    let reading = readings_with(&line, hex).remove(0).unwrap();
    assert!(!reading.open_alphabet && reading.puzzle.symbols == Symbols::Hex);
    // The rest of the file tells.
    let both = readings(format!("{}\n{line}", line.replacen('.', "0", 1)));
    assert!(both.into_iter().all(|reading| reading.unwrap().puzzle.symbols == Symbols::Hex));
}

#[test]
fn sixteen_lines_of_sixteen_are_told_by_their_symbols() {
    assert_eq!(read("1..4.41.2..3.32.\n".repeat(16)), ["1..4.41.2..3.32."; 16]);
    assert_eq!(read(compact(&large().givens.line())), [large().givens.line()]);
    let damaged = read("1..4.41.2..3.32.\n1..4.41.2..3.3\n1..4.41.2..3.32.\n");
    assert!(damaged.len() == 3 && damaged[1].starts_with("in:2:"), "{damaged:?}");
}

#[test]
fn frames_and_headers_settle_the_boxes() {
    let grid = "1.....\n.2....\n..3...\n...4..\n....5.\n.....6\n";
    assert_eq!(only(grid).others.len(), 1);
    let stacked =
        |gap: &str| grid.lines().map(|row| [&row[..2], &row[2..4], &row[4..]].join(gap)).join("\n");
    for text in [format!("3\n2\n{grid}"), every(3, "\n", grid), stacked("|"), stacked(" ")] {
        let Parsed { puzzle, others, .. } = only(&text);
        assert_eq!((Some(puzzle.shape()), others.len()), (Shape::new(3, 2), 0), "{text}");
    }
}

#[test]
fn two_full_4x4s_in_nine_lines_are_no_9x9() {
    let grids = ["1234341221434321", "4321214334121234"];
    assert_gives(&grids.map(spaced).join("\n"), &grids);
}
