//! Cages as they are drawn: an outline round each piece, with a caption in its corner.

use super::pieces;
use crate::explain::Role;
use crate::grid::{Cage, Cell, CellSet};

/// The letters that tie pieces together. None looks like a figure.
const TIES: &str = "acdefhkmnprstuvwyz";

/// A cage, or a part of one that touches the rest at most at a corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CagePiece {
    pub cells: CellSet,
    /// The sum. The pieces of one cage share a letter, as in `16a` and `a`.
    pub caption: String,
    pub role: Option<Role>,
}

impl CagePiece {
    /// The cages may be a draft's, in which a sum of 0 is yet to come.
    pub(super) fn all(cages: &[Cage]) -> Vec<Self> {
        let (mut all, mut ties) = (Vec::new(), TIES.chars().cycle());
        for cage in cages {
            let pieces = pieces(cage.cells);
            let tie = String::from_iter(ties.by_ref().take(usize::from(pieces.len() > 1)));
            let mut sum = if cage.sum == 0 { "?".into() } else { cage.sum.to_string() };
            for cells in pieces {
                all.push(Self { cells, caption: std::mem::take(&mut sum) + &tie, role: None });
            }
        }
        all
    }

    /// Where its caption is written.
    pub fn first(&self) -> Cell {
        self.cells.first().expect("a piece has a cell")
    }
}
