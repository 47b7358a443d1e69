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
        n.light(n.board.places_in(row, digit), digit, Role::Pattern);
        let (name, d) = (Role::Placed.tag(cell), n.digit(digit));
        Wording {
            look: prose!("Every empty cell has two marks, except " name ". Its " d " is the odd one out: " {n.house(row)} " has three places for it."),
            why: prose!("Without that " d ", each digit would have two places in each row, column and box. Any solution would then have a twin, with the other mark in every cell. But this puzzle has only one solution."),
            so: prose!(name " is " {Role::Placed.tag(d)} "."),
            notation: "BUG+1".into(),
        }
    }
}
