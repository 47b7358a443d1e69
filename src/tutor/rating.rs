//! How hard a puzzle is: the hardest step that it needs.

use std::fmt;

use super::Walkthrough;
use crate::budget::Budget;
use crate::grid::Board;
use crate::logic::{Level, Reasoner, Repertoire, Step, Technique};

/// Tenths, on a scale like Sudoku Explainer's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u16);

impl Score {
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// A long argument adds a tenth for every third or so by which it grows.
    fn of(step: &Step) -> Self {
        let growth =
            if step.technique.level >= Level::Expert { step.length as f64 / 4.0 } else { 1.0 };
        Self(step.technique.difficulty + growth.log(1.3).max(0.0) as u16)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

impl Walkthrough {
    /// Where even nested nets gave out, the score is the least that the puzzle deserves.
    pub fn rating(&self) -> (Level, Score) {
        let hardest = Technique::all().iter().map(|technique| Score(technique.difficulty)).max();
        match hardest.filter(|_| !self.last_board().empty().is_empty()) {
            Some(floor) => (Level::Extreme, self.score().max(floor)),
            None => (self.level(), self.score()),
        }
    }

    fn score(&self) -> Score {
        let mut hardest = Score::default();
        let mut steps: Vec<_> = self.steps().iter().enumerate().collect();
        steps.sort_by_key(|(_, step)| std::cmp::Reverse(Score::of(step)));
        for (index, step) in steps {
            if Score::of(step) > hardest {
                hardest = hardest.max(cheapest(self.board(index), step));
            }
        }
        hardest
    }
}

/// The walkthrough takes steps in the order in which they are taught. Where that passed over one
/// with a lower score, the step was not needed yet, and the lower score counts.
fn cheapest(board: &Board, step: &Step) -> Score {
    let cheaper =
        Repertoire::of(|other| other.is_single() && other.difficulty < step.technique.difficulty);
    let reasoner =
        Reasoner { repertoire: cheaper, unique_start: None, budget: &Budget::unlimited() };
    Score::of(reasoner.next_step(board).as_ref().unwrap_or(step))
}
