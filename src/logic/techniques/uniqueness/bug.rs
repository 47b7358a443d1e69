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
        n.highlight(Highlight::Lost(self.extra, Role::Denied));
        n.case_with(prose!("Suppose " name " is not " {Role::Denied.tag(n.digit(digit))} ". Then every empty cell has two marks."), |n| {
            let example = n.mark(rest.places(digit), digit, Role::Pattern);
            n.end_case(prose!("Each missing digit has two places in every " ANY_HOUSE ". Here are the " example "s; the others are alike."));
            tell_twins(n, &rest, row);
            n.board.geometry().houses_of(cell).into_iter().for_each(|house| _ = n.house(house));
            n.end_case(prose!("The same happens in every " ANY_HOUSE ", since all have their digits in twos. So there would be a second solution."));
        });

        n.light(n.board.places_in(row, digit), digit, Role::Pattern);
        let d = n.digit(digit);
        Wording {
            look: prose!("Only " name " has three marks; every other empty cell has two. Its " {Role::Pattern.tag(&d)}
                " is the odd one out: it fits three cells of " house ", and each other digit fits two."),
            why: prose!("If " name " is not " d ", switching each cell to its other mark turns any solution into a second."),
            so: super::because_unique(
                prose!("So " name " cannot do without its " d ": it is " {Role::Placed.tag(&d)} "."),
            ),
            notation: "BUG+1".into(),
        }
    }
}

fn write(n: &mut Narrator, marks: &[Candidate]) -> Prose {
    marks.iter().for_each(|mark| n.light(mark.cell, mark.digit, Role::Assumed));
    Role::Assumed.tag(Prose::join(marks.iter().map(|mark| n.digit(mark.digit)), " "))
}

/// Shows along one house why a solution of a board in which all comes in twos has a twin.
fn tell_twins(n: &mut Narrator, board: &Board, house: House) {
    let [one_way, other_way] = both_fillings(board, house);
    let first = write(n, &one_way);
    n.end_case(prose!("A solution picks one mark in each cell. In " house ", for example, it might pick " first "."));
    let second = write(n, &other_way);
    n.end_case(prose!("Now switch every cell of the grid to its other mark: here " second
        ". Each digit moves to its other place, so none repeats."));
}

/// One way to fill a house, and the one that has the other mark in every cell.
fn both_fillings(board: &Board, house: House) -> [Vec<Candidate>; 2] {
    let one_way = fill(board, house);
    let other_mark =
        |mark: &Candidate| board.among(mark.cell, board.marks(mark.cell).without(mark.digit));
    let other_way = one_way.iter().flat_map(other_mark).collect();
    [one_way, other_way]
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
