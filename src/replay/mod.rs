//! An algorithm that can be stepped both ways, in bounded memory.

mod backtracking;
mod comparison;
mod listing;
mod run;
mod singles_loop;
mod sums;

use std::sync::Arc;

pub use comparison::MeasuredSearch;
pub use listing::{CodeLine, Listing};
pub use run::{Algorithm, Run};
pub use singles_loop::SinglesLoop;

use crate::explain::{Explanation, Prose};
use crate::grid::{Board, Symbols};
use crate::search::backtracker::within_sums;

/// Events between checkpoints, near the present.
const SPACING: u64 = 64;
/// Checkpoints kept at each spacing. The spacing doubles again and again into the past.
const PER_SPACING: u64 = 8;

/// A run that can go back. It stores no events, but replays them from a checkpoint.
#[derive(Clone)]
pub struct Replay {
    now: Run,
    checkpoints: Vec<Arc<Run>>,
}

impl Replay {
    pub fn new(board: &Board, algorithm: impl Into<Algorithm>) -> Self {
        let now = Run::new(board, algorithm.into());
        Self { checkpoints: vec![Arc::new(now.clone())], now }
    }

    pub fn now(&self) -> &Run {
        &self.now
    }

    pub fn forward(&mut self) {
        let before = self.now.events();
        self.now.advance();
        let now = self.now.events();
        if now > before && now.is_multiple_of(SPACING) {
            // A checkpoint's spacing is the greatest power of two that divides its event number.
            let keep = |at: u64| at == 0 || (now - at) >> at.trailing_zeros() <= PER_SPACING;
            self.checkpoints.retain(|checkpoint| keep(checkpoint.events()));
            self.checkpoints.push(Arc::new(self.now.clone()));
        }
    }

    pub fn back(&mut self) {
        let target = self.now.events().saturating_sub(1);
        self.checkpoints.retain(|checkpoint| checkpoint.events() <= target);
        self.now = Run::clone(self.checkpoints.last().expect("the start is always kept"));
        for _ in self.now.events()..target {
            self.forward();
        }
    }

    /// The position, with the marks that are left.
    pub fn board(&self) -> Board {
        match &self.now {
            Run::Search(search) => within_sums(sums::unsummed(search.start(), search.grid())),
            Run::Loop(singles) => singles.board().clone(),
        }
    }

    /// What has just happened, told on `board()`.
    pub fn explain(&self, board: &Board, symbols: Symbols) -> Explanation {
        match &self.now {
            Run::Search(search) => backtracking::explain(search, board, symbols),
            Run::Loop(singles) => singles.explain(symbols),
        }
    }

    /// The algorithm as pseudocode, stopped at what has just happened.
    pub fn listing(&self, symbols: Symbols) -> Listing {
        match &self.now {
            Run::Search(search) => backtracking::listing(search, symbols),
            Run::Loop(singles) => singles.listing(symbols),
        }
    }
}

/// An event in words.
fn told(title: &str, look: Prose, so: impl Into<Prose>) -> Explanation {
    Explanation::titled(title).line("Look", look).line("So", so.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::backtracker::Strategy;
    use crate::testing::{DIAGONAL_WINDOKU, JIGSAW, SMALL_KILLER, assert_whole, board, bundled};

    #[test]
    fn every_algorithm_obeys_the_rules_and_says_when_a_sum_decides() {
        let miscopied = SMALL_KILLER.replacen(r#""sum":6"#, r#""sum":7"#, 1);
        let mut told = String::new();
        for start in [SMALL_KILLER, &miscopied, DIAGONAL_WINDOKU, JIGSAW].map(board) {
            for algorithm in Algorithm::all() {
                let mut replay = Replay::new(&start, algorithm);
                while !replay.now().is_over() && replay.now().events() < 300 {
                    replay.forward();
                    let board = replay.board();
                    assert_eq!(
                        (board.grid().clashes().count(), board.grid().wrong_sums().count()),
                        (0, 0)
                    );
                    let explanation = replay.explain(&board, Symbols::Standard);
                    assert_whole(&explanation.opening().plain());
                    told += &explanation.text();
                }
            }
        }
        for words in [
            "has no digit left. The ",
            " there, but row ",
            "The 12 cage at r1c2 needs 10 more from two cells, which rules out",
            "cells it would spoil a cage's sum",
            "The falling diagonal needs",
            "Window 1 ",
            "Region 1 ",
        ] {
            assert!(told.contains(words), "{words:?} is not in {told}");
        }
    }

    #[test]
    fn going_back_is_exact_and_memory_stays_small() {
        let mut replay = Replay::new(&bundled("16x16").start(), Strategy::Textbook);
        (0..300_000).for_each(|_| replay.forward());
        assert_eq!(replay.now().events(), 300_000);
        assert!(replay.checkpoints.len() < 80, "{}", replay.checkpoints.len());

        let mut seen = Vec::new();
        for _ in 0..600 {
            seen.push((replay.listing(Symbols::Standard), replay.board()));
            replay.forward();
        }
        for expected in seen.into_iter().rev() {
            replay.back();
            assert_eq!((replay.listing(Symbols::Standard), replay.board()), expected);
        }
    }
}
