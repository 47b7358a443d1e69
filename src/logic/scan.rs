//! What the finders of one position share. Each list is built when it is first needed.

use std::cell::{self, OnceCell, RefCell, RefMut};
use std::sync::Arc;

use super::als::{self, Als};
use super::graph::Graph;
use super::sums::{Equation, Sums};
use super::{Index, templates};
use crate::budget::Budget;
use crate::grid::{Board, Cell, CellSet, Digit, DigitSet, House, Premise};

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

/// The witness that a puzzle has classic rules and exactly one solution. Under other rules, a
/// solution can hold a pattern that would be deadly here.
#[derive(Clone, Copy)]
pub struct UniqueClassic<'a>(&'a Board);

impl<'a> UniqueClassic<'a> {
    /// The puzzle as it was set.
    pub fn start(self) -> &'a Board {
        self.0
    }
}

pub struct Scan<'a> {
    pub board: &'a Index,
    pub unique: Option<UniqueClassic<'a>>,
    pub budget: &'a Budget,
    /// Steps with more premises than this are not wanted.
    pub largest: usize,
    /// The digits that are known to be settled, and those that are known not to be.
    pub(super) settled: cell::Cell<DigitSet>,
    unsettled: cell::Cell<DigitSet>,
    pub(super) sums: OnceCell<Arc<Sums>>,
    graph: OnceCell<RefCell<Box<Graph>>>,
    conjugates: OnceCell<Vec<Conjugates>>,
    by_marks: OnceCell<[CellSet; 5]>,
    almost_locked: OnceCell<Vec<Als>>,
}

impl<'a> Scan<'a> {
    pub fn new(board: &'a Index, unique_start: Option<&'a Board>, budget: &'a Budget) -> Self {
        let (settled, unsettled, graph, conjugates, by_marks, almost_locked) = Default::default();
        let classic = board.rules().as_classic();
        Self {
            board,
            unique: classic.and(unique_start).map(UniqueClassic),
            budget,
            largest: usize::MAX,
            settled,
            unsettled,
            sums: OnceCell::new(),
            graph,
            conjugates,
            by_marks,
            almost_locked,
        }
    }

    /// Those of the digits that an argument about one digit alone could take a mark from.
    pub fn unsettled(&self, digits: DigitSet) -> DigitSet {
        for digit in digits - self.settled.get() - self.unsettled.get() {
            let is_settled = templates::cover_all(self.board, digit);
            let known = if is_settled { &self.settled } else { &self.unsettled };
            known.update(|known| known.with(digit));
        }
        digits & self.unsettled.get()
    }

    fn sums(&self) -> &Sums {
        self.sums.get_or_init(|| Arc::new(Sums::new(self.board)))
    }

    pub fn cages(&self) -> &[Arc<Equation>] {
        self.sums().cages(self.board)
    }

    /// What the 45 rule gives, from the fewest houses first.
    pub fn leftovers(&self) -> &[Arc<Equation>] {
        self.sums().leftovers(self.board)
    }

    /// The links that chains have asked for so far.
    pub fn graph(&self) -> RefMut<'_, Box<Graph>> {
        self.graph.get_or_init(|| RefCell::new(Box::new(Graph::new(self.board)))).borrow_mut()
    }

    /// Digit by digit.
    pub fn conjugates(&self) -> &[Conjugates] {
        self.conjugates.get_or_init(|| {
            let rules = self.board.rules();
            let mut found = Vec::with_capacity(rules.side().pow(2));
            for digit in rules.digits() {
                for house in rules.houses().filter(|&it| self.board.slots(it, digit).len() == 2) {
                    let cells = self.board.places_in(house, digit).pair();
                    found.extend(cells.map(|cells| Conjugates { house, digit, cells }));
                }
            }
            found
        })
    }

    /// One slice for each of `digits` that has any.
    pub fn conjugates_of(&self, digits: DigitSet) -> impl Iterator<Item = &[Conjugates]> {
        let all = if digits.is_empty() { &[] } else { self.conjugates() };
        all.chunk_by(|a, b| a.digit == b.digit).filter(move |pairs| digits.contains(pairs[0].digit))
    }

    /// The empty cells with at most so many marks, which may be up to four.
    pub fn with_at_most(&self, marks: usize) -> CellSet {
        let with_more = self.by_marks.get_or_init(|| {
            let mut with_more = [CellSet::EMPTY; 5];
            for places in self.board.shape().digits().iter().map(|d| self.board.places(d)) {
                (1..5).rev().for_each(|count| with_more[count] |= with_more[count - 1] & places);
                with_more[0] |= places;
            }
            with_more
        });
        self.board.empty() - with_more[marks]
    }

    /// The cells with exactly two marks.
    pub fn bivalue(&self) -> CellSet {
        self.with_at_most(2) - self.with_at_most(1)
    }

    /// The smallest first.
    pub fn almost_locked(&self) -> &[Als] {
        self.almost_locked
            .get_or_init(|| als::find_all(self.board, self.largest.saturating_sub(1), self.budget))
    }
}
