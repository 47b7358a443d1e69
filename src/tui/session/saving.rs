//! Gets all of the user's work into the store, and never loses sight of any that is not.

use std::mem;
use std::path::Path;

use super::Session;
use super::game::OpenGame;
use crate::format::clean;
use crate::store::{Draft, Fault, Store};

/// The store, and what is still owed to it.
pub struct Keeper {
    store: Store,
    /// Games and drafts that were closed while they could not be saved.
    games: Vec<OpenGame>,
    drafts: Vec<Draft>,
    /// Why the latest attempt to save failed.
    trouble: Option<String>,
    /// Whether the user has chosen to leave without what could not be saved.
    is_given_up: bool,
}

impl Keeper {
    pub fn new(store: Store) -> Self {
        store.sweep();
        Self { store, games: Vec::new(), drafts: Vec::new(), trouble: None, is_given_up: false }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Keeps a game that is closed until it is saved.
    pub fn put_away(&mut self, mut game: OpenGame) {
        if game.flush(&self.store).is_err() {
            self.games.push(game);
        }
    }

    pub fn put_away_draft(&mut self, mut draft: Draft) {
        if draft.save(&self.store).is_err() {
            self.drafts.push(draft);
        }
    }

    fn catch_up(&mut self) -> Result<(), Fault> {
        while let Some(game) = self.games.last_mut() {
            game.flush(&self.store)?;
            self.games.pop();
        }
        while let Some(draft) = self.drafts.last_mut() {
            draft.save(&self.store)?;
            self.drafts.pop();
        }
        Ok(())
    }
}

impl Session {
    pub fn store(&self) -> &Store {
        &self.keeper.store
    }

    /// Why some work is not saved, if any is not.
    pub fn trouble(&self) -> Option<&str> {
        self.keeper.trouble.as_deref()
    }

    /// Writes what has changed, and tries again what has failed. The event loop calls this after
    /// drawing, so that no key waits for the disk.
    pub fn save(&mut self) {
        let game = self.game.save(&self.keeper.store, &self.waker);
        self.save_the_rest(game);
    }

    /// The same, but it also waits for a long game. Returns whether everything is saved.
    pub fn flush(&mut self) -> bool {
        let game = self.game.flush(&self.keeper.store);
        self.save_the_rest(game);
        self.keeper.trouble.is_none()
    }

    fn save_the_rest(&mut self, game: Result<(), Fault>) {
        self.credit_chapter();
        let closed = self.keeper.catch_up();
        let store = &self.keeper.store;
        let drafts = self.typing.save(store).and(self.corrections.save(store));
        let outcome = game.and(closed).and(drafts).and(self.skills.save(store));
        let trouble = outcome.err().map(|fault| fault.to_string());
        if self.keeper.trouble.is_none() && trouble.is_some() {
            self.notice.clone_from(&trouble);
        }
        self.keeper.trouble = trouble;
    }

    /// Saves in another folder from now on, if all that is owed can be saved there. Says how it went.
    pub fn save_in(&mut self, folder: &Path) -> bool {
        let usual = mem::replace(&mut self.keeper.store, Store::at(folder));
        let is_saved = self.flush();
        if is_saved {
            let folder = clean(&folder.to_string_lossy());
            self.say(format!("Saved in {folder}. To go on with a game, open its file there."));
        } else {
            self.keeper.store = usual;
            self.notice.clone_from(&self.keeper.trouble);
        }
        is_saved
    }

    pub fn give_up_saving(&mut self) {
        self.keeper.is_given_up = true;
    }

    /// Why the tutor should not end without asking, if it should not.
    pub fn reason_to_stay(&mut self) -> Option<String> {
        self.stop_clock();
        self.flush();
        self.keeper.trouble.clone().filter(|_| !self.keeper.is_given_up)
    }

    /// The last save. A tutor that is ended from outside cannot ask where else to save, so it turns
    /// to the temporary folder, and returns what to tell the user.
    pub fn close(&mut self) -> Option<String> {
        let trouble = self.reason_to_stay()?;
        let mut folder = tempfile::Builder::new();
        if let Ok(folder) = folder.prefix("sudoku-tutor-").tempdir()
            && self.save_in(folder.path())
        {
            let _ = folder.keep();
            return self.notice.take();
        }
        Some(trouble)
    }
}
