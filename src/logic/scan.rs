//! What the finders of one position share. Each index is built when it is first needed.

use std::cell::OnceCell;

use super::als::{self, Als};
use super::slots::Slots;
use crate::budget::Budget;
use crate::grid::{Board, Cell, CellSet, Digit, DigitSet, House, MAX_SIDE, Premise};

/// The only two places for a digit in a house: if it is not in one, it is in the other.
#[derive(Clone, Copy)]
pub struct Conjugates {
    pub house: House,
    pub digit: Digit,
    pub cells: [Cell; 2],
}

impl Conjugates {
    pub fn premise(self) -> Premise {
        Premise::House(self.house, self.digit)
    }

    /// The pair, starting from either end.
    pub fn both_ways(self) -> [Self; 2] {
        [self, Self { cells: [self.cells[1], self.cells[0]], ..self }]
    }
}

type SlotTable = [[Slots; MAX_SIDE]; House::COUNT];

pub struct Scan<'a> {
    pub board: &'a Board,
    /// The puzzle as it was set, if it is known to have exactly one solution.
    pub unique_start: Option<&'a Board>,
    pub budget: &'a Budget,
    /// Steps with more premises than this are not wanted.
    pub largest: usize,
    slots: OnceCell<Box<SlotTable>>,
    conjugates: OnceCell<Vec<Conjugates>>,
    bivalue: OnceCell<CellSet>,
    almost_locked: OnceCell<Vec<Als>>,
}

impl<'a> Scan<'a> {
    pub fn new(board: &'a Board, unique_start: Option<&'a Board>, budget: &'a Budget) -> Self {
        let (slots, conjugates, bivalue, almost_locked) = Default::default();
        Self {
            board,
            unique_start,
            budget,
            largest: usize::MAX,
            slots,
            conjugates,
            bivalue,
            almost_locked,
        }
    }

    pub fn up_to(self, largest: usize) -> Self {
        Self { largest, ..self }
    }

    /// Where along the house the digit fits.
    pub fn slots(&self, house: House, digit: Digit) -> Slots {
        let build = || {
            let mut table = Box::new([[Slots::default(); MAX_SIDE]; House::COUNT]);
            let rules = self.board.rules();
            for cell in self.board.empty() {
                for digit in self.board.marks(cell) {
                    for (house, slot) in rules.slots_of(cell) {
                        table[house.index()][digit.index()].insert(slot);
                    }
                }
            }
            table
        };
        self.slots.get_or_init(build)[house.index()][digit.index()]
    }

    /// Digit by digit.
    pub fn conjugates(&self) -> &[Conjugates] {
        self.conjugates.get_or_init(|| {
            let rules = self.board.rules();
            let mut found = Vec::new();
            for digit in rules.digits() {
                for house in rules.houses().filter(|&house| self.slots(house, digit).len() == 2) {
                    let cells = self.board.places_in(house, digit).pair();
                    found.extend(cells.map(|cells| Conjugates { house, digit, cells }));
                }
            }
            found
        })
    }

    /// One slice for each of `digits` that has any.
    pub fn conjugates_of(&self, digits: DigitSet) -> impl Iterator<Item = &[Conjugates]> {
        self.conjugates()
            .chunk_by(|a, b| a.digit == b.digit)
            .filter(move |pairs| digits.contains(pairs[0].digit))
    }

    /// The cells with exactly two marks.
    pub fn bivalue(&self) -> CellSet {
        let two_marks = |&cell: &Cell| self.board.marks(cell).pair().is_some();
        *self.bivalue.get_or_init(|| self.board.empty().iter().filter(two_marks).collect())
    }

    /// The smallest first.
    pub fn almost_locked(&self) -> &[Als] {
        self.almost_locked
            .get_or_init(|| als::find_all(self.board, self.largest.saturating_sub(1), self.budget))
    }
}
