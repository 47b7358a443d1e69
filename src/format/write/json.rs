//! The JSON object that holds everything known about a puzzle.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{RulesJson, box_json};
use crate::grid::{CellSet, Marks, Puzzle, Symbols};

pub fn write(puzzle: &Puzzle) -> String {
    object(puzzle).to_string() + "\n"
}

/// The object of a puzzle that was read from a picture, with the cells that were hard to read.
pub fn with_doubts(puzzle: &Puzzle, doubts: CellSet) -> String {
    let mut object = object(puzzle);
    let doubts = doubts.iter().map(|cell| json!({"row": cell.row() + 1, "col": cell.col() + 1}));
    object["doubts"] = doubts.collect();
    object.to_string() + "\n"
}

/// Grids are lines, and marks are one string for each cell. Both use `1`-`9` and `A`-`G`.
fn object(puzzle: &Puzzle) -> Value {
    let shape = puzzle.shape();
    let groups = |marks: &Marks| {
        let group = |cell| marks[cell].iter().map(|digit| Symbols::Standard.show(digit)).join("");
        shape.cells().iter().map(group).collect_vec()
    };
    let progress = puzzle.progress.as_deref();
    let has_marks = progress.is_some() || puzzle.excluded.is_some();
    let mut object = json!({
        "title": puzzle.title,
        "box": box_json(puzzle.rules()),
        "givens": puzzle.givens.line(),
        "rules": RulesJson::of(puzzle.rules()),
        "symbols": (puzzle.symbols != Symbols::Standard).then(|| puzzle.symbols.range(shape)),
        "excluded": puzzle.excluded.as_deref().map(groups),
        "entries": progress.map(|progress| progress.entries.line()),
        "marks": has_marks.then(|| groups(puzzle.position().all_marks())),
        "notes": progress.map(|it| &it.notes).filter(|&it| *it != Marks::default()).map(groups),
    });
    let fields = object.as_object_mut().expect("it has keys");
    fields.retain(|key, value| key == "box" || !value.is_null());
    object
}
