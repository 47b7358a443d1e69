//! Cells that hold one of some combinations of digits: a cage, a hidden cage, or a house.
//!
//! The choices in these loops are as good as random, so they are made without a branch.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::state::{DeadEnd, State, has_several};
use crate::grid::{Cell, CellSet, DigitSet, MAX_SIDE, Shape};

pub struct Group {
    cells: ArrayVec<Cell, MAX_SIDE>,
    combinations: &'static [DigitSet],
    /// Pointing from a house costs more than it saves.
    points: bool,
}

impl Group {
    pub fn new(cells: CellSet, sum: usize, shape: Shape) -> Self {
        Self {
            cells: cells.iter().collect(),
            combinations: shape.combinations(cells.len(), sum),
            points: cells.len() < shape.side(),
        }
    }

    /// Rules out digits that are in no combination, and places those that are in all of them.
    pub fn apply(&self, state: &mut State) -> Result<(), DeadEnd> {
        let [mut once, mut twice, mut held] = [DigitSet::EMPTY; 3];
        for &cell in &self.cells {
            let digits = state[cell];
            twice |= once & digits;
            once |= digits;
            held |= select_unpredictable(has_several(digits), DigitSet::EMPTY, digits);
        }
        let (mut allowed, mut needed) = (DigitSet::EMPTY, once);
        for &digits in self.combinations {
            let fits = ((held - digits) | (digits - once)).is_empty();
            allowed |= select_unpredictable(fits, digits, DigitSet::EMPTY);
            needed &= select_unpredictable(fits, digits, once);
        }
        let hidden = needed - twice - held;
        if allowed != once || !hidden.is_empty() {
            for &cell in &self.cells {
                let own = state[cell] & hidden;
                if has_several(own) {
                    return Err(DeadEnd);
                }
                state.keep(cell, if own.is_empty() { allowed } else { own })?;
            }
        } else if self.points {
            self.point(needed - held, state)?;
        }
        Ok(())
    }

    /// Takes each needed digit from the cells that see all its places.
    fn point(&self, needed: DigitSet, state: &mut State) -> Result<(), DeadEnd> {
        let open = state.open();
        for digit in needed {
            let seeing = self.cells.iter().fold(open, |seeing, &cell| {
                let is_place = state[cell].contains(digit);
                seeing & *select_unpredictable(is_place, state.peers(cell), &open)
            });
            seeing.iter().try_for_each(|cell| state.keep(cell, state[cell].without(digit)))?;
        }
        Ok(())
    }
}
