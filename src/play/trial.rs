//! A line of play that is tried in pencil, and then kept or dropped.

use super::game::Game;
use super::journal::MadeBy;
use crate::grid::CellSet;

impl Game {
    /// The game that the player's moves go to: the trial if there is one, or else this.
    pub fn in_hand(&self) -> &Self {
        self.trial.as_deref().unwrap_or(self)
    }

    pub fn in_hand_mut(&mut self) -> &mut Self {
        match self.trial {
            Some(ref mut trial) => trial,
            None => self,
        }
    }

    pub fn begin_trial(&mut self) {
        self.trial = Some(Box::new(self.without_history()));
    }

    /// Makes the whole trial one move of the game.
    pub fn keep_trial(&mut self) {
        if let Some(trial) = self.trial.take() {
            self.marking = trial.marking;
            self.play(MadeBy::Trial, |progress| *progress = trial.progress);
        }
    }

    /// The cells whose digits stand only in pencil.
    pub fn pencilled(&self) -> CellSet {
        let entries = self.in_hand().progress.entries.placed();
        let new = entries.filter(|entry| self.progress.entries[entry.cell] != Some(entry.digit));
        new.map(|entry| entry.cell).collect()
    }
}
