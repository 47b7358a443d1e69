//! What it points to if a solver fails with just one empty cell. A full grid shows whether it reads
//! the puzzle at all. Then every cell is tried, so the failures make a map.

use std::io;

use itertools::Itertools;

use super::attempt::{Attempt, Examiner, Symptom};
use super::finding::{Finding, Suspect, Suspicion};
use super::probes::{self, answers};
use crate::explain::list;
use crate::grid::{Candidate, HouseKind, Rules, Shape};

/// A pattern counts if chance would give it less often than this.
const LEAST_SURPRISE: f64 = 1.0 / 200.0;
/// The most cells that are named.
const MOST_NAMED: usize = 6;
const HOW_IT_COMES: &str = "The puzzle comes on standard input, or in a file if the command has {} in place of the file's name.";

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
    fn advice(self, wrong: &[usize]) -> Suspicion {
        let is_at_ends = matches!(wrong, [1] | [9] | [1, 9] | [8, 9]);
        match self {
            Self::House(kind) if kind != HouseKind::Box && (is_at_ends || wrong.len() == 1) => {
                let advice = match is_at_ends {
                    true => {
                        format!("Look at where your loops over {}s start and end.", kind.name())
                    }
                    false => format!("Look at what you do differently in that {}.", kind.name()),
                };
                (Suspect::of_house(kind), advice)
            }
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
struct Split {
    feature: Feature,
    right: Vec<usize>,
    wrong: Vec<usize>,
    /// How likely it is that as many failures, scattered at random, leave those values so pure.
    chance: f64,
}

impl Split {
    fn by(feature: Feature, outcomes: &[(Candidate, bool)]) -> Self {
        let share =
            outcomes.iter().filter(|outcome| outcome.1).count() as f64 / outcomes.len() as f64;
        let values = outcomes.iter().map(|&(blank, is_right)| (feature.value(blank), is_right));
        let mut split = Self { feature, right: Vec::new(), wrong: Vec::new(), chance: 1.0 };
        for (value, group) in values.into_group_map().into_iter().sorted() {
            let (values, each) = match group.iter().all_equal_value() {
                Ok(true) => (&mut split.right, share),
                Ok(false) => (&mut split.wrong, 1.0 - share),
                Err(_) => continue,
            };
            values.push(value);
            split.chance *= each.powi(group.len() as i32);
        }
        split
    }

    fn sentence(&self, outcomes: &[(Candidate, bool)]) -> String {
        let tells_right = self.wrong.is_empty()
            || (!self.right.is_empty() && self.right.len() <= self.wrong.len());
        let (values, verdict, opposite) = match tells_right {
            true => (&self.right, "right", "wrong"),
            false => (&self.wrong, "wrong", "right"),
        };
        let others =
            outcomes.iter().filter(|(blank, _)| !values.contains(&self.feature.value(*blank)));
        let (all, opposed) =
            (others.clone().count(), others.filter(|outcome| outcome.1 != tells_right).count());
        let rest = match opposed == all {
            true => "elsewhere".into(),
            false => format!("in {opposed} of the other {all} cells"),
        };
        let condition = self.feature.condition(values);
        format!("It is {verdict} whenever {condition}, and {opposite} {rest}.")
    }
}

/// Goes on from the `forced` attempts, some of which have failed, and adds its own to them. `None` if
/// the solver is right with any one cell empty, or has had to be stopped.
pub fn examine(examiner: &mut Examiner, forced: &mut Vec<Attempt>) -> io::Result<Option<Finding>> {
    let Some(full) = examiner.try_all([probes::full()])?.pop() else { return Ok(None) };
    let finding = match whatever_the_puzzle(forced, &full) {
        Some(finding) => Some(finding),
        None => {
            let singly = examiner.try_all(probes::one_blank())?;
            forced.extend(singly.iter().cloned());
            with_one_blank(&singly, &full)
        }
    };
    forced.push(full);
    Ok(finding)
}

/// The faults that show even on a full grid, where there is nothing to solve.
fn whatever_the_puzzle(forced: &[Attempt], full: &Attempt) -> Option<Finding> {
    let all = || forced.iter().chain([full]);
    let symptom = full.symptom.filter(|_| !forced.iter().any(Attempt::is_right))?;
    // The time that it took may be printed too, so the same grid is enough.
    let is_same = all().map(|attempt| &attempt.execution.output).all_equal()
        || (full.grid().is_some() && all().map(Attempt::grid).all_equal());
    let is_mute = is_same && full.execution.output.trim().is_empty();
    let (suspect, text) = match symptom {
        Symptom::Denied => (
            Suspect::Loop,
            "It denies even a grid that is full and right. If it reads that grid as it should, look at what you return when no cell is empty: it has to be success.",
        ),
        Symptom::Crash if is_mute => (
            Suspect::Crash,
            "Whatever the puzzle, it ends with an error before it prints anything.",
        ),
        _ if is_mute => (Suspect::Output, "Whatever the puzzle, it prints nothing."),
        _ if is_same => (
            Suspect::Output,
            "It prints the same for different puzzles, so it is not reading the one that it is given.",
        ),
        _ => return None,
    };
    // One that denies every puzzle in the same words may be reading a file of its own.
    let text = if is_same { format!("{text} {HOW_IT_COMES}") } else { text.into() };
    Some(Finding {
        suspect,
        attempt: forced[0].clone(),
        text,
        ignores_puzzle: suspect != Suspect::Loop,
    })
}

fn with_one_blank(attempts: &[Attempt], full: &Attempt) -> Option<Finding> {
    let failures = attempts.iter().filter(|attempt| !attempt.is_right());
    let attempt = failures.clone().min_by_key(|attempt| attempt.symptom)?.clone();
    if attempts.len() < Rules::classic(Shape::USUAL).cells().len() {
        return None;
    }
    let blank = |attempt: &Attempt| answers(&attempt.probe.givens)[0];
    let outcomes =
        attempts.iter().map(|attempt| (blank(attempt), attempt.is_right())).collect_vec();
    let failed = failures.map(|attempt| blank(attempt).cell).collect_vec();
    // Rounding must not decide between two features that split the cells alike.
    let splits = FEATURES.map(|feature| Split::by(feature, &outcomes)).into_iter();
    let best = splits.min_by_key(|split| (split.chance.ln() * 100.0).round() as i64);
    let (suspect, text) = match best.filter(|split| split.chance < LEAST_SURPRISE) {
        _ if failed.len() == attempts.len() => everywhere(attempt.symptom?, full),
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
    Some(Finding { suspect, attempt, text, ignores_puzzle: false })
}

fn everywhere(symptom: Symptom, full: &Attempt) -> Suspicion {
    let (suspect, advice) = match symptom {
        Symptom::Crash if full.is_right() => (
            Suspect::Crash,
            "It is right on a full grid, so check that it knows the blank, which --blank chooses, and then the line where it fails.",
        ),
        Symptom::Crash | Symptom::Unreadable => (
            Suspect::Output,
            &*format!(
                "Check that it reads nine rows of spaced digits and prints a grid. {HOW_IT_COMES}"
            ),
        ),
        Symptom::ChangedGiven => {
            (Suspect::Output, "Look at how you read the grid, and how you print it.")
        }
        Symptom::Repeated => (Suspect::Unknown, "Look at how you test whether a digit fits."),
        _ => (
            Suspect::Unknown,
            "Check that it knows the blank, which --blank chooses, that some digit passes your tests, and that the last digit is not taken out again before you print.",
        ),
    };
    (suspect, format!("It fails wherever the one empty cell is. {advice}"))
}
