//! Judges what a solver did with one puzzle.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::io;

use super::Solver;
use super::probes::{Goal, Probe};
use super::program::{Execution, Exit};
use crate::format::{ReadError, ReadOptions};
use crate::grid::{Grid, Puzzle};
use crate::input::Input;
use crate::solve::Position;
use crate::verify::{Assessment, Assignment, Flaw, Marked, Report};

/// How an attempt fails. Those that may cause the later ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    Crash,
    ChangedGiven,
    Repeated,
    /// A digit breaks no rule, but fits no solution.
    WrongDigit,
    Unfinished,
    /// It says that there is no solution, or has only words in place of one.
    Denied,
    Unreadable,
    /// There is no solution, and it does not say so.
    Silent,
    TimedOut,
    Flooded,
    LeftChildren,
}

#[derive(Clone)]
pub struct Attempt {
    pub probe: Probe,
    pub execution: Execution,
    pub marked: Marked,
    /// `None` if it is right.
    pub symptom: Option<Symptom>,
}

impl Attempt {
    pub fn is_right(&self) -> bool {
        self.symptom.is_none()
    }

    /// The grid that it gave as its answer.
    pub fn grid(&self) -> Option<&Grid> {
        self.marked.as_ref().ok()?.grid.as_ref()
    }

    pub fn flaws(&self) -> &[Flaw] {
        self.marked.as_ref().map_or(&[], |marked| &marked.flaws)
    }
}

pub struct Examiner<'a> {
    assignment: Assignment,
    solver: Solver<'a>,
    /// The words that the solver prints when it solves a puzzle.
    usual_words: HashSet<String>,
    /// Whether it writes to its error output then, too.
    is_chatty: bool,
    has_solved: bool,
    /// Whether the solver had to be killed. It is not run again, since each time would take as long.
    has_stopped: bool,
}

impl<'a> Examiner<'a> {
    pub fn new(assignment: Assignment, solver: Solver<'a>) -> Self {
        let (is_chatty, has_solved, has_stopped) = (false, false, false);
        Self { assignment, solver, usual_words: HashSet::new(), is_chatty, has_solved, has_stopped }
    }

    pub fn try_all(&mut self, probes: impl IntoIterator<Item = Probe>) -> io::Result<Vec<Attempt>> {
        let mut attempts = Vec::new();
        for probe in probes {
            if self.has_stopped {
                break;
            }
            let execution = (self.solver)(&probe.givens)?;
            let attempt = self.judge(probe, execution);
            self.has_stopped = attempt.symptom >= Some(Symptom::TimedOut);
            if attempt.is_right() && attempt.probe.goal == Goal::Solve {
                self.usual_words.extend(words(&attempt.execution));
                self.has_solved = true;
                self.is_chatty |= !attempt.execution.errors.is_empty();
            }
            attempts.push(attempt);
        }
        Ok(attempts)
    }

    fn judge(&self, probe: Probe, execution: Execution) -> Attempt {
        let start = Position::new(Puzzle::new(probe.givens.clone()));
        let read = |text: &str| {
            Report::read(&Input::Text(text.into()), start.puzzle(), ReadOptions::default())
        };
        // An output may be very long, so each is read only if it matters.
        let [output, errors] =
            [&execution.output, &execution.errors].map(|text| LazyCell::new(move || read(text)));
        let mark = |report: &Result<Report, ReadError>| -> Marked {
            let answer = report.as_ref().map_err(Clone::clone)?.answer(&probe.givens)?;
            Ok(Assessment::of(&answer, &start, self.assignment))
        };
        let has_crash = |report: &Result<Report, _>| report.as_ref().is_ok_and(Report::has_crash);
        let cut_short = match execution.exit {
            Exit::TimedOut(_) => Some(Symptom::TimedOut),
            Exit::Flooded => Some(Symptom::Flooded),
            Exit::LeftChildren => Some(Symptom::LeftChildren),
            Exit::Killed(_) => Some(Symptom::Crash),
            Exit::Failure(_) if has_crash(&errors) || has_crash(&output) => Some(Symptom::Crash),
            Exit::Failure(_) | Exit::Success => None,
        };
        if cut_short.is_some() {
            let marked = Err(ReadError::new("", "it did not end well"));
            return Attempt { probe, execution, marked, symptom: cut_short };
        }
        let mut marked = mark(&output);
        // Some solvers say on their error output that there is no solution.
        if !marked.as_ref().is_ok_and(|marked| marked.grid.as_ref().is_some_and(Grid::is_full))
            && let Ok(denial @ Assessment { grid: None, .. }) = mark(&errors)
            && (marked.is_err() || self.assignment == Assignment::Backtracking)
        {
            marked = Ok(denial);
        }
        let symptom = self.symptom(probe.goal, &execution, &marked);
        Attempt { probe, execution, marked, symptom }
    }

    fn symptom(&self, goal: Goal, execution: &Execution, marked: &Marked) -> Option<Symptom> {
        let has_failed = execution.exit != Exit::Success;
        // Whatever its language, a solver that has no answer says something that it otherwise does not.
        let has_new_words = || words(execution).any(|word| !self.usual_words.contains(&word));
        let says_so = || has_failed || has_new_words();
        let grid = marked.as_ref().ok().and_then(|marked| marked.grid.as_ref());
        let flaw = marked.as_ref().map(|marked| marked.flaws.first());
        // Every runtime prints its own kind of stack trace, but all take several lines.
        let has_trace = has_failed && !self.is_chatty && execution.errors.trim().contains('\n');
        Some(match (goal, flaw) {
            (_, Ok(None)) => return None,
            (_, Err(_) | Ok(Some(Flaw::Empty(_)))) if has_trace => Symptom::Crash,
            (Goal::Deny, _) if !grid.is_some_and(Grid::is_full) => {
                return (!says_so()).then_some(Symptom::Silent);
            }
            (Goal::Stop, _) if grid.is_none() && says_so() => return None,
            (_, Err(_)) if self.has_solved && has_new_words() => Symptom::Denied,
            (_, Err(_)) if has_failed => Symptom::Crash,
            (_, Err(_) | Ok(Some(Flaw::WrongSize(_) | Flaw::Missing))) => Symptom::Unreadable,
            (_, Ok(Some(Flaw::Solvable))) => Symptom::Denied,
            (_, Ok(Some(Flaw::ChangedGiven { .. }))) => Symptom::ChangedGiven,
            (_, Ok(Some(Flaw::Repeated(_)))) => Symptom::Repeated,
            (_, Ok(Some(Flaw::FitsNoSolution(_) | Flaw::WrongSum { .. }))) => Symptom::WrongDigit,
            (_, Ok(Some(Flaw::Empty(_)))) => Symptom::Unfinished,
        })
    }
}

fn words(execution: &Execution) -> impl Iterator<Item = String> {
    let texts = [&execution.output, &execution.errors].into_iter();
    let words = texts.flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    words.filter(|word| word.chars().nth(1).is_some()).map(Into::into)
}
