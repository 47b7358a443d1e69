//! Backtracking: finds a solution, or shows that there is none, and counts solutions.
//!
//! Three engines stand behind [`solve`]: `classic` for a classic 9×9, `killer` for any puzzle with
//! cages, and `general` for all others.

pub mod backtracker;
mod classic;
mod general;
mod killer;
mod patience;
mod tally;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

use crate::budget::{Budget, Flow};
use crate::grid::{Board, Grid, Puzzle, Rule};
use classic::{Cells, Halt};
use patience::Patience;
pub use patience::{LongSearch, MOST_DEAD_ENDS, Watcher};
use tally::{Tally, Wanted};

/// What a search took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub guesses: u64,
    pub dead_ends: u64,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The number of solutions, up to the limit.
    pub count: u64,
    /// The first two.
    pub solutions: Vec<Grid>,
    pub effort: Effort,
}

/// Looks for up to `limit` solutions that keep to the board's values and marks.
///
/// Each guess costs one unit of the budget. Returns `None` if that runs out.
pub fn solve(board: &Board, limit: u64, budget: &Budget) -> Option<Outcome> {
    solve_with(board, limit, budget, None)
}

/// The same, but it also gives up if it gets nowhere for long.
pub fn solve_watched(
    board: &Board,
    limit: u64,
    budget: &Budget,
    watcher: Watcher,
) -> Option<Outcome> {
    solve_with(board, limit, budget, Some(Patience::new(MOST_DEAD_ENDS, watcher)))
}

fn solve_with<'a>(
    board: &Board,
    limit: u64,
    budget: &'a Budget,
    patience: Option<Patience<'a>>,
) -> Option<Outcome> {
    if budget.is_spent() {
        return None;
    }
    if limit == 0 {
        return Some(Outcome::default());
    }
    let mut tally = Tally::new(limit, Wanted::Solutions, budget, patience);
    let flow = if let Some(usual) = board.rules().as_usual() {
        search_classic(&Cells::of_board(usual, board), || board.clone(), &mut tally)
    } else {
        search_other(board, &mut tally)
    };
    tally.finish(flow)
}

/// The number of solutions, up to `limit`.
pub fn count(puzzle: &Puzzle, limit: u64) -> u64 {
    count_with(puzzle, limit, None).expect("only a watched count gives up")
}

/// The same, or `None` if it gets nowhere for long.
pub fn count_watched(puzzle: &Puzzle, limit: u64, watcher: Watcher) -> Option<u64> {
    count_with(puzzle, limit, Some(watcher))
}

fn count_with(puzzle: &Puzzle, limit: u64, watcher: Option<Watcher>) -> Option<u64> {
    if limit == 0 {
        return Some(0);
    }
    let budget = Budget::unlimited();
    let patience = watcher.map(|watcher| Patience::new(MOST_DEAD_ENDS, watcher));
    let mut tally = Tally::new(limit, Wanted::Count, &budget, patience);
    let flow = if let Some(usual) = puzzle.rules().as_usual() {
        // Building a board would take longer than most searches do.
        search_classic(&Cells::of_puzzle(usual, puzzle), || puzzle.start(), &mut tally)
    } else {
        search_other(&puzzle.start(), &mut tally)
    };
    Some(tally.finish(flow)?.count)
}

fn search_other(board: &Board, tally: &mut Tally) -> Flow {
    if board.rules().has(Rule::Killer) {
        killer::search(board, tally)
    } else {
        general::search(board, tally)
    }
}

/// Searches a 9×9 grid, and hands the rare one that needs learning to the general engine.
fn search_classic(cells: &Cells, board: impl FnOnce() -> Board, tally: &mut Tally) -> Flow {
    let flow = classic::search(Level::new(), cells, tally);
    if flow.break_value() == Some(Halt::Lost) {
        tally.start_over();
        return general::search(&board(), tally);
    }
    flow.map_break(drop)
}
