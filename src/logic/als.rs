//! Almost locked sets: cells of one house with one digit more than there are cells.

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::slots::choices;
use crate::budget::{Budget, GO_ON};
use crate::explain::{Narrator, Prose, Role, Spot, counted, list, prose};
use crate::grid::{Board, Cell, CellSet, Digit, DigitSet, MAX_SIDE, Premise};

/// Beyond 9×9, larger sets are too many to try and too large to follow.
const MOST_CELLS_ON_LARGE_GRIDS: usize = 5;

/// If it loses any one of its digits, it holds all the others.
#[derive(Clone, Copy)]
pub struct Als {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Als {
    pub fn size(&self) -> usize {
        self.digits.len() - 1
    }

    pub fn places(&self, board: &Board, digit: Digit) -> CellSet {
        board.places(digit) & self.cells
    }

    pub fn premises(&self) -> impl Iterator<Item = Premise> + use<> {
        self.cells.iter().map(Premise::Cell)
    }

    pub fn spot(&self, board: &Board, digit: Digit) -> Spot {
        Spot::new(self.places(board, digit), digit)
    }

    /// The marks of one of its digits that go if it holds that digit.
    pub fn seeing(&self, board: &Board, digit: Digit) -> CellSet {
        board.seeing(self.places(board, digit), digit)
    }

    /// Such as `has two cells for 3, 4 and 7`, which spares the reader the collecting.
    pub fn tally(&self, n: &Narrator) -> Prose {
        match self.size() {
            1 => prose!("is " {n.digits(self.digits, "or")}),
            size => prose!("has " {counted(size, "cell")} " for " {n.digits(self.digits, "and")}),
        }
    }

    /// Draws and says what the set holds once it has lost a digit. The argument needs `wanted`.
    pub fn without(&self, n: &mut Narrator, name: &Prose, lost: Digit, wanted: DigitSet) -> Prose {
        n.light(self.cells, self.digits.without(lost), Role::Possible);
        n.light(self.cells, wanted, Role::Follows);
        if self.size() == 1 {
            return prose!("That leaves " name " only " {Role::Follows.tag(n.digits(wanted, "and"))} ".");
        }
        let wanted = list(wanted.iter().map(|digit| Role::Follows.tag(n.a(digit))), "and");
        prose!(name ", in " {n.shared(self.cells)} ", " {self.tally(n)} ". Without the " {n.digit(lost)}
            " it needs all the rest, so it has " wanted ".")
    }
}

/// Whether a cell belongs to two of the sets, other than by their being the same set.
pub fn overlap(sets: impl Iterator<Item = CellSet> + Clone) -> bool {
    sets.tuple_combinations().any(|(a, b)| a != b && a.intersects(b))
}

/// The empty cells among `cells` of one house, each with its marks.
#[inline]
pub fn marked(board: &Board, cells: CellSet) -> ArrayVec<(Cell, DigitSet), MAX_SIDE> {
    let mut items = ArrayVec::new();
    (cells & board.empty()).iter().for_each(|cell| items.push((cell, board.marks(cell))));
    items
}

pub fn cells_of(chosen: &[(Cell, DigitSet)]) -> CellSet {
    chosen.iter().map(|item| item.0).collect()
}

/// The sets of at most `most_cells` cells, the smallest first.
pub fn find_all(board: &Board, most_cells: usize, budget: &Budget) -> Vec<Als> {
    let rules = board.rules();
    let most = if rules.side() > 9 { MOST_CELLS_ON_LARGE_GRIDS } else { rules.side() - 1 };
    let most = most.min(most_cells);
    let mut found = Vec::new();
    for house in rules.houses() {
        let (items, mut visits) = (marked(board, rules.cells_in(house)), 0);
        let fits = |digits: DigitSet| digits.len() <= most + 1;
        let _ = choices(&items, 1..=most, fits, |chosen, digits| {
            if digits.len() == chosen.len() + 1 {
                let cells = cells_of(chosen);
                // A set that lies in two houses is kept for one of them.
                if rules.houses_holding(cells).last() == Some(house) {
                    found.push(Als { cells, digits });
                }
            }
            visits += 1;
            GO_ON
        });
        if budget.spend(visits).is_break() {
            break;
        }
    }
    found.sort_by_key(Als::size);
    found
}
