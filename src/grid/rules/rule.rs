//! What a rule is made of.

use crate::grid::{Cell, CellSet, House};

/// One rule of a puzzle, as plain data.
#[derive(Default)]
pub struct Rule {
    /// Each has as many cells as there are digits. Boxes take the place of the usual ones.
    pub houses: Vec<(House, CellSet)>,
    pub rivals: Vec<Rivals>,
    pub sums: Vec<Sum>,
    pub decorations: Vec<Decoration>,
}

/// Cells whose digits all differ. Unlike a house, they need not hold any one digit.
pub struct Rivals {
    pub cells: CellSet,
    /// What they form, such as `cage`.
    pub name: &'static str,
}

/// Cells whose values add up to a total.
pub struct Sum {
    pub cells: CellSet,
    pub total: usize,
}

/// What shows a rule on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoration {
    /// A line through the cell, down from its top left corner.
    Falling(Cell),
    /// A line through the cell, up from its bottom left corner.
    Rising(Cell),
}

/// Why some cells cannot hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rivalry {
    House(House),
    /// They are among [`Rivals`] of this name.
    Group(&'static str),
}

impl Rivalry {
    /// Such as `row` or `cage`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::House(house) => house.kind.name(),
            Self::Group(name) => name,
        }
    }
}
