//! A board's sums: those of its cages, and those of innies and outies, by the 45 rule.

use itertools::Itertools;

use super::agenda::Agenda;
use crate::grid::{Board, Cage, Cell, CellSet, House, HouseKind, Rules};

/// The most sums that are worked out. Each makes two constraints at most, and they must leave room
/// for the houses, and for the cages, which make no more constraints than they have cells.
const MOST_DERIVED: usize = (Agenda::ROOM - House::COUNT - Cell::COUNT) / 2;

/// The most boxes that are taken together.
const MOST_BOXES: usize = 3;

/// How far to look for innies and outies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// In single houses.
    Near,
    /// Also in runs of rows or columns, and in sets of boxes.
    Far,
}

impl Reach {
    /// The most cells in a sum that is worth keeping.
    fn most_cells(self) -> usize {
        match self {
            Self::Near => 5,
            Self::Far => 8,
        }
    }

    /// Sets of whole houses. The last is the grid, which tells if the cages' total is wrong.
    fn areas(self, rules: &Rules) -> Vec<CellSet> {
        let mut areas = rules.houses().map(|house| rules.cells_in(house)).collect_vec();
        if self == Self::Far {
            let of_kind = |is_wanted: &dyn Fn(HouseKind) -> bool| {
                let houses = rules.houses().filter(|house| is_wanted(house.kind));
                houses.map(|house| rules.cells_in(house)).collect_vec()
            };
            let union = |houses: &[CellSet]| houses.iter().fold(CellSet::EMPTY, |a, &b| a | b);
            for line in [HouseKind::Row, HouseKind::Column] {
                let lines = of_kind(&|kind| kind == line);
                areas.extend((2..lines.len()).flat_map(|run| lines.windows(run)).map(union));
            }
            let boxes = of_kind(&HouseKind::is_box).into_iter();
            let sets = (2..=MOST_BOXES).flat_map(|count| boxes.clone().combinations(count));
            areas.extend(sets.map(|set| union(&set)));
        }
        areas.push(rules.cells());
        areas
    }
}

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
        self.subtracted.is_empty() && rules.are_peers(self.added)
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

/// The sums of the cages, and then the shortest of the others. All are of empty cells alone.
/// `None` if one with no empty cell is wrong.
pub fn of(board: &Board, reach: Reach) -> Option<Vec<Sum>> {
    let rules = board.rules();
    let cages = &rules.variant().cages;
    let mut sums = cages.iter().map(|cage| Sum::of(cage.cells, cage.sum).on(board)).collect_vec();
    let derived = reach.areas(rules).into_iter().flat_map(|area| leftovers(area, rules));
    let short = derived.filter(|sum| sum.cells().len() <= reach.most_cells());
    for sum in short.map(|sum| sum.on(board)).sorted_by_cached_key(|sum| sum.cells().len()) {
        if sums.len() < cages.len() + MOST_DERIVED && !sums.contains(&sum) {
            sums.push(sum);
        }
    }
    sums.retain(|&sum| sum != Sum::of(CellSet::EMPTY, 0));
    sums.iter().all(|sum| !sum.cells().is_empty()).then_some(sums)
}

/// What is left of an area's total once cages are taken from it: those inside it, which leaves the
/// innies; all that touch it, which leaves the outies; or those that lie mostly inside.
fn leftovers(area: CellSet, rules: &Rules) -> impl Iterator<Item = Sum> {
    let whole = Sum::of(area, area.len() / rules.side() * rules.shape().house_sum());
    let [mut innies, mut outies, mut shortest] = [whole; 3];
    for cage in rules.variant().cages.iter().filter(|cage| cage.cells.intersects(area)) {
        let outside = cage.cells - area;
        outies = outies.less(cage);
        if outside.is_empty() {
            innies = innies.less(cage);
        }
        if outside.is_empty() || outside.len() * 2 < cage.cells.len() {
            shortest = shortest.less(cage);
        }
    }
    [innies, outies, shortest].into_iter().filter(move |&sum| sum != whole)
}
