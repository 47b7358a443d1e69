//! The digits that a cage must hold or must lack, given the combinations that are left to it.

use arrayvec::ArrayVec;

use super::Failed;
use crate::grid::{Board, Candidate, CellSet, Digit, DigitSet, MAX_SIDE};
use crate::search::general::cover::{Cover, Literal};
use crate::search::general::trail::Trail;

pub struct Combinations {
    all: &'static [DigitSet],
    digits: DigitSet,
    /// The variable of the first digit. The others follow it.
    first: usize,
}

/// What is known of a cage's digits.
#[derive(Clone, Copy)]
struct Known {
    held: DigitSet,
    lacking: DigitSet,
}

impl Known {
    /// The digits that rule a combination out.
    fn against(self, combination: DigitSet) -> DigitSet {
        (combination & self.lacking) | (self.held - combination)
    }
}

impl Combinations {
    /// Demands of each digit that it is in one of the cells, or else is lacking.
    pub fn new(cells: CellSet, sum: usize, board: &Board, cover: &mut Cover) -> Self {
        let (shape, first) = (board.shape(), cover.variables());
        for digit in shape.digits() {
            let lacks = cover.add_variable();
            let places = cells.iter().filter_map(|cell| cover.literal(Candidate::new(cell, digit)));
            // A cage with no slot to spare lacks nothing.
            let options: ArrayVec<_, MAX_SIDE> = places.chain([lacks]).take(MAX_SIDE).collect();
            cover.add_demand(options);
        }
        Self { all: shape.combinations(cells.len(), sum), digits: shape.digits(), first }
    }

    fn lacks(&self, digit: Digit) -> Literal {
        Literal::placed(self.first + digit.index())
    }

    pub fn propagate(&self, trail: &mut Trail, failed: &mut Failed) -> Result<(), Failed> {
        let known = Known {
            held: self.digits.iter().filter(|&digit| trail.holds(!self.lacks(digit))).collect(),
            lacking: self.digits.iter().filter(|&digit| trail.holds(self.lacks(digit))).collect(),
        };
        let (mut in_any, mut in_all) = (DigitSet::EMPTY, self.digits);
        for &combination in self.all.iter().filter(|&&set| known.against(set).is_empty()) {
            in_any |= combination;
            in_all &= combination;
        }
        if in_any.is_empty() {
            self.explain(|_| true, known, trail, failed);
            return Err(failed.clone());
        }
        for digit in self.digits - in_any - known.lacking {
            self.explain(|set| set.contains(digit), known, trail, failed);
            trail.deduce(self.lacks(digit), failed);
        }
        for digit in in_all - known.held {
            self.explain(|set| !set.contains(digit), known, trail, failed);
            trail.deduce(!self.lacks(digit), failed);
        }
        Ok(())
    }

    /// Finds a few facts that rule out some combinations: first those that cannot be done without,
    /// and then the oldest.
    fn explain(
        &self,
        is_ruled_out: impl Fn(DigitSet) -> bool,
        known: Known,
        trail: &Trail,
        failed: &mut Failed,
    ) {
        let objections = self.all.iter().filter(|&&set| is_ruled_out(set));
        let objections = objections.map(|&set| known.against(set));
        let mut cited: DigitSet = objections.clone().filter_map(DigitSet::single).collect();
        for digits in objections {
            if (digits & cited).is_empty() {
                let age = |&digit: &Digit| trail.cause(self.lacks(digit)).depth;
                cited |= digits.iter().min_by_key(age).expect("it is ruled out").into();
            }
        }
        failed.clear();
        failed.extend((cited & known.held).iter().map(|digit| self.lacks(digit)));
        failed.extend((cited & known.lacking).iter().map(|digit| !self.lacks(digit)));
    }
}
