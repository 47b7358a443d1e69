//! What it points to if a solver fails with just one empty cell. Every cell is tried, so the failures
//! make a map.

use itertools::Itertools;

use super::attempt::{SolverAttempt, Symptom};
use super::finding::{SolverFinding, Suspect};
use super::probes::answers;
use crate::explain::list;
use crate::grid::{Candidate, HouseKind, Rules, Shape};

/// A pattern counts if chance would give it less often than this.
const LEAST_SURPRISE: f64 = 1.0 / 200.0;
/// The most cells that are named.
const MOST_NAMED: usize = 6;

/// Something about the empty cell that may decide whether the solver is right.
#[derive(Clone, Copy)]
enum Feature {
    House(HouseKind),
    Digit,
    /// Whether its row and its column have the same number.
    Diagonal,
}

/// Whole bands are rows too, but it is the boxes that have bands, so they come first.
const FEATURES: [Feature; 5] = [
    Feature::House(HouseKind::Box),
    Feature::House(HouseKind::Row),
    Feature::House(HouseKind::Column),
    Feature::Digit,
    Feature::Diagonal,
];

impl Feature {
    fn value(self, Candidate { cell, digit }: Candidate) -> usize {
        match self {
            Self::House(kind) => Rules::classic(Shape::USUAL).house_of(cell, kind).number() + 1,
            Self::Digit => digit.value(),
            Self::Diagonal => usize::from(cell.row() == cell.col()),
        }
    }

    fn condition(self, values: &[usize]) -> String {
        let any = list(values.iter().map(usize::to_string), "or").plain();
        match self {
            Self::House(kind) => format!("the empty cell is in {} {any}", kind.name()),
            Self::Digit => format!("the missing digit is {any}"),
            Self::Diagonal if values == [1] => {
                "the empty cell's row and column have the same number".into()
            }
            Self::Diagonal => "the empty cell's row and column have different numbers".into(),
        }
    }

    /// `wrong` are the values for which the solver always fails.
    fn advice(self, wrong: &[usize]) -> (Suspect, String) {
        match self {
            Self::House(kind)
                if kind != HouseKind::Box && matches!(wrong, [1] | [9] | [1, 9] | [8, 9]) =>
            {
                (
                    Suspect::of_house(kind),
                    format!("Look at where your loops over {}s start and end.", kind.name()),
                )
            }
            Self::House(kind) if kind != HouseKind::Box && wrong.len() == 1 => (
                Suspect::of_house(kind),
                format!("Look at what you do differently in that {}.", kind.name()),
            ),
            // No loop's bounds pick out lines in the middle, but working out a box from them does.
            Self::House(_) => (Suspect::Box, "Look at how you find a cell's box.".into()),
            Self::Digit => {
                (Suspect::Digit, "Look at which digits you try, and how you test one.".into())
            }
            Self::Diagonal => {
                (Suspect::Row, "Look for a row and a column that have changed places.".into())
            }
        }
    }
}

/// The values of a feature for which the solver is always right, and always wrong.
struct FeatureSplit {
    feature: Feature,
    right: Vec<usize>,
    wrong: Vec<usize>,
    /// The outcomes under every other value.
    mixed: Vec<bool>,
    /// How likely it is that as many failures, scattered at random, leave those values so pure.
    chance: f64,
}

impl FeatureSplit {
    fn by(feature: Feature, outcomes: &[(Candidate, bool)]) -> Self {
        let share =
            outcomes.iter().filter(|outcome| outcome.1).count() as f64 / outcomes.len() as f64;
        let groups = outcomes
            .iter()
            .map(|&(blank, is_right)| (feature.value(blank), is_right))
            .into_group_map();
        let mut split =
            Self { feature, right: Vec::new(), wrong: Vec::new(), mixed: Vec::new(), chance: 1.0 };
        for (value, group) in groups.into_iter().sorted() {
            let (values, each) = match group.iter().all_equal_value() {
                Ok(true) => (&mut split.right, share),
                Ok(false) => (&mut split.wrong, 1.0 - share),
                Err(_) => {
                    split.mixed.extend(group);
                    continue;
                }
            };
            values.push(value);
            split.chance *= each.powi(group.len() as i32);
        }
        split
    }

