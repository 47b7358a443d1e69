//! The JSON object that holds everything known about a puzzle.

use serde::Serialize;

use super::{RulesJson, box_json};
use crate::grid::{CellSet, Marks, Puzzle, Symbols};

/// Grids are lines, and marks are one string for each cell. Both use `1`-`9` and `A`-`G`.
#[derive(Serialize)]
struct PuzzleObject<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    r#box: Option<[usize; 2]>,
    givens: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RulesJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excluded: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubts: Option<Vec<Doubt>>,
}

/// A cell that was hard to read in a picture, counted from 1.
#[derive(Serialize)]
struct Doubt {
    row: usize,
    col: usize,
}

pub fn write(puzzle: &Puzzle) -> String {
    object(puzzle, None)
}

/// The object of a puzzle that was read from a picture.
pub fn with_doubts(puzzle: &Puzzle, doubts: CellSet) -> String {
    let doubts = doubts.iter().map(|cell| Doubt { row: cell.row() + 1, col: cell.col() + 1 });
    object(puzzle, Some(doubts.collect()))
}

fn object(puzzle: &Puzzle, doubts: Option<Vec<Doubt>>) -> String {
    let shape = puzzle.shape();
    let groups = |marks: &Marks| {
        let group = |cell| marks[cell].iter().map(|digit| Symbols::Standard.show(digit)).collect();
        shape.cells().iter().map(group).collect()
    };
    let progress = puzzle.progress.as_deref();
    let has_marks = progress.is_some() || puzzle.excluded.is_some();
    let record = PuzzleObject {
        title: puzzle.title.as_deref(),
        r#box: box_json(puzzle.rules()),
        rules: RulesJson::of(puzzle.rules()),
        givens: puzzle.givens.line(),
        symbols: (puzzle.symbols != Symbols::Standard).then(|| puzzle.symbols.range(shape)),
        excluded: puzzle.excluded.as_deref().map(groups),
        entries: progress.map(|progress| progress.entries.line()),
        marks: has_marks.then(|| groups(puzzle.position().all_marks())),
        notes: progress.map(|p| &p.notes).filter(|&notes| *notes != Marks::default()).map(groups),
        doubts,
    };
    serde_json::to_string(&record).expect("every key is a string") + "\n"
}
