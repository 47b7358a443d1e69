//! A puzzle's rules, as a program sees them.

use crate::grid::{self, Rules};

/// What a puzzle demands beyond its rows, columns and boxes. Everything counts from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// Both long diagonals hold each digit once.
    pub diagonals: bool,
    /// So do the four windows of a windoku, whose top left cells are r2c2, r2c6, r6c2 and r6c6.
    pub windows: bool,
    /// A jigsaw's region of each cell, row by row. Regions stand in place of the boxes, and count
    /// in the order of their first cells.
    pub regions: Option<Vec<usize>>,
    /// A killer's cages, in the order of their first cells. They may leave gaps.
    pub cages: Vec<Cage>,
}

/// Cells whose digits differ, and add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cage {
    /// What its digits add up to.
    pub sum: usize,
    /// The row and column of each cell, in reading order.
    pub cells: Vec<(usize, usize)>,
}

impl Variant {
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        let grid::Variant { diagonals, windows, regions, cages } = rules.variant();
        let region = |cell| rules.box_of(cell).number() + 1;
        let cage = |&grid::Cage { cells, sum }| Cage {
            sum,
            cells: cells.iter().map(|cell| (cell.row() + 1, cell.col() + 1)).collect(),
        };
        rules.as_classic().is_none().then(|| Self {
            diagonals: *diagonals,
            windows: *windows,
            regions: regions.as_ref().map(|_| rules.cells().iter().map(region).collect()),
            cages: cages.iter().map(cage).collect(),
        })
    }
}
