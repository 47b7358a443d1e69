//! A proof by cases: one of some assumptions holds, and each is followed as a net.

use super::branch::Branch;
use super::net::{Assumption, End, Move, Net, each_net, length_of};
use crate::logic::techniques::prelude::*;

#[derive(Clone)]
pub struct Cases {
    pub nets: Vec<Net>,
    pub outcome: Outcome,
}

#[derive(Clone)]
pub enum Outcome {
    /// Every net ends in a contradiction, which leaves this assumption.
    Left(Assumption),
    /// These marks are false in every case.
    Agreed(Vec<Candidate>),
}

impl Cases {
    /// The one case in which a mark is supposed, and fails.
    pub(super) fn refuting(net: Net) -> Self {
        Self { outcome: Outcome::Agreed(net.assumed.marks().into()), nets: vec![net] }
    }

    /// Proofs for the marks that every branch rules out. Each is trimmed to reach one mark, and
    /// then claims all the others that its moves happen to rule out too.
    pub fn agreeing(board: &Board, branches: &[&Branch]) -> Vec<Self> {
        let rules = board.rules();
        let lost = board.empty().iter().flat_map(|cell| {
            let possible = branches.iter().map(|branch| branch.board.possible(cell));
            let kept = possible.fold(DigitSet::EMPTY, |kept, digits| kept | digits);
            (board.marks(cell) - kept).iter().map(move |digit| Candidate::new(cell, digit))
        });
        let lost = lost.collect_vec();
        let (mut found, mut taken) = (Vec::new(), Vec::new());
        for &goal in &lost {
            if taken.contains(&goal) {
                continue;
            }
            let to_goal = |branch: &&Branch| branch.net_to(End::RulesOut(vec![goal]));
            let mut nets = branches.iter().map(to_goal).collect_vec();
            let is_agreed = |mark: &Candidate| nets.iter().all(|net| net.rules_out(*mark, rules));
            let agreed = lost.iter().copied().filter(is_agreed).collect_vec();
            for net in &mut nets {
                net.end = End::RulesOut(agreed.clone());
            }
            taken.extend(&agreed);
            found.push(Self { nets, outcome: Outcome::Agreed(agreed) });
        }
        found
    }

    pub fn length(&self) -> usize {
        length_of(&self.nets)
    }

    /// Without those that say why one of the assumptions holds.
    pub fn premises(&self) -> Vec<Premise> {
        let mut premises = Vec::new();
        each_net(&self.nets, &mut |net| {
            premises.extend(net.moves.iter().filter_map(Move::premise).chain(net.broken()));
            premises.extend(net.squeezes().flat_map(|squeeze| squeeze.equation().premises()));
        });
        premises
    }

    pub fn conclusion(&self, board: &Board) -> Conclusion {
        match self.outcome {
            Outcome::Agreed(ref marks) => Conclusion::eliminate(marks.clone()),
            Outcome::Left(Assumption::Mark(mark)) => Conclusion::Place(mark),
            Outcome::Left(left @ Assumption::Mirrored(marks, pair)) => {
                let cells = marks.iter().fold(pair.cells, |cells, mark| cells.with(mark.cell));
                let own = board.among(cells, board.shape().digits());
                Conclusion::eliminate(own.filter(|&mark| left.rules_out(mark, board.rules())))
            }
        }
    }
}
