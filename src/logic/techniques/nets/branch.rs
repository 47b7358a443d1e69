//! An assumption whose forced moves are being played out, on a copy of the board.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::net::{Assumption, End, Move, Net, Side};
use super::squeeze::{Effect, Squeeze, Watched};
use crate::budget::Budget;
use crate::grid::{CellSet, Premise};
use crate::logic::Index;
use crate::logic::scan::Scan;

/// The work of copying the board, and of each forced move on it.
const COPY_COST: usize = 30;
const MOVE_COST: usize = 15;
/// How many moves from the assumption count as nearby.
const NEARBY: usize = 3;

/// What all the branches of one position share.
pub struct Setting<'a> {
    pub root: &'a Index,
    pub budget: &'a Budget,
    sums: Vec<Watched>,
}

impl<'a> Setting<'a> {
    pub fn of(scan: &Scan<'a>) -> Self {
        Self { root: scan.board, budget: scan.budget, sums: Watched::all(scan) }
    }
}

/// Which forced moves count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Follow {
    /// Those whose premise had two options before the assumption, so that each has a single cause.
    EitherOr,
    /// Singles and sums, but only a few moves deep.
    Nearby,
    /// Singles and sums.
    Singles,
}

#[derive(Clone)]
pub struct Branch<'a> {
    /// The position in which the assumption was made.
    base: &'a Index,
    setting: &'a Setting<'a>,
    assumed: Assumption,
    moves: Vec<Move>,
    /// Boxed, since a search keeps many branches on its stack.
    pub board: Box<Index>,
    /// Its first contradiction.
    pub failure: Option<End>,
    /// How much the assumption has narrowed the position.
    pub progress: usize,
}

/// What the marks that go do to their premises.
#[derive(Default)]
struct Effects {
    /// The premises that are down to one option, oldest first: that keeps the arguments shallow.
    singles: Vec<Premise>,
    /// The cells that have lost a mark since the sums were last looked at.
    touched: CellSet,
    failure: Option<End>,
    progress: usize,
}

impl Effects {
    fn listener(&mut self) -> impl FnMut(Premise, usize) {
        |premise, options| {
            // Forced moves need tight premises, so coming down to two options counts the most.
            self.progress += [0, 2, 4, 2, 1][options.min(4)];
            if let Premise::Cell(cell) = premise {
                self.touched.insert(cell);
            }
            match options {
                0 => _ = self.failure.get_or_insert(End::Broken(premise)),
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
        setting: &'a Setting<'a>,
    ) -> ControlFlow<(), Self> {
        let (mut board, mut effects) = (Box::new(base.clone()), Effects::default());
        effects.singles.reserve(64);
        assumed.marks().iter().for_each(|&mark| board.place(mark, &mut effects.listener()));
        if let Some(pair) = assumed.pair() {
            for mark in base.all_marks().candidates(base.shape()) {
                if board.has(mark) && pair.rules_out(mark, base.rules()) {
                    board.eliminate(mark, &mut effects.listener());
                }
            }
        }
        let moves = Vec::with_capacity(16);
        let mut branch = Self { base, setting, assumed, moves, board, failure: None, progress: 0 };
        branch.play_on(effects, follow);
        setting.budget.spend(COPY_COST + MOVE_COST * branch.moves.len())?;
        ControlFlow::Continue(branch)
    }

    /// Removes the mark that the side case refutes, and plays on.
    pub fn deny(&mut self, side: Arc<Side>) {
        let mut effects = Effects::default();
        self.board.eliminate(side.mark, &mut effects.listener());
        self.moves.push(Move::Refuted(side));
        self.play_on(effects, Follow::Singles);
    }

    /// Plays singles and sums by turns, so that what is near the assumption comes first.
    fn play_on(&mut self, mut effects: Effects, follow: Follow) {
        let mut played = 0;
        for _ in 0..if follow == Follow::Nearby { NEARBY } else { usize::MAX } {
            let (waiting, touched) =
                (played..effects.singles.len(), std::mem::take(&mut effects.touched));
            played = waiting.end;
            if waiting.is_empty() && touched.is_empty() {
                break;
            }
            waiting.for_each(|at| self.play_single(effects.singles[at], follow, &mut effects));
            if follow != Follow::EitherOr {
                let is_touched = |it: &&Watched| it.sum.equation.open().intersects(touched);
                let sums = self.setting.sums.iter().filter(is_touched);
                sums.for_each(|sum| self.play_sum(sum, &mut effects));
            }
        }
        self.failure = effects.failure;
        self.progress += effects.progress;
    }

    fn play_single(&mut self, premise: Premise, follow: Follow, effects: &mut Effects) {
        let is_followed = follow != Follow::EitherOr || self.base.count(premise) == 2;
        if effects.failure.is_none()
            && is_followed
            && !self.board.meets(premise)
            && let Some((mark, _)) = self.board.last_option(premise)
        {
            self.moves.push(Move::Forced(mark, premise));
            self.board.place(mark, &mut effects.listener());
        }
    }

    fn play_sum(&mut self, watched: &Watched, effects: &mut Effects) {
        if effects.failure.is_some() {
            return;
        }
        let options = watched.sum.equation.options(&self.board);
        for effect in watched.effects(&self.board, &options, self.setting.budget) {
            let squeeze = || Squeeze::new(&watched.sum, effect, &options);
            match effect {
                _ if effects.failure.is_some() => return,
                Effect::Fails => return effects.failure = Some(End::Missed(squeeze())),
                Effect::Fills(mark) | Effect::Excludes(mark) if !self.board.has(mark) => continue,
                Effect::Fills(mark) => self.board.place(mark, &mut effects.listener()),
                Effect::Excludes(mark) => self.board.eliminate(mark, &mut effects.listener()),
            }
            self.moves.push(Move::Squeezed(squeeze()));
        }
    }

    /// The moves that are needed to reach this end.
    pub fn net_to(&self, end: End) -> Net {
        Net { assumed: self.assumed, moves: self.moves.clone(), end }.trimmed(self.base)
    }

    /// The net of its contradiction, if it has met one.
    pub fn refutation(&self) -> Option<Net> {
        Some(self.net_to(self.failure.clone()?))
    }
}
