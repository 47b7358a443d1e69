//! Runs the finders over a board, and chooses among the steps that they offer.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use fnv::FnvHashMap;

use super::changes::{Changes, Memory};
use super::cost::WORTH_OF_CLARITY;
use super::scan::Scan;
use super::step::Argument;
use super::{Index, Repertoire, Step, Technique};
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
        let mut singles = self.repertoire.iter().take_while(|technique| technique.is_single());
        let everywhere = Changes::everything(board.shape());
        if let Some(single) =
            singles.find_map(|t| offered(&scan, t, Collect::Best, everywhere).pop())
        {
            return Some(single);
        }
        memory.catch_up(board);
        scan.settled.set(memory.settled);
        let mut rows = self.repertoire.rows().skip_while(|(_, technique)| technique.is_single());
        let step = rows.find_map(|(row, technique)| {
            let unseen = memory.unseen(row);
            let step = offered(&scan, technique, Collect::Best, *unseen).pop();
            if step.is_none() {
                *unseen = Changes::default();
            }
            step
        });
        memory.settled = scan.settled.get();
        step
    }

    /// Every pattern that the finders offer, also where several reach the same conclusion.
    pub fn instances(&self, board: &Board) -> Vec<Step> {
        let index = Index::new(board);
        let scan = Scan::new(&index, self.unique_start, self.budget);
        let everywhere = Changes::everything(board.shape());
        self.repertoire
            .iter()
            .flat_map(|kind| offered(&scan, kind, Collect::All, everywhere))
            .collect()
    }

    /// Every step that is available, simplest first. Of several ways in which one technique
    /// reaches the same conclusion, the clearest is kept.
    pub fn all_steps(&self, board: &Board) -> Vec<Step> {
        let index = Index::new(board);
        let scan = Scan::new(&index, self.unique_start, self.budget);
        let mut all = Vec::new();
        for technique in self.repertoire.iter() {
            if technique.is_last_resort() && !all.is_empty() {
                continue;
            }
            let mut steps =
                offered(&scan, technique, Collect::All, Changes::everything(board.shape()));
            steps
                .sort_by_key(|step| (step.argument.is_tangled(), step.length, step.premises.len()));
            let mut seen = HashSet::new();
            all.extend(steps.into_iter().filter(|step| seen.insert(step.conclusion.clone())));
        }
        all
    }

    /// The cheapest step for each conclusion, among those with at most `largest` premises.
    pub fn cheapest_steps(&self, board: &Index, largest: usize) -> Vec<Step> {
        let scan = Scan::new(board, self.unique_start, self.budget).up_to(largest);
        let mut cheapest: Vec<Step> = Vec::new();
        let mut indices = FnvHashMap::default();
        for technique in self.repertoire.iter() {
            if technique.is_last_resort() && !cheapest.is_empty() {
                continue;
            }
            let everywhere = Changes::everything(board.shape());
            for step in offered(&scan, technique, Collect::All, everywhere) {
                let index = *indices.entry(step.conclusion.clone()).or_insert(cheapest.len());
                match cheapest.get_mut(index) {
                    Some(known) if known.cost() <= step.cost() => {}
                    Some(known) => *known = step,
                    None => cheapest.push(step),
                }
            }
        }
        cheapest
    }
}

fn offered(
    scan: &Scan,
    technique: &'static Technique,
    wanted: Collect,
    changes: Changes,
) -> Vec<Step> {
    let mut sink = Sink {
        changes,
        board: scan.board,
        largest: scan.largest,
        technique,
        wanted,
        steps: Vec::new(),
        best: None,
    };
    let _ = technique.find(scan, &mut sink);
    sink.steps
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

/// Takes the steps that a finder offers.
pub struct Sink<'a> {
    /// Since this finder last found nothing. It may ignore this, and look everywhere.
    pub changes: Changes,
    board: &'a Index,
    largest: usize,
    technique: &'static Technique,
    wanted: Collect,
    steps: Vec<Step>,
    best: Option<Rank>,
}

impl Sink<'_> {
    /// Whether a step of this length could still be chosen.
    pub fn wants(&self, length: usize) -> bool {
        length <= self.largest && self.best.is_none_or(|best| length <= best.effort)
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
        if premises.len() > self.largest {
            return GO_ON;
        }
        if self.wanted == Collect::Best {
            let rank = Rank {
                effort: length
                    + if argument.is_tangled() { WORTH_OF_CLARITY } else { 0 }
                    + if opens_single(self.board, &conclusion) { 0 } else { WORTH_OF_A_SINGLE },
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
