//! The steps of a killer that lead to its next digit.
//!
//! A killer always has dozens of marks that could be crossed out, and a person crosses out only
//! those that get somewhere. So this runs ahead to a digit, and keeps the steps that it needs.

use crate::logic::{Index, Level, Memory, Reasoner, Step};
use crate::solve::Walkthrough;

/// Where no digit is in reach below the extreme level, these are all the steps that there are.
pub fn to_next_digit(reasoner: Reasoner, board: &Index) -> Vec<Step> {
    let plain = reasoner.repertoire.keeping(|technique| technique.level < Level::Extreme);
    let (mut ahead, mut memory) = (board.clone(), Memory::new(board));
    let mut walk = Walkthrough::starting(board.board().clone());
    let plain = Reasoner { repertoire: plain, ..reasoner };
    while let Some(step) = plain.next_step_with(&ahead, &mut memory) {
        let is_goal = step.conclusion.placed().is_some() || step.technique.is_opening();
        if is_goal && walk.steps().is_empty() {
            return vec![step];
        }
        ahead.apply(&step.conclusion);
        walk.extend(Ok(step));
        if is_goal {
            let route = walk.route_to(walk.steps().len() - 1);
            return Trimmer { reasoner, route: &route, memory }.fewest(board);
        } else if ahead.contradiction().is_some() || ahead.spoilt_cage().is_some() {
            break;
        }
    }
    match walk.steps() {
        [] => reasoner.next_step_with(board, &mut memory).into_iter().collect(),
        steps => steps.to_vec(),
    }
}

struct Trimmer<'a> {
    reasoner: Reasoner<'a>,
    /// It ends in the goal.
    route: &'a Walkthrough,
    memory: Memory,
}

impl Trimmer<'_> {
    /// Leaves out each step that the goal can do without, although later ones have used its result.
    fn fewest(&self, board: &Index) -> Vec<Step> {
        let (mut board, mut taken) = (board.clone(), Vec::new());
        let all = self.route.steps().len();
        for at in 0..all {
            let Some(step) = self.again(at, &board) else { continue };
            if !self.arrives(at + 1, board.clone()) {
                board.apply(&step.conclusion);
                taken.push(step);
            }
        }
        if taken.is_empty() { self.route.steps().to_vec() } else { taken }
    }

    /// Whether the steps from this one on still reach the goal.
    fn arrives(&self, from: usize, mut board: Index) -> bool {
        let mut is_taken = false;
        for at in from..self.route.steps().len() {
            is_taken = self.again(at, &board).map(|step| board.apply(&step.conclusion)).is_some();
        }
        is_taken
    }

    /// The step as it stands on a board that has more marks, if it does.
    fn again(&self, at: usize, board: &Index) -> Option<Step> {
        let step = &self.route.steps()[at];
        let as_it_was = || step.stands_on(board, self.route.board(at)).then(|| step.clone());
        // Chains are slow to find, and remove few marks that an idle step could have taken first.
        let is_quick = step.technique.level <= Level::Hard;
        is_quick
            .then(|| self.reasoner.again(step, board, &self.memory))
            .flatten()
            .or_else(as_it_was)
    }
}
