//! A grid of values, without pencil marks.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{
    Cage, CageId, Candidate, Cell, CellSet, Digit, DigitSet, Rivalry, Rules, Shape, Symbols,
};

/// Which digit, if any, stands in each cell. The digits may clash.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    rules: Rules,
    values: [Option<Digit>; Cell::COUNT],
}

/// Two peers that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub cells: [Cell; 2],
    pub digit: Digit,
    pub why: Rivalry,
}

impl Grid {
    pub fn empty(rules: &Rules) -> Self {
        Self { rules: rules.clone(), values: [None; Cell::COUNT] }
    }

    /// Fills the cells in reading order.
    pub fn from_values(rules: &Rules, values: impl IntoIterator<Item = Option<Digit>>) -> Self {
        let mut grid = Self::empty(rules);
        rules.cells().iter().zip(values).for_each(|(cell, value)| grid[cell] = value);
        grid
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.rules.shape()
    }

    /// The digits that stand in the grid, in reading order.
    pub fn placed(&self) -> impl Iterator<Item = Candidate> {
        self.rules.cells().iter().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    pub fn filled(&self) -> CellSet {
        self.placed().map(|placed| placed.cell).collect()
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.shape().cells().iter().all(|cell| self[cell].is_some())
    }

    /// Whether it has every digit of `earlier`. Their boxes may differ, since not all text shows them.
    pub fn extends(&self, earlier: &Self) -> bool {
        let is_kept = |cell| earlier[cell].is_none() || earlier[cell] == self[cell];
        self.shape().side() == earlier.shape().side() && earlier.shape().cells().iter().all(is_kept)
    }

    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.rules.cells().iter().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        let mut later = [CellSet::EMPTY; super::MAX_SIDE];
        self.placed().for_each(|placed| later[placed.digit.index()].insert(placed.cell));
        self.placed().flat_map(move |Candidate { cell, digit }| {
            later[digit.index()].remove(cell);
            (later[digit.index()] & self.rules.peers(cell)).iter().filter_map(move |peer| {
                let why = self.rules.why_rivals([cell, peer])?;
                Some(Clash { cells: [cell, peer], digit, why })
            })
        })
    }

    /// What the digits in these cells add up to.
    pub fn sum(&self, cells: CellSet) -> usize {
        cells.iter().filter_map(|cell| self[cell]).map(Digit::value).sum()
    }

    /// The digits that stand in these cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// The cages that are full, but do not come to their sums.
    pub fn wrong_sums(&self) -> impl Iterator<Item = CageId> {
        self.rules.cages().filter(|&id| {
            let Cage { cells, sum } = self.rules.cage(id);
            cells.iter().all(|cell| self[cell].is_some()) && self.sum(cells) != sum
        })
    }

    /// The same digits under other rules of the same size.
    pub fn under(&self, rules: &Rules) -> Self {
        Self { rules: rules.clone(), values: self.values }
    }

    /// One character a cell: `.`, `1`-`9` and `A`-`G`.
    pub fn line(&self) -> String {
        let symbol = |cell| self[cell].map_or(".", |digit| Symbols::Standard.show(digit));
        self.rules.cells().iter().map(symbol).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.values[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.values[cell.index()]
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.line())
    }
}
