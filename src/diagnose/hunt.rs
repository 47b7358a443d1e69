//! The hunt for repairs. Each function returns `None` if its budget runs out.

use itertools::Itertools;

use super::Total;
use super::repair::{Change, Repair};
use crate::budget::Budget;
use crate::grid::{Cage, Candidate, CellSet, Grid, Marks, Puzzle};
use crate::solve::{Solutions, Verdict};

/// The cells in which two solutions differ.
pub fn differences([a, b]: &[Grid; 2]) -> CellSet {
    a.shape().cells().iter().filter(|&cell| a[cell] != b[cell]).collect()
}

fn verdict(repair: &Repair, budget: &Budget) -> Option<Verdict> {
    Verdict::of(&repair.puzzle.start(), budget)
}

/// Adds every repair that adds one given, for a puzzle with several solutions.
pub fn additions(puzzle: &Puzzle, budget: &Budget, repairs: &mut Vec<Repair>) -> Option<()> {
    // A digit that two solutions share cannot single one out, so it needs no search of its own.
    let mut known: Vec<Grid> = Vec::new();
    let mut in_one = Marks::default();
    let mut in_two = Marks::default();
    for given in puzzle.start().all_marks().candidates(puzzle.shape()) {
        if in_two[given.cell].contains(given.digit) {
            continue;
        }
        let addition = Repair::new(puzzle, vec![Change::Add(given)]);
        let Verdict { found, .. } = verdict(&addition, budget)?;
        if found.len() == 1 {
            repairs.push(addition);
        }
        for solution in found {
            if !known.contains(&solution) {
                for Candidate { cell, digit } in solution.placed() {
                    in_two[cell] |= in_one[cell] & digit.into();
                    in_one[cell] |= digit.into();
                }
                known.push(solution);
            }
        }
    }
    Some(())
}

/// Adds every repair that changes or removes one given.
pub fn corrections(puzzle: &Puzzle, budget: &Budget, repairs: &mut Vec<Repair>) -> Option<()> {
    // One change can mend the clashes only if its cell is in all of them.
    let clashes = puzzle.givens.clashes();
    let suspects = clashes.fold(puzzle.givens.filled(), |cells, clash| cells & clash.cells.into());
    for given in puzzle.givens.placed().filter(|given| suspects.contains(given.cell)) {
        let Candidate { cell, digit: old } = given;
        let removal = Repair::new(puzzle, vec![Change::Remove(given)]);
        let without = verdict(&removal, budget)?.solutions();
        if without == Solutions::None {
            continue;
        }
        for new in removal.puzzle.start().marks(cell).without(old) {
            let change = Repair::new(puzzle, vec![Change::Replace { cell, old, new }]);
            if verdict(&change, budget)?.solutions() == Solutions::One {
                repairs.push(change);
            }
        }
        if without == Solutions::One {
            repairs.push(removal);
        }
    }
    Some(())
}

/// Adds every repair that changes one sum, or swaps two.
pub fn sums(puzzle: &Puzzle, budget: &Budget, repairs: &mut Vec<Repair>) -> Option<()> {
    let (cages, shape) = (&puzzle.rules().variant().cages, puzzle.shape());
    let total = Total::of(puzzle.rules());
    let keeps_total = |gain: usize, loss: usize| {
        total.is_none_or(|total| total.cages + gain == total.grid + loss)
    };
    let fits =
        |cage: Cage, sum| sum != cage.sum && !shape.combinations(cage.cells.len(), sum).is_empty();
    let changes = cages.iter().copied().cartesian_product(1..=shape.house_sum());
    let changes = changes.filter(|&(cage, new)| fits(cage, new) && keeps_total(new, cage.sum));
    let swaps = cages.iter().copied().tuple_combinations();
    let swaps = swaps.filter(|&(a, b)| fits(a, b.sum) && fits(b, a.sum) && keeps_total(0, 0));
    let changes = changes.map(|(cage, new)| Change::Sum { cage, new });
    for change in changes.chain(swaps.map(|(one, other)| Change::SwapSums(one, other))) {
        let repair = Repair::new(puzzle, vec![change]);
        if verdict(&repair, budget)?.solutions() == Solutions::One {
            repairs.push(repair);
        }
    }
    Some(())
}

/// Adds as many givens as it takes to single out one solution.
pub fn settlement(puzzle: &Puzzle, wanted: &Grid, budget: &Budget) -> Option<Repair> {
    let mut repair = Repair::new(puzzle, Vec::new());
    while let Some(rival) = verdict(&repair, budget)?.found.into_iter().find(|grid| grid != wanted)
    {
        let given = wanted.placed().find(|given| rival[given.cell] != Some(given.digit))?;
        repair.changes.push(Change::Add(given));
        repair = Repair::new(puzzle, repair.changes);
    }
    Some(repair)
}
