//! BUG+1: one mark away from a grid in which everything comes in twos.

use crate::explain::Colour;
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
        let (name, d) = (n.letter(cell), n.digit(digit));
        let mut rest = n.board.clone();
        rest.eliminate(self.extra);
        let places = n.board.places_in(row, digit);
        let others = (0..).zip(rest.marks(cell)).map(|(index, other)| {
            n.mark(n.board.places_in(row, other), other, Role::Group(Colour::nth(index)))
        });
        let others = Prose::join(others.collect_vec(), " and two for ");
        let (house, lit) = (n.house(row), n.mark(places, digit, Role::Pattern));
        n.end_case(prose!(house " has two places for " others ", but three for " lit ". So the " lit " of " name " is the odd one out."));
        n.highlight(Highlight::Lost(self.extra, Role::Denied));
        n.case_with(prose!("Suppose " name " is not " {Role::Denied.tag(&d)} ". Then every empty cell has two marks."), |n| {
            tell_twos(n, &rest, digit);
            tell_twin(n, &rest, self.extra);
        });

        n.house(row);
        n.light(places, digit, Role::Pattern);
        Wording {
            look: prose!("Only " name " has three marks; every other empty cell has two."),
            why: prose!("Without the " d " of " name ", all marks would come in twos. Switching each cell to its other mark would turn any solution into a second."),
            so: super::because_unique(
                prose!("So " name " cannot do without its " d ": it is " {Role::Placed.tag(&d)} "."),
            ),
            notation: "BUG+1".into(),
        }
    }
}

/// Shows that each digit comes in twos, beginning with the `first`.
fn tell_twos(n: &mut Narrator, board: &Board, first: Digit) {
    let lit = n.mark(board.places(first), first, Role::Pattern);
    n.end_case(prose!("The " lit "s now come in twos: each " ANY_HOUSE " has two places for " {n.a(first)} ", or none."));
    for digit in board.marks_of(board.empty()).without(first) {
        let lit = n.mark(board.empty(), digit, Role::Pattern);
        n.end_case(prose!("The " lit "s come in twos as well."));
    }
}

/// Shows along two houses that cross why a solution of a board in which all comes in twos has a twin.
fn tell_twin(n: &mut Narrator, board: &Board, extra: Candidate) {
    let [row, column, _] = board.geometry().houses_of(extra.cell);
    let name = n.letter(extra.cell);
    let across = fill(&mut board.clone(), row);
    across.iter().for_each(|&mark| n.highlight(Highlight::Sample(mark, Role::Assumed)));
    let digits = Role::Assumed.tag(Prose::join(across.iter().map(|mark| n.digit(mark.digit)), " "));
    let text = prose!("A solution would pick one mark in each cell, say " digits " in " {n.house(row)} ".");
    n.end_case(text);

    switch(n, board, &across);
    let given_up =
        across.iter().find(|mark| mark.cell == extra.cell).expect("the row is filled").digit;
    let taker =
        board.places_in(row, given_up).without(extra.cell).first().expect("it has two places");
    let (other, d) = (n.letter(taker), n.digit(given_up));
    let text = prose!("Now switch each cell to its other mark. " name " gives up its " d ", but " other
        ", the other place for " d ", takes it. So " {n.house(row)} " still has each digit once.");
    n.end_case(text);

    let mut begun = board.clone();
    let mut down = vec![Candidate::new(extra.cell, given_up)];
    begun.place(down[0]);
    down.extend(fill(&mut begun, column));
    switch(n, board, &down);
    let text = prose!({n.house(column)} " survives the switch too: each digit only moves to the other of its two places.");
    n.end_case(text);

    board.empty().iter().for_each(|cell| n.light(cell, board.marks(cell), Role::Pattern));
    let text = prose!("Any " ANY_HOUSE " survives it, because all these marks come in twos. So with " name " not "
        {Role::Denied.tag(n.digit(extra.digit))} ", switching any solution would give a second one.");
    n.end_case(text);
}

/// Draws each of the marks giving way to the other one of its cell.
fn switch(n: &mut Narrator, board: &Board, marks: &[Candidate]) {
    for &Candidate { cell, digit } in marks {
        for now in board.among(cell, board.marks(cell).without(digit)) {
            n.highlight(Highlight::Swapped { now, was: digit });
        }
    }
}

/// Fills a house in which every cell has two marks, and every digit two places.
fn fill(board: &mut Board, house: House) -> Vec<Candidate> {
    let mut filled = Vec::new();
    while let Some(cell) = board.empty_in(house).iter().min_by_key(|&cell| board.marks(cell).len())
        && let Some(digit) = board.marks(cell).first()
    {
        board.place(*filled.push_mut(Candidate::new(cell, digit)));
    }
    filled.sort();
    filled
}
