//! A random full grid, from which a puzzle is then made.

use rand::seq::{IteratorRandom, SliceRandom};

use super::{PuzzleRequest, Random, Shuffle, regions};
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, Candidate, Grid, Rule, Rules, Variant};
use crate::solve::Verdict;

/// Guesses allowed for completing one grid. Starting afresh is quicker than a long search.
const WORK: u64 = 5_000;
/// Digits scattered for each row of an empty classic grid, before search completes it.
const SCATTERED_PER_ROW: usize = 2;
/// Sets of regions that are tried. Many have no solution, and under further rules most.
const LAYOUTS: usize = 100;

/// It obeys all the rules but killer, whose cages are drawn on it. `None` if no regions were found
/// that can be filled, or if cancelled.
pub fn of(request: &PuzzleRequest, random: &mut Random, cancel: &Cancel) -> Option<Grid> {
    let PuzzleRequest { shape, rules, symmetry, .. } = *request;
    let with = |regions| Rules::new(shape, Variant { regions, ..rules.houses() }).ok();
    if !rules.has(Rule::Jigsaw) {
        return Some(full_grid(&with(None)?, random));
    }
    (0..LAYOUTS).take_while(|_| !cancel.is_raised()).find_map(|_| {
        let rules = with(Some(regions::draw(shape, symmetry, random)?))?;
        completed(&Board::new(&Grid::empty(&rules)), random)
    })
}

/// Scatters a few digits at random, and lets the search do the rest. The rules have a solution.
pub fn full_grid(rules: &Rules, random: &mut Random) -> Grid {
    let per_row = if rules.as_classic().is_some() { SCATTERED_PER_ROW } else { 1 };
    loop {
        let board = scattered(rules, per_row * rules.side(), random);
        if let Some(solution) = completed(&board, random) {
            return solution;
        }
    }
}

/// Up to so many digits, in random cells. They do not clash, but may allow no solution.
pub fn scattered(rules: &Rules, count: usize, random: &mut Random) -> Board {
    let mut board = Board::new(&Grid::empty(rules));
    for cell in rules.cells().iter().sample(random, count) {
        if let Some(digit) = board.marks(cell).iter().choose(random) {
            board.place(Candidate::new(cell, digit));
        }
    }
    board
}

/// A solution of the board, in a disguise that hides the order in which the search tries digits.
fn completed(board: &Board, random: &mut Random) -> Option<Grid> {
    let solution = Verdict::of(board, &Budget::new(WORK, &Cancel::default()))?.found.pop()?;
    let rules = board.rules();
    if let Some(classic) = rules.as_classic() {
        return Some(Shuffle::new(classic, random).grid(&solution));
    }
    let mut names: Vec<_> = rules.digits().iter().collect();
    names.shuffle(random);
    Some(Grid::from_values(rules, solution.placed().map(|it| Some(names[it.digit.index()]))))
}
