//! Patterns that would give a puzzle a second solution, and so cannot occur in a proper one.

mod avoidable;
mod bug;
mod rectangle_wording;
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
    fn at(unique: UniqueClassic, corner: Cell, pair: DigitSet, within: CellSet) -> Vec<Self> {
        let (start, rules) = (unique.start(), unique.start().rules());
        let allowed = pair.iter().fold(within, |cells, digit| cells & start.places(digit));
        if !allowed.contains(corner) {
            return Vec::new();
        }
        let [row, column, block] = rules.row_column_box(corner);
        let mut found = Vec::new();
        for beside in (row & allowed).without(corner) {
            // It lies in two boxes if just one of the corner's neighbours is in the corner's box.
            let belows = if block.contains(beside) { column - block } else { column & block };
            for below in (belows & allowed).without(corner) {
                let opposite = Cell::new(below.row(), beside.col());
                if allowed.contains(opposite) {
                    found.push(Self { corners: [corner, beside, opposite, below], pair });
                }
            }
        }
        found
    }

    fn cells(self) -> CellSet {
        self.corners.into()
    }

    /// Letters the corners, and says what they are.
    fn introduce(self, n: &mut Narrator) -> Prose {
        prose!({either("These four corners", prose!({n.letters(self.corners, "and")} " form a rectangle, and"))} " lie in two boxes.")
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

    /// Says what the corners hold if `corner` is true, and writes the empty ones in.
    fn write(self, n: &mut Narrator, corner: Candidate) -> Prose {
        let [a, b, c, d] = self.filling(corner);
        let diagonals = [[a, c], [b, d]].map(|marks| {
            for mark in marks {
                let is_open = n.board.empty().contains(mark.cell);
                let role = if is_open { Role::Assumed } else { Role::Pattern };
                n.highlight(Highlight::Sample(mark, role));
            }
            prose!({n.digit(marks[0].digit)} " in " {n.letters(marks.map(|mark| mark.cell), "and")})
        });
        Prose::join(diagonals, ", and ")
    }

    /// Draws the swap that starts from the filling in which `corner` is true.
    fn draw_swap(self, n: &mut Narrator, corner: Candidate) {
        for Candidate { cell, digit } in self.filling(corner) {
            let now = Candidate::new(cell, self.other_than(digit));
            n.highlight(Highlight::Swapped { now, was: digit });
        }
    }

    /// Shows the twin of the solution in which `corner` is true.
    fn tell_twin(self, n: &mut Narrator, corner: Candidate) {
        self.draw_swap(n, corner);
        let pair = list(self.pair.iter().map(|digit| prose!({n.digit(digit)} "s")), "and");
        n.end_case(prose!("Now swap the corners' " pair ". Each " {n.words().every_house} " of theirs still has one of each."));
        n.highlight(Highlight::OnlyGivens);
        self.draw_swap(n, corner);
        let one = Role::Conflict.tag("only one solution");
        n.end_case(prose!("No starting digit has moved, so both ways would solve the puzzle. But it has " one "."));
    }

    /// The whole argument in short.
    fn summary(self, n: &Narrator, opening: impl Phrase) -> Prose {
        prose!(opening " only " {Role::Pattern.tag(n.digits(self.pair, "and"))} ", and a swap gives a second solution.")
    }

    fn notation(self, n: &Narrator, name: &str) -> String {
        format!("{name}: {}", notation::set(n, self.pair, self.cells()))
    }
}
