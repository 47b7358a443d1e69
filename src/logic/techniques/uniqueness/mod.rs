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

    /// The corners' digits, if `corner` is true and they hold only the pair.
    fn filling(self, corner: Candidate) -> [Candidate; 4] {
        let other = self.other_than(corner.digit);
        let like_first = [self.corners[0], self.corners[2]].contains(&corner.cell);
        let turns = if like_first { [corner.digit, other] } else { [other, corner.digit] };
        std::array::from_fn(|index| Candidate::new(self.corners[index], turns[index % 2]))
    }

    fn other_than(self, digit: Digit) -> Digit {
        self.pair.without(digit).first().expect("a pair has two digits")
    }

    /// Writes all four corners in, and says what they hold.
    fn write(self, n: &mut Narrator, corner: Candidate) -> Prose {
        let [a, b, c, d] = self.filling(corner);
        let diagonals = [[a, c], [b, d]].map(|marks| {
            for mark in marks.into_iter().filter(|mark| n.board.value(mark.cell) != Some(mark.digit)) {
                n.highlight(Highlight::Sample(mark));
            }
            prose!({Role::Assumed.tag(n.digit(marks[0].digit))} " in " {n.letters(marks.map(|mark| mark.cell), "and")})
        });
        Prose::join(diagonals, ", and ")
    }

    /// Shows the twin of the solution in which `corner` is true. Returns the whole argument in short.
    fn show_twin(self, n: &mut Narrator, supposed: &Prose, corner: Candidate) -> Prose {
        let twin = Candidate::new(corner.cell, self.other_than(corner.digit));
        self.write(n, twin);
        for cell in self.corners {
            n.house(n.board.geometry().house_of(cell, HouseKind::Box));
        }
        let is_unmarked =
            |mark: &Candidate| n.board.empty().contains(mark.cell) && !n.board.has(*mark);
        let unmarked = self.filling(twin).into_iter().find(is_unmarked);
        let allowed = unmarked.map(|mark| {
            prose!(" " {n.letter(mark.cell)} " has lost its " {n.digit(mark.digit)} ", but no starting digit forbids it.")
        });
        let pair = list(self.pair.iter().map(|digit| prose!({n.digit(digit)} "s")), "and");
        n.end_case(prose!("Imagine the corners' " pair " swapped. Each " ANY_HOUSE
            " still has one of each, and no starting digit has moved. That makes a second solution." allowed));
        prose!("Suppose " supposed ". The corners then hold only " {n.digits(self.pair, "and")} ", which could swap: two solutions.")
    }

    fn notation(self, n: &Narrator, name: &str) -> String {
        format!("{name}: ({}){}", n.run(self.pair), self.cells().iter().join(","))
    }
}
