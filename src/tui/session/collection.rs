//! The puzzles of the open file. A long file is read only a little ahead of the user, until they
//! browse it.

use std::sync::Arc;

use crate::explain::figure;
use crate::format::ReadError;
use crate::grid::Puzzle;
use crate::input::Puzzles;
use crate::photo::Transcript;
use crate::shelf::{Card, Shelf};
use crate::tui::widgets::{Job, Waker};

/// How many puzzles past the current one are read.
const READ_AHEAD: usize = 999;
/// The most puzzles that browsing reads. A pipe may never end, and each takes about 130 bytes.
const MOST_BROWSED: usize = 5_000_000;

pub struct Collection {
    /// The name of the file.
    pub source: Arc<str>,
    shelf: Arc<Shelf>,
    index: usize,
    /// How many puzzles are to be read.
    wanted: usize,
    /// The rest of the file, while no job has it.
    unread: Option<Puzzles>,
    /// A pipe may block, so a job reads. It hands the rest back, unless the file has ended.
    reader: Job<Puzzles>,
}

impl Collection {
    /// Reads up to the first good puzzle. Fails with the first error if there is none.
    pub fn open(mut puzzles: Puzzles) -> Result<Self, ReadError> {
        let shelf = Arc::new(Shelf::default());
        let mut first_error = None;
        for (index, read) in puzzles.by_ref().take(READ_AHEAD).enumerate() {
            let source = read.as_ref().map(|loaded| loaded.source.clone()).map_err(Clone::clone);
            shelf.push(Card::of_puzzle(read));
            match source {
                Ok(source) => {
                    let (unread, reader) = (Some(puzzles), Job::idle());
                    return Ok(Self { source, shelf, index, wanted: 0, unread, reader });
                }
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or_else(|| ReadError::new("input", "there is no puzzle here")))
    }

    /// Keeps the reading ahead of the user.
    pub fn poll(&mut self, waker: &Waker) {
        self.unread = self.unread.take().or_else(|| self.reader.take());
        self.wanted = self.wanted.max(self.index + READ_AHEAD);
        if let Some(mut puzzles) = self.unread.take_if(|_| self.shelf.len() < self.wanted) {
            let (shelf, wanted, own) = (self.shelf.clone(), self.wanted, waker.clone());
            self.reader = Job::once(waker, move |cancel| {
                while shelf.len() < wanted && !cancel.is_raised() {
                    shelf.push(Card::of_puzzle(puzzles.next()?));
                    // Further on, a frame for each puzzle would only slow the reading down.
                    if shelf.len() <= READ_AHEAD {
                        own.wake();
                    }
                }
                Some(puzzles)
            });
        }
    }

    /// Has the whole file read, and returns the shelf that it goes onto.
    pub fn browse(&mut self) -> Arc<Shelf> {
        self.wanted = self.wanted.max(MOST_BROWSED);
        self.shelf.clone()
    }

    fn may_have_more(&self) -> bool {
        self.unread.is_some() || self.reader.is_busy()
    }

    pub fn is_reading(&self) -> bool {
        self.may_have_more() && self.shelf.len() < self.wanted
    }

    /// The index of the open puzzle.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn puzzle(&self) -> Puzzle {
        let puzzle = self.shelf.get(self.index).and_then(|card| card.puzzle().ok());
        puzzle.expect("the index rests on good puzzles only")
    }

    pub fn remark(&self) -> Option<&str> {
        self.shelf.get(self.index)?.loaded()?.remark.as_deref()
    }

    pub fn transcript(&self) -> Option<&Transcript> {
        self.shelf.get(self.index)?.loaded()?.transcript.as_deref()
    }

    /// What is wrong with the first puzzle, if the file has only just been opened past it.
    pub fn skipped(&self) -> Option<&str> {
        self.shelf.get(0).filter(|_| self.wanted == 0)?.damage()
    }

    /// Moves to the puzzle at this index, if it is a good one.
    pub fn go_to(&mut self, index: usize) {
        if self.shelf.get(index).is_some_and(|card| card.damage().is_none()) {
            self.index = index;
        }
    }

    /// Moves to the nearest good puzzle in that direction. Returns whether there is one, and what
    /// is wrong with the first damaged puzzle on the way.
    pub fn turn(&mut self, by: isize) -> (bool, Option<String>) {
        let mut index = self.index;
        let mut damage = None;
        while let Some(next) = index.checked_add_signed(by)
            && let Some(card) = self.shelf.get(next)
        {
            index = next;
            let Some(cause) = card.damage() else {
                self.index = index;
                return (true, damage);
            };
            damage.get_or_insert_with(|| cause.into());
        }
        (false, damage)
    }

    /// How many puzzles there are, with a `+` if there may be more.
    pub fn count(&self) -> String {
        let more = if self.may_have_more() { "+" } else { "" };
        format!("{}{more}", figure(self.shelf.len() as u64))
    }

    /// Such as `3/20`, if there is more than one puzzle.
    pub fn place(&self) -> Option<String> {
        (self.shelf.len() > 1)
            .then(|| format!("{}/{}", figure(self.index as u64 + 1), self.count()))
    }
}
