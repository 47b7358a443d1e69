//! Finds out where a student's solver goes wrong, from which small puzzles it fails.
//!
//! | Module | Job |
//! |---|---|
//! | `program` | Runs the solver once, and stops it |
//! | `handicap` | The two algorithms, each without one ability |
//! | `probes` | Puzzles that each need one ability |
//! | `attempt` | Judges one run |
//! | `basics`, `finding` | What the failures with one empty cell have in common; and the others |

mod attempt;
mod basics;
mod finding;
mod handicap;
mod probes;
mod program;
#[cfg(test)]
mod tests;

use std::io;

pub use attempt::{Attempt, Symptom};
pub use finding::{Finding, Suspect};
pub use program::{Execution, Exit, Program};

use self::attempt::Examiner;
use self::probes::{Goal, Probe};
use crate::grid::Grid;
use crate::verify::Assignment;

/// How many unfinished answers are handed back, to see whether the solver goes on with them.
const HANDED_BACK: usize = 3;

pub struct Examination {
    pub assignment: Assignment,
    pub tried: usize,
    pub failed: usize,
    /// The most telling first. A right solver has none.
    pub findings: Vec<Finding>,
}

/// Runs a solver on one puzzle.
pub type Solver<'a> = &'a mut dyn FnMut(&Grid) -> io::Result<Execution>;

pub fn examine(assignment: Assignment, solver: Solver) -> io::Result<Examination> {
    let mut examiner = Examiner::new(assignment, solver);
    let mut attempts = examiner.try_all(probes::forced())?;
    let mut findings = Vec::new();
    // A fault that shows with one empty cell would spoil every larger puzzle too.
    if attempts.iter().all(Attempt::is_right) {
        attempts.extend(examiner.try_all(probes::for_assignment(assignment))?);
    } else {
        findings.extend(basics::examine(&mut examiner, &mut attempts)?);
    }
    if findings.is_empty() {
        let stops_early = goes_on_when_asked(&mut examiner, &attempts)?;
        findings = finding::all(assignment, &attempts, stops_early);
        if let Some(first) = findings.first_mut() {
            first.attempt = smallest(&mut examiner, first.attempt.clone())?;
        }
    }
    let failed = attempts.iter().filter(|attempt| !attempt.is_right()).count();
    Ok(Examination { assignment, tried: attempts.len(), failed, findings })
}

/// Whether the solver fills more cells when it is given its own unfinished answer.
fn goes_on_when_asked(examiner: &mut Examiner, attempts: &[Attempt]) -> io::Result<bool> {
    let unfinished = attempts.iter().filter(|attempt| attempt.symptom == Some(Symptom::Unfinished));
    let advanced = unfinished
        .filter_map(|attempt| attempt.grid().filter(|&grid| *grid != attempt.probe.givens));
    let probes = advanced.take(HANDED_BACK).cloned().map(Probe::solvable);
    let went_on = |again: &Attempt| {
        matches!(again.symptom, None | Some(Symptom::Unfinished))
            && again.grid().is_some_and(|grid| *grid != again.probe.givens)
    };
    Ok(examiner.try_all(probes)?.iter().any(went_on))
}

/// Fills in the puzzle's cells for as long as the solver fails in the same way.
fn smallest(examiner: &mut Examiner, mut attempt: Attempt) -> io::Result<Attempt> {
    if attempt.probe.goal != Goal::Solve || attempt.probe.blanks() == 1 {
        return Ok(attempt);
    }
    for filled in probes::answers(&attempt.probe.givens) {
        let mut givens = attempt.probe.givens.clone();
        givens[filled.cell] = Some(filled.digit);
        let probe = Some(Probe::solvable(givens)).filter(|probe| probe.blanks() > 0);
        let again = examiner.try_all(probe)?.pop();
        attempt = again.filter(|again| again.symptom == attempt.symptom).unwrap_or(attempt);
    }
    Ok(attempt)
}
