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

/// What would leave a rectangle's corners with only its pair.
struct Supposition {
    supposed: Prose,
    /// The reasoning from there, up to the corners' digits.
    leads_to: Prose,
}

impl Supposition {
    /// One that leaves open which way round the digits go.
    fn either_way(supposed: Prose) -> Self {
        Self { supposed, leads_to: "Then the corners hold only two digits, say".into() }
    }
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

    /// Shows the solution that the `supposition` leads to, in which `corner` is true, and then its
    /// twin. Returns that in short.
    fn show_both_ways(
        self,
        n: &mut Narrator,
        supposition: Supposition,
        corner: Candidate,
    ) -> Prose {
        let write = |n: &mut Narrator, [a, b, c, d]: [Candidate; 4]| {
            let diagonals = [[a, c], [b, d]].map(|marks| {
                marks.iter().for_each(|&mark| n.highlight(Highlight::Sample(mark)));
                prose!({Role::Assumed.tag(n.digit(marks[0].digit))} " in " {n.letters(marks.map(|mark| mark.cell), "and")})
            });
            Prose::join(diagonals, ", ")
        };
        let Supposition { supposed, leads_to } = supposition;
        let first = write(n, self.filling(corner));
        n.end_case(prose!("Suppose " supposed ". " leads_to " " first "."));

        let twin = self.filling(Candidate::new(corner.cell, self.other_than(corner.digit)));
        write(n, twin);
        for cell in self.corners {
            n.house(n.board.geometry().house_of(cell, HouseKind::Box));
        }
        let is_marked = |&mark: &Candidate| n.board.has(mark) || n.board.value(mark.cell).is_some();
        let whatever = (!twin.iter().all(is_marked))
            .then_some(" Only the givens bind it, not the pencil marks.");
        n.end_case(prose!("Now swap them. Each " ANY_HOUSE " keeps one of each, and no given changes: a second solution." whatever));
        prose!("Suppose " supposed ". The corners then hold only " {n.digits(self.pair, "and")} ", which could swap: two solutions.")
    }

    fn notation(self, n: &Narrator, name: &str) -> String {
        format!("{name}: ({}){}", n.run(self.pair), self.cells().iter().join(","))
    }
}
