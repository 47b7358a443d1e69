//! What has changed on the board since each technique last found nothing.
//!
//! Most steps touch a digit or two. A pattern on one digit, or in one house, can appear only where
//! something has changed, so its finder need not look anywhere else.

use std::sync::Arc;

use super::Technique;
use super::scan::Scan;
use super::sums::Sums;
use crate::grid::{Board, CellSet, Digit, DigitSet, MAX_SIDE, Shape};

/// The digits and the cells that have lost a mark.
#[derive(Clone, Copy, Default)]
pub struct Changes {
    pub digits: DigitSet,
    pub cells: CellSet,
}

impl Changes {
    pub fn everything(shape: Shape) -> Self {
        Self { digits: shape.digits(), cells: shape.cells() }
    }

    fn add(&mut self, more: Self) {
        self.digits |= more.digits;
        self.cells |= more.cells;
    }
}

/// Follows one board from step to step.
pub struct Memory {
    places: [CellSet; MAX_SIDE],
    /// For each row of the table of techniques.
    pub(super) unseen: Vec<Changes>,
    /// See [`super::scan::Scan::unsettled`].
    pub(super) settled: DigitSet,
    pub(super) sums: Option<Arc<Sums>>,
}

fn places(board: &Board) -> [CellSet; MAX_SIDE] {
    std::array::from_fn(|index| board.places(Digit::from_index(index)))
}

impl Memory {
    pub fn new(board: &Board) -> Self {
        Self {
            places: places(board),
            unseen: vec![Changes::everything(board.shape()); Technique::all().len()],
            settled: DigitSet::EMPTY,
            sums: None,
        }
    }

    /// Spares the scan the sums that an earlier one has worked out.
    pub(super) fn lend_sums(&self, scan: &Scan) {
        if let Some(sums) = self.sums.as_ref().filter(|sums| sums.hold_on(scan.board)) {
            scan.sums.get_or_init(|| sums.clone());
        }
    }

    /// Takes note of the steps made since the last call.
    pub(super) fn catch_up(&mut self, board: &Board) {
        let before = std::mem::replace(&mut self.places, places(board));
        let mut new = Changes::default();
        for digit in board.shape().digits() {
            let lost = before[digit.index()] - board.places(digit);
            if !lost.is_empty() {
                new.add(Changes { digits: digit.into(), cells: lost });
            }
        }
        self.settled -= new.digits;
        self.unseen.iter_mut().for_each(|unseen| unseen.add(new));
    }
}
