//! What the failures of one kind have in common, and where that points. Each text first states what
//! was seen, and only then advises.

use itertools::Itertools;
use serde::Serialize;

use super::attempt::{Attempt, Symptom};
use super::handicap::{self, HOUSE_KINDS, Handicap};
use super::probes::{Goal, answers, has_several_solutions};
use crate::explain::{counted, list};
use crate::grid::{Board, Candidate, Cell, CellSet, DigitSet, Grid, HouseKind, Rules, Shape};
use crate::verify::{Assignment, Flaw};

/// Fewer failures may have anything in common by chance.
const FEWEST_ALIKE: usize = 2;

/// The part of a solver that a finding points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Suspect {
    Row,
    Column,
    Box,
    Digit,
    Undo,
    Singleton,
    Loop,
    Time,
    Crash,
    Output,
    Unknown,
}

impl Suspect {
    pub(super) fn of_house(kind: HouseKind) -> Self {
        match kind {
            HouseKind::Row => Self::Row,
            HouseKind::Column => Self::Column,
            _ => Self::Box,
        }
    }
}

pub struct Finding {
    pub suspect: Suspect,
    /// The smallest puzzle that shows it.
    pub attempt: Attempt,
    /// The pattern of the failures, and where to look.
    pub text: String,
    /// Whether the solver does the same whatever it is given, so that the puzzle is of no interest.
    pub ignores_puzzle: bool,
}

impl Finding {
    /// The cell that decides the puzzle, and the digit that the textbook's search wrongly tries there
    /// first. An answer that is no grid names no cell itself.
    pub fn wrong_guess(&self) -> Option<(Candidate, Candidate)> {
        let is_lost =
            self.suspect == Suspect::Undo && self.attempt.symptom != Some(Symptom::ChangedGiven);
        let mut board = Board::new(&self.attempt.probe.givens);
        for right in answers(board.grid()).into_iter().filter(|_| is_lost) {
            let first = board.marks(right.cell).first()?;
            if first != right.digit {
                return Some((Candidate::new(right.cell, first), right));
            }
            board.place(right);
        }
        None
    }
}

/// A suspect, and the evidence and advice that go with it.
pub(super) type Suspicion = (Suspect, String);

/// One finding for each way of failing. `stops_early` is whether the solver goes on when it is
/// given its own answer.
pub fn all(assignment: Assignment, attempts: &[Attempt], stops_early: bool) -> Vec<Finding> {
    let (passed, mut failed): (Vec<_>, Vec<_>) =
        attempts.iter().partition(|attempt| attempt.is_right());
    failed.sort_by_key(|attempt| {
        (attempt.symptom, attempt.probe.goal != Goal::Solve, attempt.probe.blanks())
    });
    let goes_past_dead_ends = goes_past_dead_ends(&failed);
    let finding = |alike: &[&Attempt]| {
        let (suspect, text) = match (alike[0].symptom?, assignment) {
            (Symptom::Repeated, _) => repeats(alike),
            (Symptom::Unfinished, Assignment::Singles) if stops_early => (
                Suspect::Loop,
                "Given its own answer as a puzzle, it fills more cells. So it knows the moves, but stops too soon. Go round again after any pass that fills a cell, by either method.".into(),
            ),
            (Symptom::Unfinished | Symptom::Denied, Assignment::Singles) => missed_singles(alike, &passed),
            (Symptom::WrongDigit, Assignment::Singles) => unfounded_digits(alike),
            (Symptom::Unfinished | Symptom::WrongDigit | Symptom::Silent, _) if goes_past_dead_ends => (
                Suspect::Loop,
                "It leaves empty only the cells in which no digit fits, and fills all the others. So it goes on past a dead end. Look at what you return when no digit fits a cell: it has to be failure, at once.".into(),
            ),
            (Symptom::Unfinished | Symptom::Denied | Symptom::WrongDigit, _) => lost_search(alike),
            (symptom, _) => mishap(symptom, assignment, alike, passed.len()),
        };
        Some(Finding { suspect, attempt: alike[0].clone(), text, ignores_puzzle: false })
    };
    let findings = failed.chunk_by(|a, b| a.symptom == b.symptom).filter_map(finding);
    // One fault often shows in several ways, of which some say more than others.
    let telling_first = findings.sorted_by_key(|finding| finding.suspect == Suspect::Unknown);
    telling_first.unique_by(|finding| finding.text.clone()).collect()
}

