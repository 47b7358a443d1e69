//! What `examine` found, as text.

use itertools::Itertools;

use super::{assessment, text};
use crate::examine::{Attempt, Examination, Execution, Exit, Finding, Symptom};
use crate::explain::counted;
use crate::format::clean;
use crate::grid::{Board, Puzzle, Symbols};
use crate::verify::{Assignment, Flaw};

const WIDTH: usize = 80;
/// Enough for a grid in a frame, and a line about it.
const LAST_LINES: usize = 14;
const LAST_ERROR_LINES: usize = 8;
const LONGEST_LINE: usize = 120;

/// The first finding in full, and the others in brief.
pub fn text(examination: &Examination) -> String {
    let Examination { assignment, tried, findings, .. } = examination;
    let Some((first, others)) = findings.split_first() else {
        return format!("Your solver is right on all {tried} puzzles.\n");
    };
    let Attempt { probe, execution: Execution { output, errors, .. }, .. } = &first.attempt;
    let printed = ending("It printed", output, LAST_LINES);
    let errors = ending("Its error output was", errors, LAST_ERROR_LINES);
    if first.ignores_puzzle {
        return printed.into_iter().chain(errors).chain([wrapped(&first.text)]).join("\n");
    }
    let blanks = counted(probe.blanks(), "empty cell");
    let mut parts = vec![
        format!("Your solver fails on this puzzle, which has {blanks}:\n"),
        text::grid(&Board::new(&probe.givens), Symbols::Standard),
        printed.unwrap_or("It printed nothing.\n".into()),
    ];
    parts.extend(errors);
    parts.extend([fault(first), first.text.clone()].map(|words| wrapped(&words)));
    let watch = |finding| format!("  {}\n", watch_command(finding, *assignment));
    parts.push(format!("To watch the algorithm on this puzzle:\n{}", watch(first)));
    let brief = |finding| wrapped(&format!("Also: {}", in_words(finding))) + &watch(finding);
    parts.extend(others.iter().map(brief));
    parts.join("\n")
}

/// What went wrong on the finding's puzzle, and what the failures point to.
pub fn in_words(finding: &Finding) -> String {
    match finding.ignores_puzzle {
        true => finding.text.clone(),
        false => format!("{} {}", fault(finding), finding.text),
    }
}

pub fn watch_command(finding: &Finding, assignment: Assignment) -> String {
    format!("sudoku-tutor --watch {} {}", assignment.name(), finding.attempt.probe.givens.line())
}

fn wrapped(words: &str) -> String {
    textwrap::fill(words, WIDTH) + "\n"
}

/// The cell and the rule at stake.
fn fault(finding: &Finding) -> String {
    use Symptom::{ChangedGiven, Crash, Denied, Silent};
    let Attempt { probe, execution, marked, symptom } = &finding.attempt;
    let puzzle = Puzzle::new(probe.givens.clone());
    let mut faults = vec![match (&execution.exit, *symptom, marked) {
        (Exit::TimedOut(limit), ..) => format!("it was stopped after {} s", limit.as_secs_f64()),
        (Exit::Flooded, ..) => "it was stopped after printing 4 MB".into(),
        (Exit::LeftChildren, ..) => "it left processes running, which were stopped".into(),
        (Exit::Killed(cause), ..) => format!("it crashed ({cause})"),
        (Exit::Failure(code), Some(Crash), _) => format!("it failed with exit status {code}"),
        (_, Some(Silent), _) => "this puzzle has no solution, and it does not say so".into(),
        (_, Some(Denied), Err(_)) => "it gives no solution, but the puzzle has one".into(),
        (.., Err(error)) => format!("its output cannot be marked: {}", error.without_source()),
        (.., Ok(marked)) => match marked.flaws.first() {
            Some(Flaw::Empty(_)) | None => {
                let empty = marked.flaws.iter().filter(|flaw| matches!(flaw, Flaw::Empty(_)));
                format!("it leaves {} empty", counted(empty.count(), "cell"))
            }
            Some(&flaw) => assessment::flaw(flaw, &puzzle),
        },
    }];
    let board = puzzle.start();
    let is_at_stake = marked.is_ok() && *symptom != Some(ChangedGiven);
    if let Some(cell) = board.empty().single().filter(|_| is_at_stake)
        && let Some(digit) = board.marks(cell).single()
    {
        faults.push(format!(
            "the cell {cell} has to be {}, the one digit that its row, column and box lack",
            digit.value()
        ));
    } else if let Some((tried, right)) = finding.wrong_guess() {
        let (cell, tried, right) = (right.cell, tried.digit.value(), right.digit.value());
        faults.push(format!(
            "a {tried} fits in {cell} at first, but leads to a dead end: the cell holds {right}"
        ));
    } else if let Ok(marked) = marked {
        let missed = marked.missed.first().filter(|_| !matches!(symptom, Some(Crash | Silent)));
        faults.extend(missed.and_then(|step| assessment::missed_single(step, &puzzle)));
    }
    faults.iter().map(|fault| sentence(fault)).join(" ")
}

/// Cells' names keep their small letter.
fn sentence(clause: &str) -> String {
    let is_cell = clause[1..].starts_with(|c: char| c.is_ascii_digit());
    let first = if is_cell { clause[..1].into() } else { clause[..1].to_uppercase() };
    format!("{first}{}.", clause[1..].trim_end_matches('.'))
}

/// The last lines of an output under a heading, or `None` if it is empty.
fn ending(heading: &str, output: &str, most: usize) -> Option<String> {
    let shown = |line: &str| {
        let plain = anstream::adapter::strip_str(line).to_string().replace('\t', " ");
        let cut: String = clean(&plain).chars().take(LONGEST_LINE).collect();
        format!("  {cut}").trim_end().to_owned()
    };
    let mut lines = output.trim_end().lines().rev().take(most + 1).collect_vec();
    let is_cut = lines.len() > most;
    lines.truncate(most);
    let text = lines.iter().rev().map(|line| shown(line)).join("\n");
    (!lines.is_empty())
        .then(|| format!("{heading}{}:\n{text}\n", if is_cut { ", at the end" } else { "" }))
}
