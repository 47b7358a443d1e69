//! A game as it is stored. These types are the format, so they change only with its version.
//!
//! Each version has only added fields. Their defaults are the migration.

use std::time::{Duration, UNIX_EPOCH};

use rpds::VectorSync;
use serde::{Deserialize, Serialize};

use crate::format::{SavedCells, SavedPosition};
use crate::grid::{Grid, Move, Puzzle};
use crate::play::game::{Game, Marking};
use crate::play::journal::{HintTaken, Journal, MadeBy, Turn};

/// The end of the year 9999, in seconds since 1970. No calendar has to show a later date.
const LAST_DATE: u64 = 253_402_300_799;

#[derive(Serialize, Deserialize)]
pub struct GameFile {
    pub name: String,
    #[serde(flatten)]
    position: SavedPosition,
    marking: Marking,
    hints: u32,
    undo: Vec<SavedCells>,
    redo: Vec<SavedCells>,
    /// Seconds since 1970.
    last_played: Option<u64>,
    #[serde(default)]
    clock_ms: u64,
    journal: Option<JournalFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trial: Option<TrialFile>,
}

#[derive(Serialize, Deserialize)]
struct JournalFile {
    turns: Vec<TurnFile>,
    hints: Vec<HintTaken>,
    #[serde(default)]
    reviewed: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    solution_shown: bool,
}

#[derive(Serialize, Deserialize)]
struct TurnFile {
    by: MadeBy,
    clock_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<HintTaken>,
    back: SavedCells,
}

#[derive(Serialize, Deserialize)]
struct TrialFile {
    cells: SavedCells,
    undo: Vec<SavedCells>,
    redo: Vec<SavedCells>,
}

fn write_moves(moves: &VectorSync<Move>) -> Vec<SavedCells> {
    moves.iter().map(SavedCells::of_move).collect()
}

fn read_moves(moves: &[SavedCells], givens: &Grid) -> Option<VectorSync<Move>> {
    moves.iter().map(|cells| cells.to_move(givens)).collect()
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

impl GameFile {
    pub fn new(name: &str, game: &Game) -> Self {
        let since_1970 = game.last_played.and_then(|date| date.duration_since(UNIX_EPOCH).ok());
        Self {
            name: name.into(),
            position: SavedPosition::new(&game.puzzle, &game.progress),
            marking: game.marking,
            hints: game.hints,
            undo: write_moves(&game.undo),
            redo: write_moves(&game.redo),
            last_played: since_1970.map(|time| time.as_secs()),
            clock_ms: milliseconds(game.clock),
            journal: Some(JournalFile::new(&game.journal)),
            trial: game.trial.as_deref().map(TrialFile::new),
        }
    }

    /// `None` if anything in it is out of range.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(&self.position.puzzle()?);
        let givens = &game.puzzle.givens;
        game.marking = self.marking;
        game.hints = self.hints;
        game.undo = read_moves(&self.undo, givens)?;
        game.redo = read_moves(&self.redo, givens)?;
        game.clock = Duration::from_millis(self.clock_ms);
        game.last_played = self
            .last_played
            .filter(|&seconds| seconds <= LAST_DATE)
            .map(|seconds| UNIX_EPOCH + Duration::from_secs(seconds));
        game.journal = match &self.journal {
            Some(file) => file.journal(givens)?,
            None => Journal::from_history(&game.undo),
        };
        if let Some(file) = &self.trial {
            game.trial = Some(Box::new(file.game(&game.puzzle, self.marking)?));
        }
        Some(game)
    }
}

impl JournalFile {
    fn new(journal: &Journal) -> Self {
        let turn = |turn: &Turn| TurnFile {
            by: turn.by,
            clock_ms: turn.clock.map(milliseconds),
            hints: turn.hints.clone(),
            back: SavedCells::of_move(&turn.back),
        };
        let turns = journal.turns.iter().map(turn).collect();
        let Journal { reviewed, solution_shown, .. } = *journal;
        Self { turns, hints: journal.hints.clone(), reviewed, solution_shown }
    }

    fn journal(&self, givens: &Grid) -> Option<Journal> {
        let turn = |file: &TurnFile| {
            Some(Turn {
                back: file.back.to_move(givens)?,
                by: file.by,
                clock: file.clock_ms.map(Duration::from_millis),
                hints: file.hints.clone(),
            })
        };
        let turns = self.turns.iter().map(turn).collect::<Option<_>>()?;
        let Self { reviewed, solution_shown, .. } = *self;
        Some(Journal { turns, hints: self.hints.clone(), reviewed, solution_shown })
    }
}

impl TrialFile {
    fn new(trial: &Game) -> Self {
        Self {
            cells: SavedCells::of_progress(&trial.progress),
            undo: write_moves(&trial.undo),
            redo: write_moves(&trial.redo),
        }
    }

    fn game(&self, puzzle: &Puzzle, marking: Marking) -> Option<Game> {
        Some(Game {
            progress: self.cells.to_progress(&puzzle.givens)?,
            undo: read_moves(&self.undo, &puzzle.givens)?,
            redo: read_moves(&self.redo, &puzzle.givens)?,
            marking,
            ..Game::new(puzzle)
        })
    }
}
