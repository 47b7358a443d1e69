//! Regions or cages, as far as they have been drawn.

use crate::grid::{Cell, CellSet};

/// A region or a cage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Outline {
    pub cells: CellSet,
    /// A cage's, once it has been typed.
    pub sum: Option<usize>,
}

/// None is empty, none overlap, and they are in the order of their first cells.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Outlines(Vec<Outline>);

impl Outlines {
    pub fn iter(&self) -> impl Iterator<Item = Outline> {
        self.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn covered(&self) -> CellSet {
        self.iter().flat_map(|outline| outline.cells).collect()
    }

    pub fn at(&self, cell: Cell) -> Option<Outline> {
        self.iter().find(|outline| outline.cells.contains(cell))
    }

    /// The cell's outline, or else a new one round it alone.
    pub fn begun_at(&self, cell: Cell) -> Outline {
        self.at(cell).unwrap_or(Outline { cells: cell.into(), sum: None })
    }

    /// The outline takes its cells from any others, which keep the rest of theirs.
    pub fn put(&mut self, outline: Outline) {
        self.0.iter_mut().for_each(|other| other.cells -= outline.cells);
        self.0.push(outline);
        self.tidy();
    }

    pub fn release(&mut self, cell: Cell) {
        self.0.iter_mut().for_each(|outline| outline.cells.remove(cell));
        self.tidy();
    }

    fn tidy(&mut self) {
        self.0.retain(|outline| !outline.cells.is_empty());
        self.0.sort_by_key(|outline| outline.cells.first());
    }
}

impl FromIterator<Outline> for Outlines {
    fn from_iter<I: IntoIterator<Item = Outline>>(all: I) -> Self {
        let mut outlines = Self::default();
        all.into_iter().for_each(|outline| outlines.put(outline));
        outlines
    }
}
