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
        let mut rest = n.board.clone();
        rest.eliminate(self.extra);
        let one_way = fill(&rest, row);
        let other_way = one_way
            .iter()
            .flat_map(|mark| rest.among(mark.cell, rest.marks(mark.cell).without(mark.digit)));
        let write = |n: &mut Narrator, marks: &[Candidate]| {
            marks.iter().for_each(|&mark| n.highlight(Highlight::Written(mark, Role::Assumed)));
            Role::Assumed.tag(Prose::join(marks.iter().map(|mark| n.digit(mark.digit)), " "))
        };

        let d = n.mark(cell, digit, Role::Denied);
        n.end_move(prose!("Without that " d ", each digit has two places in every " ANY_HOUSE "."));
        let first = write(n, &one_way);
        n.end_case(
            prose!("Take any solution. Say that it fills the gaps of " house " with " first "."),
        );
        let second = write(n, &other_way.collect_vec());
        n.end_case(prose!("Each cell's other mark fits as well: " second " here, and likewise everywhere. That is a second solution."));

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

/// One way to fill a house in which every cell has two marks, and every digit two places.
fn fill(board: &Board, house: House) -> Vec<Candidate> {
    let (mut board, mut filled) = (board.clone(), Vec::new());
    while let Some(cell) = board.empty_in(house).iter().min_by_key(|&cell| board.marks(cell).len())
        && let Some(digit) = board.marks(cell).first()
    {
        board.place(*filled.push_mut(Candidate::new(cell, digit)));
    }
    filled.sort();
    filled
}
