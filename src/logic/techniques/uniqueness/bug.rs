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
            let column = n.board.geometry().house_of(cell, HouseKind::Column);
            let mut fillings = both_fillings(&rest, column);
            // Both examples start from the same digit in the cell that they share.
            fillings.sort_by_key(|filling| !fill(&rest, row).iter().any(|mark| filling.contains(mark)));
            let [first, second] = fillings;
            second.iter().for_each(|mark| n.light(mark.cell, mark.digit, Role::Follows));
            let [first, second] = [write(n, &first), Role::Follows.tag(spelled(n, &second))];
            let column = n.house(column);
            n.end_case(prose!("Every " ANY_HOUSE " survives the switch: in " column ", " first " would become " second
                ". So there would be a second solution."));
        });

        n.light(n.board.places_in(row, digit), digit, Role::Pattern);
        let d = n.digit(digit);
        Wording {
            look: prose!("Only " name " has three marks; every other empty cell has two. Its " {Role::Pattern.tag(&d)}
                " is the odd one out: " house " has three places for it, and two for the others."),
            why: prose!("If " name " is not " d ", switching each cell to its other mark turns any solution into a second."),
            so: super::because_unique(
                prose!("So " name " cannot do without its " d ": it is " {Role::Placed.tag(&d)} "."),
            ),
            notation: "BUG+1".into(),
        }
    }
}

fn spelled(n: &Narrator, marks: &[Candidate]) -> Prose {
    Prose::join(marks.iter().map(|mark| n.digit(mark.digit)), " ")
}

fn write(n: &mut Narrator, marks: &[Candidate]) -> Prose {
    marks.iter().for_each(|mark| n.light(mark.cell, mark.digit, Role::Assumed));
    Role::Assumed.tag(spelled(n, marks))
}

/// Shows along one house why a solution of a board in which all comes in twos has a twin.
fn tell_twins(n: &mut Narrator, board: &Board, house: House) {
    let [one_way, other_way] = both_fillings(board, house);
    let first = write(n, &one_way);
    n.end_case(prose!("A solution picks one mark in each cell. In " house ", for example, it might pick " first "."));
    write(n, &one_way);
    other_way.iter().for_each(|mark| n.light(mark.cell, mark.digit, Role::Follows));
    let second = Role::Follows.tag(spelled(n, &other_way));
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
