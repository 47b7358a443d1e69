//! An assumption whose forced moves are being played out, on a copy of the board.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::net::{Assumption, End, Move, Net, Side};
use crate::budget::Budget;
use crate::grid::Premise;
use crate::logic::Index;

/// The work of copying the board, and of each forced move on it.
const COPY_COST: usize = 30;
const MOVE_COST: usize = 15;

/// Which forced moves count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Follow {
    /// Those whose premise had two options before the assumption, so that each has a single cause.
    EitherOr,
    Singles,
}

#[derive(Clone)]
pub struct Branch<'a> {
    /// The position in which the assumption was made.
    base: &'a Index,
    assumed: Assumption,
    moves: Vec<Move>,
    /// Boxed, since a search keeps many branches on its stack.
    pub board: Box<Index>,
    /// The first premise to be left with no option.
    pub broken: Option<Premise>,
    /// How much the assumption has narrowed the position.
    pub progress: usize,
}

/// What the marks that go do to their premises.
struct Effects {
    /// The premises that are down to one option, oldest first: that keeps the arguments shallow.
    singles: Vec<Premise>,
    broken: Option<Premise>,
    progress: usize,
}

impl Effects {
    fn new() -> Self {
        Self { singles: Vec::with_capacity(64), broken: None, progress: 0 }
    }

    fn listener(&mut self) -> impl FnMut(Premise, usize) {
        |premise, options| {
            // Forced moves need tight premises, so coming down to two options counts the most.
            self.progress += [0, 2, 4, 2, 1][options.min(4)];
            match options {
                0 => _ = self.broken.get_or_insert(premise),
                1 => self.singles.push(premise),
                _ => {}
            }
        }
    }
}

impl<'a> Branch<'a> {
    /// Makes the assumption, and plays the moves that it forces.
    pub fn play(
        base: &'a Index,
        assumed: Assumption,
        follow: Follow,
        budget: &Budget,
    ) -> ControlFlow<(), Self> {
        let (mut board, mut effects) = (Box::new(base.clone()), Effects::new());
        assumed.marks().iter().for_each(|&mark| board.place(mark, &mut effects.listener()));
        if let Some(pair) = assumed.pair() {
            for mark in base.all_marks().candidates(base.shape()) {
                if board.has(mark) && pair.rules_out(mark, base.rules()) {
                    board.eliminate(mark, &mut effects.listener());
                }
            }
        }
        let moves = Vec::with_capacity(16);
        let mut branch = Self { base, assumed, moves, board, broken: None, progress: 0 };
        branch.play_on(effects, follow);
        budget.spend(COPY_COST + MOVE_COST * branch.moves.len())?;
        ControlFlow::Continue(branch)
    }

    /// Removes the mark that the side case refutes, and plays on.
    pub fn deny(&mut self, side: Arc<Side>) {
        let mut effects = Effects::new();
        self.board.eliminate(side.mark, &mut effects.listener());
        self.moves.push(Move::Refuted(side));
        self.play_on(effects, Follow::Singles);
    }

    fn play_on(&mut self, mut effects: Effects, follow: Follow) {
        let mut next = 0;
        while let (Some(&premise), None) = (effects.singles.get(next), effects.broken) {
            next += 1;
            if self.board.meets(premise)
                || (follow == Follow::EitherOr && self.base.count(premise) != 2)
            {
                continue;
            }
            if let Some((mark, _)) = self.board.last_option(premise) {
                self.moves.push(Move::Forced(mark, premise));
                self.board.place(mark, &mut effects.listener());
            }
        }
        self.broken = effects.broken;
        self.progress += effects.progress;
    }

    /// The moves that are needed to reach this end.
    pub fn net_to(&self, end: End) -> Net {
        Net { assumed: self.assumed, moves: self.moves.clone(), end }.trimmed(self.base)
    }

    /// The net of its contradiction, if it has met one.
    pub fn refutation(&self) -> Option<Net> {
        Some(self.net_to(End::Broken(self.broken?)))
    }
}
