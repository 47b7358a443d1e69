//! Patterns that would give a puzzle a second solution, and so cannot occur in a proper one.

mod avoidable;
mod bug;
mod rectangles;

pub use avoidable::find as avoidable_rectangle;
pub use bug::find as bug_plus_one;
pub use rectangles::{hidden_rectangle, unique_rectangle};

use super::prelude::*;

/// Four cells in two rows, two columns and two boxes. If they held only `pair`, its digits could
/// swap places without breaking a rule.
#[derive(Clone, Copy)]
struct Rectangle {
    /// In order around it, so that the first and third are opposite.
    corners: [Cell; 4],
    pair: DigitSet,
}

impl Rectangle {
    /// Those that start at `corner`. The swap has to be legal in the puzzle as it was set, which
    /// rules out givens; marks that have gone since do not matter.
    fn at(scan: &Scan, corner: Cell, pair: DigitSet) -> Vec<Self> {
        let geometry = scan.board.geometry();
        let allowing =
            |digit| scan.unique_start.map_or(CellSet::EMPTY, |start| start.places(digit));
        let allowed = pair.iter().fold(geometry.cells(), |cells, digit| cells & allowing(digit));
        if !allowed.contains(corner) {
            return Vec::new();
        }
        let [row, column, block] = geometry.houses_of(corner).map(|house| geometry.cells_in(house));
        let mates = |line: CellSet| (line & allowed).without(corner).iter();
        let rectangles =
            mates(row).cartesian_product(mates(column)).filter_map(|(beside, below)| {
                let opposite = Cell::new(below.row(), beside.col());
                let in_two_boxes = block.contains(beside) != block.contains(below);
                (in_two_boxes && allowed.contains(opposite))
                    .then_some(Self { corners: [corner, beside, opposite, below], pair })
            });
        rectangles.collect()
    }

    fn cells(self) -> CellSet {
        self.corners.into()
    }

    /// Why the four cells cannot hold just the pair.
    fn danger(self, n: &Narrator) -> Prose {
        prose!("If all four were " {n.digits(self.pair, "or")} ", those digits could swap places, giving a second solution. But this puzzle has only one.")
    }

    fn notation(self, n: &Narrator, name: &str) -> String {
        format!("{name}: ({}){}", n.run(self.pair), self.cells().iter().join(","))
    }
}