fn kinds(wanted: impl Fn(&HouseKind) -> bool, conjunction: &'static str) -> String {
    list(HOUSE_KINDS.into_iter().filter(wanted).map(HouseKind::plural), conjunction).plain()
}

/// Where these cells lie along their houses of this kind, if that is only part of the house.
fn place_in_house(kind: HouseKind, slots: &[usize]) -> Option<String> {
    let only = slots.iter().all_equal_value().ok();
    let is_always = |test: fn(usize) -> bool| slots.iter().copied().all(test);
    Some(match kind {
        HouseKind::Row | HouseKind::Column => {
            format!("in {} {}", kind.crossing().name(), only? + 1)
        }
        _ => match only {
            Some(at) => format!("in row {} and column {} of its box", at / 3 + 1, at % 3 + 1),
            None if slots.iter().map(|at| at / 3).all_equal() => {
                format!("in row {} of its box", slots.first()? / 3 + 1)
            }
            None if slots.iter().map(|at| at % 3).all_equal() => {
                format!("in column {} of its box", slots[0] % 3 + 1)
            }
            None if is_always(|at| at / 3 == 2 || at % 3 == 2) => {
                "in the last row or column of its box".into()
            }
            None if is_always(|at| at / 3 == 0 || at % 3 == 0) => {
                "in the first row or column of its box".into()
            }
            None => return None,
        },
    })
}

/// A digit that stands twice in a house shows which test let it through.
fn repeats(alike: &[&Attempt]) -> Suspicion {
    let rules = Rules::classic(Shape::USUAL);
    let (mut clashes, mut givens) = (Vec::new(), Vec::new());
    for attempt in alike {
        for clash in attempt.grid().into_iter().flat_map(Grid::clashes) {
            clashes.push(clash);
            givens.extend(clash.cells.into_iter().find(|&at| attempt.probe.givens[at].is_some()));
        }
    }
    let houses = clashes.iter().flat_map(|clash| rules.houses_holding(clash.cells));
    let counts = houses.counts_by(|house| house.kind);
    let digits: DigitSet = clashes.iter().map(|clash| clash.digit).collect();
    if let Some(digit) = digits.single().filter(|_| counts.len() > 1 && alike.len() > FEWEST_ALIKE)
    {
        let text = format!("The only digit that it ever repeats is {}.", digit.value());
        return (Suspect::Digit, text + " Look at how you test that one.");
    } else if counts.len() == HOUSE_KINDS.len() {
        let text = if givens.is_empty() {
            "It never repeats a given, only digits that it has placed itself. Look at what you update when you place a digit."
        } else {
            "It repeats digits in rows, columns and boxes alike. Look at how you combine those three tests, and whether every digit goes through them."
        };
        return (Suspect::Unknown, text.into());
    }
    let kind =
        HOUSE_KINDS.into_iter().max_by_key(|kind| counts.get(kind)).expect("there are three");
    let slot =
        |&cell: &Cell| rules.cells_in(rules.house_of(cell, kind)).iter().position(|it| it == cell);
    let slots = givens.iter().filter_map(slot).collect_vec();
    let place = place_in_house(kind, &slots)
        .filter(|_| counts.len() == 1 && slots.len() >= FEWEST_ALIKE)
        .map(|place| format!("The given that it overlooks is always {place}. "));
    let text = format!(
        "It repeats digits in {}, but never in {}. {}Look at how you test a cell's {}.",
        kinds(|kind| counts.contains_key(kind), "and"),
        kinds(|kind| !counts.contains_key(kind), "or"),
        place.unwrap_or_default(),
        kind.name(),
    );
    (Suspect::of_house(kind), text)
}

