//! The store, and what is still owed to it.

use super::{OpenGame, Outbox};
use crate::store::{Fault, Store};

pub struct Keeper {
    pub(super) store: Store,
    /// Games that were closed while they could not be saved.
    closed: Vec<OpenGame>,
    trouble: Option<String>,
    /// Whether the user has chosen to leave without what could not be saved.
    pub is_given_up: bool,
}

impl Keeper {
    pub(super) fn new(store: Store) -> Self {
        store.sweep();
        Self { store, closed: Vec::new(), trouble: None, is_given_up: false }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Why some work is not saved, if any is not.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Keeps a game that is closed until it is saved.
    pub(super) fn put_away(&mut self, mut game: OpenGame) {
        game.stop_clock();
        if game.flush(&self.store).is_err() {
            self.closed.push(game);
        }
    }

    pub(super) fn catch_up(&mut self) -> Result<(), Fault> {
        self.closed.iter_mut().try_for_each(|game| game.flush(&self.store))?;
        self.closed.clear();
        Ok(())
    }

    /// Notes how saving went. Of several failures in a row, only the first is told.
    pub(super) fn note(&mut self, outcome: Result<(), Fault>, outbox: &mut Outbox) {
        let trouble = outcome.as_ref().err().map(Fault::to_string);
        if std::mem::replace(&mut self.trouble, trouble).is_none() {
            outbox.report(outcome);
        }
    }
}
