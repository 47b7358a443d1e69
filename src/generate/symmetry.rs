//! The pattern that a puzzle's givens, regions and cages form.

use crate::grid::{Cell, CellSet, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// The pattern is the same upside down.
    #[default]
    Rotational,
    /// Any pattern will do.
    None,
}

impl Symmetry {
    /// The cell that has to look like this one, which may be itself.
    pub(super) fn partner(self, shape: Shape, cell: Cell) -> Cell {
        let last = shape.side() - 1;
        match self {
            Self::Rotational => Cell::new(last - cell.row(), last - cell.col()),
            Self::None => cell,
        }
    }

    pub(super) fn image(self, shape: Shape, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.partner(shape, cell)).collect()
    }

    /// The grid's cells, each with its partner.
    pub(super) fn orbits(self, shape: Shape) -> Vec<CellSet> {
        let pairs = shape.cells().iter().map(|cell| [cell, self.partner(shape, cell)]);
        pairs.filter(|[cell, partner]| cell <= partner).map(CellSet::from).collect()
    }
}
