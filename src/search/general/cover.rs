//! A board as an exact cover: every open demand must be met by exactly one of its candidates.
//!
//! Only what is still open gets a number, so a nearly full grid makes a small problem.

use std::num::NonZeroU16;
use std::ops::{Index, IndexMut, Not};

use arrayvec::ArrayVec;
use itertools::Itertools;

use crate::grid::{Board, Candidate, Cell, House, MAX_SIDE, Premise, Rules};

/// A claim about a candidate: that it is placed, or that it is ruled out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    pub fn placed(candidate: usize) -> Self {
        Self((candidate * 2) as u16)
    }

    pub fn is_placed(self) -> bool {
        self.0 & 1 == 0
    }

    /// The number of its candidate.
    pub fn candidate(self) -> usize {
        usize::from(self.0 / 2)
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A table with an entry for each literal.
pub struct ByLiteral<T>(Vec<T>);

impl<T: Clone> ByLiteral<T> {
    pub fn new(cover: &Cover, value: T) -> Self {
        Self(vec![value; 2 * cover.candidates.len()])
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }
}

impl<T> Index<Literal> for ByLiteral<T> {
    type Output = T;

    fn index(&self, literal: Literal) -> &T {
        &self.0[usize::from(literal.0)]
    }
}

impl<T> IndexMut<Literal> for ByLiteral<T> {
    fn index_mut(&mut self, literal: Literal) -> &mut T {
        &mut self.0[usize::from(literal.0)]
    }
}

/// The number of a premise that the board does not meet yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand(u16);

impl Demand {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A candidate's place among the options of a demand.
#[derive(Clone, Copy)]
pub struct Seat {
    pub demand: Demand,
    /// The bit of its slot.
    pub bit: u16,
}

/// The placements that would meet one demand.
///
/// Each has a *slot*: in a cell its digit, and in a house its cell's position there.
#[derive(Clone, Copy, Default)]
pub struct Options {
    by_slot: [Literal; MAX_SIDE],
    slots: u16,
    /// The same without gaps, to be read like a clause.
    listed: [Literal; MAX_SIDE],
    len: u8,
}

impl Options {
    pub fn as_slice(&self) -> &[Literal] {
        &self.listed[..usize::from(self.len)]
    }

    /// A bit for each slot that has an option.
    pub fn slots(&self) -> u16 {
        self.slots
    }

    pub fn in_slot(&self, slot: usize) -> Literal {
        self.by_slot[slot]
    }

    pub fn among(&self, slots: u16) -> impl Iterator<Item = Literal> {
        bits_of(slots).map(|slot| self.in_slot(slot))
    }

    fn push(&mut self, slot: usize, option: Literal) {
        self.by_slot[slot] = option;
        self.slots |= 1 << slot;
        self.listed[usize::from(self.len)] = option;
        self.len += 1;
    }
}

pub struct Cover {
    pub candidates: Vec<Candidate>,
    /// For each candidate: in its cell, box, row and column. Loops over just four are unrolled.
    pub seats: Vec<[Seat; 4]>,
    /// For each candidate: in diagonals and windows. It is empty under classic rules.
    pub further: Vec<ArrayVec<Seat, 2>>,
    /// For each demand.
    pub options: Vec<Options>,
    /// The demands of the empty cells.
    pub cells: Vec<Demand>,
    /// For each premise, by its [`key`].
    demands: Vec<Option<Demand>>,
}

impl Cover {
    /// `None` if some demand has no candidate. The board's values must not clash.
    pub fn new(board: &Board) -> Option<Self> {
        let rules = board.rules();
        let missing: usize = rules.houses().map(|house| board.missing(house).len()).sum();
        let open_demands = board.empty().len() + missing;
        let mut cover = Self {
            candidates: board.among(board.empty(), rules.digits()).collect(),
            seats: Vec::new(),
            further: Vec::new(),
            cells: Vec::new(),
            options: Vec::with_capacity(open_demands),
            demands: vec![None; Cell::COUNT + House::COUNT * MAX_SIDE],
        };
        let numbers = 0..cover.candidates.len();
        cover.seats = numbers.clone().map(|n| cover.seat_in_four(n, rules)).collect();
        if rules.as_classic().is_none() {
            cover.further = numbers.map(|n| cover.seat_further(n, rules)).collect();
        }
        cover.cells = board.empty().iter().filter_map(|c| cover.demand(Premise::Cell(c))).collect();
        (cover.options.len() == open_demands).then_some(cover)
    }

    fn seat_in_four(&mut self, number: usize, rules: &Rules) -> [Seat; 4] {
        let Candidate { cell, digit } = self.candidates[number];
        let mut slots =
            rules.slots_of(cell).map(|(house, slot)| (Premise::House(house, digit), slot));
        let [row, column, block] = slots.next_array().expect("a cell has three houses");
        [(Premise::Cell(cell), digit.index()), block, row, column]
            .map(|(premise, slot)| self.seat(number, premise, slot))
    }

    fn seat_further(&mut self, number: usize, rules: &Rules) -> ArrayVec<Seat, 2> {
        let Candidate { cell, digit } = self.candidates[number];
        let seat = |(house, slot)| self.seat(number, Premise::House(house, digit), slot);
        rules.slots_of(cell).skip(3).map(seat).collect()
    }

    /// Makes a candidate an option of a demand.
    fn seat(&mut self, number: usize, premise: Premise, slot: usize) -> Seat {
        let demand = *self.demands[key(premise)].get_or_insert_with(|| {
            self.options.push(Options::default());
            Demand(self.options.len() as u16 - 1)
        });
        self.options[demand.index()].push(slot, Literal::placed(number));
        Seat { demand, bit: 1 << slot }
    }

    pub fn options(&self, demand: Demand) -> &Options {
        &self.options[demand.index()]
    }

    pub fn cell_of(&self, literal: Literal) -> Demand {
        let [in_cell, ..] = self.seats[literal.candidate()];
        in_cell.demand
    }

    /// `None` if the board meets it already.
    pub fn demand(&self, premise: Premise) -> Option<Demand> {
        self.demands[key(premise)]
    }
}

fn key(premise: Premise) -> usize {
    match premise {
        Premise::Cell(cell) => cell.index(),
        Premise::House(house, digit) => Cell::COUNT + house.index() * MAX_SIDE + digit.index(),
    }
}

/// The positions of the bits that are set, lowest first.
pub fn bits_of(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = NonZeroU16::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as usize)
    })
}
