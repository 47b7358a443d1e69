//! Gathers the parts of one HTML page, which cannot be printed until all of them are there.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;

use super::batch::{self, Answer};
use super::options::ReadingArgs;
use super::output::{Status, fail, warn};
use crate::input::{Loaded, load};

/// A browser would struggle with a page of more.
pub const MOST_PUZZLES: usize = 1000;

pub struct Gathered<T> {
    parts: Vec<T>,
    status: Status,
}

impl<T> Gathered<T> {
    /// Prints the page, unless there is nothing to put on it.
    pub fn print(self, page: impl FnOnce(&[T]) -> String) -> io::Result<Status> {
        if !self.parts.is_empty() {
            io::stdout().write_all(page(&self.parts).as_bytes())?;
        }
        Ok(self.status)
    }
}

/// Makes `count` parts at once. Each comes with its messages and its status.
pub fn gather<T: Send + Sync>(
    count: usize,
    threads: Option<NonZeroUsize>,
    make: impl Fn(usize) -> (T, Answer) + Sync,
) -> io::Result<Gathered<T>> {
    let slots: Vec<OnceLock<T>> = std::iter::repeat_with(OnceLock::new).take(count).collect();
    let status = batch::run_over(count, threads, |index| {
        let (part, answer) = make(index);
        slots[index].get_or_init(|| part);
        answer
    })?;
    Ok(Gathered { parts: slots.into_iter().filter_map(OnceLock::into_inner).collect(), status })
}

/// Makes a part of each puzzle of the inputs. One that cannot be read does not stop the rest.
pub fn from_puzzles<T: Send + Sync>(
    paths: &[PathBuf],
    reading: &ReadingArgs,
    threads: Option<NonZeroUsize>,
    make: impl Fn(&Loaded) -> (T, Answer) + Sync,
) -> io::Result<Gathered<T>> {
    let inputs = batch::inputs(paths);
    let all = inputs.iter().flat_map(|input| load(input, reading.options()));
    let found: Vec<_> = all.take(MOST_PUZZLES + 1).collect();
    if found.len() > MOST_PUZZLES {
        let status =
            fail(format!("one page holds at most {MOST_PUZZLES} puzzles, but there are more"));
        return Ok(Gathered { parts: Vec::new(), status });
    }
    let puzzles: Vec<_> = found
        .iter()
        .filter_map(|read| read.as_ref().inspect_err(|error| warn(error)).ok())
        .collect();
    let mut gathered = gather(puzzles.len(), threads, |index| {
        let (part, answer) = make(puzzles[index]);
        (part, answer.about(puzzles[index]))
    })?;
    if puzzles.len() < found.len() {
        gathered.status = Status::Error;
    }
    Ok(gathered)
}
