//! HoDoKu's library line: `:technique:digits:grid:deleted:eliminations:placements:extra`.

use itertools::Itertools;

use crate::format::cells::{Parsed, ReadContext, values};
use crate::format::input::escape::quoted;
use crate::format::input::{InputLine, Result, Word};
use crate::grid::{Candidate, Cell, Digit, Grid, Progress, Puzzle, Symbols};

pub fn read(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    let mut fields = line.text.trim().trim_matches('"').strip_prefix(':')?.split(':');
    let (technique, _, grid) = fields.next_tuple()?;
    let deleted = fields.next().unwrap_or(&grid[grid.len()..]);
    let is_library = technique.starts_with(|c: char| c.is_ascii_digit());
    is_library.then(|| game(line.word(grid), line.word(deleted), context))
}

fn game(grid: Word, deleted: Word, context: ReadContext) -> Result<Parsed> {
    let geometry = values::classic_shape(context, grid)?;
    let words = grid.chars().filter(|c| c.text != "+").collect();
    let words = values::counted(words, values::CLASSIC_CELLS, "cells", grid)?;
    let mut givens =
        Grid::from_values(geometry, values::values(&words, Symbols::Standard, geometry)?);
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
