//! Grids of values and of pencil marks, in rows and in frames.

use itertools::Itertools;

use super::box_json;
use crate::grid::{Board, Cell, DigitSet, Grid, Rules, Shape, Symbols};

/// How a cell with no candidate is written in a grid of groups.
pub const NO_MARKS: &str = "{}";

/// What a grid of marks shows in a cell: its value or its candidates.
pub fn shown(board: &Board, cell: Cell) -> DigitSet {
    board.value(cell).map_or(board.marks(cell), DigitSet::from)
}

pub fn spaced(grid: &Grid, symbols: Symbols) -> String {
    rows(grid.shape(), " ", |cell| value(grid, symbols, cell))
}

pub fn framed(grid: &Grid, symbols: Symbols) -> String {
    frame(grid.rules(), |cell| value(grid, symbols, cell))
}

pub fn value(grid: &Grid, symbols: Symbols, cell: Cell) -> String {
    let symbol = grid[cell].map_or(".", |digit| symbols.show(digit));
    format!("{symbol:>0$}", symbols.width(grid.shape()))
}

pub fn marked(board: &Board, symbols: Symbols) -> String {
    frame(board.grid().rules(), |cell| match shown(board, cell) {
        digits if digits.is_empty() => NO_MARKS.into(),
        digits => digits.iter().map(|digit| symbols.show(digit)).collect(),
    })
}

pub fn sukaku(board: &Board) -> String {
    let shape = board.shape();
    let place = |(cell, digit)| {
        if shown(board, cell).contains(digit) { Symbols::Standard.show(digit) } else { "." }
    };
    shape.cells().iter().cartesian_product(shape.digits().iter()).map(place).join("") + "\n"
}

pub fn rows(shape: Shape, separator: &str, show: impl Fn(Cell) -> String) -> String {
    let side = shape.side();
    let row = |row| (0..side).map(|col| show(Cell::new(row, col))).join(separator) + "\n";
    (0..side).map(row).collect()
}

/// Each column is as wide as its widest cell. A jigsaw has only the outer lines.
fn frame(rules: &Rules, show: impl Fn(Cell) -> String) -> String {
    let side = rules.side();
    let [box_rows, box_cols] = box_json(rules).unwrap_or([side; 2]);
    let width = |col| (0..side).map(|row| show(Cell::new(row, col)).len()).max().unwrap_or(0);
    let widths = (0..side).map(width).collect_vec();
    let columns = (0..side).collect_vec();
    let stacks = || columns.chunks(box_cols);
    let dashes = |stack: &[usize]| stack.iter().map(|&col| "-".repeat(widths[col] + 1)).join("");
    let rule = format!("+{}-+\n", stacks().map(dashes).join("-+"));
    let mut text = rule.clone();
    for row in 0..side {
        let cell = |&col: &usize| format!("{:1$}", show(Cell::new(row, col)), widths[col]);
        text += &format!("| {} |\n", stacks().map(|s| s.iter().map(cell).join(" ")).join(" | "));
        if (row + 1).is_multiple_of(box_rows) {
            text += &rule;
        }
    }
    text
}
