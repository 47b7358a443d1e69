//! What `examine` found, as text.

use itertools::Itertools;

use super::{assessment, text};
use crate::examine::{Examination, Execution, ProgramExit, SolverAttempt, SolverFinding, Symptom};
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
    let Examination { assignment, tried, failed, findings } = examination;
    let Some((first, others)) = findings.split_first() else {
        return format!("Your solver is right on all {tried} puzzles.\n");
    };
    let givens = &first.attempt.probe.givens;
    let Execution { output, errors, .. } = &first.attempt.execution;
    let blanks = counted(first.attempt.probe.blanks(), "empty cell");
    let mut parts = vec![
        format!(
            "Your solver fails {failed} of {}. This one has {blanks}:\n",
            counted(*tried, "puzzle")
        ),
        text::grid(&Board::new(givens), Symbols::Standard),
        ending("It printed", output, LAST_LINES).unwrap_or("It printed nothing.\n".into()),
    ];
    parts.extend(ending("Its error output was", errors, LAST_ERROR_LINES));
    parts.extend([fault(first), first.text.clone()].map(|words| wrapped(&words)));
    parts.push(format!(
        "To watch the algorithm on this puzzle:\n  {}\n",
        watch_command(first, *assignment)
    ));
    let brief = |finding| {
        wrapped(&format!("Also: {}", in_words(finding)))
            + &format!("  {}\n", watch_command(finding, *assignment))
    };
    parts.extend(others.iter().map(brief));
    parts.join("\n")
}

/// What went wrong on the finding's puzzle, and what the failures point to.
pub fn in_words(finding: &SolverFinding) -> String {
    format!("{} {}", fault(finding), finding.text)
}

pub fn watch_command(finding: &SolverFinding, assignment: Assignment) -> String {
    format!("sudoku-tutor --watch {} {}", assignment.name(), finding.attempt.probe.givens.line())
}

fn wrapped(words: &str) -> String {
    textwrap::fill(words, WIDTH) + "\n"
}

/// The cell and the rule at stake.
fn fault(finding: &SolverFinding) -> String {
    let SolverAttempt { probe, execution, marked, symptom } = &finding.attempt;
    let puzzle = Puzzle::new(probe.givens.clone());
    let mut faults = match (&execution.exit, marked) {
        (ProgramExit::TimedOut(limit), _) => {
            vec![format!("it was stopped after {} s", limit.as_secs_f64())]
        }
        (ProgramExit::Flooded, _) => vec!["it was stopped after printing 4 MB".into()],
        (ProgramExit::LeftChildren, _) => {
            vec!["it left processes running, which were stopped".into()]
        }
        (ProgramExit::Killed(cause), _) => vec![format!("it crashed ({cause})")],
        (ProgramExit::Failure(code), _) if *symptom == Some(Symptom::Crash) => {
            vec![format!("it failed with exit status {code}")]
        }
        _ if *symptom == Some(Symptom::Silent) => {
            vec!["this puzzle has no solution, and it does not say so".into()]
        }
        (_, Err(_)) if *symptom == Some(Symptom::Denied) => {
            vec!["it gives no solution, but the puzzle has one".into()]
        }
        (_, Err(error)) => vec![format!("its output cannot be marked: {}", error.without_source())],
        (_, Ok(marked)) => {
            let empty = marked.flaws.iter().filter(|flaw| matches!(flaw, Flaw::Empty(_))).count();
            let gravest = match marked.flaws.first() {
                Some(Flaw::Empty(_)) | None => {
                    format!("it leaves {} empty", counted(empty, "cell"))
                }
                Some(&flaw) => assessment::flaw(flaw, &puzzle),
            };
            let missed = marked.missed.first().filter(|_| finding.wrong_guess().is_none());
            [gravest]
                .into_iter()
                .chain(missed.and_then(|step| assessment::missed_single(step, &puzzle)))
                .collect()
        }
    };
    let board = puzzle.start();
    let is_at_stake = marked.is_ok() && *symptom != Some(Symptom::ChangedGiven);
    if let Some(cell) = board.empty().single().filter(|_| is_at_stake)
        && let Some(digit) = board.marks(cell).single()
    {
        faults.truncate(1);
        faults.push(format!(
            "the cell {cell} has to be {}, the one digit that its row, column and box lack",
            digit.value()
        ));
    } else if let Some((tried, right)) = finding.wrong_guess() {
        let (cell, tried, right) = (right.cell, tried.digit.value(), right.digit.value());
        faults.push(format!(
            "a {tried} fits in {cell} at first, but leads to a dead end: the cell holds {right}"
        ));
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
        format!("  {}", clean(&plain).chars().take(LONGEST_LINE).collect::<String>())
            .trim_end()
            .to_owned()
    };
    let mut lines = output.trim_end().lines().rev().take(most + 1).collect_vec();
    let is_cut = lines.len() > most;
    lines.truncate(most);
    let text = lines.iter().rev().map(|line| shown(line)).join("\n");
    (!lines.is_empty())
        .then(|| format!("{heading}{}:\n{text}\n", if is_cut { ", at the end" } else { "" }))
}