/// Finds an ability whose lack would leave the solver stuck everywhere that it was, and of those the
/// one that the fewest of its successes needed.
fn missed_singles(alike: &[&Attempt], passed: &[&Attempt]) -> Suspicion {
    let fails = |handicap, attempt: &Attempt| {
        !handicap::singles(&attempt.probe.givens, Some(handicap)).is_full()
    };
    let explains = |&handicap: &Handicap| {
        alike.iter().all(|attempt| match attempt.grid() {
            Some(stuck) => handicap::singles(stuck, Some(handicap)) == *stuck,
            None => fails(handicap, attempt),
        })
    };
    let solved = || passed.iter().filter(|attempt| attempt.probe.goal == Goal::Solve);
    let doubts = |&handicap: &Handicap| solved().filter(|it| fails(handicap, it)).count();
    let Some(handicap) = Handicap::of_singles().filter(explains).min_by_key(doubts) else {
        let text = "The moves that it misses have no method, house or digit in common. Look at how you work out a cell's candidates, and keep them up to date.";
        return (Suspect::Unknown, text.into());
    };
    let singleton = |which: String, advice: &str| {
        (Suspect::Singleton, format!("is a singleton{which}"), advice.into())
    };
    let sight = |kind: HouseKind, place: String| {
        let name = kind.name();
        let moves = format!("rests on a digit that a cell sees in its {name}{place}");
        (Suspect::of_house(kind), moves, format!("how you test a cell's {name}"))
    };
    let (suspect, moves, advice) = match handicap {
        Handicap::Blind(kind) => sight(kind, String::new()),
        Handicap::BlindAt(kind, at) => {
            sight(kind, format!(", {}", place_in_house(kind, &[at]).unwrap_or_default()))
        }
        Handicap::BlindInBox(line, at) => {
            sight(HouseKind::Box, format!(", in {} {} of that box", line.name(), at + 1))
        }
        Handicap::NoElimination => (
            Suspect::Unknown,
            "is a cell with one candidate".into(),
            "how you fill such a cell".into(),
        ),
        Handicap::NoSingletons => singleton(
            String::new(),
            "how you find a digit that fits only one cell of a row, column or box",
        ),
        Handicap::SingletonsOnlyIn(kind) => {
            singleton(format!(" in {}", kinds(|&it| it != kind, "or")), "how you search those")
        }
        Handicap::NoSingletonsIn(kind) => {
            singleton(format!(" in a {}", kind.name()), "how you search those")
        }
        Handicap::SkipsHouse(house) => {
            singleton(format!(" in {house}"), "where your search for singletons starts and ends")
        }
        Handicap::SkipsDigit(digit) => {
            singleton(format!(" of the digit {}", digit.value()), "which digits you search for")
        }
    };
    let when = match alike.iter().all(|attempt| attempt.grid().is_some()) {
        true => "Wherever it stops too soon, every move that is left",
        false => "Each puzzle that it fails comes to a point where every move",
    };
    (suspect, format!("{when} {moves}. Look at {advice}."))
}

/// A digit that a solver leaves out of the candidates makes another look like the only one.
fn unfounded_digits(alike: &[&Attempt]) -> Suspicion {
    let displaced = |attempt: &&Attempt| -> DigitSet {
        let wrong = attempt.flaws().iter().filter_map(|flaw| match flaw {
            Flaw::FitsNoSolution(at) => Some(at.cell),
            _ => None,
        });
        let (wrong, answers) = (CellSet::from_iter(wrong), answers(&attempt.probe.givens));
        answers.iter().filter(|right| wrong.contains(right.cell)).map(|right| right.digit).collect()
    };
    let common = alike.iter().map(displaced).reduce(|a, b| a & b).and_then(DigitSet::single);
    match common.filter(|_| alike.len() > FEWEST_ALIKE) {
        Some(digit) => (
            Suspect::Digit,
            format!("Each time that it fills a cell wrongly, one such cell should hold {}. Look at whether that digit is among your candidates.", digit.value()),
        ),
        None => (
            Suspect::Unknown,
            "It repeats no digit, but fills cells before they are certain. Look at how you count a cell's candidates, and a digit's places.".into(),
        ),
    }
}

