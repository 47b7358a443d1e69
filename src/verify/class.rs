//! Marks each student's work on all the puzzles that were set.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::{Assessment, Assignment, Flaw, Report};
use crate::format::{ReadError, ReadOptions, clean};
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
pub type Marked = Result<Assessment, ReadError>;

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
    ) -> Vec<Marked> {
        // A student's folder may hold their program too, which is no report.
        let read = |file| Report::read(file, set[0].puzzle(), options);
        let (reports, faults): (Vec<_>, Vec<_>) = self.files.iter().map(read).partition_result();
        let Some(report) = reports.into_iter().reduce(Report::followed_by) else {
            let empty = || ReadError::new(&self.path, "this folder holds no report");
            let fault = faults.into_iter().next().unwrap_or_else(empty);
            return set.iter().map(|_| Err(fault.clone())).collect();
        };
        let givens = set.iter().map(|start| start.puzzle().givens.clone()).collect_vec();
        let mark = |(index, start)| {
            let answer = match &givens[..] {
                [only] => Some(report.answer(only)),
                all => report.answer_among(all, index),
            };
            Ok(match answer {
                Some(submission) => Assessment::of(&submission?, start, assignment),
                None => Assessment::new(None, vec![Flaw::Missing]),
            })
        };
        set.iter().enumerate().map(mark).collect()
    }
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
