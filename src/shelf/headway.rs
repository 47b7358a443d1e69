//! How far the player has got with a puzzle.

use std::collections::HashMap;
use std::time::SystemTime;

use super::{Card, Shelf};
use crate::grid::Candidate;
use crate::play::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headway {
    pub is_solved: bool,
    /// The share of the blank cells that are filled, rightly or not.
    pub percent: usize,
    pub last_played: Option<SystemTime>,
}

impl Headway {
    pub(super) fn of(game: &Game) -> Self {
        let blanks = game.puzzle.start().empty().len();
        let filled = game.progress.entries.filled().len();
        Self {
            is_solved: game.is_solved(),
            percent: (100 * filled).checked_div(blanks).unwrap_or(100),
            last_played: game.last_played,
        }
    }
}

/// What the saved games say about each of their puzzles.
#[derive(Default)]
pub struct HeadwayByPuzzle(HashMap<PuzzleKey, Headway>);

/// The side, the signature of the rules, and the givens.
type PuzzleKey = (usize, String, Box<[Candidate]>);

fn key(card: &Card) -> Option<PuzzleKey> {
    card.rules().map(|rules| (rules.side(), rules.signature().into(), card.givens()))
}

impl HeadwayByPuzzle {
    /// Of several games of one puzzle, a solved one counts, and otherwise the latest.
    pub fn new(games: &Shelf) -> Self {
        let mut by_puzzle = HashMap::new();
        for card in games.cards() {
            if let (Some(key), Some(headway)) = (key(card), card.own_headway()) {
                let best: &mut Headway = by_puzzle.entry(key).or_insert(headway);
                *best =
                    std::cmp::max_by_key(headway, *best, |one| (one.is_solved, one.last_played));
            }
        }
        Self(by_puzzle)
    }

    /// A saved game speaks for itself, and a puzzle has the headway of its games.
    pub fn of(&self, card: &Card) -> Option<Headway> {
        if card.saved().is_some() || self.0.is_empty() {
            return card.own_headway();
        }
        self.0.get(&key(card)?).copied().or_else(|| card.own_headway())
    }
}
