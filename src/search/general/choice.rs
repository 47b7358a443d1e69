//! What to guess: the candidate that has had most to do with recent dead ends.
//!
//! That keeps the search on the hard part of the grid, where its clauses have most to say.

use super::cover::{Cover, Literal};
use super::trail::Trail;

/// How much more a dead end weighs than the one before it.
const RECENCY: f32 = 1.02;

/// All blame is scaled down when the weight passes this, long before it could overflow.
const HEAVIEST: f32 = 1e20;

pub struct Blame {
    /// For each candidate.
    blame: Vec<f32>,
    /// For each cell's demand, the most that any of its candidates has, so most can be skipped.
    ceilings: Vec<f32>,
    /// The weight of the next dead end.
    weight: f32,
}

impl Blame {
    pub fn new(cover: &Cover) -> Self {
        let ceilings = vec![0.0; cover.options.len()];
        Self { blame: vec![0.0; cover.candidates.len()], ceilings, weight: 1.0 }
    }

    pub fn charge(&mut self, cover: &Cover, culprits: &[Literal]) {
        for &culprit in culprits {
            let blame = &mut self.blame[culprit.candidate()];
            *blame += self.weight;
            let ceiling = &mut self.ceilings[cover.cell_of(culprit).index()];
            *ceiling = ceiling.max(*blame);
        }
        self.weight *= RECENCY;
        if self.weight > HEAVIEST {
            self.blame.iter_mut().chain(&mut self.ceilings).for_each(|blame| *blame /= self.weight);
            self.weight = 1.0;
        }
    }

    /// The placement to try next, or `None` if the grid is full.
    pub fn choose(&self, trail: &Trail) -> Option<Literal> {
        self.most_blamed(trail).or_else(|| {
            let open = trail.cover.cells.iter().copied().filter(|&cell| trail.open(cell) != 0);
            let tightest = open.min_by_key(|&cell| trail.open(cell).count_ones())?;
            trail.open_options(tightest).next()
        })
    }

    fn most_blamed(&self, trail: &Trail) -> Option<Literal> {
        let (mut most, mut culprit) = (0.0, None);
        for &cell in &trail.cover.cells {
            if self.ceilings[cell.index()] <= most {
                continue;
            }
            for option in trail.open_options(cell) {
                if self.blame[option.candidate()] > most {
                    (most, culprit) = (self.blame[option.candidate()], Some(option));
                }
            }
        }
        culprit
    }
}
