//! The game that is open. It can be read freely, but changed only in a way that gets it saved.

use std::ops::Deref;
use std::time::Duration;

use chrono::{DateTime, Local};

use super::autosave::Autosave;
use super::host::Clock;
use super::stopwatch::Stopwatch;
use crate::grid::Puzzle;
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
    stopwatch: Stopwatch,
    time: Clock,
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
    /// It is listed under its subject's name. `typed puzzle` and its like would all read the same,
    /// so they get the time instead.
    pub(super) fn new(subject: &str, puzzle: &Puzzle, time: &Clock) -> Self {
        let name = match subject.strip_suffix(" puzzle") {
            Some(origin @ ("typed" | "pasted" | "new")) => {
                format!("{origin} {}", DateTime::<Local>::from(time.now()).format("%-d %b %H:%M"))
            }
            _ => subject.into(),
        };
        Self {
            game: Game::new(puzzle),
            name,
            standing: Standing::Watched,
            file: Autosave::default(),
            stopwatch: Stopwatch::default(),
            time: time.clone(),
        }
    }

    pub(super) fn resumed(saved: Saved, time: &Clock) -> Self {
        let file = Autosave::new(saved.take_up());
        let fresh = Self::new("", &saved.game.puzzle, time);
        Self { game: saved.game, name: saved.name, standing: Standing::Resumed, file, ..fresh }
    }

    /// A new game under the same name.
    pub(super) fn afresh(&self, puzzle: &Puzzle) -> Self {
        Self::new(&self.name, puzzle, &self.time)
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
    pub(super) fn play(&mut self) -> &mut Game {
        self.standing = Standing::Played;
        self.game.date(self.time.now());
        self.change()
    }

    /// What its clock shows.
    pub fn time_played(&self) -> Duration {
        self.game.clock + self.stopwatch.lap(self.time.now())
    }

    pub fn is_clock_running(&self) -> bool {
        self.stopwatch.is_running(self.time.now())
    }

    /// A clock that is on show needs a waker, for each new second.
    pub fn run_clock(&mut self, waker: Option<&Waker>) {
        self.stopwatch.since.get_or_insert(self.time.now());
        if let Some(waker) = waker.filter(|_| self.is_clock_running()) {
            self.stopwatch.wake_after(self.time_played(), waker);
        }
    }

    /// Brings its clock up to date, because the player has shown that they are there.
    pub fn note_presence(&mut self) {
        self.game.clock = self.time_played();
        self.stopwatch.since = self.stopwatch.since.map(|_| self.time.now());
    }

    /// Time alone is saved now, and not at each key.
    pub fn stop_clock(&mut self) {
        self.note_presence();
        if self.stopwatch.since.take().is_some() && self.is_played() {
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
