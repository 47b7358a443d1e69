//! The same puzzle in disguise: its digits renamed, and its rows and columns reordered.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use crate::grid::{Board, Candidate, Cell, Classic, Digit, Grid};

/// A renaming and reordering that keeps every deduction, and keeps a symmetric pattern of givens symmetric.
pub struct Shuffle {
    digits: Vec<Digit>,
    rows: Vec<usize>,
    cols: Vec<usize>,
    transposed: bool,
}

/// An order for `count` things in which mirror images stay mirror images.
fn mirrored(count: usize, random: &mut Random) -> Vec<usize> {
    let mut half: Vec<_> =
        (0..count / 2).map(|i| if random.random() { i } else { count - 1 - i }).collect();
    half.shuffle(random);
    let middle = (count % 2 == 1).then_some(count / 2);
    half.iter().copied().chain(middle).chain(half.iter().rev().map(|i| count - 1 - i)).collect()
}

/// An order for lines that keeps each band of `per_band` together.
fn lines(side: usize, per_band: usize, random: &mut Random) -> Vec<usize> {
    let bands = mirrored(side / per_band, random);
    let mut order = vec![0; side];
    for (place, &band) in bands.iter().enumerate().take(bands.len().div_ceil(2)) {
        let mut within = mirrored(per_band, random);
        if 2 * place + 1 != bands.len() {
            within.shuffle(random);
        }
        for (offset, line) in within.into_iter().enumerate() {
            let to = place * per_band + offset;
            let from = band * per_band + line;
            order[to] = from;
            order[side - 1 - to] = side - 1 - from;
        }
    }
    order
}

impl Shuffle {
    pub fn new(classic: Classic, random: &mut Random) -> Self {
        let shape = classic.shape();
        let mut digits: Vec<_> = shape.digits().iter().collect();
        digits.shuffle(random);
        Self {
            digits,
            rows: lines(shape.side(), shape.box_rows(), random),
            cols: lines(shape.side(), shape.box_cols(), random),
            transposed: shape.box_rows() == shape.box_cols() && random.random(),
        }
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, col) = (self.rows[cell.row()], self.cols[cell.col()]);
        let cell = if self.transposed { Cell::new(col, row) } else { Cell::new(row, col) };
        Candidate::new(cell, self.digits[digit.index()])
    }

    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut shuffled = Grid::empty(grid.rules());
        for placed in grid.placed() {
            let Candidate { cell, digit } = self.candidate(placed);
            shuffled[cell] = Some(digit);
        }
        shuffled
    }

    pub fn board(&self, board: &Board) -> Board {
        let mut shuffled = Board::new(&self.grid(board.grid()));
        let plain = Board::new(board.grid());
        let crossed = plain.all_marks().candidates(board.shape()).filter(|&mark| !board.has(mark));
        for mark in crossed {
            shuffled.eliminate(self.candidate(mark));
        }
        shuffled
    }
}
