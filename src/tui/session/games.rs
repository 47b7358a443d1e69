//! Playing, resuming, restarting, naming, deleting and correcting games.

use std::mem;

use chrono::Local;

use super::Session;
use super::game::OpenGame;
use crate::grid::{Grid, Progress, Puzzle};
use crate::play::Game;
use crate::solve::Solutions;
use crate::store::{Fault, Saved};

/// What a new game of this subject is listed as. `typed puzzle` and its like would all read the
/// same, so they get the time instead.
pub(super) fn first_name(subject: &str) -> String {
    match subject.strip_suffix(" puzzle") {
        Some(origin @ ("typed" | "pasted" | "new")) => {
            format!("{origin} {}", Local::now().format("%-d %b %H:%M"))
        }
        _ => subject.into(),
    }
}

impl Session {
    /// The game, for a move of the player's. From then on it is saved.
    pub fn play(&mut self) -> &mut Game {
        (self.offer, self.greeting) = (None, None);
        let game = self.game.play((self.now)());
        game.journal.solution_shown |= self.subject.solution_shown;
        game
    }

    /// From now on, the game sets no best time.
    pub fn note_solution_shown(&mut self) {
        if !self.game.is_solved() {
            self.subject.solution_shown = true;
            self.game.change().journal.solution_shown = true;
        }
    }

    /// Makes a move, in pencil if a trial is going on. One that changes nothing is no move.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.game.in_hand();
        let mut after = before.clone();
        let outcome = change(&mut after);
        if after.journal.turns.len() != before.journal.turns.len()
            || after.marking != before.marking
        {
            *self.game.change().in_hand_mut() = after;
            self.play();
        }
        outcome
    }

    /// A saved game that the user can take up again.
    pub fn offer(&self) -> Option<&Saved> {
        self.offer.as_ref()
    }

    /// Offers the latest unfinished game of a puzzle.
    pub(super) fn offer_latest(&mut self, of: &Puzzle) {
        let store = self.store().clone();
        self.offer = store
            .games(Some(of))
            .filter_map(|saved| self.report(saved))
            .find(|saved| !saved.game.is_solved());
    }

    pub fn offer_is_for_subject(&self) -> bool {
        self.offer().is_some_and(|saved| saved.game.puzzle.start() == self.subject.puzzle().start())
    }

    /// Takes a saved game up again. Its puzzle becomes the subject, unless it is that already.
    pub fn resume(&mut self, saved: Saved) {
        if saved.game.puzzle.start() != self.subject.puzzle().start() {
            self.open(&saved.name, saved.game.puzzle.clone());
        }
        if !self.game.is(&saved) {
            self.change_game(OpenGame::resumed(saved));
        }
        (self.offer, self.greeting) = (None, None);
    }

    /// Begins a new game of the same puzzle. The earlier one stays among the saved games.
    pub fn start_again(&mut self) {
        self.change_game(self.fresh_game());
    }

    fn fresh_game(&self) -> OpenGame {
        OpenGame::new(self.game.name().into(), Game::new(&self.game.puzzle))
    }

    pub(super) fn change_game(&mut self, game: OpenGame) {
        self.stop_clock();
        self.credit_chapter();
        self.keeper.put_away(mem::replace(&mut self.game, game));
    }

    pub fn rename_game(&mut self, saved: &Saved, name: &str) {
        if self.game.is(saved) {
            self.game.rename(name);
        } else {
            self.change_store(saved, saved.rename(name));
        }
    }

    /// If it is the open game, its puzzle is back at the start.
    pub fn delete_game(&mut self, saved: &Saved) {
        let deleted = if self.game.is(saved) {
            let fresh = OpenGame::new(self.game.name().into(), Game::new(self.subject.puzzle()));
            mem::replace(&mut self.game, fresh).remove_file()
        } else {
            saved.delete()
        };
        if deleted.is_ok() {
            self.say(format!("Deleted {}.", saved.name));
        }
        self.change_store(saved, deleted);
    }

    /// Tells of a change that failed, and keeps the offer from going stale.
    fn change_store(&mut self, saved: &Saved, outcome: Result<(), Fault>) {
        self.report(outcome);
        if let Some(offer) = self.offer.take_if(|offer| saved.is_in(&offer.slot())) {
            self.offer_latest(&offer.game.puzzle);
        }
    }

    /// Opens the puzzle with corrected givens, and with other entries if they are given. The game
    /// moves over to it, and its old file goes once the new one is written.
    pub fn correct(&mut self, puzzle: Puzzle, entries: Option<Grid>) {
        let is_broken = self.subject.solutions().is_some_and(|count| count != Solutions::One);
        let takes_offer = is_broken && self.offer_is_for_subject() && !self.game.has_file();
        if let Some(saved) = self.offer.take_if(|_| takes_offer) {
            self.resume(saved);
        }
        self.stop_clock();
        self.flush();
        let mut game = self.game.with_givens(&puzzle);
        if let Some(mut entries) = entries {
            // Entries that were only offered a moment ago were not in the editor, and stay.
            for offered in game.progress.entries.placed().filter(|_| takes_offer) {
                entries[offered.cell].get_or_insert(offered.digit);
            }
            game.retype_entries(&entries);
        }
        let is_begun = game.progress != Progress::none(puzzle.rules())
            || game.trial.is_some()
            || !game.journal.turns.is_empty();

        let fresh = self.fresh_game();
        let old = mem::replace(&mut self.game, fresh);
        self.open(&self.subject.name.clone(), puzzle);
        self.game.rename(old.name());
        if is_begun || (old.has_file() && self.offer.is_none()) {
            *self.game.change() = game;
            self.play();
            self.flush();
        }
        if self.game.has_file() || self.offer.is_some() {
            let removed = old.remove_file();
            self.report(removed);
        }
    }
}