/// A search that gives up at a dead end leaves other cells that could still be filled.
fn goes_past_dead_ends(failed: &[&Attempt]) -> bool {
    let guessing = failed.iter().filter(|attempt| attempt.probe.goal == Goal::Solve);
    let grids = guessing.filter_map(|attempt| attempt.grid()).map(Board::new).collect_vec();
    let is_dead = |board: &Board| board.empty().iter().all(|cell| board.marks(cell).is_empty());
    grids.len() > FEWEST_ALIKE && grids.iter().all(is_dead)
}

/// The search ends without a solution, although there is one.
fn lost_search(alike: &[&Attempt]) -> Suspicion {
    let (suspect, text) = if alike.iter().any(|attempt| attempt.probe.is_forced()) {
        (
            Suspect::Loop,
            "It fills any one empty cell, but not several, even where each has only one candidate. Look at how you go on to the next cell, and what you return.",
        )
    } else if alike.iter().all(|attempt| has_several_solutions(&attempt.probe.givens)) {
        (
            Suspect::Unknown,
            "It fails only where there are several solutions. Any one of them is an answer.",
        )
    } else {
        (
            Suspect::Undo,
            "It is right whenever every empty cell has one candidate, and gives up only where a guess can be wrong. Look at what happens after a dead end: the cell has to be emptied, and the next digit tried.",
        )
    };
    (suspect, text.into())
}

/// Failures that say little about Sudoku, but for the puzzles on which they happen.
fn mishap(
    symptom: Symptom,
    assignment: Assignment,
    alike: &[&Attempt],
    passed: usize,
) -> Suspicion {
    let goal = alike.iter().map(|attempt| attempt.probe.goal).all_equal_value().ok();
    let record = match goal {
        _ if passed == 0 => "That happens even with one empty cell.".into(),
        Some(Goal::Deny) => "That happens only where there is no solution.".into(),
        Some(Goal::Stop) => "That happens only where the singles run out.".into(),
        _ => format!("It was right on {}.", counted(passed, "other puzzle")),
    };
    let (suspect, advice) = match (symptom, assignment) {
        (Symptom::Crash, _) => {
            (Suspect::Crash, "Run it on this puzzle, and look at the line where it fails.")
        }
        (Symptom::TimedOut, _) if passed == 0 => (
            Suspect::Time,
            "Look for a loop that never ends. If it is only slow to start, raise --timeout.",
        ),
        (Symptom::TimedOut | Symptom::Flooded, Assignment::Singles) => (
            if symptom == Symptom::Flooded { Suspect::Output } else { Suspect::Time },
            "Look at when your loop ends: it has to stop after a pass that fills nothing.",
        ),
        (Symptom::TimedOut, _) => (
            Suspect::Time,
            "Look for a test that lets too many digits through, or a way to try the same digit again and again.",
        ),
        (Symptom::Flooded, _) => {
            (Suspect::Output, "Look for a loop that never ends, or print less.")
        }
        (Symptom::LeftChildren, _) => (Suspect::Time, "Wait for every process that you start."),
        (Symptom::ChangedGiven, Assignment::Backtracking) => (
            Suspect::Undo,
            "Look at which cells you write to, and which you empty after a dead end.",
        ),
        (Symptom::ChangedGiven, _) => {
            (Suspect::Unknown, "Look at which cells you write to: only empty ones may change.")
        }
        (Symptom::Silent, _) => {
            (Suspect::Output, "When the first call fails, print \"No solution found\".")
        }
        _ => (Suspect::Output, "Look at what you print when the work ends."),
    };
    (suspect, format!("{record} {advice}"))
}
