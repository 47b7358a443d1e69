//! The plainest solver, against which the others are tested.

use crate::grid::{Board, Cell, DigitSet, Grid};

pub fn count(grid: &Grid, limit: u64) -> u64 {
    count_marked(&Board::new(grid), limit)
}

/// Counts the solutions that keep to the board's pencil marks too.
pub fn count_marked(board: &Board, limit: u64) -> u64 {
    let mut grid = board.grid().clone();
    if grid.clashes().next().is_some() { 0 } else { complete(board, &mut grid, limit) }
}

fn allowed(board: &Board, grid: &Grid, cell: Cell) -> DigitSet {
    board.marks(cell) - grid.rules().peers(cell).iter().filter_map(|peer| grid[peer]).collect()
}

fn complete(board: &Board, grid: &mut Grid, limit: u64) -> u64 {
    let empty = grid.shape().cells() - grid.filled();
    let tightest = empty.iter().min_by_key(|&cell| allowed(board, grid, cell).len());
    let Some(cell) = tightest else { return 1 };
    let mut found = 0;
    for digit in allowed(board, grid, cell) {
        if found < limit {
            grid[cell] = Some(digit);
            found += complete(board, grid, limit - found);
        }
    }
    grid[cell] = None;
    found
}
