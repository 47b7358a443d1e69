//! The puzzles of the open file. A long file is read only a little ahead of the user.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use crate::format::ReadError;
use crate::tui::widgets::Waker;
use crate::tutor::{Loaded, Puzzles};

/// How many puzzles past the current one are read.
const READ_AHEAD: usize = 999;
/// The reading thread waits once this many puzzles are waiting to be taken in.
const BACKLOG: usize = 64;

type ReadResult = Result<Loaded, ReadError>;

/// What came of turning to another puzzle.
pub struct PageTurn {
    /// Whether there was a good puzzle in that direction.
    pub moved: bool,
    /// The first damaged puzzle on the way.
    pub damaged: Option<ReadError>,
}

pub struct Collection {
    entries: Vec<ReadResult>,
    index: usize,
    unread: Option<Puzzles>,
    incoming: Option<Receiver<ReadResult>>,
}

impl Collection {
    /// Reads up to the first good puzzle. Fails with the first error if there is none.
    pub fn open(mut puzzles: Puzzles) -> Result<Self, ReadError> {
        let mut entries = Vec::new();
        for entry in puzzles.by_ref().take(READ_AHEAD) {
            let good = entry.is_ok();
            entries.push(entry);
            if good {
                let index = entries.len() - 1;
                return Ok(Self { entries, index, unread: Some(puzzles), incoming: None });
            }
        }
        let first = entries.into_iter().find_map(Result::err);
        Err(first.unwrap_or_else(|| ReadError::new("input", "there is no puzzle here")))
    }

    /// Takes in what has been read since the last call. A pipe may block, so a thread reads.
    pub fn poll(&mut self, waker: &Waker) {
        if let Some(unread) = self.unread.take() {
            let (sender, incoming) = mpsc::sync_channel(BACKLOG);
            let waker = waker.clone();
            thread::spawn(move || {
                for entry in unread {
                    if sender.send(entry).is_err() {
                        break;
                    }
                    waker.wake();
                }
                drop(sender);
                waker.wake();
            });
            self.incoming = Some(incoming);
        }
        while let Some(incoming) = &self.incoming
            && self.entries.len() < self.index + READ_AHEAD
        {
            match incoming.try_recv() {
                Ok(entry) => self.entries.push(entry),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.incoming = None,
            }
        }
    }

    #[cfg(test)]
    pub fn is_reading(&self) -> bool {
        self.incoming.is_some() && self.entries.len() < self.index + READ_AHEAD
    }

    pub fn current(&self) -> &Loaded {
        self.entries[self.index].as_ref().expect("the index rests on good puzzles only")
    }

    /// The first damaged puzzle before the current one.
    pub fn skipped(&self) -> Option<&ReadError> {
        self.entries[..self.index].iter().find_map(|entry| entry.as_ref().err())
    }

    /// Moves to the nearest good puzzle in that direction.
    pub fn turn(&mut self, by: isize) -> PageTurn {
        let mut index = self.index;
        let mut damaged = None;
        while let Some(next) = index.checked_add_signed(by).filter(|&i| i < self.entries.len()) {
            index = next;
            match &self.entries[index] {
                Ok(_) => {
                    self.index = index;
                    return PageTurn { moved: true, damaged };
                }
                Err(error) => damaged = damaged.or(Some(error.clone())),
            }
        }
        PageTurn { moved: false, damaged }
    }

    /// Such as `3/20`, if there is more than one puzzle.
    pub fn place(&self) -> Option<String> {
        let more = if self.incoming.is_some() { "+" } else { "" };
        (self.entries.len() > 1).then(|| format!("{}/{}{more}", self.index + 1, self.entries.len()))
    }
}
