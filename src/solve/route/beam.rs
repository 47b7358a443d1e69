//! A beam search for the cheapest plan. It runs again with a wider beam while its budget lasts.

use std::iter;
use std::rc::Rc;

use fnv::FnvHashMap;
use itertools::Itertools;

use super::plan::{Leg, Trip};
use super::survey::{Survey, openness};
use crate::grid::{Board, Marks};
use crate::logic::{Cost, Index, Reasoner, Step};

/// How many boards each pass keeps at every depth.
const WIDTHS: [usize; 4] = [1, 3, 9, 27];
/// How much a step's progress outweighs its cost, when steps are ranked. At 1 they would count as
/// they do in the best plan so far.
const GREED: usize = 3;
/// The work of a survey beyond finding its steps, and of each of its choices.
const SURVEY_COST: usize = 5_000;
const CHOICE_COST: usize = 200;

/// A board that the search has reached, and the way there.
struct Node {
    board: Index,
    cost: Cost,
    from: Option<(Rc<Node>, Step)>,
}

impl Node {
    /// The way here, and then one more step.
    fn legs_with(&self, last: &Step) -> Vec<Leg> {
        let backwards = iter::successors(Some((self, last)), |(node, _)| {
            node.from.as_ref().map(|(parent, step)| (&**parent, step))
        });
        let leg = |(from, step): (&Self, &Step)| Leg {
            step: step.clone(),
            board: from.board.board().clone(),
        };
        let mut legs = backwards.map(leg).collect_vec();
        legs.reverse();
        legs
    }
}

pub struct Beam<'a> {
    trip: &'a Trip,
    reasoner: Reasoner<'a>,
    /// The most premises that a step may have.
    largest: usize,
    /// Later passes come by many boards of the earlier ones.
    surveys: FnvHashMap<Marks, Rc<Survey>>,
    best: Vec<Leg>,
    /// The least that a plan has cost before it was pruned. Dearer ways are given up.
    bound: Cost,
}

impl<'a> Beam<'a> {
    /// The search starts from a plan that is `known`, and never gives a dearer one.
    pub fn new(trip: &'a Trip, reasoner: Reasoner<'a>, largest: usize, known: &[Leg]) -> Self {
        let (best, bound) = (trip.pruned(known), trip.total(known));
        Self { trip, reasoner, largest, surveys: FnvHashMap::default(), best, bound }
    }

    pub fn run(mut self) -> Vec<Leg> {
        for width in WIDTHS {
            if self.reasoner.budget.is_spent() {
                break;
            }
            self.pass(width);
            self.cheapen_legs();
        }
        self.best
    }

    fn pass(&mut self, width: usize) {
        let board = self.trip.start.clone();
        // The best plan removes all this openness for its cost, which gives a rate of exchange.
        let (per_cost, per_openness) =
            (openness(&board), GREED * self.trip.total(&self.best).units());
        let mut beam = vec![Rc::new(Node { board, cost: Cost::default(), from: None })];
        while !beam.is_empty() && !self.reasoner.budget.is_spent() {
            let surveys = beam.iter().map(|from| self.survey(&from.board)).collect_vec();
            let mut ranked = Vec::new();
            for (from, survey) in beam.iter().zip(&surveys) {
                for choice in &survey.choices {
                    let step = &survey.steps[choice.first];
                    if choice.openness == 0 && choice.cost == self.trip.cost(step) {
                        self.arrive(from, step);
                    } else {
                        let cost = (from.cost + choice.cost).units();
                        ranked.push((cost * per_cost + choice.openness * per_openness, from, step));
                    }
                }
            }
            ranked.sort_by_key(|&(rank, ..)| rank);
            beam = self.advance(ranked.into_iter().map(|(_, from, step)| (from, step)), width);
        }
    }

    /// Considers the plan that ends with this step.
    fn arrive(&mut self, from: &Node, last: &Step) {
        let cost = from.cost + self.trip.cost(last);
        // One that is a little dearer may still be the cheapest once it is pruned.
        if cost <= self.bound + Cost::LEAST {
            self.bound = self.bound.min(cost);
            let legs = self.trip.pruned(&from.legs_with(last));
            if self.trip.total(&legs) < self.trip.total(&self.best) {
                self.best = legs;
            }
        }
    }

    /// Takes the best-ranked steps, except those that cannot lead to a cheaper plan, and those that
    /// get no further than a cheaper one that is already taken.
    fn advance<'s>(
        &self,
        ranked: impl Iterator<Item = (&'s Rc<Node>, &'s Step)>,
        width: usize,
    ) -> Vec<Rc<Node>> {
        let mut next: Vec<Rc<Node>> = Vec::new();
        for (from, step) in ranked {
            let cost = from.cost + self.trip.cost(step);
            if cost + Cost::LEAST >= self.bound {
                continue;
            }
            let board = self.trip.after(&from.board, [step]);
            let outdoes = |other: &Rc<Node>| other.cost <= cost && is_as_far(&other.board, &board);
            if !self.trip.ends_at(&board) && !next.iter().any(outdoes) {
                next.push(Rc::new(Node { board, cost, from: Some((from.clone(), step.clone())) }));
            }
            if next.len() == width {
                break;
            }
        }
        next
    }

    /// Swaps each leg of the best plan for a cheaper one that serves the rest as well.
    fn cheapen_legs(&mut self) {
        let mut at = 0;
        while at < self.best.len() {
            match self.with_cheaper_leg(at) {
                Some(legs) => self.best = legs,
                None => at += 1,
            }
        }
    }

    fn with_cheaper_leg(&mut self, at: usize) -> Option<Vec<Leg>> {
        let take = |board: Index, leg: &Leg| self.trip.after(&board, [&leg.step]);
        let board = self.best[..at].iter().fold(self.trip.start.clone(), take);
        let survey = self.survey(&board);
        let own = &self.best[at].step;
        let mut rivals =
            survey.steps.iter().filter(|step| step.cost() < own.cost() && overlaps(step, own));
        rivals.find_map(|step| {
            let mut legs = self.best.clone();
            legs[at] = Leg { step: step.clone(), board: board.board().clone() };
            let taken = self.trip.replay(&legs, 0..legs.len())?;
            let taken = taken.into_iter().map(|index| legs[index].clone()).collect_vec();
            Some(self.trip.pruned(&taken))
        })
    }

    fn survey(&mut self, board: &Index) -> Rc<Survey> {
        let survey = self.surveys.entry(board.all_marks().clone()).or_insert_with(|| {
            let survey =
                Survey::new(self.trip, board, self.reasoner.cheapest_steps(board, self.largest));
            // The search asks the budget itself before it goes on.
            let _ = self.reasoner.budget.spend(SURVEY_COST + CHOICE_COST * survey.choices.len());
            Rc::new(survey)
        });
        survey.clone()
    }
}

/// Whether the two steps may remove the same mark.
fn overlaps(step: &Step, other: &Step) -> bool {
    let (own, others) = (step.conclusion.eliminated(), other.conclusion.eliminated());
    let places = |step: &Step| step.conclusion.placed().is_some();
    places(step) || places(other) || own.iter().any(|mark| others.contains(mark))
}

/// Whether the board has no mark that the other has lost.
fn is_as_far(board: &Board, other: &Board) -> bool {
    board.shape().digits().iter().all(|digit| board.places(digit).is_subset(other.places(digit)))
}
