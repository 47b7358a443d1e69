//! Typing that has not been finished with Enter.

use std::mem;

use super::Outbox;
use crate::grid::Puzzle;
use crate::store::{Draft, Fault, Store};

pub struct Drafts {
    /// A new puzzle.
    pub typing: Draft,
    /// Changes to the subject's givens.
    pub corrections: Draft,
    /// Corrections to earlier subjects that could not be saved.
    closed: Vec<Draft>,
}

impl Drafts {
    pub(super) fn new(subject: &Puzzle) -> Self {
        let corrections = Draft::correcting(subject);
        Self { typing: Draft::of_new_puzzle(), corrections, closed: Vec::new() }
    }

    /// Puts the corrections away, and takes up those of another subject.
    pub(super) fn turn_to(&mut self, subject: &Puzzle, store: &Store, outbox: &mut Outbox) {
        self.closed.push(mem::replace(&mut self.corrections, Draft::correcting(subject)));
        self.closed.retain_mut(|draft| draft.save(store).is_err());
        let resumed = self.corrections.resume(store);
        if self.corrections.puzzle().is_some() {
            outbox.say("You had begun to correct these givens. Press e to go on.");
        }
        outbox.report(resumed);
    }

    pub(super) fn save(&mut self, store: &Store) -> Result<(), Fault> {
        let open = self.typing.save(store).and(self.corrections.save(store));
        self.closed.iter_mut().try_for_each(|draft| draft.save(store))?;
        self.closed.clear();
        open
    }
}
