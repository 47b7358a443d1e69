//! How hard a puzzle is: the hardest step that it needs.

use std::fmt;

use crate::budget::Budget;
use crate::grid::Board;
use crate::logic::{Level, Reasoner, Repertoire, Step, Technique};
use crate::solve::{Minutes, Walkthrough};

/// The length up to which an expert step scores no more than its technique does.
const PLAIN_LENGTH: f64 = 4.0;
/// A longer step scores a tenth more each time that its length grows by this factor.
const GROWTH_PER_TENTH: f64 = 1.3;

/// How hard a walkthrough is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulty {
    pub level: Level,
    pub score: Score,
    pub minutes: Minutes,
}

/// How hard a step is, in tenths on a scale like Sudoku Explainer's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u16);

impl Score {
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    fn of(step: &Step) -> Self {
        let growth = if step.technique.level >= Level::Expert {
            step.length as f64 / PLAIN_LENGTH
        } else {
            1.0
        };
        Self(step.technique.difficulty + growth.log(GROWTH_PER_TENTH).max(0.0) as u16)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

impl Walkthrough {
    /// The level and score of the hardest step. An unfinished walkthrough scores at least as much
    /// as the hardest technique, which was not enough.
    pub fn difficulty(&self) -> Difficulty {
        let hardest = Technique::all().iter().map(|technique| Score(technique.difficulty)).max();
        let (level, score) = match hardest.filter(|_| !self.last_board().empty().is_empty()) {
            Some(floor) => (Level::Extreme, self.score().max(floor)),
            None => (self.level(), self.score()),
        };
        Difficulty { level, score, minutes: self.minutes() }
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
