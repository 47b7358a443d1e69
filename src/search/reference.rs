//! The plainest solver, against which the others are tested.

use crate::grid::{Cell, DigitSet, Grid};

pub fn count(grid: &Grid, limit: u64) -> u64 {
    if grid.clashes().next().is_some() { 0 } else { complete(&mut grid.clone(), limit) }
}

fn allowed(grid: &Grid, cell: Cell) -> DigitSet {
    let geometry = grid.geometry();
    geometry.digits() - geometry.peers(cell).iter().filter_map(|peer| grid[peer]).collect()
}

fn complete(grid: &mut Grid, limit: u64) -> u64 {
    let empty = grid.geometry().cells() - grid.filled();
    let Some(cell) = empty.iter().min_by_key(|&cell| allowed(grid, cell).len()) else { return 1 };
    let mut found = 0;
    for digit in allowed(grid, cell) {
        if found < limit {
            grid[cell] = Some(digit);
            found += complete(grid, limit - found);
        }
    }
    grid[cell] = None;
    found
}
