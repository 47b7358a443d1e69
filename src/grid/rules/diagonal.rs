//! Diagonal Sudoku: both long diagonals hold each digit once.

use super::{Decoration, Rule};
use crate::grid::{Cell, CellSet, House, HouseKind, Shape};

#[cfg_attr(not(test), expect(dead_code, reason = "no file or command asks for it yet"))]
pub fn rule(shape: Shape) -> Rule {
    let last = shape.side() - 1;
    let falling: CellSet = (0..=last).map(|row| Cell::new(row, row)).collect();
    let rising: CellSet = (0..=last).map(|row| Cell::new(row, last - row)).collect();
    let house = |number| House::new(HouseKind::Diagonal, number);
    let lines = falling.iter().map(Decoration::Falling);
    Rule {
        houses: vec![(house(0), falling), (house(1), rising)],
        decorations: lines.chain(rising.iter().map(Decoration::Rising)).collect(),
        ..Rule::default()
    }
}
