//! A student's mark for each puzzle, from all their reports.

use std::path::Path;

use itertools::Itertools;

use super::{Assessment, Assignment, Correctness, Flaw, Marked, Report, Submission};
use crate::format::ReadError;
use crate::grid::Grid;
use crate::solve::Position;

/// A student's mark for one puzzle.
pub enum Mark {
    Assessed(Box<Assessment>),
    Unreadable(ReadError),
    /// The student's files would get different marks.
    Ambiguous(ReadError),
}

impl Mark {
    pub fn grade(&self) -> Result<Correctness, &ReadError> {
        match self {
            Self::Assessed(marked) => Ok(marked.grade()),
            Self::Unreadable(cause) | Self::Ambiguous(cause) => Err(cause),
        }
    }

    pub fn is_correct(&self) -> bool {
        matches!(self.grade(), Ok(Correctness::Correct))
    }

    pub fn word(&self) -> &'static str {
        match self {
            Self::Assessed(marked) => marked.word(),
            Self::Unreadable(_) => "unreadable",
            Self::Ambiguous(_) => "ambiguous",
        }
    }

    pub(super) fn all(
        student: &str,
        reports: &[Report],
        set: &[Position],
        assignment: Assignment,
    ) -> Vec<Self> {
        let givens = set.iter().map(|start| start.puzzle().givens.clone()).collect_vec();
        let mark = |(answers, start): (Vec<Answer>, &Position)| {
            let assess = |(report, answer): Answer| {
                let name = Path::new(&report.source).file_name().unwrap_or_default();
                let marked = answer.map(|it| Assessment::of(&it, start, assignment));
                (name.to_string_lossy().into_owned(), marked)
            };
            Self::agreed(student, answers.into_iter().map(assess).collect())
        };
        answers(reports, &givens).into_iter().zip(set).map(mark).collect()
    }

    /// The one mark that the named files get. Nothing tells a solver's output from a model answer
    /// or a copy of the puzzle, so none of them is preferred.
    fn agreed(student: &str, mut files: Vec<(String, Marked)>) -> Mark {
        // A grid that keeps the rules but not the givens belongs to another puzzle.
        let is_elsewhere = |marked: &Assessment| {
            marked.is_stray && marked.grid.iter().all(|grid| grid.clashes().next().is_none())
        };
        if !files.iter().all(|(_, marked)| marked.as_ref().is_ok_and(is_elsewhere)) {
            files.retain(|(_, marked)| !marked.as_ref().is_ok_and(is_elsewhere));
        }
        let word = |marked: &Marked| marked.as_ref().map_or("unreadable", Assessment::word);
        if !files.iter().map(|(_, marked)| word(marked)).all_equal() {
            let each = files.iter().map(|(name, it)| format!("{name} is {}", word(it))).join(", ");
            let cause = format!("its files disagree: {each}; name the one that is the answer");
            return Mark::Ambiguous(ReadError::new(student, cause));
        }
        let flaws = |marked: &Marked| marked.as_ref().map_or(0, |marked| marked.flaws.len());
        let best = files.into_iter().map(|(_, marked)| marked).min_by_key(flaws);
        let best = best.unwrap_or_else(|| Ok(Assessment::new(None, vec![Flaw::Missing])));
        best.map_or_else(Mark::Unreadable, |marked| Mark::Assessed(marked.into()))
    }
}

type Answer<'a> = (&'a Report, Result<Submission, ReadError>);

/// For each puzzle, what each of a student's reports offers. One that shows no puzzle of the set,
/// such as a bare claim, goes by its place if there is a report for each puzzle. Otherwise it may be
/// about any, so it stands beside the other answers, but never alone.
fn answers<'a>(reports: &'a [Report], set: &[Grid]) -> Vec<Vec<Answer<'a>>> {
    if let [givens] = set {
        return vec![reports.iter().map(|report| (report, report.answer(givens))).collect()];
    }
    let mut all = set.iter().map(|_| Vec::new()).collect_vec();
    let mut unplaced = Vec::new();
    for (place, report) in reports.iter().enumerate() {
        let own = (0..set.len()).filter_map(|at| Some((at, report.answer_among(set, at)?)));
        match own.collect_vec() {
            own if !own.is_empty() => {
                own.into_iter().for_each(|(at, it)| all[at].push((report, it)))
            }
            _ if reports.len() == set.len() => {
                all[place].push((report, report.answer(&set[place])))
            }
            _ => unplaced.push(report),
        }
    }
    for (answers, givens) in all.iter_mut().zip(set).filter(|(answers, _)| !answers.is_empty()) {
        answers.extend(unplaced.iter().map(|&report| (report, report.answer(givens))));
    }
    all
}
