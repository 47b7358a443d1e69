//! A marked answer as text.

use itertools::Itertools;

use crate::explain::{Narrator, counted, list};
use crate::format::ReadError;
use crate::grid::{Candidate, Premise, Puzzle};
use crate::logic::Step;
use crate::solve::{Solutions, commentary};
use crate::verify::{Assessment, Assignment, Closing, Correctness, Flaw};

/// The most flaws of one kind that are spelled out for a lone answer.
const MOST_LISTED: usize = 5;
/// The most empty cells that are named.
const MOST_NAMED: usize = 3;

/// The grade and its reasons on one line, with one example of each kind.
pub fn line(name: &str, marked: &Assessment, puzzle: &Puzzle, solutions: Solutions) -> String {
    let brief = |kind: &Vec<String>| match kind.len() {
        1 => kind[0].clone(),
        all => format!("{} (and {} more)", kind[0], all - 1),
    };
    let reasons = reasons(marked, puzzle, solutions).iter().map(brief).join("; ");
    let colon = if reasons.is_empty() { "" } else { ": " };
    format!("{name}: {}{colon}{reasons}\n", marked.word())
}

/// The line of an answer that has no grade, with the cause but not the excerpt.
pub fn ungraded(name: &str, word: &str, error: &ReadError) -> String {
    format!("{name}: {word}: {}\n", error.without_source())
}

/// The grade, and under it a line for each reason.
pub fn in_full(name: &str, marked: &Assessment, puzzle: &Puzzle, solutions: Solutions) -> String {
    let mut text = format!("{name}: {}\n", marked.grade().name());
    for kind in reasons(marked, puzzle, solutions) {
        text.extend(kind.iter().take(MOST_LISTED).map(|reason| format!("  {reason}\n")));
        if kind.len() > MOST_LISTED {
            text += &format!("  and {} more like that\n", kind.len() - MOST_LISTED);
        }
    }
    text
}

/// Such as `12 answers: 9 correct, 2 wrong, 1 unreadable`, from the word for each mark.
pub fn total(words: &[&str]) -> String {
    let share = |kind: &str| {
        let count = words.iter().filter(|&&word| word == kind).count();
        (count > 0 || kind == "correct").then(|| format!("{count} {kind}"))
    };
    let kinds = ["correct", "wrong", "incomplete", "ambiguous", "unreadable"];
    format!("{} answers: {}\n", words.len(), kinds.into_iter().filter_map(share).join(", "))
}

/// One flaw in words.
pub fn flaw(flaw: Flaw, puzzle: &Puzzle) -> String {
    let show = |digit| puzzle.symbols.show(digit);
    match flaw {
        Flaw::WrongSize(size) => {
            format!("the grid is {size}, but the puzzle is {}", puzzle.shape())
        }
        Flaw::Solvable => "it says that there is no solution, but the puzzle has one".into(),
        Flaw::ChangedGiven { given: Candidate { cell, digit }, written } => match written {
            Some(written) => {
                format!("the given {} in {cell} became {}", show(digit), show(written))
            }
            None => format!("the given {} in {cell} is missing", show(digit)),
        },
        Flaw::Repeated(clash) => {
            commentary::clash(&mut Narrator::new(&puzzle.start(), puzzle.symbols), clash).plain()
        }
        Flaw::WrongSum { cage, total } => {
            format!("the cage at {} adds up to {total}, but its sum is {}", cage.first(), cage.sum)
        }
        Flaw::FitsNoSolution(Candidate { cell, digit }) => {
            format!("the {} in {cell} fits no solution", show(digit))
        }
        Flaw::Empty(cell) => format!("{cell} is empty"),
        Flaw::Missing => "the report has no answer to it".into(),
    }
}

