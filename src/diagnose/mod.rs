//! Why a puzzle has no solution or several, and which small changes would leave exactly one.

mod hunt;
mod other_rules;
mod repair;
#[cfg(test)]
mod tests;
mod total;

pub use hunt::differences;
pub use other_rules::{OtherRules, variant_remark};
pub use repair::Repair;
pub use total::Total;

use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::explain::counted;
use crate::grid::{CellSet, Grid, Puzzle, Rule, Shape};
use crate::search::{self, Effort, Outcome, Watcher};
use crate::solve::{Position, Solutions, Walkthrough};

/// Solutions are counted up to here.
pub const COUNT_LIMIT: u64 = 1000;
/// Guesses allowed for each hunt for repairs. No classic 9×9 comes near it.
const REPAIR_WORK: u64 = 400_000;
/// The same for sums. The hardest killers need many guesses, but they are cheap.
const SUM_WORK: u64 = 2_000_000;

/// What the number of solutions rests on.
pub enum Evidence {
    /// There is exactly one solution.
    Proper,
    /// The steps that a contradiction depends on, if deduction reaches one.
    Impossible(Option<Walkthrough>),
    /// The cages cover the grid, but their sums do not come to its total.
    WrongTotal(Total),
    /// Two of the solutions, and new givens that would leave just one.
    Ambiguous { solutions: Box<[Grid; 2]>, settlement: Option<Box<Repair>> },
}

pub struct Diagnosis {
    /// The number of solutions, up to [`COUNT_LIMIT`].
    pub count: u64,
    pub effort: Effort,
    pub finding: Evidence,
    /// They are likelier than any repair.
    pub other_rules: Option<OtherRules>,
    /// The repairs of one given, one sum or two swapped sums, the likeliest first.
    pub repairs: Vec<Repair>,
    /// Whether there was work enough to try every repair.
    pub all_tried: bool,
    givens: Grid,
}

/// Counts the solutions, which is the quick part of a diagnosis. `None` if it is cancelled or the
/// search gives up.
pub fn count(puzzle: &Puzzle, cancel: &Cancel, watcher: Watcher) -> Option<Outcome> {
    search::solve_watched(&puzzle.start(), COUNT_LIMIT, &Budget::until(cancel), watcher)
}

/// A count in words, such as `two solutions`, or `1,000 solutions or more`.
pub fn count_in_words(count: u64) -> String {
    match count {
        0 => Solutions::None.to_string(),
        COUNT_LIMIT => counted(count, "solution") + " or more",
        _ => counted(count, "solution"),
    }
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
            all_tried &= hunt::sums(puzzle, &Budget::new(SUM_WORK, cancel), &mut repairs).is_some();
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
            Err(_) => Total::if_wrong(puzzle.rules()).map_or_else(
                || Evidence::Impossible(disproof(puzzle, cancel)),
                Evidence::WrongTotal,
            ),
        };
        let other_rules = OtherRules::of(puzzle, Solutions::counted(count), cancel);
        let givens = puzzle.givens.clone();
        let diagnosis = Self { count, effort, finding, other_rules, repairs, all_tried, givens };
        unless_cancelled(diagnosis, cancel)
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

    /// What else may have been miscopied. A variant without its rules can be "repaired" by chance,
    /// so that is asked even where there are repairs.
    pub fn doubt(&self) -> Option<&'static str> {
        let rules = self.givens.rules();
        if rules.has(Rule::Jigsaw) {
            Some("Are the regions drawn as in the original?")
        } else if other_rules::clashes_in_line(&self.givens) {
            None
        } else if rules.has(Rule::Killer) {
            self.repairs.is_empty().then_some("Are the cages drawn as in the original?")
        } else {
            let is_bare = rules.as_classic().is_some() && self.other_rules.is_none();
            is_bare.then_some("Could it be a variant, such as a jigsaw or a killer?")
        }
    }

    /// What there is to say about the list of repairs as a whole.
    pub fn repairs_in_words(&self) -> String {
        let found = match self.repairs.len() {
            0 if self.all_tried && self.givens.rules().has(Rule::Killer) => {
                "No change of one sum or given, and no swap of two sums, leaves exactly one solution.".into()
            }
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
