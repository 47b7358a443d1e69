//! A board that knows how many options each premise has left, and so where its singles are.

use std::ops::Deref;

use super::slots::Slots;
use crate::grid::{
    Board, Candidate, CellSet, Conclusion, Digit, DigitSet, House, MAX_SIDE, Premise,
};

/// A board with tables that are kept up to date, mark by mark. A plain [`Board`] does without
/// them, because they would treble its size, and a walkthrough keeps one for each step.
#[derive(Clone)]
pub struct Index {
    board: Board,
    slots: [[Slots; MAX_SIDE]; House::COUNT],
    /// The cells that have come down to one mark. Some may have been filled since.
    naked: CellSet,
    /// For each house, the digits that have come down to one place, or have been placed since.
    hidden: [DigitSet; House::COUNT],
    is_broken: bool,
}

impl Deref for Index {
    type Target = Board;

    #[inline]
    fn deref(&self) -> &Board {
        &self.board
    }
}

impl Index {
    pub fn new(board: &Board) -> Self {
        let mut slots = [[Slots::default(); MAX_SIDE]; House::COUNT];
        for cell in board.empty() {
            for (house, slot) in board.rules().slots_of(cell) {
                board.marks(cell).iter().for_each(|d| slots[house.index()][d.index()].insert(slot));
            }
        }
        let mut hidden = [DigitSet::EMPTY; House::COUNT];
        for house in board.rules().houses() {
            let is_lone = |digit: &Digit| slots[house.index()][digit.index()].len() == 1;
            hidden[house.index()] = board.missing(house).iter().filter(is_lone).collect();
        }
        let naked = board.empty().iter().filter(|&cell| board.marks(cell).len() == 1).collect();
        let is_broken = board.contradiction().is_some();
        Self { board: board.clone(), slots, naked, hidden, is_broken }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where along the house the digit fits.
    #[inline]
    pub fn slots(&self, house: House, digit: Digit) -> Slots {
        self.slots[house.index()][digit.index()]
    }

    /// How many options the premise has.
    pub fn count(&self, premise: Premise) -> usize {
        match premise {
            Premise::Cell(cell) => self.marks(cell).len(),
            Premise::House(house, digit) => self.slots(house, digit).len(),
        }
    }

    /// A demand that nothing can meet any more. It looks only if there is one.
    pub fn contradiction(&self) -> Option<Premise> {
        self.is_broken.then(|| self.board.contradiction())?
    }

    /// Each with the premise whose last option it is.
    pub fn naked_singles(&self) -> impl Iterator<Item = (Candidate, Premise)> {
        (self.naked & self.empty()).iter().filter_map(|cell| self.last_option(Premise::Cell(cell)))
    }

    pub fn hidden_singles(&self) -> impl Iterator<Item = (Candidate, Premise)> {
        self.rules().houses().flat_map(move |house| {
            let digits = self.hidden[house.index()] & self.missing(house);
            digits.iter().filter_map(move |digit| self.last_option(Premise::House(house, digit)))
        })
    }

    pub fn singles(&self) -> impl Iterator<Item = (Candidate, Premise)> {
        self.naked_singles().chain(self.hidden_singles())
    }

    /// Of a premise that has at most one.
    #[inline]
    pub fn last_option(&self, premise: Premise) -> Option<(Candidate, Premise)> {
        Some((self.options(premise).next()?, premise))
    }

    /// The premises that still have a choice, and of how many options.
    pub fn choices(&self) -> impl Iterator<Item = (Premise, usize)> {
        let in_house = |house| self.missing(house).iter().map(move |d| Premise::House(house, d));
        let open =
            self.empty().iter().map(Premise::Cell).chain(self.rules().houses().flat_map(in_house));
        open.map(|premise| (premise, self.count(premise))).filter(|&(_, options)| options > 1)
    }

    pub fn apply(&mut self, conclusion: &Conclusion) {
        let unheard = &mut |_, _| {};
        match conclusion {
            Conclusion::Place(mark) => self.place(*mark, unheard),
            Conclusion::Eliminate(marks) => marks.iter().for_each(|&m| self.eliminate(m, unheard)),
        }
    }

    /// Like [`Board::place`]. For `narrowed`, see [`Index::eliminate`].
    pub fn place(&mut self, mark: Candidate, narrowed: &mut impl FnMut(Premise, usize)) {
        let Candidate { cell, digit } = mark;
        for other in self.marks(cell).without(digit) {
            self.eliminate(Candidate::new(cell, other), narrowed);
        }
        for peer in self.places(digit) & self.rules().peers(cell) {
            self.eliminate(Candidate::new(peer, digit), narrowed);
        }
        for house in self.board.rules().houses_of(cell) {
            self.slots[house.index()][digit.index()] = Slots::default();
        }
        self.board.place(mark);
    }

    /// Removes a mark. `narrowed` hears of each premise that loses it, and of how many are left.
    #[inline]
    pub fn eliminate(&mut self, mark: Candidate, narrowed: &mut impl FnMut(Premise, usize)) {
        let Candidate { cell, digit } = mark;
        self.board.eliminate(mark);
        let left = self.marks(cell).len();
        if left <= 1 {
            self.naked.insert(cell);
            self.is_broken |= left == 0;
        }
        narrowed(Premise::Cell(cell), left);
        for (house, slot) in self.board.rules().slots_of(cell) {
            let slots = &mut self.slots[house.index()][digit.index()];
            slots.remove(slot);
            let left = slots.len();
            if left <= 1 {
                self.hidden[house.index()] |= digit.into();
                self.is_broken |= left == 0;
            }
            narrowed(Premise::House(house, digit), left);
        }
    }
}