/// The reasons for the grade, gathered by kind. No kind is empty.
fn reasons(marked: &Assessment, puzzle: &Puzzle, solutions: Solutions) -> Vec<Vec<String>> {
    let only_deduces = marked.assignment == Assignment::Singles;
    let Closing { has_given_up, has_crashed, last_words } = &marked.closing;
    let sole_reason = match (&marked.grid, marked.grade()) {
        _ if marked.is_stray => Some(stray(marked, puzzle)),
        _ if marked.is_missing() => Some(flaw(Flaw::Missing, puzzle)),
        (None, grade) if only_deduces && *has_given_up => Some(match grade {
            Correctness::Correct => "it rightly gives up, but shows no grid".into(),
            _ => "it gives up, but elimination and singletons solve the puzzle".into(),
        }),
        _ => None,
    };
    if let Some(reason) = sole_reason {
        return vec![vec![reason]];
    }
    let kinds =
        marked.flaws.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b));
    let in_words = |kind: &[Flaw]| match kind[0] {
        Flaw::Empty(_) => vec![cells_left(kind)],
        _ => kind.iter().map(|&one| flaw(one, puzzle)).collect(),
    };
    let mut reasons = kinds.map(in_words).collect_vec();
    let grid = marked.grid.as_ref();
    let is_incomplete = marked.grade() == Correctness::Incomplete;
    let is_untouched = is_incomplete && grid == Some(&puzzle.givens);
    if is_untouched {
        reasons = vec![vec!["it only repeats the puzzle".into()]];
    }
    if is_incomplete && *has_crashed {
        reasons.push(vec!["the solver crashed".into()]);
    }
    if is_untouched || (is_incomplete && *has_crashed) {
        reasons.extend(last_words.iter().map(|words| vec![format!("its last line is {words:?}")]));
    }
    // A solver that was to search, and placed nothing, has no use for advice on singles.
    let is_advised = only_deduces || !is_untouched;
    let is_unfinished = grid.is_some_and(|grid| grid.filled() != grid.shape().cells());
    let remark = match (marked.grade(), solutions) {
        (Correctness::Correct, _) if is_unfinished => {
            Some("it stops where elimination and singletons do")
        }
        (Correctness::Correct, Solutions::Several) => Some("it is one of several solutions"),
        (_, Solutions::None) => Some("the puzzle has no solution"),
        (Correctness::Incomplete, _) if is_advised && marked.missed.is_empty() => Some(
            "neither elimination nor a singleton applies, so those two methods rightly stop here",
        ),
        _ => None,
    };
    let methods = marked.missed.chunk_by(|a, b| a.technique.id == b.technique.id);
    for method in methods.filter(|_| is_advised) {
        reasons.push(method.iter().filter_map(|step| missed_single(step, puzzle)).collect());
    }
    reasons.extend(remark.map(|remark| vec![remark.into()]));
    reasons.retain(|kind| !kind.is_empty());
    reasons
}

/// How a grid is unlike the puzzle. A given that is only blank has not been changed.
fn stray(marked: &Assessment, puzzle: &Puzzle) -> String {
    let count = |is_kind: fn(&&Flaw) -> bool| marked.flaws.iter().filter(is_kind).count();
    let changed = count(|flaw| matches!(flaw, Flaw::ChangedGiven { written: Some(_), .. }));
    let blank = count(|flaw| matches!(flaw, Flaw::ChangedGiven { written: None, .. }));
    let missed = count(|flaw| matches!(flaw, Flaw::WrongSum { .. }));
    let (givens, sums) = (puzzle.givens.filled().len(), puzzle.rules().cages().count());
    let faults = [
        (changed > 0).then(|| format!("changes {changed} of the {givens} givens")),
        (blank > 0).then(|| match changed {
            0 => format!("leaves {blank} of the {givens} givens blank"),
            _ => format!("leaves {blank} blank"),
        }),
        (missed > 0).then(|| format!("misses {missed} of the {sums} sums")),
    ];
    let guess = if changed + missed > 0 { ", so it may answer another puzzle" } else { "" };
    format!("it {}{guess}", faults.into_iter().flatten().join(" and "))
}

fn cells_left(flaws: &[Flaw]) -> String {
    let cells = flaws.iter().filter_map(|flaw| match flaw {
        Flaw::Empty(cell) => Some(*cell),
        _ => None,
    });
    let left = format!("{} left", counted(flaws.len(), "cell"));
    if flaws.len() > MOST_NAMED { left } else { format!("{left} ({})", list(cells, "and").plain()) }
}

pub fn missed_single(step: &Step, puzzle: &Puzzle) -> Option<String> {
    let Candidate { cell, digit } = step.conclusion.placed()?;
    let digit = puzzle.symbols.show(digit);
    Some(match step.premises.first()? {
        Premise::Cell(_) => format!("elimination still applies: {cell} can only be {digit}"),
        Premise::House(house, _) => {
            format!("a singleton still applies: in {house}, {digit} fits only in {cell}")
        }
    })
}
