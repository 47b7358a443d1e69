//! HoDoKu's library line, which keeps givens, entries and removed marks apart.

use itertools::Itertools;

use crate::grid::{Board, Candidate, Puzzle, Shape};

/// The position of a 9×9.
pub fn write(puzzle: &Puzzle) -> String {
    let (shape, position) = (Shape::USUAL, puzzle.position());
    let cell = |cell| match (puzzle.givens[cell], position.value(cell)) {
        (Some(given), _) => given.value().to_string(),
        (None, Some(entry)) => format!("+{}", entry.value()),
        (None, None) => ".".into(),
    };
    let triple = |Candidate { cell, digit }| {
        format!("{}{}{}", digit.value(), cell.row() + 1, cell.col() + 1)
    };
    let grid = shape.cells().iter().map(cell).join("");
    let unmarked = Board::new(position.grid());
    let deleted = unmarked.all_marks().candidates(shape).filter(|&mark| !position.has(mark));
    format!(":0000:x:{grid}:{}:::\n", deleted.map(triple).join(" "))
}