    fn sentence(&self, outcomes: &[(Candidate, bool)]) -> String {
        let tells_right = self.wrong.is_empty()
            || (!self.right.is_empty() && self.right.len() <= self.wrong.len());
        let (values, verdict, opposite) = if tells_right {
            (&self.right, "right", "wrong")
        } else {
            (&self.wrong, "wrong", "right")
        };
        let others =
            outcomes.iter().filter(|(blank, _)| !values.contains(&self.feature.value(*blank)));
        let (all, opposed) =
            (others.clone().count(), others.filter(|outcome| outcome.1 != tells_right).count());
        let rest = if self.mixed.is_empty() {
            "elsewhere".into()
        } else {
            format!("in {opposed} of the other {all} cells")
        };
        format!(
            "It is {verdict} whenever {}, and {opposite} {rest}.",
            self.feature.condition(values)
        )
    }
}

/// `None` if it is right with any one cell empty, or was stopped before each had been tried.
pub fn finding(attempts: &[SolverAttempt]) -> Option<SolverFinding> {
    let failures = attempts.iter().filter(|attempt| !attempt.is_right());
    let attempt = failures.clone().min_by_key(|attempt| attempt.symptom)?.clone();
    if attempts.len() < Rules::classic(Shape::USUAL).cells().len() {
        return None;
    }
    let blank = |attempt: &SolverAttempt| answers(&attempt.probe.givens)[0];
    let outcomes =
        attempts.iter().map(|attempt| (blank(attempt), attempt.is_right())).collect_vec();
    let failed = failures.map(|attempt| blank(attempt).cell).collect_vec();
    // Rounding must not decide between two features that split the cells alike.
    let splits = FEATURES.map(|feature| FeatureSplit::by(feature, &outcomes)).into_iter();
    let best = splits.min_by_key(|split| (split.chance.ln() * 100.0).round() as i64);
    let (suspect, text) = match best.filter(|split| split.chance < LEAST_SURPRISE) {
        _ if failed.len() == attempts.len() => everywhere(attempt.symptom?),
        Some(split) => {
            let (suspect, advice) = split.feature.advice(&split.wrong);
            (suspect, format!("{} {advice}", split.sentence(&outcomes)))
        }
        None if failed.len() <= MOST_NAMED => {
            let cells = list(failed, "or").plain();
            let text = format!(
                "It is right with any one cell empty, unless that is {cells}. Look at where your loop over the cells starts and ends."
            );
            (Suspect::Loop, text)
        }
        None => {
            let text = format!(
                "With one empty cell, it is wrong in {} of the 81 places, which share no row, column, box or digit. Look at which cells you compare a digit with.",
                failed.len()
            );
            (Suspect::Unknown, text)
        }
    };
    let suspect = if attempt.symptom == Some(Symptom::Crash) { Suspect::Crash } else { suspect };
    Some(SolverFinding { suspect, attempt, text })
}

fn everywhere(symptom: Symptom) -> (Suspect, String) {
    let (suspect, advice) = match symptom {
        Symptom::Crash | Symptom::Unreadable => (
            Suspect::Output,
            "Check that it reads nine rows of spaced digits and prints a grid. They come on standard input, or in a file if the command has {} for its name.",
        ),
        Symptom::ChangedGiven => {
            (Suspect::Output, "Look at how you read the grid, and how you print it.")
        }
        Symptom::Repeated => (Suspect::Unknown, "Look at how you test whether a digit fits."),
        _ => (
            Suspect::Unknown,
            "Check that it knows the blank, which --blank chooses, and that it prints the grid that it has filled.",
        ),
    };
    (suspect, format!("It fails wherever the one empty cell is. {advice}"))
}
