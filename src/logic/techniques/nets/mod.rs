//! Forcing chains and nets: suppose that a mark is true, and follow what it forces to a
//! contradiction.

mod net;
mod trial;
mod wording;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::prelude::*;
use crate::budget::Budget;
use net::{Move, Net};
use trial::{Follow, Trial};

/// Nested nets are slow to find, so only this many are compared.
const NESTED_TO_COMPARE: usize = 12;
/// The hardest known 9×9 puzzles need side arguments inside side arguments, and no more.
const DEEPEST: usize = 2;
/// The work of copying a position for a trial, and of each forced move in it.
const TRIAL_COST: usize = 30;
const MOVE_COST: usize = 15;

pub fn forcing_chain(scan: &Scan, sink: &mut Sink) -> Flow {
    plain(scan, sink, Follow::EitherOr(scan.board))
}

pub fn forcing_net(scan: &Scan, sink: &mut Sink) -> Flow {
    plain(scan, sink, Follow::Singles)
}

fn plain(scan: &Scan, sink: &mut Sink, follow: Follow) -> Flow {
    let (trial, refuter) = (Trial::new(scan.board), Refuter { follow, budget: scan.budget });
    for mark in trial.open_marks() {
        if let Some(net) = refuter.refute(&trial, mark, 0, None)? {
            offer(sink, net)?;
        }
    }
    GO_ON
}

pub fn nested_net(scan: &Scan, sink: &mut Sink) -> Flow {
    let trial = Trial::new(scan.board);
    let refuter = Refuter { follow: Follow::Singles, budget: scan.budget };
    // The marks that force the most are the likeliest to fail quickly.
    let mut marks = trial.open_marks();
    marks.sort_by_cached_key(|&mark| Reverse(trial.removals_after(mark)));
    for depth in 1..=DEEPEST {
        let mut found = 0;
        for &mark in &marks {
            if let Some(net) = refuter.refute(&trial, mark, depth, None)? {
                offer(sink, refuter.shorten(&trial, net, depth)?)?;
                found += depth.pow(4);
            }
            if found >= NESTED_TO_COMPARE {
                break;
            }
        }
        if found > 0 {
            break;
        }
    }
    GO_ON
}

fn offer(sink: &mut Sink, net: Net) -> Flow {
    let conclusion = Conclusion::eliminate([net.assumed]);
    sink.offer_chain(net.length(), conclusion, net.premises(), wording::Refutation { net })
}

struct Refuter<'a> {
    follow: Follow<'a>,
    budget: &'a Budget,
}

impl Refuter<'_> {
    /// Looks for a contradiction under the assumption. Where the forced moves run out, and `depth`
    /// allows, it rules out further marks (those of `among`, or any) by the same method.
    fn refute(
        &self,
        base: &Trial,
        assumed: Candidate,
        depth: usize,
        among: Option<&[Candidate]>,
    ) -> ControlFlow<(), Option<Net>> {
        let (mut trial, mut moves) = (base.clone(), Vec::new());
        let mut outcome = trial.assume(assumed, self.follow, &mut moves);
        self.budget.spend(TRIAL_COST + MOVE_COST * moves.len())?;
        let mut progress = depth > 0;
        while outcome.is_ok() && std::mem::take(&mut progress) {
            for mark in among.map_or_else(|| trial.promising_marks(), <[_]>::to_vec) {
                if outcome.is_ok()
                    && trial.is_open(mark)
                    && let Some(side) = self.shallowest(&trial, mark, depth - 1)?
                {
                    moves.push(Move::Refuted(side));
                    outcome = trial.deny(mark, self.follow, &mut moves);
                    progress = true;
                }
            }
        }
        ControlFlow::Continue(
            outcome.err().map(|broken| Net { assumed, moves, broken }.trimmed(base)),
        )
    }

    fn shallowest(
        &self,
        base: &Trial,
        mark: Candidate,
        most: usize,
    ) -> ControlFlow<(), Option<Net>> {
        for depth in 0..=most {
            if let Some(net) = self.refute(base, mark, depth, None)? {
                return ControlFlow::Continue(Some(net));
            }
        }
        ControlFlow::Continue(None)
    }

    /// Tries the net again without each of its side arguments in turn.
    fn shorten(&self, base: &Trial, mut net: Net, depth: usize) -> ControlFlow<(), Net> {
        for dropped in net.side_assumptions() {
            let mut rest = net.side_assumptions();
            rest.retain(|&mark| mark != dropped);
            let retried = self.refute(base, net.assumed, depth, Some(&rest))?;
            net = retried.filter(|retried| retried.length() < net.length()).unwrap_or(net);
        }
        ControlFlow::Continue(net)
    }
}
