//! A sum with few empty cells, which keep just the digits that can make it up.
//!
//! A digit is *worth* its index: 0 for a 1, up to 15. In a cell that is subtracted it is worth 15
//! less its index, so every term is added, and a set of worths is the set of digits mirrored.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::state::{DeadEnd, State, has_several};
use super::sums::Sum;
use crate::grid::{Cell, DigitSet, MAX_SIDE};

/// With more empty cells than this, nearly any total can be reached.
pub const MOST_OPEN: usize = 3;

const MOST_WORTH: usize = MAX_SIDE - 1;

/// A bit for each worth.
type Worths = u16;

pub struct Equation {
    terms: ArrayVec<Term, MAX_SIDE>,
    /// What the terms are worth together.
    total: isize,
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    is_subtracted: bool,
}

impl Term {
    /// Turns digits into worths, and worths into digits.
    #[inline]
    fn turn(self, bits: u16) -> u16 {
        select_unpredictable(self.is_subtracted, bits.reverse_bits(), bits)
    }

    fn worths(self, state: &State) -> Worths {
        self.turn(state[self.cell].bits())
    }

    /// All worths if the two terms cannot be worth the same, and else none.
    fn rivalry(self, other: Self, state: &State) -> Worths {
        let are_peers = state.peers(self.cell).contains(other.cell);
        if are_peers && self.is_subtracted == other.is_subtracted { Worths::MAX } else { 0 }
    }
}

impl Equation {
    pub fn new(sum: Sum) -> Self {
        let term = |cell| Term { cell, is_subtracted: sum.subtracted.contains(cell) };
        let shift = (MAX_SIDE * sum.subtracted.len()) as isize - sum.added.len() as isize;
        Self { terms: sum.cells().iter().map(term).collect(), total: sum.total + shift }
    }

    /// No more than [`MOST_OPEN`] of its cells may have several digits.
    pub fn apply(&self, state: &mut State) -> Result<(), DeadEnd> {
        let (mut open, mut count, mut left) = ([self.terms[0]; MOST_OPEN + 1], 0, self.total);
        for &term in &self.terms {
            let is_open = has_several(state[term.cell]);
            open[count] = term;
            count += usize::from(is_open);
            left -= select_unpredictable(is_open, 0, term.worths(state).trailing_zeros() as isize);
        }
        let left = usize::try_from(left).ok().filter(|&left| left <= count * MOST_WORTH);
        let left = left.ok_or(DeadEnd)?;
        let kept = match open[..count] {
            [_] => [1 << left, 0, 0],
            [a, b] => {
                let [a, b] = pair([a.worths(state), b.worths(state)], a.rivalry(b, state), left);
                [a, b, 0]
            }
            [a, b, c] => triple([a, b, c], state, left),
            _ => return Ok(()),
        };
        let mut terms = open[..count].iter().zip(kept);
        terms.try_for_each(|(term, kept)| {
            state.keep(term.cell, DigitSet::from_bits(term.turn(kept)))
        })
    }
}

/// The worths of two terms that go with one of the other's to make the total.
#[inline]
fn pair([a, b]: [Worths; 2], rivalry: Worths, total: usize) -> [Worths; 2] {
    let partners =
        |worths: Worths| (u64::from(worths.reverse_bits()) << total >> MOST_WORTH) as u16;
    let half = (u32::from(total.is_multiple_of(2)) << (total / 2)) as Worths;
    let a = a & partners(b) & !(half & rivalry);
    [a, partners(a)]
}

/// The same of three terms.
fn triple(terms @ [a, b, c]: [Term; 3], state: &State, total: usize) -> [Worths; 3] {
    let [ab, ac, bc] = [(a, b), (a, c), (b, c)].map(|(one, other)| one.rivalry(other, state));
    let [a, b, c] = terms.map(|term| term.worths(state));
    let mut kept = [0; 3];
    for worth in DigitSet::from_bits(c).iter().map(|digit| digit.index()) {
        let Some(left) = total.checked_sub(worth) else { break };
        let taken = 1 << worth;
        let [a, b] = pair([a & !(taken & ac), b & !(taken & bc)], ab, left);
        kept = [kept[0] | a, kept[1] | b, kept[2] | Worths::from(a != 0) << worth];
    }
    kept
}
