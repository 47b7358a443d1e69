//! A board as an exact cover: every open demand must be met by exactly one of its candidates.
//!
//! Only what is still open gets a number, so a nearly full grid makes a small problem.

use std::num::NonZeroU16;
use std::ops::{Index, IndexMut, Not};

use itertools::Itertools;

use crate::grid::{Board, Candidate, Cell, House, MAX_SIDE, Premise, Rules};

/// A claim about a variable: that it is placed, or that it is ruled out. Most variables are
/// candidates, and the others are facts about a cage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Literal(u16);

impl Literal {
    pub fn placed(variable: usize) -> Self {
        Self((variable * 2) as u16)
    }

    pub fn is_placed(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn variable(self) -> usize {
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
        Self(vec![value; 2 * cover.variables()])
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
    /// The first variables.
    pub candidates: Vec<Candidate>,
    variables: usize,
    /// For each candidate: in its cell, box, row and column. Loops over just four are unrolled.
    pub seats: Vec<[Seat; 4]>,
    /// All other seats, and where those of each variable start. Classic rules have none.
    further: Vec<(Literal, Seat)>,
    starts: Vec<u32>,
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
            variables: 0,
            seats: Vec::new(),
            further: Vec::new(),
            starts: Vec::new(),
            cells: Vec::new(),
            options: Vec::with_capacity(open_demands),
            demands: vec![None; Cell::COUNT + House::COUNT * MAX_SIDE],
        };
        let numbers = 0..cover.candidates.len();
        cover.seats = numbers.clone().map(|n| cover.seat_in_four(n, rules)).collect();
        cover.variables = numbers.len();
        if rules.as_classic().is_none() {
            numbers.for_each(|n| cover.seat_further(n, rules));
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

    fn seat_further(&mut self, number: usize, rules: &Rules) {
        let Candidate { cell, digit } = self.candidates[number];
        for (house, slot) in rules.slots_of(cell).skip(3) {
            let seat = self.seat(number, Premise::House(house, digit), slot);
            self.further.push((Literal::placed(number), seat));
        }
    }

    pub fn variables(&self) -> usize {
        self.variables
    }

    pub fn add_variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::placed(self.variables - 1)
    }

    /// Demands that exactly one of these holds.
    pub fn add_demand(&mut self, literals: impl IntoIterator<Item = Literal>) {
        let (demand, mut options) = (Demand(self.options.len() as u16), Options::default());
        for (slot, literal) in literals.into_iter().enumerate() {
            options.push(slot, literal);
            self.further.push((literal, Seat { demand, bit: 1 << slot }));
        }
        self.options.push(options);
    }

    /// To be called after the last demand is added. It is a counting sort.
    pub fn index_further_seats(&mut self) {
        if self.further.is_empty() {
            return;
        }
        self.starts = vec![0; self.variables + 1];
        self.further.iter().for_each(|(literal, _)| self.starts[literal.variable()] += 1);
        (0..self.variables).for_each(|before| self.starts[before + 1] += self.starts[before]);
        for entry @ (literal, _) in self.further.clone().into_iter().rev() {
            self.starts[literal.variable()] -= 1;
            self.further[self.starts[literal.variable()] as usize] = entry;
        }
    }

    /// The seats that rules beyond the classic ones give a variable.
    #[inline]
    pub fn further_seats(&self, literal: Literal) -> impl Iterator<Item = Seat> {
        let entries = match self.starts.get(literal.variable()..) {
            Some(&[start, end, ..]) => &self.further[start as usize..end as usize],
            _ => &[],
        };
        entries.iter().map(|entry| entry.1)
    }

    /// `None` if the board has no such mark.
    pub fn literal(&self, Candidate { cell, digit }: Candidate) -> Option<Literal> {
        let options = self.options(self.demand(Premise::Cell(cell))?);
        (options.slots >> digit.index() & 1 == 1).then(|| options.in_slot(digit.index()))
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

    /// The demand of its cell, if it is about a candidate.
    pub fn cell_of(&self, literal: Literal) -> Option<Demand> {
        self.seats.get(literal.variable()).map(|[in_cell, ..]| in_cell.demand)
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
