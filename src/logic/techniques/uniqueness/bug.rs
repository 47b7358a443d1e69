//! BUG+1: one mark away from a grid in which everything comes in twos.

use crate::logic::techniques::prelude::*;

struct Bug {
    extra: Candidate,
    cells: CellSet,
}

pub fn find(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let odd_one = (board.empty() - scan.bivalue()).single();
    let Some(cell) = odd_one.filter(|&cell| board.marks(cell).len() == 3) else { return GO_ON };
    for extra in board.options(Premise::Cell(cell)) {
        let mut rest = board.clone();
        rest.eliminate(extra);
        let in_twos =
            |house| rest.missing(house).iter().all(|digit| rest.places_in(house, digit).len() == 2);
        if geometry.houses().all(in_twos) {
            sink.offer(
                Conclusion::Place(extra),
                board.empty().iter().map(Premise::Cell),
                Bug { extra, cells: geometry.cells() },
            )?;
        }
    }
    GO_ON
}

impl Argument for Bug {
    /// "Every empty cell" is true only if the others are filled.
    fn quotes(&self) -> Vec<Premise> {
        self.cells.iter().map(Premise::Cell).collect()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let Candidate { cell, digit } = self.extra;
        let row = n.board.geometry().house_of(cell, HouseKind::Row);
        let (name, house) = (n.letter(cell), n.house(row));
        n.end_backdrop();
        n.highlight(Highlight::Lost(self.extra, Role::Denied));
        n.end_move(prose!("Suppose " name " is not " {Role::Denied.tag(n.digit(digit))}
            ". Then every empty cell has two marks, and every missing digit has two places in its " ANY_HOUSE "."));
        let places = n.board.places_in(row, digit).without(cell).iter();
        let [one, other] = places.collect_array().expect("the digit has two other places");
        let put = |n: &mut Narrator, into: Cell, out_of: Cell| {
            let instead = n.board.marks(out_of).without(digit);
            n.light(out_of, instead, Role::Follows);
            n.light(out_of, digit, Role::Denied);
            n.light(into, n.board.marks(into), Role::Denied);
            n.cells(into, digit, Role::Assumed, "")
        };
        let first = put(n, one, other);
        n.end_case(prose!("Take any solution. It has the " {n.digit(digit)} " of " house " in one of its two places, say " first "."));
        let second = put(n, other, one);
        n.end_case(prose!("Switch every cell to its other mark. That " {n.digit(digit)} " moves to " second
            ", and every other digit to its second place likewise. Nothing repeats: a second solution."));

        n.light(n.board.places_in(row, digit), digit, Role::Pattern);
        let d = n.digit(digit);
        Wording {
            look: prose!("Only " name " has three marks; every other empty cell has two. Its " {Role::Pattern.tag(&d)}
                " is the odd one out: " house " has three places for it."),
            why: prose!(
                "Without it, any solution would have a twin, with the other mark in every cell."
            ),
            so: super::because_unique(prose!("So " name " needs that mark: " {n.headline()} ".")),
            notation: "BUG+1".into(),
        }
    }
}
