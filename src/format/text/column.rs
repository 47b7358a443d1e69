//! Grids with one cell on each line.

use itertools::Itertools;

use super::margins::is_cell;
use crate::format::cells::values::{CLASSIC_CELLS, USUAL_SIDES};
use crate::format::cells::{self, Parsed, ReadContext};
use crate::format::input::{InputLine, InputLines, Result, Word};
use crate::format::write::Template;

/// The most cells held at a time. It is a multiple of every usual grid's size.
const MOST_CELLS: usize = 81 * 256;
/// A run of cells that makes no grid is reported from this length on.
const SHORTEST_DAMAGED: usize = 60;
/// The most bytes in a line that holds one cell.
const LONGEST_CELL: usize = 16;

fn cell(line: &InputLine) -> Word<'_> {
    line.word(line.text.trim().trim_end_matches([',', ';']))
}

pub fn is_one_cell(line: &InputLine) -> bool {
    line.text.len() <= LONGEST_CELL
        && Some(cell(line).text).is_some_and(|text| !text.is_empty() && is_cell(text))
        // Two marks or three digits are more likely a row, or a row, a column and a digit.
        && !matches!(cell(line).text.as_bytes(), [b'.' | b'_', _] | [_, _, b'0'..=b'9', ..])
}

/// Reads the grids that start at the next line. With too few cells for one, the lines stay unread.
pub fn read(lines: &mut InputLines, context: ReadContext) -> Option<Vec<Result<Parsed>>> {
    let mut run: Vec<InputLine> = Vec::new();
    let (mut count, mut after_cell) = (0, false);
    // One empty line may part rows or puzzles.
    while count < MOST_CELLS
        && let Some(line) = lines.next_if(|l| is_one_cell(l) || (after_cell && l.text.is_empty()))
    {
        after_cell = !line.text.is_empty();
        count += usize::from(after_cell);
        run.push(line);
    }
    let cells = run.iter().map(cell).filter(|cell| !cell.text.is_empty()).collect_vec();
    let found = grids(&cells, context);
    if found.is_none() {
        lines.put_back(run.into_iter());
    }
    found
}

fn grids(cells: &[Word], context: ReadContext) -> Option<Vec<Result<Parsed>>> {
    let read = |cells| Ok(Parsed { layout: Template::Spaced, ..cells::read(cells, context)? });
    let is_headed = |side: &&usize| {
        let size = cells[0].text.parse().unwrap_or(0);
        cells.len() == side.pow(2) + 1 && [size, size * size].contains(side)
    };
    let is_whole = |side: &&usize| {
        let size = side.pow(2);
        cells.len() == size || (size >= CLASSIC_CELLS && cells.len().is_multiple_of(size))
    };
    let found = if cells.is_empty() {
        return None;
    } else if let Some(side) = USUAL_SIDES.iter().find(is_whole) {
        cells.chunks(side.pow(2)).map(read).collect_vec()
    } else if USUAL_SIDES.iter().any(|side| is_headed(&side)) {
        vec![read(&cells[1..])]
    } else {
        let cause = format!(
            "expected {CLASSIC_CELLS} lines of one cell, with 0 or . for a blank, but found {}",
            cells.len()
        );
        vec![Err(cells[0].fault(cause))]
    };
    // A short run that is no grid is only a list of numbers.
    (cells.len() >= SHORTEST_DAMAGED || found.iter().any(Result::is_ok)).then_some(found)
}
