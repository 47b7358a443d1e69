//! Classic Sudoku: each row, column and box holds each digit once. Other rules start from it.

use crate::grid::{Cell, CellSet, Shape};

pub fn rows(shape: Shape) -> Vec<CellSet> {
    shared_out(shape, Cell::row)
}

pub fn columns(shape: Shape) -> Vec<CellSet> {
    shared_out(shape, Cell::col)
}

/// From left to right, then down.
pub fn boxes(shape: Shape) -> Vec<CellSet> {
    let (rows, cols) = (shape.box_rows(), shape.box_cols());
    shared_out(shape, |cell| cell.row() / rows * rows + cell.col() / cols)
}

fn shared_out(shape: Shape, number: impl Fn(Cell) -> usize) -> Vec<CellSet> {
    let mut houses = vec![CellSet::EMPTY; shape.side()];
    shape.cells().iter().for_each(|cell| houses[number(cell)].insert(cell));
    houses
}
