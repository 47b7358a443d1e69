//! Almost locked sets: cells of one house with one digit more than there are cells.

use super::slots::choices;
use crate::budget::Budget;
use crate::explain::{Narrator, Prose, Role, counted, prose};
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

    /// Such as `r1c1 and r1c2 (3, 4, 7)`, with the set highlighted.
    pub fn describe(&self, n: &mut Narrator, role: Role) -> Prose {
        prose!({n.cells(self.cells, self.digits, role, "and")} " (" {n.digits(self.digits, "or")} ")")
    }

    /// Such as `two cells with three digits`.
    pub fn shape(&self) -> String {
        format!("{} with {}", counted(self.size(), "cell"), counted(self.size() + 1, "digit"))
    }
}

/// The empty cells among `cells`, each with its marks.
pub fn marked(board: &Board, cells: CellSet) -> Vec<(Cell, DigitSet)> {
    let mut items = Vec::with_capacity(MAX_SIDE);
    items.extend((cells & board.empty()).iter().map(|cell| (cell, board.marks(cell))));
    items
}

pub fn cells_of(chosen: &[(Cell, DigitSet)]) -> CellSet {
    chosen.iter().map(|item| item.0).collect()
}

pub fn find_all(board: &Board, budget: &Budget) -> Vec<Als> {
    let geometry = board.geometry();
    let most = if geometry.side() > 9 { MOST_CELLS_ON_LARGE_GRIDS } else { geometry.side() - 1 };
    let mut found = Vec::new();
    for house in geometry.houses() {
        let items = marked(board, geometry.cells_in(house));
        let _ = choices(
            &items,
            1..=most,
            |digits| digits.len() <= most + 1,
            |chosen, digits| {
                if digits.len() == chosen.len() + 1 {
                    let cells = cells_of(chosen);
                    // A set that lies in two houses is kept for one of them.
                    if geometry.houses_holding(cells).last() == Some(house) {
                        found.push(Als { cells, digits });
                    }
                }
                budget.spend(2)
            },
        );
    }
    found.sort_by_key(Als::size);
    found
}
