//! What a killer's sums demand, kept up to date as the search goes.
//!
//! A cage has a variable for each digit, which says that the cage lacks it. The search can guess
//! and learn in those terms, and so rules out every order of a cage's digits at once.

mod combinations;
mod equation;
mod innies;

use super::cover::{Cover, Literal};
use super::trail::Trail;
use crate::grid::{Board, Cell, CellSet, Rule};
use combinations::Combinations;
use equation::Equation;
use innies::Sum;

/// Literals of which one must hold, though all have failed.
type Failed = Vec<Literal>;

#[derive(Default)]
pub struct Sums {
    /// The puzzle's own, and the hidden ones.
    cages: Vec<Combinations>,
    equations: Vec<Equation>,
    /// For each variable beyond the candidates, the number of its cage.
    owners: Vec<usize>,
    /// For each cell, the last placement in it.
    placed: Vec<Literal>,
    /// What has changed since it was last looked at.
    changed_cages: Vec<usize>,
    changed_cells: CellSet,
    /// The facts before this one have been noted.
    settled: usize,
    /// Working space.
    failed: Failed,
}

impl Sums {
    /// Adds the cages' variables to the cover. `None` if some sum is plainly out of reach.
    pub fn new(board: &Board, cover: &mut Cover) -> Option<Self> {
        let mut sums = Self::default();
        if board.rules().has(Rule::Killer) {
            innies::sums(board).into_iter().try_for_each(|sum| sums.add(sum, board, cover))?;
            sums.placed = vec![Literal::default(); Cell::COUNT];
            sums.changed_cages = (0..sums.cages.len()).collect();
            sums.changed_cells = board.empty();
        }
        Some(sums)
    }

    fn add(&mut self, sum: Sum, board: &Board, cover: &mut Cover) -> Option<()> {
        if sum.cells().is_empty() {
            return (sum.total == 0).then_some(());
        }
        if sum.cells().len() > 1 && sum.is_cage(board.rules()) {
            let total = usize::try_from(sum.total).ok()?;
            self.cages.push(Combinations::new(sum.added, total, board, cover));
            self.owners.resize(cover.variables() - cover.candidates.len(), self.cages.len() - 1);
        }
        self.equations.push(Equation::new(sum, board.shape(), cover));
        Some(())
    }

    /// To be called when the trail has gone back to a depth at which all had been drawn.
    pub fn rewind(&mut self, trail: &Trail) {
        self.settled = self.settled.min(trail.facts().len());
        self.changed_cages.clear();
        self.changed_cells = CellSet::EMPTY;
    }

    /// Adds some facts to the trail, if any follow. Its singles must have been drawn.
    pub fn propagate(&mut self, trail: &mut Trail) -> Result<(), Failed> {
        if self.equations.is_empty() {
            return Ok(());
        }
        self.note_changes(trail);
        for cage in self.changed_cages.drain(..) {
            self.cages[cage].propagate(trail, &mut self.failed)?;
        }
        if trail.facts().len() > self.settled {
            return Ok(());
        }
        let changed = std::mem::take(&mut self.changed_cells);
        let mut equations = self.equations.iter().filter(|sum| sum.cells.intersects(changed));
        equations.try_for_each(|equation| equation.propagate(trail, &self.placed, &mut self.failed))
    }

    fn note_changes(&mut self, trail: &Trail) {
        let candidates = &trail.cover.candidates;
        for &fact in &trail.facts()[self.settled..] {
            if let Some(candidate) = candidates.get(fact.variable()) {
                self.changed_cells.insert(candidate.cell);
                if fact.is_placed() {
                    self.placed[candidate.cell.index()] = fact;
                }
            } else {
                let cage = self.owners[fact.variable() - candidates.len()];
                if !self.changed_cages.contains(&cage) {
                    self.changed_cages.push(cage);
                }
            }
        }
        self.settled = trail.facts().len();
    }
}
