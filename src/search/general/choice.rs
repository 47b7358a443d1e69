//! Where to guess: at the demand with the fewest options for its part in recent dead ends.

use super::cover::{Cover, Literal};
use super::trail::Trail;

/// How much more a dead end weighs than the one before it.
const RECENCY: f32 = 1.02;

/// How much each demand and candidate has had to do with dead ends.
pub struct Blame {
    demands: Vec<f32>,
    candidates: Vec<f32>,
    /// The weight of the next dead end.
    weight: f32,
}

impl Blame {
    pub fn new(cover: &Cover) -> Self {
        let (demands, candidates) = (cover.options.len(), cover.candidates.len());
        Self { demands: vec![1.0; demands], candidates: vec![0.0; candidates], weight: 1.0 }
    }

    pub fn charge(&mut self, cover: &Cover, culprits: &[Literal]) {
        for culprit in culprits {
            self.candidates[culprit.candidate()] += self.weight;
            for seat in cover.seats[culprit.candidate()] {
                self.demands[seat.demand.index()] += self.weight;
            }
        }
        self.weight *= RECENCY;
        if self.weight > 1e20 {
            for blame in self.demands.iter_mut().chain(&mut self.candidates) {
                *blame = (*blame / self.weight).max(1e-20);
            }
            self.weight = 1.0;
        }
    }

    /// The placement to try next, or `None` if the grid is full.
    pub fn choose(&self, trail: &Trail) -> Option<Literal> {
        let mut best = (0.0, None);
        for ((demand, open), blame) in trail.cover.demands().zip(trail.open()).zip(&self.demands) {
            let urgency = blame * SHARE[open.count_ones() as usize];
            if urgency > best.0 {
                best = (urgency, Some(demand));
            }
        }
        let blame = |option: &Literal| self.candidates[option.candidate()];
        trail.open_options(best.1?).max_by(|a, b| blame(a).total_cmp(&blame(b)))
    }
}

/// The share of its blame that counts for a demand with so many options.
const SHARE: [f32; 17] = {
    let mut shares = [0.0; 17];
    let mut options = 1;
    while options < shares.len() {
        shares[options] = 1.0 / (options * options) as f32;
        options += 1;
    }
    shares
};
