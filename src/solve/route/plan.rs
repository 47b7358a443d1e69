//! The steps beyond singles that lead to a goal. The singles between them are left out.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::grid::Board;
use crate::logic::{Cascade, Cost, Index, Level, Step};

/// Where a plan has to lead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Solution,
    /// Any one digit more than the start has.
    Placement,
}

/// A step, and the board on which it was found.
#[derive(Clone)]
pub struct Leg {
    pub step: Step,
    pub board: Board,
}

/// Where a plan starts, where it has to lead, and which singles come free on the way.
pub struct Trip {
    /// It has no single left.
    pub start: Index,
    pub goal: Goal,
    pub cascade: Cascade,
}

impl Trip {
    pub fn new(from: &Board, goal: Goal, cascade: Cascade) -> Self {
        let mut start = Index::new(from);
        cascade.run(&mut start);
        Self { start, goal, cascade }
    }

    pub fn ends_at(&self, board: &Board) -> bool {
        match self.goal {
            Goal::Solution => board.empty().is_empty(),
            Goal::Placement => board.empty() != self.start.empty(),
        }
    }

    /// The steps towards one digit are all seen on much the same board, and those of a solve are not.
    /// A digit that plain arithmetic gives is no more work than the single that it saves.
    pub fn cost(&self, step: &Step) -> Cost {
        match self.goal {
            Goal::Placement => step.cost(),
            _ if step.technique.level == Level::Easy && step.conclusion.placed().is_some() => {
                step.cost()
            }
            Goal::Solution => step.cost() + Cost::FRESH_BOARD,
        }
    }

    pub fn total(&self, legs: &[Leg]) -> Cost {
        legs.iter().map(|leg| self.cost(&leg.step)).sum()
    }

    /// The board after some steps and the singles that follow from them.
    pub fn after<'a>(&self, board: &Index, steps: impl IntoIterator<Item = &'a Step>) -> Index {
        let mut board = board.clone();
        for step in steps {
            board.apply(&step.conclusion);
        }
        self.cascade.run(&mut board);
        board
    }

    /// The legs without those that the goal can be reached without. The dearest are doubted first.
    pub fn pruned(&self, legs: &[Leg]) -> Vec<Leg> {
        let mut kept = (0..legs.len()).collect_vec();
        let dearest_first = (0..legs.len()).rev().sorted_by_key(|&i| Reverse(legs[i].step.cost()));
        let mut doubts = dearest_first.collect_vec();
        // Dropping a leg can leave an earlier one useless, so go round until none is dropped.
        loop {
            let before = kept.len();
            for &doubted in &doubts {
                let Ok(at) = kept.binary_search(&doubted) else { continue };
                let rest = kept[..at].iter().chain(&kept[at + 1..]).copied();
                if let Some(taken) = self.replay(legs, rest) {
                    kept = taken;
                }
            }
            if kept.len() == before {
                return kept.into_iter().map(|index| legs[index].clone()).collect();
            }
            doubts.retain(|index| kept.contains(index));
        }
    }

    /// Takes those of the legs that still stand. Gives the ones taken, if they reach the goal.
    pub fn replay(&self, legs: &[Leg], indices: impl Iterator<Item = usize>) -> Option<Vec<usize>> {
        let mut board = self.start.clone();
        let mut taken = Vec::new();
        for index in indices {
            if legs[index].step.stands_on(&board, &legs[index].board) {
                board.apply(&legs[index].step.conclusion);
                self.cascade.run(&mut board);
                taken.push(index);
                if self.ends_at(&board) {
                    return Some(taken);
                }
            }
        }
        None
    }
}
