//! What a drill says of a killer's sums: where the guide's is, and why another one is of no use.

use itertools::Itertools;

use super::guide::Clue;
use super::{Exercise, Finding, Pattern};
use crate::course::slots::combinations;
use crate::explain::{Explanation, Highlight, Narrator, Prose, Role, counted, list, prose};
use crate::grid::{CageId, Cell, CellSet, Premise};
use crate::logic::{Sum, Sums};
use crate::solve::Claim;

/// More combinations than this are counted, not listed.
const MOST_LISTED: usize = 5;
const ONE_CAGE: [&str; 4] = ["one-combination", "combinations", "cage-pointing", "cage-claiming"];

impl Exercise {
    /// Asks for a cage, or for the cells that the 45 rule leaves.
    pub(super) fn sum_clue(&self, sum: &Sum, pattern: &Pattern) -> Clue {
        let board = self.board();
        let (added, subtracted, _) = sum.terms(board.rules());
        let (inside, outside) = (added & board.empty(), subtracted & board.empty());
        let caption = self.caption(|n| match (sum, pattern.step.premises.last()) {
            (Sum::Cage(_), Some(&Premise::House(house, digit))) => {
                prose!({n.house(house)} " has places for " {n.a(digit)} " in only one cage. Pick that cage.")
            }
            (&Sum::Cage(id), _) => prose!("Pick " {n.cage(id, Role::Pattern)} ". Any of its cells will do."),
            (Sum::Leftover { houses, cages }, _) => {
                cages.iter().for_each(|&id| n.highlight(Highlight::Cage(id, Role::Pattern)));
                let sides = [(inside, "innie"), (outside, "outie")].into_iter();
                let sides = sides.filter(|side| !side.0.is_empty());
                let wanted = list(sides.map(|(cells, kind)| counted(cells.len(), kind)), "and");
                prose!({Role::Pattern.tag("These cages")} " leave " {n.houses(houses)} " with " wanted ". Pick those empty cells.")
            }
        });
        Clue { caption, cells: inside | outside }
    }

    /// Whether the whole answer is one cage, so that a second pick is a change of mind.
    pub fn asks_for_one_cage(&self) -> bool {
        ONE_CAGE.contains(&self.step.technique.id)
            && self.step.sums().all(|sum| matches!(sum, Sum::Cage(_)))
    }

    /// Names a combination that keeps the mark, if the finding is a single sum that has one.
    pub(super) fn still_used(&self, finding: &Finding, claim: Claim) -> Option<Explanation> {
        let (Claim::Crossed(mark), true) = (claim, finding.is_by_digits()) else { return None };
        let board = self.board();
        let sums = Sums::new(board);
        let mut all = sums.cages(board).iter().chain(sums.leftovers(board));
        let equation = all.find(|it| it.is_distinct() && it.open() == finding.cells)?;
        let mut options = equation.options(board);
        options[equation.cells().iter().position(|&cell| cell == mark.cell)?] = mark.digit.into();
        let used = equation.combinations(&options).find(|&it| finding.confined.is_subset(it))?;
        Some(self.caption(|n| {
            let used = Prose::join(used.iter().map(|digit| n.digit(digit)), "+");
            prose!("The " {n.digit(mark.digit)} " is still used by " {Role::Pattern.tag(used)} ". Try again.")
        }))
    }

    /// The combinations of the cell's cage, if that has an empty cell.
    pub fn cage_note(&self, cell: Cell) -> Option<Explanation> {
        let id = self.open_cage(cell.into())?;
        Some(self.caption(|n| prose!({n.cage_name(id)} {choices(n, id)})))
    }

    fn open_cage(&self, cells: CellSet) -> Option<CageId> {
        let (board, rules) = (self.board(), self.board().rules());
        let id = cells.iter().map(|cell| rules.cage_of(cell)).all_equal_value().ok()??;
        rules.cage(id).cells.intersects(board.empty()).then_some(id)
    }

    /// What to say if the picks are a sum of the kind that is sought, but no instance. `other` is
    /// a technique that does get something from them.
    pub(super) fn barren_sum(
        &self,
        picks: CellSet,
        instances: &[Pattern],
        other: &Option<Prose>,
    ) -> Option<Explanation> {
        let board = self.board();
        let sought = || instances.iter().flat_map(|pattern| pattern.step.sums());
        let is_leftover = sought().any(|sum| matches!(sum, Sum::Leftover { .. }))
            && Sums::new(board).leftovers(board).iter().any(|sum| sum.open() == picks);
        let cage = self.open_cage(picks).filter(|_| sought().any(|it| matches!(it, Sum::Cage(_))));
        let other = other.clone().map(|other| prose!(" It takes " other "."));
        let verdict = prose!(" This technique crosses out nothing there." other " Look on.");
        (is_leftover || cage.is_some()).then(|| {
            self.caption(|n| match cage.filter(|_| !is_leftover) {
                Some(id) => prose!({n.cage(id, Role::Blocker)} {choices(n, id)} verdict),
                None => prose!("The " {board.shape().house_sum()} " rule does give those a sum." verdict),
            })
        })
    }
}

/// The rest of a sentence that begins with the cage's name.
fn choices(n: &Narrator, id: CageId) -> Prose {
    let is_begun = !n.rules().cage(id).cells.is_subset(n.board.empty());
    match n.board.combinations(id).count() {
        ..=MOST_LISTED if is_begun => prose!(" lacks " {combinations(n, id)} "."),
        ..=MOST_LISTED => prose!(" is " {combinations(n, id)} "."),
        count => prose!(" has " {counted(count, "combination")} "."),
    }
}
