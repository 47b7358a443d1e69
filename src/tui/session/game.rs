//! The game that is open. It can be read freely, but changed only in a way that gets it saved.

use std::ops::Deref;
use std::time::{Duration, SystemTime};

use super::autosave::Autosave;
use crate::play::Game;
use crate::store::{Fault, Saved, Store};
use crate::tui::widgets::Waker;

/// A game with more turns than this takes long enough to write that no key should wait for it.
const LONG_GAME: usize = 500;

pub struct OpenGame {
    game: Game,
    /// What it is listed as among the saved ones.
    name: String,
    standing: Standing,
    file: Autosave,
}

/// How much of a game is the player's own.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// It has only been watched, and needs no file.
    Watched,
    /// It was taken up from its file. Merely looking at it leaves that alone.
    Resumed,
    Played,
}

impl Deref for OpenGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl OpenGame {
    pub(super) fn new(name: String, game: Game) -> Self {
        Self { game, name, standing: Standing::Watched, file: Autosave::default() }
    }

    pub(super) fn resumed(saved: Saved) -> Self {
        let file = Autosave::new(saved.take_up());
        Self { game: saved.game, name: saved.name, standing: Standing::Resumed, file }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn rename(&mut self, name: &str) {
        self.name = name.into();
        self.file.note_change();
    }

    /// The game, for a change that is not worth a file of its own, such as a hint or a position that
    /// was watched. It is saved if the game is.
    pub fn change(&mut self) -> &mut Game {
        self.file.note_change();
        &mut self.game
    }

    /// The game, for a move.
    pub(super) fn play(&mut self, now: SystemTime) -> &mut Game {
        self.standing = Standing::Played;
        self.game.date(now);
        self.change()
    }

    /// Time alone is saved when the clock stops, and not at each key.
    pub(super) fn add_time(&mut self, time: Duration) {
        self.game.clock += time;
    }

    pub(super) fn note_clock_stopped(&mut self) {
        if self.is_played() {
            self.file.note_change();
        }
    }

    /// Whether the player has made a move since it was opened.
    pub(super) fn is_played(&self) -> bool {
        self.standing == Standing::Played
    }

    pub fn is(&self, saved: &Saved) -> bool {
        saved.is_in(&self.file.slot())
    }

    pub(super) fn has_file(&self) -> bool {
        self.file.slot().has_file()
    }

    pub(super) fn remove_file(self) -> Result<(), Fault> {
        self.file.remove()
    }

    /// Writes it if it has changed: at once, or in the background if it is long.
    pub(super) fn save(&mut self, store: &Store, waker: &Waker) -> Result<(), Fault> {
        let turns = self.game.journal.turns.len() + self.game.in_hand().undo.len();
        match self.standing {
            Standing::Watched => Ok(()),
            _ if turns > LONG_GAME => self.file.write_soon(store, &self.name, &self.game, waker),
            _ => self.file.write(store, &self.name, &self.game),
        }
    }

    /// Returns once all of it is in its file.
    pub(super) fn flush(&mut self, store: &Store) -> Result<(), Fault> {
        if self.standing == Standing::Watched {
            return Ok(());
        } else if self.file.slot().is_gone() {
            self.file.note_change();
        }
        self.file.write(store, &self.name, &self.game)
    }
}
