//! Classic Sudoku: each row, column and box holds each digit once. Other rules start from it.

use std::collections::BTreeMap;

use crate::grid::{CellSet, House, HouseKind, Shape};

pub fn houses(shape: Shape) -> BTreeMap<House, CellSet> {
    let (rows, cols) = (shape.box_rows(), shape.box_cols());
    let mut houses = BTreeMap::<House, CellSet>::new();
    for cell in shape.cells() {
        for (kind, number) in [
            (HouseKind::Row, cell.row()),
            (HouseKind::Column, cell.col()),
            (HouseKind::Box, cell.row() / rows * rows + cell.col() / cols),
        ] {
            houses.entry(House::new(kind, number)).or_default().insert(cell);
        }
    }
    houses
}
