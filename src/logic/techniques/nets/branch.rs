//! An assumption that is being played out.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::net::{Assumption, Net, NetEnd, NetMove, Side};
use super::trial::{Follow, Trial};
use crate::budget::Budget;
use crate::grid::Premise;

/// The work of copying a position for a trial, and of each forced move in it.
const TRIAL_COST: usize = 30;
const MOVE_COST: usize = 15;

#[derive(Clone)]
pub struct Branch<'a> {
    /// The position in which the assumption was made.
    base: &'a Trial,
    assumed: Assumption,
    moves: Vec<NetMove>,
    /// Boxed, since a search keeps many branches on its stack.
    pub trial: Box<Trial>,
    pub broken: Option<Premise>,
}

impl<'a> Branch<'a> {
    /// Makes the assumption, and plays the moves that it forces.
    pub fn play(
        base: &'a Trial,
        assumed: Assumption,
        follow: Follow,
        budget: &Budget,
    ) -> ControlFlow<(), Self> {
        let (mut trial, mut moves) = (Box::new(base.clone()), Vec::new());
        let broken = trial.assume(assumed, follow, &mut moves).err();
        budget.spend(TRIAL_COST + MOVE_COST * moves.len())?;
        ControlFlow::Continue(Self { base, assumed, moves, trial, broken })
    }

    /// Removes the mark that the side case refutes, and plays on.
    pub fn deny(&mut self, side: Arc<Side>) {
        let mark = side.mark;
        self.moves.push(NetMove::Refuted(side));
        self.broken = self.trial.deny(mark, Follow::Singles, &mut self.moves).err();
    }

    /// How much the assumption has narrowed the position.
    pub fn progress(&self) -> usize {
        self.trial.progress() - self.base.progress()
    }

    /// The moves that are needed to reach this end.
    pub fn net_to(&self, end: NetEnd) -> Net {
        Net { assumed: self.assumed, moves: self.moves.clone(), end }.trimmed(self.base)
    }

    /// The net of its contradiction, if it has met one.
    pub fn refutation(&self) -> Option<Net> {
        Some(self.net_to(NetEnd::Broken(self.broken?)))
    }
}
