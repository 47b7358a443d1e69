//! The forms in which puzzles are written.

use itertools::Itertools;

use super::{library, marks, record, text};
use crate::grid::{Board, Cell, Geometry, Grid, Puzzle, Symbols};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// One line, with . for a blank
    Line,
    /// Rows of spaced cells
    Grid,
    /// Rows in a frame that shows the boxes
    Pretty,
    /// The position's pencil marks in a frame, as forums show them
    Marks,
    /// The position's pencil marks on one line
    Sukaku,
    /// HoDoKu's line, which keeps givens, entries and marks apart (9x9)
    Library,
    /// Rows for a spreadsheet
    Csv,
    /// The file of SudoCue and SadMan Sudoku (9x9)
    Sdk,
    /// One object, with everything that is known about the puzzle
    Json,
}

/// The puzzle as text that ends with a line break, or why the format cannot hold it.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<String, String> {
    let Puzzle { givens, symbols, .. } = puzzle;
    let geometry = puzzle.geometry();
    Ok(match format {
        Format::Library | Format::Sdk if geometry != Geometry::classic() => {
            let name = if format == Format::Sdk { "sdk" } else { "library" };
            return Err(format!(
                "{name} holds only 9×9, but this puzzle is {geometry}; json holds any"
            ));
        }
        Format::Line => givens.line() + "\n",
        Format::Grid => spaced(givens, *symbols),
        Format::Pretty => framed(givens, *symbols),
        Format::Marks => marked(&puzzle.position(), symbols.compact()),
        Format::Sukaku => sukaku(&puzzle.position()),
        Format::Library => library::write(puzzle),
        Format::Csv => {
            rows(geometry, ",", |cell| givens[cell].map_or("", |d| symbols.show(d)).into())
        }
        Format::Sdk => {
            let title = puzzle.title.as_deref().and_then(text::title);
            let header = title.map(|title| format!("#D {title}\n")).unwrap_or_default();
            header + &rows(geometry, "", |cell| value(givens, *symbols, cell))
        }
        Format::Json => record::write(puzzle),
    })
}

pub(super) fn spaced(grid: &Grid, symbols: Symbols) -> String {
    rows(grid.geometry(), " ", |cell| value(grid, symbols, cell))
}

pub(super) fn framed(grid: &Grid, symbols: Symbols) -> String {
    frame(grid.geometry(), |cell| value(grid, symbols, cell))
}

fn value(grid: &Grid, symbols: Symbols, cell: Cell) -> String {
    let symbol = grid[cell].map_or(".", |digit| symbols.show(digit));
    format!("{symbol:>0$}", symbols.width(grid.geometry()))
}

fn marked(board: &Board, symbols: Symbols) -> String {
    frame(board.geometry(), |cell| match marks::shown(board, cell) {
        digits if digits.is_empty() => marks::NO_MARKS.into(),
        digits => digits.iter().map(|digit| symbols.show(digit)).collect(),
    })
}

fn sukaku(board: &Board) -> String {
    let geometry = board.geometry();
    let place = |(cell, digit)| {
        if marks::shown(board, cell).contains(digit) { Symbols::Standard.show(digit) } else { "." }
    };
    geometry.cells().iter().cartesian_product(geometry.digits().iter()).map(place).join("") + "\n"
}

fn rows(geometry: Geometry, separator: &str, show: impl Fn(Cell) -> String) -> String {
    let side = geometry.side();
    let row = |row| (0..side).map(|col| show(Cell::new(row, col))).join(separator) + "\n";
    (0..side).map(row).collect()
}

/// Each column is as wide as its widest cell.
fn frame(geometry: Geometry, show: impl Fn(Cell) -> String) -> String {
    let side = geometry.side();
    let width = |col| (0..side).map(|row| show(Cell::new(row, col)).len()).max().unwrap_or(0);
    let columns = (0..side).map(|col| (col, width(col))).collect_vec();
    let stacks = || columns.chunks(geometry.box_cols());
    let dashes = |stack: &[(usize, usize)]| stack.iter().map(|c| "-".repeat(c.1 + 1)).join("");
    let rule = format!("+{}-+\n", stacks().map(dashes).join("-+"));
    let mut text = rule.clone();
    for row in 0..side {
        let cell = |&(col, width): &(usize, usize)| format!("{:width$}", show(Cell::new(row, col)));
        text += &format!("| {} |\n", stacks().map(|s| s.iter().map(cell).join(" ")).join(" | "));
        if (row + 1).is_multiple_of(geometry.box_rows()) {
            text += &rule;
        }
    }
    text
}
