//! The puzzles of the open file. A long file is read only a little ahead of the user.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use super::task::Waker;
use crate::format::ReadError;
use crate::tutor::{Loaded, Puzzles};

const READ_AHEAD: usize = 999;

type Entry = Result<Loaded, ReadError>;

pub struct Collection {
    entries: Vec<Entry>,
    index: usize,
    unread: Option<Puzzles>,
    incoming: Option<Receiver<Entry>>,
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
            let (sender, incoming) = mpsc::sync_channel(64);
            let waker = waker.clone();
            thread::spawn(move || {
                unread.map_while(|entry| sender.send(entry).ok()).for_each(|()| waker.wake());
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

    /// Moves to the nearest good puzzle in that direction. Returns whether there was one, and the
    /// first damaged puzzle on the way.
    pub fn turn(&mut self, by: isize) -> (bool, Option<ReadError>) {
        let (mut index, mut damaged) = (self.index, None);
        while let Some(next) = index.checked_add_signed(by).filter(|&i| i < self.entries.len()) {
            index = next;
            match &self.entries[index] {
                Ok(_) => {
                    self.index = index;
                    return (true, damaged);
                }
                Err(error) => damaged = damaged.or(Some(error.clone())),
            }
        }
        (false, damaged)
    }

    /// Such as `3/20`, if there is more than one puzzle.
    pub fn position(&self) -> Option<String> {
        let more = if self.incoming.is_some() { "+" } else { "" };
        (self.entries.len() > 1).then(|| format!("{}/{}{more}", self.index + 1, self.entries.len()))
    }
}
