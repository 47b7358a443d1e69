//! Digs puzzles around the experts' patterns, which random digging almost never leaves standing.

use itertools::Itertools;
use rand::seq::{IteratorRandom, SliceRandom};

use super::solution::full_grid;
use super::{Random, has_one_solution};
use crate::budget::{Budget, Cancel};
use crate::grid::{
    Board, Candidate, Cell, CellSet, Digit, DigitSet, Grid, HouseKind, Rules, Shape,
};
use crate::solve::Verdict;

/// Empties the `blank` cells, and then any others but the `kept` while one solution remains.
fn dig(mut grid: Grid, blank: CellSet, kept: CellSet, random: &mut Random) -> Option<Grid> {
    let is_proper = |grid: &Grid| has_one_solution(grid, &Cancel::default());
    blank.iter().for_each(|cell| grid[cell] = None);
    if !is_proper(&grid) {
        return None;
    }
    let mut spare = (grid.filled() - kept).iter().collect_vec();
    spare.shuffle(random);
    for cell in spare {
        let given = grid[cell].take();
        if !is_proper(&grid) {
            grid[cell] = given;
        }
    }
    Some(grid)
}

fn cells_where(grid: &Grid, wanted: impl Fn(Cell, Digit) -> bool) -> CellSet {
    grid.placed()
        .filter(|placed| wanted(placed.cell, placed.digit))
        .map(|placed| placed.cell)
        .collect()
}

/// A full grid in which each of the cells has one of its digits.
fn full_grid_with(
    wishes: impl IntoIterator<Item = (Cell, DigitSet)>,
    random: &mut Random,
) -> Option<Grid> {
    let shape = Shape::USUAL;
    let mut board = Board::new(&Grid::empty(Rules::classic(shape)));
    let scattered = shape.cells().iter().sample(random, shape.side());
    for (cell, digits) in
        wishes.into_iter().chain(scattered.into_iter().map(|cell| (cell, shape.digits())))
    {
        if board.value(cell).is_none() {
            board.place(Candidate::new(cell, (board.marks(cell) & digits).iter().choose(random)?));
        }
    }
    Verdict::of(&board, &Budget::unlimited())?.found.pop()
}

/// Four rows and four columns leave their crossings empty. Elsewhere the rows are given all their
/// low digits, and the columns all their high ones.
pub fn set_logic(random: &mut Random) -> Option<Grid> {
    const LINES: [usize; 4] = [0, 2, 6, 8];
    let (grid, low) = (full_grid(Rules::classic(Shape::USUAL), random), DigitSet::up_to(4));
    let lines_of = |cell: Cell| [cell.row(), cell.col()].map(|line| LINES.contains(&line));
    let kept = cells_where(&grid, |cell, digit| {
        lines_of(cell) == [low.contains(digit), !low.contains(digit)]
    });
    let blank = cells_where(&grid, |cell, _| lines_of(cell) != [false; 2]) - kept;
    dig(grid, blank, kept, random)
}

/// The base is r1c1 and r1c2, with 1, 2 and 3. The targets are r2c4 and r3c7. Givens keep those
/// digits out of most of columns 3, 4 and 7.
pub fn exocet(random: &mut Random) -> Option<Grid> {
    let digits = DigitSet::up_to(3);
    let others = Shape::USUAL.digits() - digits;
    let pattern = [(0, 0), (0, 1), (1, 3), (2, 6)].map(|(row, col)| Cell::new(row, col));
    let crossings = [3, 6].into_iter().cartesian_product([2, 3, 6]).chain([(2, 3), (1, 6)]);
    let kept: CellSet = crossings.map(|(row, col)| Cell::new(row, col)).collect();
    let wishes = pattern.into_iter().zip([0, 1, 0, 1].map(|index| Digit::from_index(index).into()));
    let grid = full_grid_with(wishes.chain(kept.iter().map(|cell| (cell, others))), random)?;
    let blank = cells_where(&grid, |cell, digit| {
        digits.contains(digit) && (cell.row() < 3 || [2, 3, 6].contains(&cell.col()))
    });
    let fences = cells_where(&grid, |cell, digit| {
        digits.contains(digit) && [4, 5, 7, 8].contains(&cell.row())
    });
    dig(grid, blank, kept | (fences - blank), random)
}

/// Eleven cells of the pattern have 1, 2 and 3, which are given only in box 9.
pub fn tridagon(random: &mut Random) -> Option<Grid> {
    let digits = DigitSet::up_to(3);
    let diagonals = (0..3).flat_map(|i| [(i, i), (i, 3 + i), (3 + i, i), (3 + i, 5 - i)]);
    let pattern: CellSet = diagonals.map(|(row, col)| Cell::new(row, col)).collect();
    let guardian = pattern.iter().choose(random)?;
    let grid = full_grid_with(pattern.without(guardian).iter().map(|cell| (cell, digits)), random)?;
    let blank =
        cells_where(&grid, |cell, digit| digits.contains(digit) && cell.row().min(cell.col()) < 6);
    let guardian_box = Rules::classic(Shape::USUAL).house_of(guardian, HouseKind::Box);
    let kept = cells_where(&grid, |cell, _| cell.row().max(cell.col()) < 6)
        - Rules::classic(Shape::USUAL).cells_in(guardian_box);
    let kept = kept.iter().sample(random, 16).into_iter().collect();
    dig(grid, blank.with(guardian), kept, random)
}
