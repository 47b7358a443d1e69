//! Says which placed digits, or earlier steps, keep a digit out of a cell.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use itertools::Itertools;

use super::{EdgeKind, Highlight, Narrator, Prose, Role, Spot, counted, either, list, prose};
use crate::grid::{CageId, Candidate, Cell, CellSet, Digit, DigitSet, HouseKind, Premise, Rivalry};

/// A cell has a row, a column and a box, and at most two diagonals and a window.
const MOST_HOUSES: usize = 6;

/// Why a cell cannot be some digits.
#[derive(Clone, Copy)]
pub struct Exclusion {
    cell: Cell,
    pub digits: DigitSet,
    /// The house or cage that has them. Without one, their marks have been crossed out.
    pub group: Option<Rivalry>,
}

impl Exclusion {
    /// The fullest house comes first, so that the eye has the fewest places to go.
    pub fn all(n: &Narrator, cell: Cell, mut digits: DigitSet) -> Vec<Self> {
        let (mut houses, wanted) =
            (ArrayVec::<_, MOST_HOUSES>::from_iter(n.rules().houses_of(cell)), digits);
        houses.sort_by_key(|&house| n.board.missing(house).len());
        let houses = houses.iter().map(|&it| (Rivalry::House(it), wanted - n.board.missing(it)));
        let held = |id| (Rivalry::Cage(id), n.board.grid().digits_in(n.rules().cage(id).cells));
        let cage = n.rules().cage_of(cell).map(held);
        let mut all = Vec::new();
        for (group, held) in houses.chain(cage) {
            if !(digits & held).is_empty() {
                all.push(Self { cell, digits: digits & held, group: Some(group) });
                digits -= held;
            }
        }
        all.extend((!digits.is_empty()).then_some(Self { cell, digits, group: None }));
        all
    }

    /// Draws it, and says it in a sentence.
    pub fn tell(self, n: &mut Narrator) -> Prose {
        let Some(group) = self.group else {
            let marks = self.digits.iter().map(|digit| Candidate::new(self.cell, digit));
            return prose!({crossed_out(n, marks, n.digits(self.digits, "and"))} ".");
        };
        if n.is_drawing() {
            let inside = match group {
                Rivalry::House(house) => n.rules().cells_in(house),
                Rivalry::Cage(id) => n.rules().cage(id).cells,
            };
            let placed = n.board.grid().placed().filter(|it| inside.contains(it.cell));
            n.show(placed.filter(|it| self.digits.contains(it.digit)), Role::Blocker);
        }
        prose!({n.rivalry(group)} " already has " {Role::Blocker.tag(n.digits(self.digits, "and"))} ".")
    }
}

/// Why some cells cannot be a digit.
#[derive(Clone, Copy)]
pub struct Blockade {
    digit: Digit,
    cells: CellSet,
    /// The cell that holds the digit and sees them. Without one, their marks have been crossed out.
    pub blocker: Option<Cell>,
}

impl Blockade {
    /// The digit that blocks the most cells comes first.
    pub fn all(n: &Narrator, mut cells: CellSet, digit: Digit) -> Vec<Self> {
        let (copies, rules) = (n.board.grid().cells_with(digit), n.board.rules());
        let mut all = Vec::new();
        while !cells.is_empty() {
            let reach = |&copy: &Cell| (cells & rules.peers(copy)).iter().count();
            let blocker = copies.iter().min_by_key(|copy| Reverse(reach(copy)));
            let blocker = blocker.filter(|copy| reach(copy) > 0);
            let blocked = blocker.map_or(cells, |blocker| cells & rules.peers(blocker));
            all.push(Self { digit, cells: blocked, blocker });
            cells -= blocked;
        }
        all
    }

    pub fn draw(self, n: &mut Narrator) {
        if !n.is_drawing() {
            return;
        }
        self.cells.iter().for_each(|cell| n.highlight(Highlight::Blocked(cell)));
        let Some(blocker) = self.blocker else { return };
        n.highlight(Highlight::Cell(blocker, Role::Blocker));
        let rules = n.board.rules();
        let lines = [HouseKind::Row, HouseKind::Column]
            .map(|kind| rules.cells_in(rules.house_of(blocker, kind)));
        // One ray each way threads all the cells on that side.
        let in_line =
            lines.into_iter().flat_map(|line| furthest_each_way(blocker, line & self.cells));
        for far in in_line.chain((self.cells - lines[0] - lines[1]).first()) {
            n.edge(EdgeKind::Ray, Spot::new(blocker, self.digit), Spot::new(far, self.digit));
        }
    }

    /// Draws it, and says it in a sentence.
    pub fn tell(self, n: &mut Narrator) -> Prose {
        self.draw(n);
        let cells = match self.cells.single() {
            None if n.is_drawing() => {
                either(counted(self.cells.len(), "cell"), list(self.cells, "and"))
            }
            _ => list(self.cells, "and"),
        };
        let Some(blocker) = self.blocker else {
            let marks = self.cells.iter().map(|cell| Candidate::new(cell, self.digit));
            return prose!({crossed_out(n, marks, prose!("the " {n.digit(self.digit)}))} " in " cells ".");
        };
        let d = Role::Blocker.tag(n.digit(self.digit));
        let named = prose!("The " d " in " blocker " rules out " cells ".");
        if !n.is_drawing() {
            return named;
        }
        let kinds = list(n.rules().ways_to_see(blocker, self.cells), "and");
        either(prose!("This " d " rules out " cells " in its " kinds "."), named)
    }
}

/// Why marks that no placed digit blocks are gone, as in `step 4 crossed out 5`.
fn crossed_out(n: &Narrator, marks: impl IntoIterator<Item = Candidate>, what: Prose) -> Prose {
    let steps: Option<Vec<_>> = marks.into_iter().map(|mark| n.step_that_removed(mark)).collect();
    match steps.map(|steps| steps.into_iter().sorted().dedup().collect_vec()).as_deref() {
        Some([step]) => prose!("Step " step " crossed out " what),
        Some(steps) => prose!("Steps " {list(steps, "and")} " crossed out " what),
        None => prose!("The pencil marks already rule out " what),
    }
}

/// Sentences on how a premise came to have no option left.
pub fn how_broken(n: &mut Narrator, premise: Premise) -> Prose {
    let sentences = match premise {
        Premise::Cell(cell) => {
            let all = Exclusion::all(n, cell, n.board.shape().digits());
            all.into_iter().map(|exclusion| exclusion.tell(n)).collect_vec()
        }
        Premise::House(house, digit) => {
            let all = Blockade::all(n, n.board.empty_in(house), digit);
            // One picture holds all the blockers, so the words have to say which is meant.
            all.into_iter().map(|blockade| blockade.tell(n).plain().into()).collect_vec()
        }
    };
    if sentences.is_empty() { "It is full.".into() } else { Prose::join(sentences, " ") }
}

/// A clause on why a cage cannot come to its sum. It says which cage even beside the grid.
pub fn how_spoilt(n: &mut Narrator, id: CageId) -> Prose {
    let name = Role::Conflict.tag(n.cage(id, Role::Conflict).plain());
    let cells = n.rules().cage(id).cells;
    match cells.intersects(n.board.empty()) {
        true => prose!(name " has no combination left"),
        false => prose!(name " adds up to " {n.board.grid().sum(cells)}),
    }
}

/// Of cells in one line with `centre`, the furthest before it and the furthest after it.
fn furthest_each_way(centre: Cell, cells: CellSet) -> impl Iterator<Item = Cell> {
    let before = cells.first().filter(|&first| first < centre);
    before.into_iter().chain(cells.iter().last().filter(|&last| last > centre))
}
