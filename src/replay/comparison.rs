//! What a backtracking strategy takes on one puzzle, so that strategies can be compared.

use crate::grid::Board;
use crate::search::backtracker::{Backtracker, Strategy};

/// The depths that are kept at most. Once there are this many, neighbours are merged.
const MOST_DEPTHS: usize = 160;
/// The calls of [`MeasuredSearch::advance`] that use up a search's allowance.
const SLICES: u64 = 1000;

/// A search, with a summary of its depth over time.
#[derive(Clone)]
pub struct MeasuredSearch {
    pub search: Backtracker,
    /// The greatest depth in each `stride` events. The stride doubles as the search goes on.
    depths: Vec<usize>,
    stride: u64,
    /// The events after which it is cut short.
    allowance: u64,
}

impl MeasuredSearch {
    pub fn new(board: &Board, strategy: Strategy) -> Self {
        // Each allowance lasts some ten seconds on a 9×9.
        let allowance = match strategy {
            Strategy::Textbook => 300_000_000,
            Strategy::Fewest => 30_000_000,
            Strategy::Singles => 3_000_000,
        };
        Self { search: Backtracker::new(board, strategy), depths: Vec::new(), stride: 1, allowance }
    }

    pub fn stop(&mut self) {
        self.allowance = 0;
    }

    pub fn can_go_on(&self) -> bool {
        !self.search.is_over() && self.search.events() < self.allowance
    }

    /// Does one slice of the allowance, so that the caller can report or stop in between.
    pub fn advance(&mut self) {
        for _ in 0..self.allowance / SLICES {
            if self.search.is_over() {
                return;
            }
            // The stride is a power of two, so a mask tells where a new span starts.
            if self.search.events() & (self.stride - 1) == 0 {
                if self.depths.len() == MOST_DEPTHS {
                    self.depths = self.depths.chunks(2).map(|pair| pair[0].max(pair[1])).collect();
                    self.stride *= 2;
                }
                self.depths.push(0);
            }
            self.search.advance();
            if let Some(depth) = self.depths.last_mut() {
                *depth = self.search.stack().len().max(*depth);
            }
        }
    }

    pub fn finish(mut self) -> Self {
        while self.can_go_on() {
            self.advance();
        }
        self
    }

    pub fn deepest(&self) -> usize {
        self.depths.iter().copied().max().unwrap_or(0)
    }

    /// The greatest depth in each of a row of equal spans of events, from the first to the latest.
    pub fn depths(&self) -> &[usize] {
        &self.depths
    }
}
