//! HoDoKu's library line: `:technique:digits:grid:deleted:eliminations:placements:extra`.

use itertools::Itertools;

use crate::format::cells::{self, Parsed, ReadContext, values};
use crate::format::input::{InputLine, Result, Word};
use crate::format::text::one_line;
use crate::grid::{Cell, Digit, Progress};

/// Reads the whole line, or one that starts at the grid, if that has a `+` before an entry.
pub fn read(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    let mut fields = line.text.trim().trim_matches('"').split(':').map(|field| line.word(field));
    let mut grid = fields.next()?;
    if grid.text.is_empty() {
        let (technique, _digits, cells) = fields.next_tuple()?;
        grid = technique.text.starts_with(|c: char| c.is_ascii_digit()).then_some(cells)?;
    } else if !one_line::has_entries(grid) || !one_line::is_long(grid.text) {
        return None;
    }
    Some(game(grid, fields.next().unwrap_or(grid.end()), context))
}

fn game(grid: Word, deleted: Word, context: ReadContext) -> Result<Parsed> {
    let words = values::counted(cells::with_entries(grid), values::CLASSIC_CELLS, "cells", grid)?;
    let mut puzzle = cells::read(&words, context)?.puzzle;
    let rules = puzzle.givens.rules();
    let progress = puzzle.progress.get_or_insert_with(|| Box::new(Progress::none(rules)));
    for word in deleted.split(char::is_whitespace) {
        let [digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = *word.text.as_bytes()
        else {
            return Err(word.unexpected("a deleted candidate as digit, row and column"));
        };
        let [digit, row, col] = [digit, row, col].map(|byte| usize::from(byte - b'1'));
        progress.crossed[Cell::new(row, col)] |= Digit::from_index(digit).into();
    }
    Ok(puzzle.into())
}
