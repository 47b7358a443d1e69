//! Fills in singles until there are none, without making a step of each.

use super::Repertoire;
use crate::grid::{Board, Candidate, DigitSet, House};

/// The kinds of single that may be used.
#[derive(Clone, Copy)]
pub struct Cascade {
    naked: bool,
    hidden: bool,
}

impl Cascade {
    pub fn within(repertoire: Repertoire) -> Self {
        let allows = |id| repertoire.iter().any(|technique| technique.id == id);
        Self { naked: allows("naked-single"), hidden: allows("hidden-single") }
    }

    /// On a board that has a solution, the result does not depend on the order of the singles.
    pub fn run(self, board: &mut Board) {
        while (self.naked && fill_naked(board)) || (self.hidden && fill_hidden(board)) {}
    }
}

/// One pass over the cells. Returns whether it placed a digit.
fn fill_naked(board: &mut Board) -> bool {
    let before = board.empty();
    for cell in before {
        if let Some(digit) = board.marks(cell).single() {
            board.place(Candidate::new(cell, digit));
        }
    }
    board.empty() != before
}

/// One pass over the houses. Returns whether it placed a digit.
fn fill_hidden(board: &mut Board) -> bool {
    let before = board.empty();
    for house in board.rules().clone().houses() {
        for digit in lone_digits(board, house) {
            if let Some(cell) = board.places_in(house, digit).first() {
                board.place(Candidate::new(cell, digit));
            }
        }
    }
    board.empty() != before
}

/// The digits that have just one place in the house.
pub(super) fn lone_digits(board: &Board, house: House) -> DigitSet {
    let mut once = DigitSet::EMPTY;
    let mut twice = DigitSet::EMPTY;
    for cell in board.empty_in(house) {
        twice |= once & board.marks(cell);
        once |= board.marks(cell);
    }
    once - twice
}
