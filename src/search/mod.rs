//! Backtracking: finds a solution, or shows that there is none, and counts solutions.

pub mod backtracker;
mod general;
#[cfg(test)]
pub mod reference;

use crate::budget::Budget;
use crate::grid::{Board, Grid, Puzzle};

/// What a search took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub guesses: u64,
    pub dead_ends: u64,
}

/// What a search found.
#[derive(Clone, Debug, Default)]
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
    if board.grid().clashes().next().is_some() {
        return Some(Outcome::default());
    }
    general::solve(board, limit, budget)
}

/// The number of solutions, up to `limit`.
pub fn count(puzzle: &Puzzle, limit: u64) -> u64 {
    let outcome = (limit > 0).then(|| solve(&puzzle.start(), limit, &Budget::unlimited()));
    outcome.flatten().map_or(0, |outcome| outcome.count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Geometry;
    use crate::testing::{SHAPES, board, random_puzzle, seeded, with_typo};

    fn count(board: &Board, limit: u64) -> u64 {
        solve(board, limit, &Budget::unlimited()).unwrap().count
    }

    #[test]
    fn agrees_with_the_reference_on_no_one_and_many_solutions() {
        let mut rng = seeded(1);
        let mut seen = [0; 3];
        for round in 0..150 {
            let (rows, cols) = SHAPES[round % 4];
            let proper = random_puzzle(Geometry::new(rows, cols).unwrap(), &mut rng);
            for grid in [with_typo(&proper, &mut rng), proper] {
                let expected = reference::count(&grid, 5);
                let outcome = solve(&Board::new(&grid), 5, &Budget::unlimited()).unwrap();
                assert_eq!(outcome.count, expected, "{grid:?}");
                for solution in &outcome.solutions {
                    assert_eq!(solution.filled(), grid.geometry().cells());
                    assert_eq!(solution.clashes().next(), None);
                    assert!(grid.placed().all(|given| solution[given.cell] == Some(given.digit)));
                }
                seen[expected.min(2) as usize] += 1;
            }
        }
        assert!(seen.iter().all(|&cases| cases > 5), "{seen:?}");
    }

    #[test]
    fn there_are_288_grids_of_side_four() {
        assert_eq!(count(&board(&".".repeat(16)), 1000), 288);
    }

    #[test]
    fn empty_grids_do_not_hang() {
        for geometry in (4..=16).flat_map(Geometry::with_side) {
            assert_eq!(count(&Board::new(&Grid::empty(geometry)), 50), 50);
        }
    }

    #[test]
    fn three_digits_with_two_cells_between_them_are_refuted_quickly() {
        let sparse = board(&format!(
            "{}{}{}",
            ".........",
            "...1.2......2.3......3.1...",
            "...........................123...............",
        ));
        let outcome = solve(&sparse, 1, &Budget::new(100_000, &Default::default()));
        assert_eq!(outcome.unwrap().count, 0);
    }
}
