//! The algorithms that can be watched, behind one face.

use super::SinglesLoop;
use crate::grid::Board;
use crate::search::backtracker::{Backtracker, Event, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Backtracking(Strategy),
    /// Elimination and singletons, again and again, without a guess.
    SinglesLoop,
}

impl Algorithm {
    pub fn all() -> impl Iterator<Item = Self> {
        Strategy::ALL.into_iter().map(Self::Backtracking).chain([Self::SinglesLoop])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking(strategy) => strategy.name(),
            Self::SinglesLoop => "Loop of singles",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Backtracking(Strategy::Textbook) => "Backtracking as in the textbook",
            Self::Backtracking(Strategy::Fewest) => "Finds dead ends sooner",
            Self::Backtracking(Strategy::Singles) => "Deduces what it can between guesses",
            Self::SinglesLoop => "Elimination and singletons, without a guess",
        }
    }
}

impl From<Strategy> for Algorithm {
    fn from(strategy: Strategy) -> Self {
        Self::Backtracking(strategy)
    }
}

/// An algorithm at work on a board, paused after an event.
#[derive(Clone)]
pub enum Run {
    Search(Box<Backtracker>),
    Loop(Box<SinglesLoop>),
}

impl Run {
    pub(super) fn new(board: &Board, algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Backtracking(strategy) => {
                Self::Search(Backtracker::new(board, strategy).into())
            }
            Algorithm::SinglesLoop => Self::Loop(SinglesLoop::new(board).into()),
        }
    }

    pub fn algorithm(&self) -> Algorithm {
        match self {
            Self::Search(search) => search.strategy().into(),
            Self::Loop(_) => Algorithm::SinglesLoop,
        }
    }

    pub fn start(&self) -> &Board {
        match self {
            Self::Search(search) => search.start(),
            Self::Loop(singles) => singles.start(),
        }
    }

    /// How many events there have been.
    pub fn events(&self) -> u64 {
        match self {
            Self::Search(search) => search.events(),
            Self::Loop(singles) => singles.events(),
        }
    }

    /// Whether it has a result.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Search(search) => search.is_over(),
            Self::Loop(singles) => singles.is_over(),
        }
    }

    /// Whether the latest event is worth skipping to: a search's dead end, or a loop's new digit.
    pub fn is_at_landmark(&self) -> bool {
        match self {
            Self::Search(search) => matches!(search.event(), Event::DeadEnd(_)),
            Self::Loop(singles) => singles.has_just_filled(),
        }
    }

    /// Whether it has left the block that it was in `before`: a guess's call, or a pass.
    pub fn has_left_block(&self, before: &Self) -> bool {
        match (self, before) {
            (Self::Search(search), Self::Search(before)) => {
                matches!(search.event(), Event::Undo(..))
                    && search.stack().len() <= before.stack().len().max(1)
            }
            (Self::Loop(singles), _) => singles.has_ended_pass(),
            (Self::Search(_), Self::Loop(_)) => true,
        }
    }

    pub(super) fn advance(&mut self) {
        match self {
            Self::Search(search) => search.advance(),
            Self::Loop(singles) => singles.advance(),
        }
    }
}
