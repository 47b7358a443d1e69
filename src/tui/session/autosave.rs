//! Keeps a game's file up to date, and knows when it is not.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::play::Game;
use crate::store::{Fault, Slot, Store};
use crate::tui::widgets::{Job, Waker};

#[derive(Default)]
pub struct Autosave {
    slot: Arc<Mutex<Slot>>,
    state: State,
    writing: Job<Result<(), Fault>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    /// Every change is written, or being written.
    #[default]
    Written,
    Changed,
    Failed,
}

fn lock(slot: &Mutex<Slot>) -> MutexGuard<'_, Slot> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Autosave {
    pub fn new(slot: Slot) -> Self {
        Self { slot: Arc::new(Mutex::new(slot)), ..Self::default() }
    }

    pub fn slot(&self) -> MutexGuard<'_, Slot> {
        lock(&self.slot)
    }

    pub fn note_change(&mut self) {
        if self.state == State::Written {
            self.state = State::Changed;
        }
    }

    /// Returns once the file has every change.
    pub fn write(&mut self, store: &Store, name: &str, game: &Game) -> Result<(), Fault> {
        self.await_writing();
        if self.state != State::Written {
            self.state = State::Failed;
            store.save(name, game, &mut self.slot())?;
            self.state = State::Written;
        }
        Ok(())
    }

    /// Begins to write in the background, unless that is going on. The waker has this called again
    /// at its end, for the changes that came meanwhile. A write that fails is repeated at once, so
    /// that its fault is returned.
    pub fn write_soon(
        &mut self,
        store: &Store,
        name: &str,
        game: &Game,
        waker: &Waker,
    ) -> Result<(), Fault> {
        if let Some(Err(_)) = self.writing.take() {
            self.state = State::Failed;
        }
        if self.writing.is_busy() {
            return Ok(());
        } else if self.state != State::Changed {
            return self.write(store, name, game);
        }
        let (store, name, game) = (store.clone(), name.to_owned(), game.clone());
        let slot = self.slot.clone();
        self.writing = Job::once(waker, move |_| Some(store.save(&name, &game, &mut lock(&slot))));
        self.state = State::Written;
        Ok(())
    }

    pub fn remove(mut self) -> Result<(), Fault> {
        self.await_writing();
        Ok(self.slot().remove()?)
    }

    fn await_writing(&mut self) {
        if let Some(Err(_)) = self.writing.wait() {
            self.state = State::Failed;
        }
    }
}
