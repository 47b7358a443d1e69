//! Why a puzzle has no solution or several, and which small changes would leave exactly one.

mod hunt;
mod repair;

pub use hunt::differences;
pub use repair::Repair;

use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::explain::counted;
use crate::grid::{CellSet, Grid, Puzzle, Shape};
use crate::search::{self, Effort, Outcome, Watcher};
use crate::solve::{Position, Walkthrough};

/// Solutions are counted up to here.
pub const COUNT_LIMIT: u64 = 1000;
/// Guesses allowed for each hunt for repairs. No 9×9 comes near it.
const REPAIR_WORK: u64 = 400_000;

/// What the number of solutions rests on.
pub enum Evidence {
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
    pub finding: Evidence,
    /// The repairs that add, change or remove one given, the likeliest first.
    pub repairs: Vec<Repair>,
    /// Whether there was work enough to try every repair.
    pub all_tried: bool,
}

/// Counts the solutions, which is the quick part of a diagnosis. `None` if it is cancelled or the
/// search gives up.
pub fn count(puzzle: &Puzzle, cancel: &Cancel, watcher: Watcher) -> Option<Outcome> {
    search::solve_watched(&puzzle.start(), COUNT_LIMIT, &Budget::until(cancel), watcher)
}

/// A count in words, such as `two solutions`, or `1,000 solutions or more`.
pub fn count_in_words(count: u64) -> String {
    counted(count, "solution") + if count == COUNT_LIMIT { " or more" } else { "" }
}

/// What to say about a count that suggests other rules. A file seldom shows that it has them.
pub fn variant_remark(count: u64) -> Option<String> {
    let solutions = match count {
        0 => "no solution",
        COUNT_LIMIT.. => "very many solutions",
        _ => return None,
    };
    Some(format!(
        "a puzzle with {solutions} may be a variant with other rules, such as jigsaw or killer"
    ))
}

impl Diagnosis {
    /// Looks for the evidence and the repairs that go with a [`count`]. `None` if cancelled.
    pub fn of(puzzle: &Puzzle, outcome: Outcome, cancel: &Cancel) -> Option<Self> {
        let Outcome { count, effort, solutions } = outcome;
        let budget = || Budget::new(REPAIR_WORK, cancel);
        let mut repairs = Vec::new();
        let mut all_tried = true;
        if count > 1 {
            all_tried &= hunt::additions(puzzle, &budget(), &mut repairs).is_some();
        }
        if count != 1 {
            all_tried &= hunt::corrections(puzzle, &budget(), &mut repairs).is_some();
        }
        // A digit left out is likelier than a misread one, and that than one that was never there.
        repairs.sort_by_key(|repair| (!repair.restores_symmetry(), repair.is_removal()));
        let finding = match <Box<[Grid; 2]>>::try_from(solutions) {
            Ok(solutions) => {
                let single = repairs.iter().find(|repair| repair.is_addition()).cloned();
                let settlement =
                    single.or_else(|| hunt::settlement(puzzle, &solutions[0], &budget()));
                Evidence::Ambiguous { solutions, settlement: settlement.map(Box::new) }
            }
            Err(_) if count == 1 => Evidence::Proper,
            Err(_) => Evidence::Impossible(disproof(puzzle, cancel)),
        };
        unless_cancelled(Self { count, effort, finding, repairs, all_tried }, cancel)
    }

    /// The givens that settle the puzzle, where no single one will do.
    pub fn long_settlement(&self) -> Option<&Repair> {
        let Evidence::Ambiguous { settlement, .. } = &self.finding else { return None };
        settlement.as_deref().filter(|_| !self.repairs.iter().any(Repair::is_addition))
    }

    /// The cells in which some repair finds the slip.
    pub fn suspects(&self) -> CellSet {
        self.repairs.iter().flat_map(Repair::cells).collect()
    }

    /// What there is to say about the list of repairs as a whole.
    pub fn repairs_in_words(&self) -> String {
        let found = match self.repairs.len() {
            0 if self.all_tried => {
                "Adding, changing or removing one given is not enough to leave exactly one solution.".into()
            }
            0 => return "No repair turned up, but there were too many to try them all.".into(),
            1 => "One repair leaves exactly one solution.".into(),
            count => format!(
                "Any one of {} is enough to leave exactly one solution.",
                counted(count, "repair")
            ),
        };
        found + if self.all_tried { "" } else { " There were too many to try them all." }
    }
}

/// On a large grid, a proof that takes long to find would be too long to follow.
fn disproof(puzzle: &Puzzle, cancel: &Cancel) -> Option<Walkthrough> {
    let start = Position::new(puzzle.clone());
    let is_large = puzzle.shape().side() > Shape::USUAL.side();
    if is_large { start.quick_disproof(cancel) } else { start.disproof(cancel) }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::grid::{Cell, Digit, Rules};
    use crate::search::reference;
    use crate::testing::{random_puzzle, seeded, with_typo};

    fn diagnose(givens: &Grid) -> Diagnosis {
        let puzzle = Puzzle::new(givens.clone());
        let outcome = count(&puzzle, &Cancel::default(), &|_| {}).unwrap();
        Diagnosis::of(&puzzle, outcome, &Cancel::default()).unwrap()
    }

    #[test]
    fn the_repairs_are_exactly_those_that_trying_everything_finds() {
        let shape = Shape::new(2, 3).unwrap();
        let mut rng = seeded(4);
        for round in 0..30 {
            let mut givens = random_puzzle(shape, &mut rng);
            if round % 3 > 0 {
                givens = with_typo(&givens, &mut rng);
            }
            for cell in givens.filled().iter().take(usize::from(round % 3 < 2)) {
                givens[cell] = None;
            }
            let diagnosis = diagnose(&givens);
            let mut expected = Vec::new();
            for cell in shape.cells().iter().filter(|_| diagnosis.count != 1) {
                for digit in shape.digits().iter().map(Some).chain([None]) {
                    let mut changed = givens.clone();
                    changed[cell] = digit;
                    expected.extend((reference::count(&changed, 2) == 1).then(|| changed.line()));
                }
            }
            let found = diagnosis.repairs.iter().map(Repair::line);
            assert_eq!(found.sorted().collect_vec(), expected.into_iter().sorted().collect_vec());
            if let Evidence::Ambiguous { settlement, .. } = diagnosis.finding {
                assert_eq!(reference::count(&settlement.unwrap().puzzle.givens, 2), 1);
            }
        }
    }

    #[test]
    fn the_given_that_restores_symmetry_comes_first() {
        let line =
            "..9.......2.4.8.3.5..9.6.843..5926....2.8.5....5164..773.8.1..2.4.7.3.5.......1..";
        let value = |c: char| Digit::new(c.to_digit(10)? as usize);
        let whole = Grid::from_values(Rules::classic(Shape::USUAL), line.chars().map(value));
        let mut improper = 0;
        for cell in whole.filled().iter().filter(|&cell| cell != Cell::new(4, 4)) {
            let mut givens = whole.clone();
            givens[cell] = None;
            let diagnosis = diagnose(&givens);
            if diagnosis.count > 1 {
                improper += 1;
                assert!(diagnosis.repairs.iter().any(|repair| repair.line() == line));
                assert_eq!(diagnosis.repairs[0].cells(), cell.into());
                assert!(diagnosis.long_settlement().is_none());
            }
        }
        assert!(improper > 0);
    }
}
