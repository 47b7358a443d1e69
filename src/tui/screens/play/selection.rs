//! Cells that are worked on together.

use itertools::Itertools;

use crate::grid::{Cell, CellSet, Rules};

#[derive(Default)]
pub struct Selection {
    cells: CellSet,
    /// Whether a key has worked on it. It then goes when the cursor moves on, so that the next
    /// digit does not land in cells that the player has finished with.
    is_used: bool,
    /// Whether cages or houses went into it, which is done to add them up.
    is_sum: bool,
    /// The cage or house that was added last, unless cells have been added since.
    group: Option<Group>,
}

#[derive(Clone, Copy)]
struct Group {
    /// Where the cursor was.
    cell: Cell,
    /// Such as `row`.
    kind: &'static str,
    /// Its place among the groups of that cell.
    index: usize,
    /// What was selected without it.
    before: CellSet,
}

impl Selection {
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    pub fn is_sum(&self) -> bool {
        self.is_sum
    }

    /// The cells, if there are any.
    pub fn work_on(&mut self) -> Option<CellSet> {
        self.is_used = !self.cells.is_empty();
        self.is_used.then_some(self.cells)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn leave(&mut self) {
        if self.is_used {
            self.clear();
        }
    }

    pub fn add(&mut self, cells: impl Into<CellSet>) {
        self.leave();
        self.cells |= cells.into();
        self.group = None;
    }

    /// Adds the cell's cage. Each further call for that cell puts the next of its houses in the
    /// place of that, and at last nothing. Another cell begins with the kind that was added last, so
    /// that a second row takes one key.
    pub fn add_group(&mut self, cell: Cell, rules: &Rules) {
        let cage = rules.cage_of(cell).map(|id| ("cage", rules.cage(id).cells));
        let houses = rules.houses_holding(cell).sorted_by_key(|house| !house.kind.is_box());
        let houses = houses.map(|house| (house.kind.name(), rules.cells_in(house)));
        let groups = cage.into_iter().chain(houses).chain([("", CellSet::EMPTY)]).collect_vec();
        let (index, before) = match self.group {
            Some(last) if last.cell == cell => ((last.index + 1) % groups.len(), last.before),
            last => {
                let kind = last.map(|last| last.kind).filter(|kind| !kind.is_empty());
                (groups.iter().position(|group| Some(group.0) == kind).unwrap_or(0), self.cells)
            }
        };
        let (kind, cells) = groups[index];
        let group = Some(Group { cell, kind, index, before });
        let cells = before | cells;
        *self = Self { cells, is_used: false, is_sum: !cells.is_empty(), group };
    }

    pub fn toggle(&mut self, cell: Cell) {
        (self.is_used, self.group) = (false, None);
        if self.cells.contains(cell) {
            self.cells.remove(cell);
        } else {
            self.cells.insert(cell);
        }
        self.is_sum &= !self.cells.is_empty();
    }
}
