//! Windoku: four windows of a 9×9 hold each digit once.

use itertools::iproduct;

use super::Decoration;
use crate::grid::{Cell, CellSet};

/// In reading order.
pub fn houses() -> [CellSet; 4] {
    [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| {
        iproduct!(top..top + 3, left..left + 3).map(|(row, col)| Cell::new(row, col)).collect()
    })
}

pub fn decorations() -> [Decoration; 4] {
    houses().map(Decoration::Window)
}
