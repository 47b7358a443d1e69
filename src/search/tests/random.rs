//! A solution picked by chance, under rules that may have none.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::budget::Budget;
use crate::grid::{Board, Candidate, Cell, Grid, Rule, Rules};
use crate::search::solve;

/// Fills an empty grid. `None` if the rules allow no solution, or the budget runs out.
///
/// It scatters digits and searches from those. Tight rules leave little to chance, so each failure
/// halves their number, down to none.
pub fn solution(rules: &Rules, random: &mut impl Rng, budget: &Budget) -> Option<Grid> {
    let mut start = Grid::empty(rules);
    // Without sums the digits are mere names. Naming them saves refuting each order of them.
    if !rules.has(Rule::Killer) {
        let mut digits: Vec<_> = rules.digits().iter().collect();
        digits.shuffle(random);
        (0..).zip(digits).for_each(|(col, digit)| start[Cell::new(0, col)] = Some(digit));
    }
    let halved = |&count: &usize| (count > 0).then_some(count / 2);
    std::iter::successors(Some(rules.side()), halved).find_map(|scattered| {
        let mut board = Board::new(&start);
        for cell in board.empty().iter().sample(random, scattered) {
            if let Some(digit) = board.marks(cell).iter().choose(random) {
                board.place(Candidate::new(cell, digit));
            }
        }
        solve(&board, 1, budget)?.solutions.pop()
    })
}
