//! The games that the player has solved themselves, and what they show of the player.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;

use super::{Grade, Thoroughness};
use crate::budget::Cancel;
use crate::grid::{Puzzle, Shape};
use crate::logic::Level;
use crate::play::Game;
use crate::play::journal::MadeBy;

/// A game that was played from its givens to its end, without a look at the solution.
pub struct Win {
    pub puzzle: Puzzle,
    level: Level,
    /// `None` if some of it was played before games had a clock.
    time: Option<Duration>,
    is_hinted: bool,
}

/// The better is the less. A time without hints beats any with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    pub is_hinted: bool,
    pub taken: Duration,
}

/// A size and rules, within which times can be compared. Classic 9×9 is the least.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    rules: Option<String>,
    /// `None` for 9×9.
    side: Option<usize>,
}

impl Kind {
    pub const USUAL: Self = Self { rules: None, side: None };

    pub fn of(puzzle: &Puzzle) -> Self {
        let side = Some(puzzle.shape().side()).filter(|&side| side != Shape::USUAL.side());
        Self { rules: puzzle.rules().variant().name(), side }
    }

    /// Such as `classic`, `6×6` or `6×6 killer`.
    pub fn name(&self) -> String {
        let size = self.side.map(|side| format!("{side}×{side}"));
        let name = size.iter().chain(&self.rules).join(" ");
        if name.is_empty() { "classic".into() } else { name }
    }
}

fn is_all_their_own(game: &Game) -> bool {
    game.beginning().entries.filled().is_empty()
        && !game.journal.solution_shown
        && game.journal.turns.iter().all(|turn| turn.by != MadeBy::Walkthrough)
}

impl Win {
    /// `None` also if the puzzle has no level, or if rating it is cancelled.
    pub fn of(game: &Game, cancel: &Cancel) -> Option<Self> {
        if !game.is_solved() || !is_all_their_own(game) {
            return None;
        }
        let is_timed = game.journal.turns.iter().all(|turn| turn.clock.is_some());
        Some(Self {
            level: Grade::of(game.puzzle.clone(), Thoroughness::Quick, cancel)?.level()?,
            puzzle: game.puzzle.clone(),
            time: is_timed.then_some(game.clock),
            is_hinted: game.hints > 0,
        })
    }

    /// The level that it shows the player to manage alone.
    fn level_shown(&self) -> Level {
        let lower = Level::ALL.into_iter().rfind(|&level| level < self.level);
        lower.filter(|_| self.is_hinted).unwrap_or(self.level)
    }
}

/// The median, so that one game far from the player's habit does not count.
pub fn usual_level(wins: impl Iterator<Item = Win>) -> Option<Level> {
    let levels = wins.map(|win| win.level_shown()).sorted().collect_vec();
    levels.get(levels.len() / 2).copied()
}

pub fn best_times(wins: impl Iterator<Item = Win>) -> BTreeMap<Kind, BTreeMap<Level, Time>> {
    let mut bests = BTreeMap::<_, BTreeMap<_, _>>::new();
    for Win { puzzle, level, time, is_hinted } in wins {
        if let Some(time) = time.map(|taken| Time { is_hinted, taken }) {
            let best = bests.entry(Kind::of(&puzzle)).or_default().entry(level).or_insert(time);
            *best = time.min(*best);
        }
    }
    bests
}
