//! How a game went: every change to it in order, with its time and the hints that came before.

use std::time::Duration;

use rpds::VectorSync;
use serde::{Deserialize, Serialize};

use crate::grid::Move;

/// Unlike the undo history, it only grows, so it also has the moves that were taken back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// The latest is at the end. Making each one's `back` in reverse order retraces the game.
    pub turns: VectorSync<Turn>,
    /// The hints that have been taken since the latest turn.
    pub hints: Vec<HintTaken>,
    /// How many turns a review has covered, so that no miss counts twice.
    pub reviewed: usize,
    /// Whether the player has had the solution shown before they had found it.
    pub solution_shown: bool,
}

/// One change to the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The move that takes it back.
    pub back: Move,
    pub by: MadeBy,
    /// What the game's clock showed. Games that were saved without a clock have no times.
    pub clock: Option<Duration>,
    /// The hints that were taken between the turn before and this one.
    pub hints: Vec<HintTaken>,
}

/// Who or what made a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MadeBy {
    Player,
    /// The tutor made the move that a hint had shown, or took mistakes out.
    Hint,
    /// The tutor filled in the singles.
    Singles,
    /// The tutor wrote all candidates into the player's notes.
    Candidates,
    /// The player kept a line of play that they had tried in pencil.
    Trial,
    /// The player took over a position that they had watched the tutor reach.
    Walkthrough,
    Undo,
    Redo,
    /// The game was saved before journals were kept.
    Unknown,
}

/// One hint, and how much of it the player asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintTaken {
    /// The technique's id. `None` for a hint about mistakes, or one that found no step.
    pub technique: Option<String>,
    pub stage: HintStage,
}

/// How much a hint gives away, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HintStage {
    /// Which technique applies, or that there is a mistake.
    Name,
    /// The digit, or the part of the grid.
    Region,
    /// The pattern's cells, or the mistake's.
    Pattern,
    /// The whole explanation, with the move.
    Move,
}

impl HintStage {
    pub const ALL: [Self; 4] = [Self::Name, Self::Region, Self::Pattern, Self::Move];
}

impl Journal {
    /// All that an undo history tells about how its game went.
    pub fn from_history(undo: &VectorSync<Move>) -> Self {
        let turn = |back: &Move| Turn {
            back: back.clone(),
            by: MadeBy::Unknown,
            clock: None,
            hints: Vec::new(),
        };
        Self { turns: undo.iter().map(turn).collect(), ..Self::default() }
    }

    pub(super) fn note_turn(&mut self, back: Move, by: MadeBy, clock: Duration) {
        let hints = std::mem::take(&mut self.hints);
        self.turns.push_back_mut(Turn { back, by, clock: Some(clock), hints });
    }
}
