//! Runs the finders over a board, and chooses among the steps that they offer.

use std::cmp::Reverse;
use std::sync::Arc;

use fnv::FnvHashMap;
use itertools::Itertools;

use super::changes::{Changes, Memory};
use super::cost::WORTH_OF_CLARITY;
use super::scan::Scan;
use super::step::Argument;
use super::{Cost, Index, Repertoire, Step, Technique};
use crate::budget::{Budget, Flow, GO_ON, STOP};
use crate::grid::{Board, Conclusion, Premise};

/// A step that opens up a single is preferred to one that is this much shorter.
const WORTH_OF_A_SINGLE: usize = 1;

/// Finds steps.
#[derive(Clone, Copy)]
pub struct Reasoner<'a> {
    pub repertoire: Repertoire,
    /// The puzzle as it was set, if it is known to have exactly one solution.
    pub unique_start: Option<&'a Board>,
    pub budget: &'a Budget,
}

impl Reasoner<'_> {
    /// The best instance of the simplest technique that applies.
    pub fn next_step(&self, board: &Board) -> Option<Step> {
        self.next_step_with(&Index::new(board), &mut Memory::new(board))
    }

    /// The same step, found sooner: `memory` knows where earlier calls have looked in vain.
    pub fn next_step_with(&self, board: &Index, memory: &mut Memory) -> Option<Step> {
        let scan = Scan::new(board, self.unique_start, self.budget);
        let (mut is_caught_up, mut rows) = (false, self.repertoire.rows().enumerate());
        let step = rows.find_map(|(tried, (row, technique))| {
            if !technique.suits(board.rules()) {
                return None;
            }
            // Singles come from the index, so a run of them costs the memory nothing.
            if !technique.is_single() && !std::mem::replace(&mut is_caught_up, true) {
                memory.catch_up(board);
                memory.lend_sums(&scan);
                scan.settled.set(memory.settled);
            }
            let sink = Sink::new(&scan, technique, Collect::Best, memory.unseen[row]);
            let step = Sink { is_simplest: tried == row, ..sink }.fill().pop();
            if step.is_none() {
                memory.unseen[row] = Changes::default();
            }
            step
        });
        memory.settled |= scan.settled.get();
        memory.sums = scan.sums.get().cloned();
        step
    }

    /// The same pattern on a board with the same digits and other marks, if it is there and still
    /// has a part of its conclusion.
    pub fn again(&self, step: &Step, board: &Index, memory: &Memory) -> Option<Step> {
        let scan = Scan::new(board, self.unique_start, self.budget);
        memory.lend_sums(&scan);
        let marks = step.premises.iter().flat_map(|&premise| board.options(premise));
        let cells = marks.map(|mark| mark.cell).collect();
        let changes = Changes { cells, digits: board.shape().digits() };
        let found = Sink::new(&scan, step.technique, Collect::All, changes).fill();
        let shared = |other: &Step| {
            other.conclusion.marks().filter(|mark| step.conclusion.marks().contains(mark)).count()
        };
        let is_same = |other: &Step| {
            other.premises == step.premises
                && other.sums().eq(step.sums())
                && other.conclusion.placed() == step.conclusion.placed()
        };
        found.into_iter().filter(|other| is_same(other) && shared(other) > 0).max_by_key(shared)
    }

    /// Every pattern that the finders offer, also where several reach the same conclusion.
    pub fn instances(&self, board: &Board) -> Vec<Step> {
        self.offers(&Index::new(board), usize::MAX).concat()
    }

    /// Every step that is available, simplest first. Of several ways in which one technique
    /// reaches the same conclusion, the clearest is kept.
    pub fn all_steps(&self, board: &Board) -> Vec<Step> {
        let clearest = |mut steps: Vec<Step>| {
            steps.sort_by_key(|s| (s.argument.is_tangled(), s.length, s.premises.len()));
            steps.into_iter().unique_by(|step| step.conclusion.clone())
        };
        self.offers(&Index::new(board), usize::MAX).into_iter().flat_map(clearest).collect()
    }

    /// The cheapest step for each conclusion, among those with at most `largest` premises.
    pub fn cheapest_steps(&self, board: &Index, largest: usize) -> Vec<Step> {
        let (mut cheapest, mut known) = (Vec::new(), FnvHashMap::default());
        for step in self.offers(board, largest).into_iter().flatten() {
            match known.get_mut(&step.conclusion) {
                // Whether a step is tangled is slow to tell, and can only add to its cost.
                Some((_, cost)) if *cost <= Cost::of(step.technique, step.length) => {}
                Some((at, cost)) if step.cost() < *cost => {
                    (*cost, cheapest[*at]) = (step.cost(), step)
                }
                Some(_) => {}
                None => {
                    known.insert(step.conclusion.clone(), (cheapest.len(), step.cost()));
                    cheapest.push(step);
                }
            }
        }
        cheapest
    }

    /// The steps with at most `largest` premises, for each technique that has any.
    fn offers(&self, board: &Index, largest: usize) -> Vec<Vec<Step>> {
        let mut scan = Scan::new(board, self.unique_start, self.budget);
        scan.largest = largest;
        let (mut offers, changes) = (Vec::new(), Changes::everything(board.shape()));
        for technique in self.repertoire.iter() {
            if offers.is_empty() || !technique.is_last_resort() {
                let steps = Sink::new(&scan, technique, Collect::All, changes).fill();
                offers.extend(Some(steps).filter(|steps| !steps.is_empty()));
            }
        }
        offers
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Collect {
    Best,
    All,
}

/// Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    effort: usize,
    premises: usize,
    eliminations: Reverse<usize>,
}

