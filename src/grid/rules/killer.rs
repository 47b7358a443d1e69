//! Killer Sudoku: a cage's digits differ, and add up to its sum.

use std::sync::OnceLock;

use itertools::Itertools;

use super::RuleError;
use super::variant::union;
use crate::grid::{Cell, CellSet, DigitSet, MAX_SIDE, Shape};

/// A larger number is a fault of the file, not a sum that was miscopied.
const LARGEST_SUM: usize = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: usize,
}

/// A cage's place among those of its puzzle, which are in the order of their first cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CageId(pub(super) u8);

impl CageId {
    /// Counts from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Cage {
    /// Where its sum is written.
    pub fn first(self) -> Cell {
        self.cells.first().expect("a cage has a cell")
    }
}

/// The cages in the order of their first cells, if they lie side by side and none is too large.
pub fn checked(shape: Shape, mut cages: Vec<Cage>) -> Result<Vec<Cage>, RuleError> {
    cages.sort_by_key(|cage| cage.cells.first());
    union(shape, cages.iter().map(|cage| cage.cells), RuleError::TwoCages)?;
    for &Cage { cells, sum } in &cages {
        let (first, side) = (cells.first().ok_or(RuleError::EmptyCage)?, shape.side());
        if cells.len() > side {
            return Err(RuleError::CageSize { first, cells: cells.len(), side });
        } else if !(1..=LARGEST_SUM).contains(&sum) {
            return Err(RuleError::CageSum { first, sum });
        }
    }
    Ok(cages)
}

impl Shape {
    /// What the digits of a house add up to: 45 in a 9×9.
    pub fn house_sum(self) -> usize {
        self.digits().sum()
    }

    /// Every set of so many digits with this sum, those with the smallest digits first.
    pub fn combinations(self, digits: usize, sum: usize) -> &'static [DigitSet] {
        type BySizeAndSum = Vec<Vec<Vec<DigitSet>>>;
        static TABLES: [OnceLock<BySizeAndSum>; MAX_SIDE + 1] =
            [const { OnceLock::new() }; MAX_SIDE + 1];
        let table = TABLES[self.side()].get_or_init(|| {
            let mut table = vec![vec![Vec::new(); self.house_sum() + 1]; self.side() + 1];
            for set in self.digits().iter().powerset().map(DigitSet::from_iter) {
                table[set.len()][set.sum()].push(set);
            }
            table
        });
        table.get(digits).and_then(|sums| sums.get(sum)).map_or(&[], Vec::as_slice)
    }
}
