//! Candidates, and the demands of Sudoku that they can meet.

use std::fmt;
use std::iter::once;

use super::{Cell, Digit, House, Rules};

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
    pub fn rules_out(self, other: Self, rules: &Rules) -> bool {
        if self.digit == other.digit {
            rules.peers(self.cell).contains(other.cell)
        } else {
            self.cell == other.cell
        }
    }

    /// The demands that placing it meets: of its cell, its box, and then its other houses.
    #[inline]
    pub fn premises(self, rules: &Rules) -> impl Iterator<Item = Premise> {
        let block = rules.box_of(self.cell);
        let others = rules.houses_of(self.cell).filter(move |&house| house != block);
        let houses = once(block).chain(others).map(move |house| Premise::House(house, self.digit));
        once(Premise::Cell(self.cell)).chain(houses)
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
