//! What a photo shows in each cell, to be drawn behind the digits that were read from it.

use crate::grid::Cell;

/// The strength of the ink in each cell of a 9×9, from 0 to 255.
#[derive(Debug)]
pub struct Tracing {
    side: usize,
    /// In reading order, and each row by row.
    cells: Vec<Vec<u8>>,
}

impl Tracing {
    pub fn new(side: usize, cells: Vec<Vec<u8>>) -> Self {
        Self { side, cells }
    }

    /// One cell's ink, row by row, in a square with this side.
    pub fn scaled(&self, cell: Cell, side: usize) -> Vec<u8> {
        let ink = &self.cells[9 * cell.row() + cell.col()];
        // Four samples a pixel keep thin strokes whole.
        let samples = |at: usize| [1, 3].map(|quarter| (4 * at + quarter) * self.side / (4 * side));
        let pixel = |at: usize| {
            let row = |y| samples(at % side).map(|x| u16::from(ink[y * self.side + x]));
            (samples(at / side).map(row).as_flattened().iter().sum::<u16>() / 4) as u8
        };
        (0..side * side).map(pixel).collect()
    }
}
