//! Tells the states of games in progress from the puzzles beside them, as backups hold both.

use itertools::Itertools;

use crate::format::cells::{Parsed, games};
use crate::format::input::Result;
use crate::grid::Grid;

/// Parts of the keys under which a game's first grid stands.
const BEGINNINGS: &str = "init orig given start puzzle clue fixed mission question problem";
/// Parts of the keys under which a grid stands that has been played on.
const SEQUELS: &str = "current state progress save user play entr work input";
/// The most pairs of grids that are compared, so that a long document is read in linear time.
const MOST_COMPARISONS: usize = 50_000_000;

/// How far into a game the keys above a grid suggest that it is.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameStage(i32);

impl GameStage {
    /// The stage under one more key, which is in lower case.
    pub fn under(self, key: &str) -> Self {
        let has = |parts: &str| i32::from(parts.split(' ').any(|part| key.contains(part)));
        Self(self.0 + has(SEQUELS) - has(BEGINNINGS))
    }
}

/// Joins each grid to a puzzle of an earlier stage that it continues. `stages` has one for each.
pub fn join(found: &mut Vec<Result<Parsed>>, stages: &[GameStage]) {
    let Some(&earliest) = stages.iter().min() else { return };
    let states = stages.iter().positions(|&stage| stage > earliest).collect_vec();
    let reach = MOST_COMPARISONS / states.len().max(1);
    let mut is_joined = vec![false; found.len()];
    for index in states.into_iter().sorted_by_key(|&index| stages[index]) {
        let givens = |at: usize| Some(&found[at].as_ref().ok()?.puzzle.givens);
        let Some(state) = givens(index).cloned() else { continue };
        let is_origin = |&at: &usize| {
            let is_beside = at.abs_diff(index) == 1 && stages[index] > GameStage::default();
            stages[at] < stages[index]
                && !is_joined[at]
                && givens(at).is_some_and(|givens| {
                    state.extends(givens) || (is_beside && fills_gaps(&state, givens))
                })
        };
        let nearest_first = (0..index).rev().interleave(index + 1..found.len());
        if let Some(Ok(game)) = nearest_first.take(reach).find(is_origin).map(|at| &mut found[at]) {
            games::resume(game, &state);
            is_joined[index] = true;
        }
    }
    let mut is_joined = is_joined.into_iter();
    found.retain(|_| is_joined.next() == Some(false));
}

/// Whether the state holds the player's entries alone, without the givens.
fn fills_gaps(state: &Grid, givens: &Grid) -> bool {
    state.shape() == givens.shape() && (state.filled() & givens.filled()).is_empty()
}
