//! BUG+1: one mark away from a grid in which everything comes in twos.

use crate::logic::techniques::prelude::*;

struct Bug {
    extra: Candidate,
    cells: CellSet,
}

pub fn find(_: UniqueClassic, scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    let odd_one = (board.empty() - scan.bivalue()).single();
    let Some(cell) = odd_one.filter(|&cell| board.marks(cell).len() == 3) else { return GO_ON };
    for extra in board.options(Premise::Cell(cell)) {
        let mut rest = board.board().clone();
        rest.eliminate(extra);
        let in_twos =
            |house| rest.missing(house).iter().all(|digit| rest.places_in(house, digit).len() == 2);
        if rules.houses().all(in_twos) {
            let premises = board.empty().iter().map(Premise::Cell);
            sink.offer(Conclusion::Place(extra), premises, Bug { extra, cells: rules.cells() })?;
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
        let row = n.board.rules().house_of(cell, HouseKind::Row);
        let (name, d) = (n.letter(cell), n.digit(digit));
        n.focus(Focus::AllMarks);
        n.end_backdrop();
        let mut rest = n.board.clone();
        rest.eliminate(self.extra);
        let places = n.board.places_in(row, digit);
        n.light(n.board.empty_in(row), n.board.missing(row), Role::Possible);
        let text = prose!({n.house(row)} " has two places for each digit that it lacks, but three for "
            {n.mark(places, digit, Role::Pattern)} ". The " d " of " name " is the odd one out.");
        n.end_case(text);

        let claim = prose!(name " is not " {n.mark(cell, digit, Role::AssumedFalse)});
        let opening = prose!("Suppose " claim ". Then every empty cell has two marks, and every " {n.words().every_house}
            " has two places for each digit that it lacks.");
        n.suppose(&claim, opening, |n| tell_twin(n, &rest, row));

        n.house(row);
        Wording {
            look: prose!("Every empty cell has two marks, except " name "."),
            why: prose!("Without its " {n.mark(places, digit, Role::Pattern)} ", switching every cell's mark would give a second solution."),
            so: prose!("The puzzle has only one solution, so " name " is " {Role::Placed.tag(d)} "."),
            notation: "BUG+1".into(),
        }
    }
}

/// Shows along one house why a solution of a board in which all comes in twos has a twin.
fn tell_twin(n: &mut Narrator, board: &Board, row: House) {
    let across = fill(&mut board.clone(), row);
    across.iter().for_each(|&mark| n.highlight(Highlight::Sample(mark, Role::Assumed)));
    let digits = Role::Assumed.tag(Prose::join(across.iter().map(|mark| n.digit(mark.digit)), " "));
    let text = prose!("A solution would pick one mark in each cell, say " digits " in " {n.house(row)} ".");
    n.end_case(text);

    for &Candidate { cell, digit } in &across {
        for now in board.among(cell, board.marks(cell).without(digit)) {
            n.highlight(Highlight::Swapped { now, was: digit });
        }
    }
    let text = prose!("Switch each cell to its other mark. Each digit just moves to its other place, so "
        {n.house(row)} " is still right.");
    n.end_case(text);

    n.shade(board.empty(), Role::Pattern);
    n.end_case(prose!("That works in every " {n.words().every_house} " at once. So switching " {Role::Pattern.tag("all these cells")}
        " would give " {Role::Conflict.tag("a second solution")} "."));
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
