//! Patterns that would give a puzzle a second solution, and so cannot occur in a proper one.

mod avoidable;
mod bug;
mod rectangle_wording;
mod rectangles;

pub use avoidable::find as avoidable_rectangle;
pub use bug::find as bug_plus_one;
pub use rectangles::{hidden_rectangle, unique_rectangle};

use super::prelude::*;

/// A conclusion, after the reason that all these patterns share.
fn because_unique(so: Prose) -> Prose {
    prose!("But the puzzle has only one solution. " so)
}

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

    /// Letters the corners, and says what they are.
    fn introduce(self, n: &mut Narrator) -> Prose {
        prose!({n.letters(self.corners, "and")} " form a rectangle over two boxes.")
    }

    /// Shows the two solutions that the corners would have if `supposed` were so. In the first,
    /// `corner` is true.
    fn show_both_ways(self, n: &mut Narrator, supposed: Prose, corner: Candidate) -> Prose {
        let other = self.pair.without(corner.digit).first().expect("a pair has two digits");
        let like_first = [self.corners[0], self.corners[2]].contains(&corner.cell);
        let turns = if like_first { [corner.digit, other] } else { [other, corner.digit] };
        let write = |n: &mut Narrator, turns: [Digit; 2]| {
            let filled = self.corners.into_iter().zip(turns.into_iter().cycle());
            let digits = filled.map(|(cell, digit)| {
                n.highlight(Highlight::Written(Candidate::new(cell, digit), Role::Assumed));
                Role::Assumed.tag(n.digit(digit))
            });
            Role::Assumed.tag(Prose::join(digits, " "))
        };
        let first = write(n, turns);
        let corners = n.letters(self.corners, "and");
        n.end_case(prose!("If " supposed ", then " corners " could be " first "."));
        let second = write(n, [turns[1], turns[0]]);
        n.end_case(
            prose!("Swap them to " second ", and no rule breaks. That is a second solution."),
        );
        prose!("If " supposed ", the corners could be " first " or " second ": two solutions.")
    }

    fn notation(self, n: &Narrator, name: &str) -> String {
        format!("{name}: ({}){}", n.run(self.pair), self.cells().iter().join(","))
    }
}
