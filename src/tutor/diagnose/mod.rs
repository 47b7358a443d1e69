//! Why a puzzle is not proper, and which small changes would make it so.

use crate::budget::{Budget, Cancel};
use crate::format::{self, Format};
use crate::grid::{Candidate, Cell, CellSet, Digit, Grid, Puzzle};
use crate::logic::{counted, list};
use crate::search::{self, Effort, Outcome};
use crate::tutor::position::unless_cancelled;
use crate::tutor::{Position, Solutions, Verdict, Walkthrough};

/// Solutions are counted up to here.
pub const COUNT_LIMIT: u64 = 1000;
/// Guesses allowed for the hunt for repairs. No 9×9 comes near it.
const REPAIR_WORK: u64 = 400_000;

/// A change to the givens that leaves exactly one solution.
#[derive(Clone, Debug)]
pub struct Repair {
    /// Each cell's new digit, if any.
    pub changes: Vec<(Cell, Option<Digit>)>,
    pub puzzle: Puzzle,
}

impl Repair {
    fn new(puzzle: &Puzzle, changes: Vec<(Cell, Option<Digit>)>) -> Self {
        let mut puzzle = Puzzle { progress: None, ..puzzle.clone() };
        changes.iter().for_each(|&(cell, digit)| puzzle.givens[cell] = digit);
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
        list(self.changes.iter().map(change), "and")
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

pub enum Finding {
    Proper,
    /// The steps that a contradiction depends on, if deduction reaches one.
    Impossible(Option<Walkthrough>),
    /// Two of the solutions, and new givens that would leave just one.
    Ambiguous {
        solutions: Box<[Grid; 2]>,
        settlement: Option<Box<Repair>>,
    },
}

pub struct Diagnosis {
    /// Up to `COUNT_LIMIT`.
    pub count: u64,
    pub effort: Effort,
    pub finding: Finding,
    /// Changes and removals of one given.
    pub repairs: Vec<Repair>,
    /// Whether there was work enough to try them all.
    pub all_tried: bool,
}

impl Diagnosis {
    /// `None` if cancelled.
    pub fn of(puzzle: &Puzzle, cancel: &Cancel) -> Option<Self> {
        let outcome = search::solve(&puzzle.start(), COUNT_LIMIT, &Budget::until(cancel))?;
        let finding = match <Box<[Grid; 2]>>::try_from(outcome.solutions) {
            Ok(solutions) => {
                let settlement =
                    settle(puzzle, &solutions, &Budget::new(REPAIR_WORK, cancel)).map(Box::new);
                Finding::Ambiguous { solutions, settlement }
            }
            Err(_) if outcome.count == 1 => Finding::Proper,
            Err(_) => Finding::Impossible(Position::new(puzzle.clone()).disproof(cancel)),
        };
        let mut repairs = Vec::new();
        let budget = Budget::new(REPAIR_WORK, cancel);
        let all_tried = outcome.count == 1 || find_repairs(puzzle, &budget, &mut repairs).is_some();
        // A misread digit is likelier than one that was never there.
        repairs.sort_by_key(Repair::is_removal);
        let Outcome { count, effort, .. } = outcome;
        unless_cancelled(Self { count, effort, finding, repairs, all_tried }, cancel)
    }

    /// Such as `two solutions`, or `1,000 solutions or more`.
    pub fn count_in_words(&self) -> String {
        counted(self.count, "solution") + if self.count == COUNT_LIMIT { " or more" } else { "" }
    }

    /// What there is to say about the list of repairs as a whole.
    pub fn repairs_in_words(&self) -> String {
        let found = match self.repairs.len() {
            0 if self.all_tried => {
                return "No change to one given leaves exactly one solution.".into();
            }
            count => format!(
                "Found {} to one given that would leave exactly one solution",
                counted(count, "change")
            ),
        };
        found + if self.all_tried { "." } else { ", but there were too many to try them all." }
    }
}

pub fn differences([a, b]: &[Grid; 2]) -> CellSet {
    a.geometry().cells().iter().filter(|&cell| a[cell] != b[cell]).collect()
}

/// `None` if the budget runs out.
fn find_repairs(puzzle: &Puzzle, budget: &Budget, repairs: &mut Vec<Repair>) -> Option<()> {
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
        repairs.extend((without == Solutions::One).then_some(removal));
    }
    Some(())
}

/// One new given if that is enough; otherwise as many as it takes to single out the first solution.
fn settle(puzzle: &Puzzle, solutions: &[Grid; 2], budget: &Budget) -> Option<Repair> {
    for cell in differences(solutions) {
        for solution in solutions {
            let addition = Repair::new(puzzle, vec![(cell, solution[cell])]);
            if addition.solutions(budget)? == Solutions::One {
                return Some(addition);
            }
        }
    }
    let (wanted, mut repair) = (&solutions[0], Repair::new(puzzle, Vec::new()));
    while let Some(rival) =
        Verdict::of(&repair.puzzle.start(), budget)?.found.into_iter().find(|grid| grid != wanted)
    {
        let cell = differences(&[rival, wanted.clone()]).first()?;
        repair.changes.push((cell, wanted[cell]));
        repair = Repair::new(puzzle, repair.changes);
    }
    Some(repair)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Geometry;
    use crate::search::reference;
    use crate::testing::{random_puzzle, seeded, with_typo};

    #[test]
    fn the_repairs_are_exactly_those_that_trying_everything_finds() {
        let (geometry, mut rng) = (Geometry::new(2, 3).unwrap(), seeded(4));
        for _ in 0..25 {
            let givens = with_typo(&random_puzzle(geometry, &mut rng), &mut rng);
            let diagnosis =
                Diagnosis::of(&Puzzle::new(givens.clone()), &Cancel::default()).unwrap();
            let mut expected = Vec::new();
            for cell in givens.filled().iter().filter(|_| diagnosis.count != 1) {
                for digit in geometry.digits().iter().map(Some).chain([None]) {
                    let mut changed = givens.clone();
                    changed[cell] = digit;
                    expected.extend((reference::count(&changed, 2) == 1).then_some(changed));
                }
            }
            expected.sort_by_key(|changed| changed.filled() != givens.filled());
            assert_eq!(
                diagnosis.repairs.iter().map(|r| r.puzzle.givens.clone()).collect::<Vec<_>>(),
                expected
            );
            if let Finding::Ambiguous { settlement, .. } = diagnosis.finding {
                assert_eq!(reference::count(&settlement.unwrap().puzzle.givens, 2), 1);
            }
        }
    }
}
