//! Candidates, and the demands of Sudoku that they can meet.

use std::fmt;

use super::{Cell, Digit, Geometry, House};

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Whether placing it takes the other away.
    pub fn rules_out(self, other: Self, geometry: Geometry) -> bool {
        if self.digit == other.digit {
            geometry.peers(self.cell).contains(other.cell)
        } else {
            self.cell == other.cell
        }
    }

    /// The four demands that placing it meets.
    #[inline]
    pub fn premises(self, geometry: Geometry) -> [Premise; 4] {
        let [row, col, block] =
            geometry.houses_of(self.cell).map(|house| Premise::House(house, self.digit));
        [Premise::Cell(self.cell), block, row, col]
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={:?}", self.cell, self.digit)
    }
}

/// One thing that Sudoku demands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Premise {
    /// This cell holds a digit.
    Cell(Cell),
    /// This house holds this digit.
    House(House, Digit),
}
