//! Fills in singles, and the last cells of cages, without making a step of each.

use super::{Index, Repertoire, Technique};
use crate::grid::{Cage, Candidate, Conclusion, Digit};

const NAKED: &str = "naked-single";
const HIDDEN: &str = "hidden-single";
const LAST_CELL: &str = "last-cell";

/// Which of those may be used.
#[derive(Clone, Copy)]
pub struct Cascade {
    naked: bool,
    hidden: bool,
    last_cells: bool,
}

impl Cascade {
    pub fn within(repertoire: Repertoire) -> Self {
        let allows = |id| repertoire.iter().any(|technique| technique.id == id);
        Self { naked: allows(NAKED), hidden: allows(HIDDEN), last_cells: allows(LAST_CELL) }
    }

    pub fn covers(technique: &Technique) -> bool {
        [NAKED, HIDDEN, LAST_CELL].contains(&technique.id)
    }

    /// On a board that has a solution, the result does not depend on the order of the digits.
    pub fn run(self, board: &mut Index) {
        let naked = |board: &Index| Some(board.naked_singles().next().filter(|_| self.naked)?.0);
        let hidden = |board: &Index| Some(board.hidden_singles().next().filter(|_| self.hidden)?.0);
        let last = |board: &Index| last_cell(board).filter(|_| self.last_cells);
        while let Some(mark) = naked(board).or_else(|| hidden(board)).or_else(|| last(board)) {
            board.apply(&Conclusion::Place(mark));
        }
    }
}

fn last_cell(board: &Index) -> Option<Candidate> {
    board.rules().cages().find_map(|id| {
        let Cage { cells, sum } = board.rules().cage(id);
        let cell = (cells & board.empty()).single()?;
        let digit = Digit::new(sum.checked_sub(board.grid().sum(cells))?)?;
        Some(Candidate::new(cell, digit)).filter(|&mark| board.has(mark))
    })
}
