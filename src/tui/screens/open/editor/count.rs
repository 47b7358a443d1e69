//! How many solutions the draft has. They are counted in the background, so no key waits.

use crate::diagnose::OtherRules;
use crate::grid::Puzzle;
use crate::solve::{Position, Solutions};
use crate::tui::widgets::{Job, Waker};

type Finding = (Solutions, Option<OtherRules>);

#[derive(Default)]
pub struct Count {
    puzzle: Option<Puzzle>,
    job: Job<Option<Finding>>,
    /// That of an earlier puzzle stays for a moment, so that the words do not flicker at each key.
    found: Option<Finding>,
}

impl Count {
    /// Counts again, if this is another puzzle.
    pub fn follow(&mut self, puzzle: Option<Puzzle>, waker: &Waker) {
        if puzzle == self.puzzle {
            return;
        }
        self.puzzle.clone_from(&puzzle);
        let Some(position) = puzzle.map(Position::bounded) else { return *self = Self::default() };
        self.job = Job::once(waker, move |cancel| {
            let others = |solutions| OtherRules::of(position.puzzle(), solutions, cancel);
            Some(position.solutions(cancel).map(|solutions| (solutions, others(solutions))))
        });
    }

    pub fn poll(&mut self) {
        if let Some(found) = self.job.take() {
            self.found = found;
        }
    }

    pub fn forget_if_stale(&mut self) {
        self.found.take_if(|_| self.job.is_busy());
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_busy()
    }

    /// `None` while a long count goes on, and after it has given up.
    pub fn solutions(&self) -> Option<Solutions> {
        self.found.as_ref().map(|found| found.0)
    }

    /// Never those of an earlier puzzle, which may have had another size.
    pub fn other_rules(&self) -> Option<&OtherRules> {
        self.found.as_ref()?.1.as_ref().filter(|_| !self.is_busy())
    }
}
