//! Diagonal Sudoku: both long diagonals hold each digit once.

use super::Decoration;
use crate::grid::{Cell, CellSet, Shape};

/// The one that falls from r1c1, and the one that rises.
pub fn houses(shape: Shape) -> [CellSet; 2] {
    let last = shape.side() - 1;
    let falling = (0..=last).map(|row| Cell::new(row, row)).collect();
    let rising = (0..=last).map(|row| Cell::new(row, last - row)).collect();
    [falling, rising]
}

pub fn decorations(shape: Shape) -> impl Iterator<Item = Decoration> {
    let [falling, rising] = houses(shape);
    falling.iter().map(Decoration::Falling).chain(rising.iter().map(Decoration::Rising))
}
