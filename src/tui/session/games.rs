//! Naming, deleting and correcting saved games. The open one needs care, as this tutor holds its file.

use chrono::Local;

use super::Session;
use crate::grid::{Grid, Progress, Puzzle};
use crate::tutor::journal::MadeBy;
use crate::tutor::store::{Fault, Saved};
use crate::tutor::{Game, Solutions};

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
    /// Whether this is the game that is open.
    pub fn is_playing(&self, saved: &Saved) -> bool {
        saved.is_in(&self.slot)
    }

    pub fn rename_game(&mut self, saved: &Saved, name: &str) {
        if self.is_playing(saved) {
            self.game_name = name.into();
            self.unsaved = true;
            self.save();
        } else {
            self.change_store(saved, saved.rename(name));
        }
    }

    /// If it is the open game, its puzzle is back at the start.
    pub fn delete_game(&mut self, saved: &Saved) {
        let deleted = if self.is_playing(saved) {
            self.game = Game::new(self.subject.puzzle());
            self.unsaved = false;
            self.slot.remove().map_err(Into::into)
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
        if let Err(fault) = outcome {
            self.say(fault);
        }
        if let Some(offer) = self.offer.take_if(|offer| saved.is_in(&offer.slot())) {
            self.offer_latest(Some(&offer.game.puzzle));
        }
    }

    /// Opens the puzzle with corrected givens, and with other entries if they are given. The game
    /// moves over to it, and its old file goes once the new one is written.
    pub fn correct(&mut self, puzzle: Puzzle, entries: Option<Grid>) {
        let is_broken = self.subject.solutions().is_some_and(|count| count != Solutions::One);
        let takes_offer = is_broken && self.offer_is_for_subject() && !self.slot.has_file();
        if let Some(saved) = self.offer.take_if(|_| takes_offer) {
            self.resume(saved);
        }
        self.save();
        let mut old_slot = std::mem::take(&mut self.slot);
        let old_name = self.game_name.clone();
        let mut game = self.game.with_givens(&puzzle);
        if let Some(entries) = entries {
            // Entries that were only offered a moment ago were not in the editor, and stay.
            game.play(MadeBy::Player, |progress| {
                for cell in puzzle.geometry().cells() {
                    let offered = progress.entries[cell].filter(|_| takes_offer);
                    progress.entries[cell] = entries[cell].or(offered);
                }
            });
        }
        let is_begun = game.progress != Progress::none(puzzle.geometry());

        self.open(&self.subject.name.clone(), puzzle);
        self.game_name = old_name;
        if is_begun || (old_slot.has_file() && self.offer.is_none()) {
            self.game = game;
            self.play();
            self.save();
        }
        if self.slot.has_file() || self.offer.is_some() {
            let removed = old_slot.remove();
            self.report(removed.map_err(Into::into));
        }
    }
}
