//! The size of a grid, and of its usual boxes.

use std::fmt;

use super::{Cell, CellSet, DigitSet, MAX_SIDE};

/// All that reading, writing and laying out a grid need to know. See also [`super::Rules`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    box_rows: u8,
    box_cols: u8,
}

/// The cells of a grid, by its side.
static CELLS: [CellSet; MAX_SIDE + 1] = {
    let (mut cells, mut side) = ([CellSet::EMPTY; MAX_SIDE + 1], 1);
    while side <= MAX_SIDE {
        let mut index = 0;
        while index < side * side {
            cells[side].insert(Cell::new(index / side, index % side));
            index += 1;
        }
        side += 1;
    }
    cells
};

impl Shape {
    /// 9×9.
    pub const USUAL: Self = Self { box_rows: 3, box_cols: 3 };

    /// The grid whose boxes have this shape: at least 2 each way, and at most 16 cells.
    pub fn new(box_rows: usize, box_cols: usize) -> Option<Self> {
        let fits = box_rows.min(box_cols) >= 2 && box_rows.saturating_mul(box_cols) <= MAX_SIDE;
        fits.then_some(Self { box_rows: box_rows as u8, box_cols: box_cols as u8 })
    }

    /// Every shape with this side, the usual one first: nearest to square, and wide before tall.
    pub fn with_side(side: usize) -> Vec<Self> {
        let mut shapes: Vec<Self> = (2..=MAX_SIDE / 2)
            .filter(|&rows| side.is_multiple_of(rows))
            .filter_map(|rows| Self::new(rows, side / rows))
            .collect();
        shapes.sort_by_key(|shape| shape.box_rows.abs_diff(shape.box_cols));
        shapes
    }

    /// The shape of a jigsaw with this side. Where the side allows no boxes, its rows stand in.
    pub fn for_jigsaw(side: usize) -> Option<Self> {
        Self::with_side(side).first().copied().or(Self::without_boxes(side))
    }

    /// The grid whose rows stand in for its boxes, as a jigsaw's do until its regions are known.
    pub fn without_boxes(side: usize) -> Option<Self> {
        (4..=MAX_SIDE).contains(&side).then_some(Self { box_rows: 1, box_cols: side as u8 })
    }

    /// Whether a puzzle of this shape can do without regions.
    pub fn has_boxes(self) -> bool {
        self.box_rows > 1
    }

    pub fn box_rows(self) -> usize {
        self.box_rows.into()
    }

    pub fn box_cols(self) -> usize {
        self.box_cols.into()
    }

    pub fn side(self) -> usize {
        self.box_rows() * self.box_cols()
    }

    pub fn digits(self) -> DigitSet {
        DigitSet::up_to(self.side())
    }

    pub fn cells(self) -> CellSet {
        CELLS[self.side()]
    }

    /// The other cells that share an edge with one of `cells`.
    pub fn beside(self, cells: CellSet) -> CellSet {
        let around = cells.iter().flat_map(|cell| {
            let (row, col) = (cell.row(), cell.col());
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        });
        let inside = around.filter(|&(row, col)| row.max(col) < self.side());
        inside.map(|(row, col)| Cell::new(row, col)).collect::<CellSet>() - cells
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.box_rows, self.box_cols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_boxes_come_first_and_primes_have_none() {
        assert_eq!(format!("{:?}", Shape::with_side(12)), "[3x4, 4x3, 2x6, 6x2]");
        assert!(Shape::with_side(7).is_empty() && Shape::with_side(25).is_empty());
    }
}
