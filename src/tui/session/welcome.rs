//! The saved game that is on offer, until the user plays or opens another puzzle.

use super::Outbox;
use crate::grid::Puzzle;
use crate::store::{Saved, Store};

#[derive(Default)]
pub struct Welcome {
    pub offer: Option<Saved>,
}

impl Welcome {
    /// Offers the latest unfinished game that goes on from the puzzle and any entries that it has.
    pub(super) fn back_to(puzzle: &Puzzle, store: &Store, outbox: &mut Outbox) -> Self {
        let mut games = store.games(Some(puzzle)).filter_map(|saved| outbox.report(saved));
        Self { offer: games.find(|saved| !saved.game.is_solved() && saved.goes_on_from(puzzle)) }
    }

    pub fn offer(&self) -> Option<&Saved> {
        self.offer.as_ref()
    }

    /// The same, if it is a game of this puzzle.
    pub fn offer_of(&self, puzzle: &Puzzle) -> Option<&Saved> {
        self.offer().filter(|saved| saved.is_of(puzzle))
    }
}
