//! Cells that are worked on together.

use crate::grid::{Cell, CellSet};

#[derive(Default)]
pub struct Selection {
    cells: CellSet,
    /// Whether a key has worked on it. It then goes when the cursor moves on, so that the next
    /// digit does not land in cells that the player has finished with.
    is_used: bool,
}

impl Selection {
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The cells, if there are any.
    pub fn work_on(&mut self) -> Option<CellSet> {
        self.is_used = !self.cells.is_empty();
        self.is_used.then_some(self.cells)
    }

    pub fn leave(&mut self) {
        if self.is_used {
            *self = Self::default();
        }
    }

    pub fn add(&mut self, cells: impl Into<CellSet>) {
        self.leave();
        self.cells |= cells.into();
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.is_used = false;
        if self.cells.contains(cell) {
            self.cells.remove(cell);
        } else {
            self.cells.insert(cell);
        }
    }
}
