//! The 45 rule: sums that follow from the cages and the houses, which clauses could never learn.

use itertools::Itertools;

use crate::grid::{Board, Cage, CellSet, House, HouseKind, Rules};

/// A sum of more cells than this seldom says anything.
const MOST_CELLS: usize = 6;

/// The most rows or columns that are taken together.
const MOST_LINES: usize = 4;

/// Some cells, less some others, come to a total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sum {
    pub added: CellSet,
    pub subtracted: CellSet,
    pub total: isize,
}

impl Sum {
    fn of(cells: CellSet, total: usize) -> Self {
        Self { added: cells, subtracted: CellSet::EMPTY, total: total as isize }
    }

    pub fn cells(self) -> CellSet {
        self.added | self.subtracted
    }

    /// Whether it is a plain sum of different digits.
    pub fn is_cage(self, rules: &Rules) -> bool {
        let sees_the_rest = |cell| self.added.without(cell).is_subset(rules.peers(cell));
        self.subtracted.is_empty() && self.added.iter().all(sees_the_rest)
    }

    fn less(self, cage: &Cage) -> Self {
        Self {
            added: self.added - cage.cells,
            subtracted: self.subtracted | (cage.cells - self.added),
            total: self.total - cage.sum as isize,
        }
    }

    /// The same of the empty cells alone, turned round if all of them are subtracted.
    fn on(self, board: &Board) -> Self {
        let given = |cells: CellSet| board.grid().sum(cells - board.empty()) as isize;
        let total = self.total - given(self.added) + given(self.subtracted);
        let (added, subtracted) = (self.added & board.empty(), self.subtracted & board.empty());
        if added.is_empty() {
            Self { added: subtracted, subtracted: added, total: -total }
        } else {
            Self { added, subtracted, total }
        }
    }
}

/// The sums of the cages, and then those of innies and outies.
pub fn sums(board: &Board) -> Vec<Sum> {
    let (rules, shape) = (board.rules(), board.shape());
    let cages = &rules.variant().cages;
    let mut sums = cages.iter().map(|cage| Sum::of(cage.cells, cage.sum).on(board)).collect_vec();
    for area in areas(rules) {
        let whole = Sum::of(area, area.len() / shape.side() * shape.house_sum());
        let [mut innies, mut outies, mut shortest] = [whole; 3];
        for cage in cages.iter().filter(|cage| cage.cells.intersects(area)) {
            let outside = (cage.cells - area).len();
            outies = outies.less(cage);
            if outside == 0 {
                innies = innies.less(cage);
            }
            if outside * 2 < cage.cells.len() {
                shortest = shortest.less(cage);
            }
        }
        for sum in [innies, outies, shortest] {
            if sum != whole && sum.cells().len() <= MOST_CELLS {
                let sum = sum.on(board);
                if !sums.contains(&sum) {
                    sums.push(sum);
                }
            }
        }
    }
    sums
}

/// Each house, runs of rows and of columns, and the whole grid.
fn areas(rules: &Rules) -> Vec<CellSet> {
    let mut areas = rules.houses().map(|house| rules.cells_in(house)).collect_vec();
    for kind in [HouseKind::Row, HouseKind::Column] {
        let line = |number| rules.cells_in(House::new(kind, number));
        for first in 0..rules.side() {
            let mut area = line(first);
            for last in first + 1..rules.side().min(first + MOST_LINES) {
                area |= line(last);
                areas.push(area);
            }
        }
    }
    areas.push(rules.cells());
    areas
}
