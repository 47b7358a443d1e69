//! Pencil marks and games in progress.

use super::*;
use crate::grid::{Candidate, Cell, Digit, DigitSet, Progress};

/// 8 entered in r1c1, and 1 crossed out in r1c2.
fn game() -> Puzzle {
    puzzle(&format!(":0000:x:+8{}:112:::", &PUZZLE[1..]))
}

fn digits(values: &[usize]) -> DigitSet {
    values.iter().filter_map(|&value| Digit::new(value)).collect()
}

/// 8 entered in r1c1, and a note of 1 and 6 in r1c2.
fn noted() -> Progress {
    let mut progress = Progress { crossed: Default::default(), ..*game().progress.unwrap() };
    progress.notes[Cell::new(0, 1)] = digits(&[1, 6]);
    progress
}

#[test]
fn a_library_line_keeps_givens_entries_and_marks_apart() {
    let Puzzle { givens, progress, .. } = game();
    let progress = progress.unwrap();
    assert_eq!(givens.line(), PUZZLE);
    assert_eq!(progress.entries.line(), format!("8{}", ".".repeat(80)));
    assert_eq!(progress.crossed[Cell::new(0, 1)], digits(&[1]));
}

#[test]
fn saves_give_the_same_game() {
    let (givens, values) = (compact(PUZZLE), compact(&game().position().grid().line()));
    let position = game().position();
    let list = |cell| position.marks(cell).iter().map(Digit::value).join("");
    let lists = (0..9).map(|row| (0..9).map(|col| list(Cell::new(row, col))).join(",")).join("\n");
    let marks = as_text(&game(), Format::Marks);
    for save in [
        format!("{givens}\nI008\nE01001\n"),
        format!("[Puzzle]\n{givens}[State]\n{values}[PencilMarks]\n{lists}\n[Colours]\n{givens}"),
        format!("{givens}\n{values}\n{marks}"),
        format!("{givens}\n{marks}"),
        format!("[code]\n{marks}\n{PUZZLE}\n[/code]\n"),
    ] {
        let read = puzzle(&save);
        assert_eq!((&read.givens, &read.position()), (&game().givens, &position), "{save}");
    }
    assert_eq!(read(format!("{givens}\n{values}")).len(), 2);
}

#[test]
fn sparse_marks_are_notes() {
    // The cells after the first two, with each given in place of the `@`.
    let rest = |given: &str, blank: &str| {
        let cell =
            |c: char| if c == '.' { blank.into() } else { given.replace('@', &c.to_string()) };
        PUZZLE[2..].chars().map(cell).join("")
    };
    let opensudoku = |data| format!("<opensudoku><game data='version: {data}'/></opensudoku>");
    let letter = |index: usize| match PUZZLE.as_bytes()[index % 9 * 9 + index / 9] {
        b'.' => '_',
        digit => char::from(digit - b'1' + b'b'),
    };
    let fixed = |Candidate { cell, digit }| {
        let (row, col, value) = (cell.row(), cell.col(), digit.value());
        format!(r#"{{"position": [{row}, {col}], "value": {value}, "fixed": true}}"#)
    };
    let fixed = game().givens.placed().map(fixed).join(",");
    let latest = format!("5&#10;8|0|0|-1|1|0|33|0|2|1|{}", rest("@|0|0|0|0|", "0|0|0|0|1|"));
    for save in [
        opensudoku(format!("1&#10;8|-|1|0|1,6,|1|{}", rest("@|-|0|", "0|-|1|"))),
        opensudoku(format!("3&#10;8|0|1|0|33|1|{}", rest("@|0|0|", "0|0|1|"))),
        opensudoku(format!("4&#10;8|0|0|1|0|1|32|1|{}", rest("@|0|0|0|", "0|0|0|1|"))),
        opensudoku(latest).replace("opensudoku", "opensudoku2").replace("data", "cells_data"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B0h1f{}", rest("0@", "00")),
        format!(
            "<ksudoku><game><graph type='sudoku' order='9'/><values>{}</values>\
             <simple-event index='0' value='8'/><simple-event index='9' markers='100001000'/>\
             </game></ksudoku>",
            (0..81).map(letter).join("")
        ),
        format!(
            r#"{{"cells": [{fixed}, {{"position": [0, 0], "value": 8}},
                {{"position": [0, 1], "earmarks": [1, 6]}}]}}"#
        ),
    ] {
        let read = puzzle(&save);
        assert_eq!((read.givens, *read.progress.unwrap()), (game().givens, noted()), "{save}");
    }
}

#[test]
fn marks_alone_are_their_own_puzzle() {
    let marks = as_text(&game(), Format::Marks);
    let read = puzzle(&marks);
    assert!(read.progress.is_none() && read.excluded.is_some());
    assert_eq!(as_text(&read, Format::Marks), marks);
    let tagged =
        marks.replacen(" 9", " #9", 1).replacen(" 23", " A2-3", 1) + "X-Wing: 2 r1c4 => r7c4<>2";
    assert_eq!(puzzle(&tagged), read);
    assert_eq!(puzzle(&marks.replacen(" 8", " u8", 1)).progress.unwrap().entries, noted().entries);
}

#[test]
fn a_lone_mark_that_a_peer_lists_is_not_placed() {
    let read = puzzle(&format!("1........{}", "123456789".repeat(80)));
    assert!(read.givens.filled().is_empty());
    assert_eq!(read.start().marks(Cell::new(0, 0)), digits(&[1]));
}

#[test]
fn a_saved_game_opens_unless_it_is_damaged_or_newer() {
    let save = include_str!("../../../tests/fixtures/version-1/games/kept-1.json");
    let Puzzle { givens, progress, title, .. } = puzzle(save);
    let progress = progress.unwrap();
    assert_eq!((givens.line(), title.unwrap()), ("1..4.41.2..3.32.".into(), "A small one".into()));
    assert_eq!(progress.entries.line(), ".2..............");
    assert_eq!(progress.crossed[Cell::new(1, 0)], digits(&[3]));
    assert_eq!(progress.notes[Cell::new(1, 0)], digits(&[2, 3]));
    assert_refused(save.replace(r#""col":2"#, r#""col":5"#), "this one is damaged");

    let next = crate::format::STORE_VERSION + 1;
    let newer = save.replace(r#""version":1"#, &format!(r#""version":{next}"#));
    for newer in [newer.replace("[2,2]", "null").replace("cells", "moves"), newer] {
        assert_refused(newer, &format!("newer sudoku-tutor, in version {next}"));
    }
    assert_refused(save.replacen('{', r#"{"rules":{"whispers":[]},"#, 1), "whispers");
    assert_reads([format!(r#"{{"version": 12, "givens": "{PUZZLE}"}}"#)]);
}
