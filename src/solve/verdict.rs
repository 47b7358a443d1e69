//! Whether a puzzle has no solution, one, or several.

use std::fmt;

use crate::budget::Budget;
use crate::grid::{Board, Grid};
use crate::search::{self, Effort, Watcher};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It cannot be solved.
    None,
    /// It has exactly one, as a published puzzle should.
    One,
    /// It has two or more.
    Several,
}

impl Solutions {
    pub(crate) fn counted(count: u64) -> Self {
        match count {
            0 => Self::None,
            1 => Self::One,
            _ => Self::Several,
        }
    }
}

impl fmt::Display for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::None => "no solution",
            Self::One => "one solution",
            Self::Several => "several solutions",
        })
    }
}

/// The result of searching for two solutions.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The solutions that turned up: none, one or two.
    pub found: Vec<Grid>,
    pub effort: Effort,
}

impl Verdict {
    /// `None` if the budget runs out.
    pub fn of(board: &Board, budget: &Budget) -> Option<Self> {
        let outcome = search::solve(board, 2, budget)?;
        Some(Self { found: outcome.solutions, effort: outcome.effort })
    }

    /// `None` also if the search gives up, which the watcher is told.
    pub fn watched(board: &Board, budget: &Budget, watcher: Watcher) -> Option<Self> {
        let outcome = search::solve_watched(board, 2, budget, watcher)?;
        Some(Self { found: outcome.solutions, effort: outcome.effort })
    }

    /// Searches for as long as it takes.
    pub fn certain(board: &Board) -> Self {
        Self::of(board, &Budget::unlimited()).expect("an unlimited budget does not run out")
    }

    pub fn solutions(&self) -> Solutions {
        Solutions::counted(self.found.len() as u64)
    }
}
