//! Elimination and singleton: the two ways in which a digit is placed.

use super::prelude::*;

pub fn naked(scan: &Scan, sink: &mut Sink) -> Flow {
    for cell in scan.board.empty() {
        if let Some(digit) = scan.board.marks(cell).single() {
            let placed = Candidate::new(cell, digit);
            sink.offer(Conclusion::Place(placed), [Premise::Cell(cell)], Naked(placed))?;
        }
    }
    GO_ON
}

pub fn hidden(scan: &Scan, sink: &mut Sink) -> Flow {
    let board = scan.board;
    for house in board.geometry().houses() {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in board.empty_in(house) {
            twice |= once & board.marks(cell);
            once |= board.marks(cell);
        }
        for digit in once - twice {
            if let Some(cell) = board.places_in(house, digit).first() {
                let placed = Candidate::new(cell, digit);
                let premise = Premise::House(house, digit);
                sink.offer(Conclusion::Place(placed), [premise], Hidden { placed, house })?;
            }
        }
    }
    GO_ON
}

struct Naked(Candidate);

impl Argument for Naked {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let Candidate { cell, digit } = self.0;
        let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
        let (around, crossed) = n.blocked_digits(cell, n.board.geometry().digits().without(digit));
        let why = match (&around, crossed) {
            (_, None) => {
                prose!("A digit cannot repeat in a row, column or box, so only " d " is left.")
            }
            (Some(_), Some(crossed)) => {
                prose!("Those cannot repeat. Nor can it be " crossed ". Only " d " is left.")
            }
            (None, Some(crossed)) => prose!("It cannot be " crossed ". Only " d " is left."),
        };
        let look = around.map_or_else(
            || prose!(name " has one pencil mark left."),
            |around| prose!("Around " name ", " around "."),
        );
        let so = prose!(name " is " d "." {clearing(n, self.0)});
        Wording { look, why, so, notation: "Naked Single".into() }
    }
}

struct Hidden {
    placed: Candidate,
    house: House,
}

impl Argument for Hidden {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (Candidate { cell, digit }, board) = (self.placed, n.board);
        let empty = board.empty_in(self.house);
        let (house, a_digit) = (n.house(self.house), n.a(digit));
        let look = prose!(house " still needs " a_digit ", and has " {counted(empty.len(), "empty cell")} ".");

        let why = n
            .blocked_cells(empty.without(cell), digit)
            .unwrap_or_else(|| "There is nowhere else for it to go.".into());

        let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
        let also = match board.marks(cell).without(digit) {
            DigitSet::EMPTY => Prose::default(),
            marks => prose!(", though it could also have held " {n.digits(marks, "or")}),
        };
        let so = prose!("Only " name " is left, so it is " d also ".");
        Wording { look, why, so, notation: format!("Hidden Single in {}", self.house) }
    }
}

/// A sentence on the marks that a placement crosses out, if there are any.
fn clearing(n: &Narrator, Candidate { cell, digit }: Candidate) -> Prose {
    let peers = n.board.geometry().peers(cell) & n.board.places(digit);
    let cross = Role::Cleared.tag(prose!("Cross out " {n.digit(digit)}));
    match peers.len() {
        0 => Prose::default(),
        1..=3 => prose!(" " cross " in " {list(peers, "and")} "."),
        count => prose!(" " cross " in " {counted(count, "cell")} " of its row, column and box."),
    }
}

#[cfg(test)]
mod tests {
    use crate::budget::Budget;
    use crate::grid::{Candidate, Cell, Digit, Symbols};
    use crate::logic::Reasoner;
    use crate::testing::board;

    #[test]
    fn a_digit_with_one_place_in_a_row_goes_there() {
        // The row 1 A 5 9 6 7 2 B C, with A in {3,4,8} and B, C in {3,4}.
        let board = board(&format!("1.59672..{}......8..{}", ".".repeat(9), ".".repeat(54)));
        let marks = |col| format!("{:?}", board.marks(Cell::new(0, col)));
        assert_eq!([marks(1), marks(7), marks(8)], ["{3, 4, 8}", "{3, 4}", "{3, 4}"]);

        let reasoner = Reasoner {
            repertoire: "singles".parse().unwrap(),
            unique_start: None,
            budget: &Budget::unlimited(),
        };
        let step = reasoner.next_step(&board).unwrap();
        assert_eq!(step.technique.id, "hidden-single");
        assert_eq!(
            step.conclusion.placed(),
            Some(Candidate::new(Cell::new(0, 1), Digit::new(8).unwrap()))
        );
        assert_eq!(
            step.explain(&board, Symbols::Standard, &[]).text(),
            "Row 1 still needs an 8, and has three empty cells. The 8 in r3c7 rules out r1c8 and \
             r1c9. Only r1c2 is left, so it is 8, though it could also have held 3 or 4."
        );
    }
}
