//! A beam search for the cheapest plan.

use std::rc::Rc;

use fnv::FnvHashMap;
use itertools::Itertools;

use super::plan::{self, Leg, Trip};
use crate::grid::{Board, Candidate, Marks, Premise};
use crate::logic::tune as knob;
use crate::logic::{Cost, Reasoner, Step};

const BITS: [usize; 17] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64];

fn openness(board: &Board) -> usize {
    let geometry = board.geometry();
    let cells: usize = board.empty().iter().map(|cell| BITS[board.marks(cell).len()]).sum();
    match knob("H", 1) {
        0 => board.empty().iter().map(|cell| board.marks(cell).len()).sum(),
        1 => cells,
        h => {
            let mut sum = cells * (h - 1);
            for house in geometry.houses() {
                for digit in board.missing(house) {
                    sum += BITS[board.places_in(house, digit).len()];
                }
            }
            sum
        }
    }
}

struct Prospect {
    first: usize,
    cost: Cost,
    openness: usize,
    arrives: bool,
}

struct Survey {
    steps: Vec<Step>,
    prospects: Vec<Prospect>,
}

struct Node {
    board: Board,
    cost: Cost,
    from: Option<(Rc<Node>, Step)>,
}

impl Node {
    fn legs(&self) -> Vec<Leg> {
        let mut legs = Vec::new();
        let mut node = self;
        while let Some((parent, step)) = &node.from {
            legs.push(Leg { step: step.clone(), board: parent.board.clone() });
            node = parent;
        }
        legs.reverse();
        legs
    }
}

pub struct Beam<'a> {
    trip: &'a Trip,
    reasoner: Reasoner<'a>,
    largest: usize,
    surveys: FnvHashMap<Marks, Rc<Survey>>,
    best: Vec<Leg>,
    bound: Cost,
    pub scans: usize,
}

impl<'a> Beam<'a> {
    pub fn new(trip: &'a Trip, reasoner: Reasoner<'a>, largest: usize, known: &[Leg]) -> Self {
        Self { trip, reasoner, largest, surveys: Default::default(), best: trip.pruned(known), bound: plan::cost(known), scans: 0 }
    }

    pub fn run(&mut self) -> Vec<Leg> {
        let mut width = 1;
        while width <= knob("W", 64) && !self.reasoner.budget.is_spent() {
            self.pass(width);
            if knob("RETRACE", 1) > 0 { self.retrace(); }
            width *= knob("GROW", 3);
        }
        self.best.clone()
    }

    fn retrace(&mut self) {
        let mut at = 0;
        while at < self.best.len() {
            let mut board = self.trip.start.clone();
            for leg in &self.best[..at] { board = self.trip.after(&board, [&leg.step]); }
            let survey = self.survey(&board);
            let own = self.best[at].step.clone();
            let mut improved = false;
            for step in &survey.steps {
                let shares = step.conclusion.placed().is_some() || own.conclusion.placed().is_some() || step.conclusion.eliminated().iter().any(|m| own.conclusion.eliminated().contains(m));
                if shares && step.cost() < own.cost() {
                    let mut legs = self.best.clone();
                    legs[at] = Leg { step: step.clone(), board: board.clone() };
                    if let Some(taken) = self.trip.replay(&legs, 0..legs.len()) {
                        self.best = self.trip.pruned(&taken.into_iter().map(|i| legs[i].clone()).collect_vec());
                        improved = true;
                        break;
                    }
                }
            }
            if !improved { at += 1; }
        }
    }

