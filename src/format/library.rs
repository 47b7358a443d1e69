//! HoDoKu's library line: `:technique:digits:grid:deleted:eliminations:placements:extra`.

use itertools::Itertools;

use super::lines::{Line, Word};
use super::text::quoted;
use super::{Context, Reading, Result, cells, marks};
use crate::grid::{Board, Candidate, Cell, Digit, Geometry, Grid, Progress, Puzzle, Symbols};

pub fn read(line: &Line, context: Context) -> Option<Result<Reading>> {
    let mut fields = line.text.trim().trim_matches('"').strip_prefix(':')?.split(':');
    let (technique, _, grid) = fields.next_tuple()?;
    let deleted = fields.next().unwrap_or(&grid[grid.len()..]);
    let is_library = technique.starts_with(|c: char| c.is_ascii_digit());
    is_library.then(|| game(line.word(grid), line.word(deleted), context))
}

fn game(grid: Word, deleted: Word, context: Context) -> Result<Reading> {
    let geometry = cells::shapes(9, context, grid)?[0];
    let words = grid.chars().filter(|c| c.text != "+").collect();
    let words = cells::counted(words, 81, "cells", grid)?;
    let mut givens =
        Grid::from_values(geometry, cells::values(&words, Symbols::Standard, geometry)?);
    let mut progress = Progress::none(geometry);
    for (cell, word) in geometry.cells().iter().zip(words) {
        if word.line.text[..word.at].ends_with('+') {
            progress.entries[cell] = givens[cell].take();
        }
    }
    for word in deleted.split(char::is_whitespace) {
        let Candidate { cell, digit } = candidate(word)?;
        progress.crossed[cell] |= digit.into();
    }
    Ok(Puzzle { progress: Some(Box::new(progress)), ..Puzzle::new(givens) }.into())
}

fn candidate(word: Word) -> Result<Candidate> {
    let index = |byte: u8| usize::from(byte - b'1');
    match *word.text.as_bytes() {
        [digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] => {
            Ok(Candidate::new(Cell::new(index(row), index(col)), Digit::from_index(index(digit))))
        }
        _ => Err(word.fault(format!(
            "expected a deleted candidate as digit, row and column, but found {}",
            quoted(word.text)
        ))),
    }
}

/// The position of a 9×9.
pub fn write(puzzle: &Puzzle) -> String {
    let (geometry, position) = (Geometry::classic(), puzzle.position());
    let cell = |cell| match (puzzle.givens[cell], position.value(cell)) {
        (Some(given), _) => given.value().to_string(),
        (None, Some(entry)) => format!("+{}", entry.value()),
        (None, None) => ".".into(),
    };
    let triple = |Candidate { cell, digit }| {
        format!("{}{}{}", digit.value(), cell.row() + 1, cell.col() + 1)
    };
    let grid = geometry.cells().iter().map(cell).join("");
    let deleted = marks::removed(&Board::new(position.grid()), position.all_marks());
    format!(":0000:x:{grid}:{}:::\n", deleted.candidates(geometry).map(triple).join(" "))
}
