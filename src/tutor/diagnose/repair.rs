//! Small changes to the givens that leave exactly one solution.

use crate::budget::Budget;
use crate::explain::list;
use crate::format::{self, Format};
use crate::grid::{Candidate, Cell, CellSet, Digit, Grid, Puzzle};
use crate::tutor::{Solutions, Verdict};

/// A change to the givens that leaves exactly one solution.
#[derive(Clone, Debug)]
pub struct Repair {
    /// The cells that change, each with its new given, or `None` where the given is removed.
    pub changes: Vec<(Cell, Option<Digit>)>,
    pub puzzle: Puzzle,
}

impl Repair {
    fn new(puzzle: &Puzzle, changes: Vec<(Cell, Option<Digit>)>) -> Self {
        let mut puzzle = Puzzle { progress: None, ..puzzle.clone() };
        for &(cell, digit) in &changes {
            puzzle.givens[cell] = digit;
        }
        Self { changes, puzzle }
    }

    /// The cells that it changes.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.changes.iter().map(|&(cell, _)| cell)
    }

    /// Whether it only takes givens away.
    pub fn is_removal(&self) -> bool {
        self.cells().all(|cell| self.puzzle.givens[cell].is_none())
    }

    /// Says what to do, such as `change r2c3 from 4 to 8`.
    pub fn describe(&self, original: &Puzzle) -> String {
        let show = |digit| original.symbols.show(digit);
        let change = |&(cell, new): &(Cell, Option<Digit>)| match (
            original.givens[cell].map(show),
            new.map(show),
        ) {
            (Some(old), Some(new)) => format!("change {cell} from {old} to {new}"),
            (None, Some(new)) => format!("add {new} in {cell}"),
            (old, None) => format!("remove the {} in {cell}", old.unwrap_or_default()),
        };
        list(self.changes.iter().map(change), "and").plain()
    }

    /// The repaired puzzle on one line: its givens, or its marks if those are part of the puzzle.
    pub fn line(&self) -> String {
        let form = if self.puzzle.excluded.is_some() { Format::Sukaku } else { Format::Line };
        format::write(&self.puzzle, form).expect("both forms fit every size").trim_end().into()
    }

    fn solutions(&self, budget: &Budget) -> Option<Solutions> {
        Some(Verdict::of(&self.puzzle.start(), budget)?.solutions())
    }
}

/// The cells in which two solutions differ.
pub fn differences([a, b]: &[Grid; 2]) -> CellSet {
    a.geometry().cells().iter().filter(|&cell| a[cell] != b[cell]).collect()
}

/// Adds every repair that changes or removes one given. `None` if the budget runs out first.
pub(super) fn find_repairs(
    puzzle: &Puzzle,
    budget: &Budget,
    repairs: &mut Vec<Repair>,
) -> Option<()> {
    // One change can mend the clashes only if its cell is in all of them.
    let suspects = puzzle
        .givens
        .clashes()
        .fold(puzzle.givens.filled(), |cells, clash| cells & clash.cells.into());
    for Candidate { cell, digit } in
        puzzle.givens.placed().filter(|given| suspects.contains(given.cell))
    {
        let removal = Repair::new(puzzle, vec![(cell, None)]);
        let without = removal.solutions(budget)?;
        if without == Solutions::None {
            continue;
        }
        for other in removal.puzzle.start().marks(cell).without(digit) {
            let change = Repair::new(puzzle, vec![(cell, Some(other))]);
            if change.solutions(budget)? == Solutions::One {
                repairs.push(change);
            }
        }
        if without == Solutions::One {
            repairs.push(removal);
        }
    }
    Some(())
}

/// Adds one given if that leaves a single solution, or else as many as single out the first.
pub(super) fn settle(puzzle: &Puzzle, solutions: &[Grid; 2], budget: &Budget) -> Option<Repair> {
    for cell in differences(solutions) {
        for solution in solutions {
            let addition = Repair::new(puzzle, vec![(cell, solution[cell])]);
            if addition.solutions(budget)? == Solutions::One {
                return Some(addition);
            }
        }
    }
    let wanted = &solutions[0];
    let mut repair = Repair::new(puzzle, Vec::new());
    while let Some(rival) =
        Verdict::of(&repair.puzzle.start(), budget)?.found.into_iter().find(|grid| grid != wanted)
    {
        let cell = differences(&[rival, wanted.clone()]).first()?;
        repair.changes.push((cell, wanted[cell]));
        repair = Repair::new(puzzle, repair.changes);
    }
    Some(repair)
}