    fn pass(&mut self, width: usize) {
        let start = self.trip.start.clone();
        let whole = openness(&start);
        let worth = plan::cost(&self.best).units() * knob("L", 20);
        let mut beam = vec![Rc::new(Node { board: start, cost: Cost::default(), from: None })];
        if knob("BOUND", 0) > 0 { self.bound = self.bound + self.bound; }
        while !beam.is_empty() && !self.reasoner.budget.is_spent() {
            let surveys = beam.iter().map(|node| self.survey(&node.board)).collect_vec();
            let mut ranked = Vec::new();
            for (at, (node, survey)) in beam.iter().zip(&surveys).enumerate() {
                for prospect in &survey.prospects {
                    let cost = node.cost + prospect.cost;
                    let step = &survey.steps[prospect.first];
                    if prospect.arrives && prospect.cost == step.cost() {
                        if cost <= self.bound + Cost::LEAST {
                            self.bound = self.bound.min(cost);
                            let mut legs = node.legs();
                            legs.push(Leg { step: step.clone(), board: node.board.clone() });
                            let legs = self.trip.pruned(&legs);
                            if plan::cost(&legs) < plan::cost(&self.best) {
                                self.best = legs;
                            }
                        }
                    } else {
                        ranked.push((cost.units() * whole * 10 + worth * prospect.openness, at, prospect.first));
                    }
                }
            }
            ranked.sort_unstable();
            let mut next: Vec<Rc<Node>> = Vec::new();
            for (_, at, index) in ranked {
                let step = &surveys[at].steps[index];
                let cost = beam[at].cost + step.cost();
                if cost + Cost::LEAST >= self.bound { continue; }
                let board = self.trip.after(&beam[at].board, [step]);
                if self.trip.ends_at(&board) { continue; }
                if next.iter().any(|other| (other.cost <= cost || knob("DOM", 0) > 0) && is_as_far(&other.board, &board)) { continue; }
                next.push(Rc::new(Node { board, cost, from: Some((beam[at].clone(), step.clone())) }));
                if next.len() == width { break; }
            }
            beam = next;
        }
    }

    fn survey(&mut self, board: &Board) -> Rc<Survey> {
        if let Some(known) = self.surveys.get(board.all_marks()) {
            return known.clone();
        }
        self.scans += 1;
        let steps = self.reasoner.cheapest_steps(board, self.largest);
        let prospect = |indices: &[usize]| {
            let after = self.trip.after(board, indices.iter().map(|&index| &steps[index]));
            let arrives = self.trip.ends_at(&after);
            Prospect { first: indices[0], cost: indices.iter().map(|&index| steps[index].cost()).sum(), openness: if arrives { 0 } else { openness(&after) }, arrives }
        };
        let mut prospects = (0..steps.len()).map(|index| prospect(&[index])).collect_vec();
        if knob("MACRO", 1) > 0 {
            let mut remover: FnvHashMap<Candidate, usize> = Default::default();
            for index in (0..steps.len()).sorted_by_key(|&index| (steps[index].cost(), prospects[index].openness)) {
                for &mark in steps[index].conclusion.eliminated() {
                    remover.entry(mark).or_insert(index);
                }
            }
            let geometry = board.geometry();
            let houses = geometry.houses().flat_map(|house| board.missing(house).iter().map(move |digit| Premise::House(house, digit)));
            let mut teams = Vec::new();
            for premise in board.empty().iter().map(Premise::Cell).chain(houses) {
                if board.options(premise).filter(|mark| !remover.contains_key(mark)).count() == 1 {
                    let team = board.options(premise).filter_map(|mark| remover.get(&mark).copied()).sorted_by_key(|&i| (steps[i].cost(), i)).dedup().collect_vec();
                    if team.len() > 1 { teams.push(team); }
                }
            }
            teams.sort();
            teams.dedup();
            prospects.extend(teams.iter().map(|team| prospect(team)));
        }
        let _ = self.reasoner.budget.spend(5000 + 200 * prospects.len());
        let survey = Rc::new(Survey { steps, prospects });
        self.surveys.insert(board.all_marks().clone(), survey.clone());
        survey
    }
}

fn is_as_far(board: &Board, other: &Board) -> bool {
    board.geometry().digits().iter().all(|digit| board.places(digit).is_subset(other.places(digit)))
}
