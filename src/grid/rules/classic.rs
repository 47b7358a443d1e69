//! Classic Sudoku: each row, column and box holds each digit once.

use super::Rule;
use crate::grid::{Cell, House, HouseKind, Shape};

pub fn all(shape: Shape) -> Vec<Rule> {
    let (rows, cols) = (shape.box_rows(), shape.box_cols());
    vec![
        partition(shape, HouseKind::Row, Cell::row),
        partition(shape, HouseKind::Column, Cell::col),
        partition(shape, HouseKind::Box, |cell| cell.row() / rows * rows + cell.col() / cols),
    ]
}

/// Divides the grid into houses of one kind, by the number of each cell's house.
pub fn partition(shape: Shape, kind: HouseKind, number_of: impl Fn(Cell) -> usize) -> Rule {
    let house = |number| {
        let cells = shape.cells().iter().filter(|&cell| number_of(cell) == number);
        (House::new(kind, number), cells.collect())
    };
    Rule { houses: (0..shape.side()).map(house).collect() }
}
