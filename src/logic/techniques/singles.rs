//! Elimination and singleton: the two ways in which a digit is placed.

use std::cmp::Reverse;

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
    fn tell(&self, n: &mut Narrator) -> Telling {
        let Candidate { cell, digit } = self.0;
        let (board, geometry) = (n.board, n.board.geometry());
        let mut unexplained = geometry.digits().without(digit);

        // The fullest house first, so that the eye has the fewest places to go.
        let mut houses = geometry.houses_of(cell);
        houses.sort_by_key(|&house| board.missing(house).len());
        let mut clauses = Vec::new();
        for house in houses {
            let blocked = unexplained - board.missing(house);
            if blocked.is_empty() {
                continue;
            }
            for peer in geometry.cells_in(house) {
                if board.value(peer).is_some_and(|value| blocked.contains(value)) {
                    n.mark(Mark::Cell(peer, Role::Blocker));
                }
            }
            let digits = Role::Blocker.tag(n.digits(blocked, "and"));
            let already = if clauses.is_empty() { " already" } else { "" };
            clauses.push(format!("{}{already} has {digits}", n.house(house)));
            unexplained -= blocked;
        }

        let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
        let look = match &clauses[..] {
            [] => format!("{name} has one pencil mark left."),
            _ => format!("Around {name}, {}.", clauses.join("; ")),
        };
        let why = if unexplained.is_empty() {
            format!("A digit cannot repeat in a row, column or box, so only {d} is left.")
        } else {
            let marks = unexplained.iter().map(|digit| Candidate::new(cell, digit));
            let reason = n.crossed_out(marks, if unexplained.len() == 1 { "it" } else { "them" });
            let others = n.digits(unexplained, "or");
            let start = if clauses.is_empty() {
                "It cannot be"
            } else {
                "Those cannot repeat. Nor can it be"
            };
            format!("{start} {others}: {reason}. Only {d} is left.")
        };
        let so = format!("{name} is {d}.{}", clearing(n, self.0));
        Telling { look, why, so, notation: "Naked Single".into() }
    }
}

struct Hidden {
    placed: Candidate,
    house: House,
}

impl Argument for Hidden {
    fn tell(&self, n: &mut Narrator) -> Telling {
        let (Candidate { cell, digit }, board) = (self.placed, n.board);
        let empty = board.empty_in(self.house);
        let (house, a_digit) = (n.house(self.house), n.a(digit));
        let look = format!(
            "{house} still needs {a_digit}, and has {}.",
            counted(empty.len(), "empty cell")
        );

        let mut others = empty.without(cell);
        others.iter().for_each(|other| n.mark(Mark::Blocked(other)));
        let mut clauses = Vec::new();
        while let Some((blocker, blocked)) = best_blocker(board, self.placed, others) {
            beam(board, blocker, blocked).iter().for_each(|cell| n.mark(Mark::Beam(cell)));
            let (d, blocker) = (n.digit(digit), n.cell(blocker, Role::Blocker));
            clauses.push(format!("the {d} in {blocker} rules out {}", list(blocked, "and")));
            others -= blocked;
        }
        let mut why = clauses.join("; ");
        if !others.is_empty() {
            let reason =
                n.crossed_out(others.iter().map(|other| Candidate::new(other, digit)), "it");
            let gap = if why.is_empty() { "" } else { ". " };
            why += &format!("{gap}{} cannot take it: {reason} there", list(others, "and"));
        }
        let why =
            if why.is_empty() { "There is nowhere else for it to go.".into() } else { why + "." };

        let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
        let also = match board.marks(cell).without(digit) {
            DigitSet::EMPTY => String::new(),
            marks => format!(", though it could also have held {}", n.digits(marks, "or")),
        };
        let so = format!("Only {name} is left, so it is {d}{also}.");
        Telling { look, why, so, notation: format!("Hidden Single in {}", self.house) }
    }
}

/// The copy of the digit that keeps it out of the most of `cells`, and those cells.
fn best_blocker(board: &Board, of: Candidate, cells: CellSet) -> Option<(Cell, CellSet)> {
    let copies = board.grid().placed().filter(|placed| placed.digit == of.digit);
    copies
        .map(|copy| (copy.cell, cells & board.geometry().peers(copy.cell)))
        .filter(|(_, blocked)| !blocked.is_empty())
        .min_by_key(|(_, blocked)| Reverse(blocked.len()))
}

/// The cells that a ruler would cover from the blocker to the cells that it blocks.
fn beam(board: &Board, blocker: Cell, blocked: CellSet) -> CellSet {
    let geometry = board.geometry();
    let reach = |house: House| {
        let inside = geometry.cells_in(house);
        let ends = (inside & blocked).with(blocker);
        let (first, last) = ends.iter().minmax().into_option().unwrap_or((blocker, blocker));
        inside.iter().filter(move |cell| (first..=last).contains(cell))
    };
    let lines = [HouseKind::Row, HouseKind::Column].map(|kind| geometry.house_of(blocker, kind));
    let along_lines: CellSet = lines.into_iter().flat_map(reach).collect();
    if blocked.is_subset(along_lines) {
        along_lines
    } else {
        along_lines | geometry.cells_in(geometry.house_of(blocker, HouseKind::Box))
    }
}

/// A sentence on the marks that a placement crosses out, if there are any.
fn clearing(n: &Narrator, Candidate { cell, digit }: Candidate) -> String {
    let peers = n.board.geometry().peers(cell) & n.board.places(digit);
    let cross = Role::Cleared.tag(format_args!("Cross out {}", n.digit(digit)));
    match peers.len() {
        0 => String::new(),
        1..=3 => format!(" {cross} in {}.", list(peers, "and")),
        count => format!(" {cross} in {} of its row, column and box.", counted(count, "cell")),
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
            proper: None,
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