/// Takes the steps that a finder offers, and passes over those that conclude nothing.
pub struct Sink<'a> {
    /// Since this finder last found nothing. It may ignore this, and look everywhere.
    pub changes: Changes,
    /// Whether every earlier technique of the table has been tried in vain.
    pub is_simplest: bool,
    scan: &'a Scan<'a>,
    technique: &'static Technique,
    wanted: Collect,
    steps: Vec<Step>,
    best: Option<Rank>,
}

impl<'a> Sink<'a> {
    fn new(
        scan: &'a Scan<'a>,
        technique: &'static Technique,
        wanted: Collect,
        changes: Changes,
    ) -> Self {
        Self { changes, is_simplest: false, scan, technique, wanted, steps: Vec::new(), best: None }
    }

    fn fill(mut self) -> Vec<Step> {
        let _ = self.technique.find(self.scan, &mut self);
        self.steps
    }

    /// Whether a step of this length could still be chosen.
    pub fn wants(&self, length: usize) -> bool {
        length <= self.scan.largest && self.best.is_none_or(|best| length <= best.effort)
    }

    /// Offers a pattern, whose length is the number of its premises.
    #[inline]
    pub fn offer(
        &mut self,
        conclusion: Conclusion,
        premises: impl IntoIterator<Item = Premise>,
        argument: impl Argument + 'static,
    ) -> Flow {
        if conclusion.is_empty() {
            return GO_ON;
        }
        let premises: Vec<_> = premises.into_iter().collect();
        self.offer_chain(premises.len(), conclusion, premises, argument)
    }

    /// Offers an argument of `length` links.
    pub fn offer_chain(
        &mut self,
        length: usize,
        conclusion: Conclusion,
        mut premises: Vec<Premise>,
        argument: impl Argument + 'static,
    ) -> Flow {
        premises.sort_unstable();
        premises.dedup();
        if conclusion.is_empty() || premises.len() > self.scan.largest {
            return GO_ON;
        }
        if self.wanted == Collect::Best {
            let rank = Rank {
                effort: length
                    + if argument.is_tangled() { WORTH_OF_CLARITY } else { 0 }
                    + if opens_single(self.scan.board, &conclusion) {
                        0
                    } else {
                        WORTH_OF_A_SINGLE
                    },
                premises: premises.len(),
                eliminations: Reverse(conclusion.eliminated().len()),
            };
            if self.best.is_some_and(|best| best <= rank) {
                return GO_ON;
            }
            self.best = Some(rank);
            self.steps.clear();
        }
        let (technique, argument) = (self.technique, Arc::new(argument));
        self.steps.push(Step { technique, conclusion, premises, length, argument });
        // One single is as good as another.
        if self.wanted == Collect::Best && technique.is_single() { STOP } else { GO_ON }
    }
}

fn opens_single(board: &Index, conclusion: &Conclusion) -> bool {
    let gone = conclusion.eliminated();
    let left = |premise| board.options(premise).filter(|option| !gone.contains(option)).count();
    let opens = |premise| board.count(premise) <= gone.len() + 1 && left(premise) <= 1;
    conclusion.placed().is_some() || gone.iter().any(|mark| mark.premises(board.rules()).any(opens))
}
