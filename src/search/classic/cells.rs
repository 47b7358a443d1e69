//! The 81 cells, laid out for vector instructions.
//!
//! A cell is a 16-bit lane with a bit for each digit that it may hold. There is a vector for each
//! *spot*, a cell's position within its box, and a lane of it for each box:
//!
//! ```text
//!    spots, in every box          lanes of a vector          the boxes they stand for
//!
//!        0  1  2                   0   1   2  ( 3)                1  2  3
//!        3  4  5                   4   5   6  ( 7)                4  5  6
//!        6  7  8                   8   9  10  (11)                7  8  9
//!                                (12)(13)(14) (15)
//! ```
//!
//! So whatever happens within a box is plain logic between vectors, for all nine boxes and all nine
//! digits at once. Only looking into a neighbouring box moves lanes. The spare lanes hold zero.

use crate::grid::{Board, Cell, Classic, Digit, Grid, Puzzle, Rules, Shape};

pub const SPOTS: usize = 9;
pub const LANES: usize = 16;
pub const ALL_DIGITS: u16 = 0b1_1111_1111;

/// Where a cell is kept.
#[derive(Clone, Copy)]
pub struct Place {
    pub spot: usize,
    pub lane: usize,
}

/// The digits that each cell may hold, by spot and lane. A filled cell has just its own.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Cells(pub [[u16; LANES]; SPOTS]);

impl Cells {
    pub fn of_board(_: Classic, board: &Board) -> Self {
        Self::from_fn(|cell| board.possible(cell).bits())
    }

    pub fn of_puzzle(usual: Classic, puzzle: &Puzzle) -> Self {
        let givens = &puzzle.givens;
        match &puzzle.excluded {
            None => Self::from_fn(|cell| ALLOWED[givens[cell].map_or(0, Digit::value) % 16]),
            Some(_) => Self::of_board(usual, &puzzle.start()),
        }
    }

    /// The grid, once every cell is down to one digit.
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::empty(Rules::classic(Shape::USUAL));
        for_each_cell(|cell, Place { spot, lane }| {
            grid[cell] = Some(Digit::from_index(self.0[spot][lane].trailing_zeros() as usize));
        });
        grid
    }

    fn from_fn(digits: impl Fn(Cell) -> u16) -> Self {
        let mut cells = Self([[0; LANES]; SPOTS]);
        for_each_cell(|cell, Place { spot, lane }| cells.0[spot][lane] = digits(cell));
        cells
    }
}

/// What a cell may hold, by its value or 0. A branch on that would be mispredicted half the time.
const ALLOWED: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

#[inline(always)]
fn for_each_cell(mut visit: impl FnMut(Cell, Place)) {
    for row in 0..9 {
        for col in 0..9 {
            let place = Place { spot: row % 3 * 3 + col % 3, lane: row / 3 * 4 + col / 3 };
            visit(Cell::new(row, col), place);
        }
    }
}
