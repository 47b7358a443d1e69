//! Fills in singles until there are none, without making a step of each.

use super::{Index, Repertoire};
use crate::grid::Conclusion;

/// The kinds of single that may be used.
#[derive(Clone, Copy)]
pub struct Cascade {
    naked: bool,
    hidden: bool,
}

impl Cascade {
    pub fn within(repertoire: Repertoire) -> Self {
        let allows = |id| repertoire.iter().any(|technique| technique.id == id);
        Self { naked: allows("naked-single"), hidden: allows("hidden-single") }
    }

    /// On a board that has a solution, the result does not depend on the order of the singles.
    pub fn run(self, board: &mut Index) {
        let naked = |board: &Index| board.naked_singles().next().filter(|_| self.naked);
        let hidden = |board: &Index| board.hidden_singles().next().filter(|_| self.hidden);
        while let Some((mark, _)) = naked(board).or_else(|| hidden(board)) {
            board.apply(&Conclusion::Place(mark));
        }
    }
}
