//! What a list says of a puzzle's difficulty.

use crate::budget::{Budget, Cancel};
use crate::grid::Puzzle;
use crate::logic::{Level, Repertoire};
use crate::solve::{Difficulty, Ending, Position, Solutions, Verdict};

/// Guesses allowed for counting solutions. One endless search must not hold up a whole list.
const COUNTING_WORK: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Rated(Difficulty),
    /// The lower levels do not solve it. Its score takes far longer to find than that.
    Extreme,
    /// It has no solution, or several.
    Improper(Solutions),
    /// Counting its solutions would take too long.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thoroughness {
    /// An extreme puzzle is left without a score.
    Quick,
    Full,
}

impl Grade {
    /// `None` if it is cancelled.
    pub(super) fn of(puzzle: Puzzle, thoroughness: Thoroughness, cancel: &Cancel) -> Option<Self> {
        let verdict = Verdict::of(&puzzle.start(), &Budget::new(COUNTING_WORK, cancel));
        match verdict.map(|verdict| verdict.solutions()) {
            None => return (!cancel.is_raised()).then_some(Self::Unknown),
            Some(Solutions::One) => {}
            Some(solutions) => return Some(Self::Improper(solutions)),
        }
        let repertoire = match thoroughness {
            Thoroughness::Quick => Repertoire::up_to(Level::Expert),
            Thoroughness::Full => Repertoire::all(),
        };
        let start = Position::with_solutions(puzzle, Solutions::One).allowing(repertoire);
        let walk = start.walkthrough(cancel)?;
        let is_final = walk.ending == Some(Ending::Solved) || thoroughness == Thoroughness::Full;
        Some(if is_final { Self::Rated(walk.difficulty()) } else { Self::Extreme })
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Rated(difficulty) => Some(difficulty.level),
            Self::Extreme => Some(Level::Extreme),
            Self::Improper(_) | Self::Unknown => None,
        }
    }

    pub fn difficulty(self) -> Option<Difficulty> {
        if let Self::Rated(difficulty) = self { Some(difficulty) } else { None }
    }

    /// Its level, or what stands in place of one.
    pub fn name(self) -> &'static str {
        match self {
            Self::Improper(_) => "improper",
            _ => self.level().map_or("unrated", Level::name),
        }
    }
}
