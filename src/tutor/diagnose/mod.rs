//! Why a puzzle has no solution or several, and which small changes would leave exactly one.

mod repair;

pub use repair::{Repair, differences};
use repair::{find_repairs, settle};

use crate::budget::{Budget, Cancel};
use crate::explain::counted;
use crate::grid::{Grid, Puzzle};
use crate::search::{self, Effort, Outcome};
use crate::tutor::position::unless_cancelled;
use crate::tutor::{Position, Walkthrough};

/// Solutions are counted up to here.
pub const COUNT_LIMIT: u64 = 1000;
/// Guesses allowed for the hunt for repairs. No 9×9 comes near it.
const REPAIR_WORK: u64 = 400_000;

/// What the number of solutions rests on.
pub enum Finding {
    /// There is exactly one solution.
    Proper,
    /// The steps that a contradiction depends on, if deduction reaches one.
    Impossible(Option<Walkthrough>),
    /// Two of the solutions, and new givens that would leave just one.
    Ambiguous { solutions: Box<[Grid; 2]>, settlement: Option<Box<Repair>> },
}

pub struct Diagnosis {
    /// The number of solutions, up to [`COUNT_LIMIT`].
    pub count: u64,
    pub effort: Effort,
    pub finding: Finding,
    /// The repairs that change or remove one given.
    pub repairs: Vec<Repair>,
    /// Whether there was work enough to try every repair.
    pub all_tried: bool,
}

impl Diagnosis {
    /// Counts the solutions, and looks for evidence and repairs. `None` if cancelled.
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

    /// The count in words, such as `two solutions`, or `1,000 solutions or more`.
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
