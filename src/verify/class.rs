//! Marks each student's work on all the puzzles that were set.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::submission::resembles;
use super::{Assessment, Assignment, Correctness, Flaw, Marked, Report, Submission};
use crate::format::{ReadError, ReadOptions, clean};
use crate::grid::Grid;
use crate::input::Input;
use crate::solve::Position;

/// What one student handed in.
pub struct Student {
    /// As the call would name it.
    pub path: String,
    /// Without the class's folder.
    pub name: String,
    files: Vec<Input>,
}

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
}

impl Student {
    /// In a folder, each file is a student's, and so is each folder of files. Any other input is one
    /// student's.
    pub fn all_in(input: Input) -> io::Result<Vec<Self>> {
        let folder = match &input {
            Input::File(path) if path.is_dir() => path,
            _ => {
                return Ok(vec![Self {
                    path: input.name(),
                    name: input.name(),
                    files: vec![input],
                }]);
            }
        };
        let student = |path: PathBuf| {
            let inside =
                entries(&path).unwrap_or_default().into_iter().filter(|path| path.is_file());
            let files = if path.is_dir() { inside.collect() } else { vec![path.clone()] };
            Self {
                name: clean(&path.file_name().unwrap_or_default().to_string_lossy()),
                path: Input::File(path).name(),
                files: files.into_iter().map(Input::File).collect(),
            }
        };
        let mut paths = entries(folder)?;
        paths.retain(|path| path.is_file() || path.is_dir());
        if paths.is_empty() {
            return Err(io::Error::other("this folder holds no reports"));
        }
        Ok(paths.into_iter().map(student).collect())
    }

    /// A mark for each puzzle. There must be at least one, and all of one size.
    pub fn marks(
        &self,
        set: &[Position],
        assignment: Assignment,
        options: ReadOptions,
    ) -> Vec<Mark> {
        // A student's folder may hold their program too, which is no report.
        let read = |file| Report::read(file, set[0].puzzle(), options);
        let (mut reports, faults): (Vec<_>, Vec<_>) =
            self.files.iter().map(read).partition_result();
        if reports.is_empty() {
            let empty = || ReadError::new(&self.path, "this folder holds no report");
            let fault = faults.into_iter().next().unwrap_or_else(empty);
            return set.iter().map(|_| Mark::Unreadable(fault.clone())).collect();
        } else if !reports.iter().all(Report::is_empty) {
            reports.retain(|report| !report.is_empty());
        }
        let givens = set.iter().map(|start| start.puzzle().givens.clone()).collect_vec();
        let mark = |(answers, start): (Vec<Answer>, &Position)| {
            let assess = |(report, answer): Answer| {
                let name = Path::new(&report.source).file_name().unwrap_or_default();
                let marked = answer.map(|it| Assessment::of(&it, start, assignment));
                (name.to_string_lossy().into_owned(), marked)
            };
            self.agreed(answers.into_iter().map(assess).collect())
        };
        answers(&reports, &givens).into_iter().zip(set).map(mark).collect()
    }

    /// The one mark that the named files get. Nothing tells a solver's output from a model answer
    /// or a copy of the puzzle, so none of them is preferred.
    fn agreed(&self, mut files: Vec<(String, Marked)>) -> Mark {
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
            return Mark::Ambiguous(ReadError::new(&self.path, cause));
        }
        let flaws = |marked: &Marked| marked.as_ref().map_or(0, |marked| marked.flaws.len());
        let best = files.into_iter().map(|(_, marked)| marked).min_by_key(flaws);
        let best = best.unwrap_or_else(|| Ok(Assessment::new(None, vec![Flaw::Missing])));
        best.map_or_else(Mark::Unreadable, |marked| Mark::Assessed(marked.into()))
    }

    /// What is likely amiss with the call, if it names a file of puzzles as an answer.
    pub fn mix_up(&self, set: &[Position], options: ReadOptions) -> Option<&'static str> {
        let is_named = |file: &&Input| matches!(file, Input::File(_)) && file.name() == self.name;
        let report =
            Report::read(self.files.iter().find(is_named)?, set[0].puzzle(), options).ok()?;
        let found = report.puzzles();
        let mut pairs = found.iter().cartesian_product(set.iter().map(|it| &it.puzzle().givens));
        if pairs.clone().any(|(it, own)| own.extends(it) && !it.extends(own)) {
            Some(
                "this looks like the puzzle, and the first file like its answer; the puzzle comes first",
            )
        } else if !found.is_empty() && !pairs.any(|(it, own)| resembles(it, own)) {
            Some(
                "this looks like another puzzle; only the first file is read as puzzles, so put them all in that",
            )
        } else {
            None
        }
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

/// What a folder holds apart from hidden files, with `p2` before `p10`.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names: Vec<_> =
        fs::read_dir(folder)?.map_ok(|entry| entry.file_name()).try_collect()?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort_by_cached_key(|name| {
        let text = name.to_string_lossy().to_lowercase();
        let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        (runs.map(|run| (run[0] > b'9', run.len(), run.to_vec())).collect_vec(), name.clone())
    });
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}
