//! The slots of a killer's lessons. Without `CELLS`, a slot speaks of the pattern's first cage.
//!
//! | Slot | Reads as |
//! |---|---|
//! | `cage CELLS`, `sum CELLS` | `the 12 cage`, and `12`: the cages that have these cells |
//! | `combinations CELL` | `4+8 or 5+7`: those that still fit |
//! | `pencil CELL` | `4, 5, 7 and 8`: their digits, which are drawn as the cage's marks |
//! | `addition HOUSES`, `addition HOUSES with CELLS` | `15 + 6 + 17 = 38`: the cages that lie wholly in them, and those of the cells |
//! | `cages HOUSES`, `cages HOUSES with CELLS` | `three cages`: the same ones |

use super::Filler;
use crate::explain::{Highlight, Narrator, Prose, Role, counted, list, prose};
use crate::grid::{CageId, CellSet, DigitSet};

impl Filler<'_, '_> {
    pub(super) fn cage_slot(&mut self, words: &[&str]) -> Option<Prose> {
        let rules = self.n.board.rules();
        Some(match words {
            ["cage", cells @ ..] => {
                list(self.cages(cells)?.into_iter().map(|id| self.name_cage(id)), "and")
            }
            ["sum", cells @ ..] => list(self.sums(self.cages(cells)?), "and"),
            ["combinations", cell @ ..] => combinations(self.n, *self.cages(cell)?.first()?),
            ["pencil", cell @ ..] => self.pencil(*self.cages(cell)?.first()?),
            ["cages", words @ ..] => {
                let count = self.sums(self.covering(words)?).len();
                Role::Pattern.tag(counted(count, "cage"))
            }
            ["addition", words @ ..] => {
                let cages = self.covering(words)?;
                let total: usize = cages.iter().map(|&id| rules.cage(id).sum).sum();
                prose!({Prose::join(self.sums(cages), " + ")} " = " total)
            }
            _ => return None,
        })
    }

    fn cages(&self, words: &[&str]) -> Option<Vec<CageId>> {
        let rules = self.n.board.rules();
        match words {
            [] => Some(vec![self.pattern?.cages().next()?]),
            _ => words.iter().map(|&word| rules.cage_of(self.cells(&[word])?.first()?)).collect(),
        }
    }

    fn covering(&self, words: &[&str]) -> Option<Vec<CageId>> {
        let (rules, mut parts) = (self.n.rules(), words.split(|&word| word == "with"));
        let houses = self.houses(parts.next()?)?;
        let zone: CellSet = houses.iter().flat_map(|&house| rules.cells_in(house)).collect();
        let further = self.cells(parts.next().unwrap_or_default())?;
        let counts = |cells: CellSet| cells.is_subset(zone) || cells.intersects(further);
        Some(rules.cages().filter(|&id| counts(rules.cage(id).cells)).collect())
    }

    fn name_cage(&mut self, id: CageId) -> Prose {
        self.n.light(self.n.rules().cage(id).cells, self.lit, Role::Pattern);
        self.n.cage(id, Role::Pattern)
    }

    fn sums(&mut self, cages: Vec<CageId>) -> Vec<Prose> {
        cages.iter().for_each(|&id| self.n.highlight(Highlight::Cage(id, Role::Pattern)));
        cages.iter().map(|&id| Role::Pattern.tag(self.n.rules().cage(id).sum)).collect()
    }

    fn pencil(&mut self, id: CageId) -> Prose {
        let (board, cells) = (self.n.board, self.n.rules().cage(id).cells);
        let digits: DigitSet = board.combinations(id).flatten().collect();
        self.n.highlight(Highlight::Cage(id, Role::Pattern));
        self.n.light(cells, digits, Role::Pattern);
        Role::Pattern.tag(self.n.digits(digits, "and"))
    }
}

/// Such as `4+8 or 5+7`: the ways in which the cage's empty cells can still be filled.
pub fn combinations(n: &Narrator, id: CageId) -> Prose {
    let open = n.board.marks_of(n.rules().cage(id).cells);
    let written = |digits: DigitSet| Prose::join((digits & open).iter().map(|it| n.digit(it)), "+");
    list(n.board.combinations(id).map(written), "or")
}
