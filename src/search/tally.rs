//! The running score of a search, and the rule for when it stops.

use super::Outcome;
use super::patience::Patience;
use crate::budget::{Budget, Flow, GO_ON, STOP};
use crate::grid::Grid;

/// What the caller wants to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Count,
    /// The count and the first two solutions.
    Solutions,
}

pub struct Tally<'a> {
    limit: u64,
    wanted: Wanted,
    budget: &'a Budget,
    patience: Option<Patience<'a>>,
    outcome: Outcome,
}

impl<'a> Tally<'a> {
    pub fn new(
        limit: u64,
        wanted: Wanted,
        budget: &'a Budget,
        patience: Option<Patience<'a>>,
    ) -> Self {
        Self { limit, wanted, budget, patience, outcome: Outcome::default() }
    }

    /// Stops when the budget runs out.
    #[inline]
    pub fn guess(&mut self) -> Flow {
        self.outcome.effort.guesses += 1;
        self.budget.spend(1)
    }

    #[inline]
    pub fn dead_end(&mut self) {
        self.outcome.effort.dead_ends += 1;
    }

    /// Stops a watched search that has got nowhere in this many dead ends.
    pub fn persevere(&mut self, dead_ends: u64) -> Flow {
        self.patience
            .as_mut()
            .map_or(GO_ON, |patience| patience.test(dead_ends, self.outcome.count))
    }

    /// Stops at the limit. The grid is built only if it is kept.
    #[inline]
    pub fn solution(&mut self, grid: impl FnOnce() -> Grid) -> Flow {
        self.outcome.count += 1;
        if self.wanted == Wanted::Solutions && self.outcome.count <= 2 {
            self.outcome.solutions.push(grid());
        }
        if self.outcome.count < self.limit { GO_ON } else { STOP }
    }

    /// Forgets the solutions, which the next search will find again. The effort still counts.
    pub fn start_over(&mut self) {
        self.outcome = Outcome { effort: self.outcome.effort, ..Outcome::default() };
    }

    /// The outcome of a search that ended with `flow`, unless it was cut short.
    pub fn finish(self, flow: Flow) -> Option<Outcome> {
        (flow.is_continue() || self.outcome.count == self.limit).then_some(self.outcome)
    }
}
