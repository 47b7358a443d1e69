//! A sum as it stands on a board, and the digits with which its empty cells can meet it.

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::Sum;
use crate::grid::{
    Board, Candidate, Cell, CellSet, Digit, DigitSet, MAX_SIDE, Premise, Shape, matching,
};

/// The digits that each cell of an equation may take, in the order of its cells.
pub type Options = ArrayVec<DigitSet, MAX_SIDE>;

/// The cells on the left add up to those on the right and `total` more.
pub struct Equation {
    pub sum: Sum,
    /// Empty cells. There are some on the right only where innies are set against outies.
    pub left: CellSet,
    pub right: CellSet,
    pub total: isize,
    /// The total before the digits of the filled cells are taken from it.
    pub stated: isize,
    /// The same with the filled cells, whose digits are part of the total.
    pub touched: CellSet,
    /// Those on the left first.
    cells: ArrayVec<Cell, MAX_SIDE>,
    /// The sets of digits that make the total, if all its cells are on the left and are peers.
    combinations: Option<&'static [DigitSet]>,
    /// For each cell, a bit for each earlier one that is its peer.
    peers: ArrayVec<u16, MAX_SIDE>,
}

impl Equation {
    pub(super) fn new(board: &Board, sum: Sum) -> Self {
        let (rules, grid) = (board.rules(), board.grid());
        let (added, subtracted, stated) = sum.terms(rules);
        let mut total = stated - grid.sum(added) as isize + grid.sum(subtracted) as isize;
        let (mut left, mut right) = (added & board.empty(), subtracted & board.empty());
        if !right.is_empty() && (left.is_empty() || total < 0) {
            (left, right, total) = (right, left, -total);
        }
        let cells: ArrayVec<_, MAX_SIDE> = left.iter().chain(right).collect();
        let earlier_peers = |at: usize| {
            let earlier = cells[..at].iter().positions(|&it| rules.peers(cells[at]).contains(it));
            earlier.map(|at| 1 << at).sum()
        };
        let is_distinct = right.is_empty() && rules.are_peers(left);
        Self {
            sum,
            left,
            right,
            total,
            stated,
            touched: added | subtracted,
            combinations: is_distinct.then(|| combinations(board.shape(), cells.len(), total)),
            peers: (0..cells.len()).map(earlier_peers).collect(),
            cells,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// All its empty cells.
    pub fn open(&self) -> CellSet {
        self.left | self.right
    }

    pub fn premises(&self) -> impl Iterator<Item = Premise> + use<> {
        self.open().iter().map(Premise::Cell)
    }

    pub fn is_cage(&self) -> bool {
        matches!(self.sum, Sum::Cage(_))
    }

    /// Whether its digits all differ, as those of a cage do.
    pub fn is_distinct(&self) -> bool {
        self.combinations.is_some()
    }

    /// How many houses the 45 rule has added up.
    pub fn houses(&self) -> usize {
        if let Sum::Leftover { houses, .. } = &self.sum { houses.len() } else { 0 }
    }

    /// The work of finding its total, in the units of a step's length.
    pub fn length(&self) -> usize {
        match &self.sum {
            Sum::Cage(_) => 0,
            Sum::Leftover { houses, cages } => houses.len() + cages.len() / 4,
        }
    }

    /// On its own board or a later one, where some of its cells may have been filled.
    pub fn options(&self, board: &Board) -> Options {
        self.cells.iter().map(|&cell| board.possible(cell)).collect()
    }

    /// The cells that may take the digit.
    pub fn places(&self, options: &[DigitSet], digit: Digit) -> CellSet {
        self.cells.iter().zip(options).filter(|it| it.1.contains(digit)).map(|it| *it.0).collect()
    }

    /// The board's marks in its cells that are not `kept`.
    pub fn beyond(&self, board: &Board, kept: &[DigitSet]) -> impl Iterator<Item = Candidate> {
        let all = board.shape().digits();
        self.cells.iter().zip(kept).flat_map(move |(&cell, &kept)| board.among(cell, all - kept))
    }

    /// The sets of digits that make the total, whatever the marks. It has none if digits may repeat.
    pub fn all_combinations(&self) -> &'static [DigitSet] {
        self.combinations.unwrap_or_default()
    }

    /// Those of them that fit.
    pub fn combinations(&self, options: &[DigitSet]) -> impl Iterator<Item = DigitSet> {
        let all = options.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        let fits = move |&digits: &DigitSet| {
            digits.is_subset(all) && matching::exists(&within(options, digits))
        };
        self.all_combinations().iter().copied().filter(fits)
    }

    /// Those that fit the board's marks.
    pub fn fitting(&self, board: &Board) -> Vec<DigitSet> {
        self.combinations(&self.options(board)).collect()
    }

    pub fn can_be_met(&self, options: &[DigitSet]) -> bool {
        match self.is_distinct() {
            true => self.combinations(options).next().is_some(),
            false => self.filling(options).is_some(),
        }
    }

    /// The options that are part of some way to meet it.
    pub fn narrowed(&self, options: &[DigitSet]) -> Options {
        if self.is_distinct() {
            return Self::narrowed_to(options, self.combinations(options));
        }
        let (mut kept, mut tried) =
            (within(options, DigitSet::EMPTY), Options::from_iter(options.iter().copied()));
        for at in 0..options.len() {
            for digit in options[at] - kept[at] {
                tried[at] = digit.into();
                let filling = self.filling(&tried).into_iter().flatten();
                kept.iter_mut().zip(filling).for_each(|(kept, digit)| *kept |= digit.into());
            }
            tried[at] = kept[at];
        }
        kept
    }

    /// The options that are part of some way to share out one of these sets of digits.
    pub fn narrowed_to(
        options: &[DigitSet],
        combinations: impl IntoIterator<Item = DigitSet>,
    ) -> Options {
        let mut kept = within(options, DigitSet::EMPTY);
        for digits in combinations {
            let mut tried = within(options, digits);
            for at in 0..options.len() {
                for digit in (options[at] & digits) - kept[at] {
                    tried[at] = digit.into();
                    if matching::exists(&tried) {
                        kept[at] |= digit.into();
                    }
                }
                tried[at] = options[at] & digits;
            }
        }
        kept
    }

    /// One digit for each cell, such that they meet it.
    fn filling(&self, options: &[DigitSet]) -> Option<ArrayVec<Digit, MAX_SIDE>> {
        // The least and the most that the cells from each one on can come to.
        let mut reach = [(0, 0); MAX_SIDE + 1];
        for at in (0..options.len()).rev() {
            let [a, b] = [options[at].first()?, options[at].last()?].map(|it| self.worth(at, it));
            reach[at] = (reach[at + 1].0 + a.min(b), reach[at + 1].1 + a.max(b));
        }
        let mut chosen = ArrayVec::new();
        self.fill(options, &reach, self.total, &mut chosen).then_some(chosen)
    }

    fn fill(
        &self,
        options: &[DigitSet],
        reach: &[(isize, isize)],
        wanted: isize,
        chosen: &mut ArrayVec<Digit, MAX_SIDE>,
    ) -> bool {
        let at = chosen.len();
        if wanted < reach[at].0 || wanted > reach[at].1 {
            return false;
        }
        let Some(&digits) = options.get(at) else { return true };
        let seen = (0..at).filter(|it| self.peers[at] >> it & 1 == 1).map(|it| chosen[it]);
        (digits - seen.collect()).iter().any(|digit| {
            chosen.push(digit);
            let is_met = self.fill(options, reach, wanted - self.worth(at, digit), chosen);
            if !is_met {
                chosen.pop();
            }
            is_met
        })
    }

    fn worth(&self, at: usize, digit: Digit) -> isize {
        digit.value() as isize * if self.right.contains(self.cells[at]) { -1 } else { 1 }
    }
}

fn within(options: &[DigitSet], digits: DigitSet) -> Options {
    options.iter().map(|&own| own & digits).collect()
}

fn combinations(shape: Shape, cells: usize, total: isize) -> &'static [DigitSet] {
    usize::try_from(total).map_or(&[], |total| shape.combinations(cells, total))
}
