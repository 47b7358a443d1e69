//! Templates: the ways to place every remaining copy of one digit, whatever the others do.
//!
//! Fish, colouring and the like argue about one digit alone, so they can only remove a mark that
//! is in no template. Most digits have no such mark, and one look here saves a dozen finders theirs.

use arrayvec::ArrayVec;

use crate::grid::{Board, CellSet, Digit, House, Rules};

/// A digit on a large grid may have too many templates to try, and is then left to the finders.
const MOST_TRIES: usize = 500;

/// Whether each mark of the digit has been seen to be in a template.
pub fn cover_all(board: &Board, digit: Digit) -> bool {
    let (rules, places) = (board.rules(), board.places(digit));
    let open = rules.houses().filter(|&house| board.missing(house).contains(digit));
    let houses: ArrayVec<_, { House::COUNT }> = open.map(|house| rules.cells_in(house)).collect();
    let mut search = Search { rules, uncovered: places, tries_left: MOST_TRIES };
    while let Some(cell) = search.uncovered.first() {
        if !search.complete(&houses, cell.into(), places - rules.peers(cell)) {
            return false;
        }
    }
    true
}

struct Search<'a> {
    rules: &'a Rules,
    uncovered: CellSet,
    tries_left: usize,
}

impl Search<'_> {
    /// Adds `free` cells to the `chosen` ones, until each of the houses has one.
    fn complete(&mut self, houses: &[CellSet], chosen: CellSet, free: CellSet) -> bool {
        let Some(at) = houses.iter().position(|house| !house.intersects(chosen)) else {
            self.uncovered -= chosen;
            return true;
        };
        let options = houses[at] & free;
        // A template through marks that are not yet covered is worth more.
        for part in [options & self.uncovered, options - self.uncovered] {
            for cell in part {
                self.tries_left = self.tries_left.saturating_sub(1);
                let (chosen, free) = (chosen.with(cell), free - self.rules.peers(cell));
                if self.tries_left > 0 && self.complete(&houses[at + 1..], chosen, free) {
                    return true;
                }
            }
        }
        false
    }
}
