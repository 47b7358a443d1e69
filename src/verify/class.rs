//! The students of a class, and the files that each has handed in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::submission::resembles;
use super::{Assignment, Mark, Report};
use crate::format::{ReadError, ReadOptions, clean};
use crate::grid::Grid;
use crate::input::Input;
use crate::solve::Position;

const SWAPPED: &str =
    "this looks like the puzzle, and the first file like its answer; the puzzle comes first";
const MORE_PUZZLES: &str =
    "this looks like another puzzle; only the first file is read as puzzles, so put them all there";

/// What one student handed in.
pub struct Student {
    /// As the call would name it.
    pub path: String,
    /// Without the class's folder.
    pub name: String,
    files: Vec<Input>,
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
        Mark::all(&self.path, &reports, set, assignment)
    }

    /// What is likely amiss with the call, if it names a file of puzzles as an answer.
    pub fn mix_up(&self, set: &[Position], options: ReadOptions) -> Option<&'static str> {
        let is_named = |file: &&Input| matches!(file, Input::File(_)) && file.name() == self.name;
        let report =
            Report::read(self.files.iter().find(is_named)?, set[0].puzzle(), options).ok()?;
        let found = report.puzzles();
        let mut pairs = found.iter().cartesian_product(set.iter().map(|it| &it.puzzle().givens));
        let is_fuller = |(it, own): (&&Grid, &Grid)| {
            own.extends(it) && !it.extends(own) && (own.is_full() || !it.filled().is_empty())
        };
        if pairs.clone().any(is_fuller) {
            Some(SWAPPED)
        } else if !found.is_empty() && !pairs.any(|(it, own)| resembles(it, own)) {
            Some(MORE_PUZZLES)
        } else {
            None
        }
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
