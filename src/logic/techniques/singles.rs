//! Elimination and singleton: the two ways in which a digit is placed.

use std::sync::Arc;

use super::prelude::*;
use crate::logic::cascade::lone_digits;
use crate::logic::{Step, Technique};

pub fn naked(scan: &Scan, sink: &mut Sink) -> Flow {
    for cell in scan.board.empty() {
        if let Some(digit) = scan.board.marks(cell).single() {
            let placed = Candidate::new(cell, digit);
            sink.offer(Conclusion::Place(placed), [Premise::Cell(cell)], Elimination(placed))?;
        }
    }
    GO_ON
}

pub fn hidden(scan: &Scan, sink: &mut Sink) -> Flow {
    let board = scan.board;
    for house in board.geometry().houses() {
        for digit in lone_digits(board, house) {
            if let Some(cell) = board.places_in(house, digit).first() {
                let placed = Candidate::new(cell, digit);
                let premise = Premise::House(house, digit);
                sink.offer(Conclusion::Place(placed), [premise], Singleton { placed, house })?;
            }
        }
    }
    GO_ON
}

impl Step {
    /// The single that a premise comes to, if it has exactly one option left.
    pub fn single(board: &Board, premise: Premise) -> Option<Self> {
        let placed = board.options(premise).exactly_one().ok()?;
        let (id, argument): (_, Arc<dyn Argument>) = match premise {
            Premise::Cell(_) => ("naked-single", Arc::new(Elimination(placed))),
            Premise::House(house, _) => ("hidden-single", Arc::new(Singleton { placed, house })),
        };
        Some(Self {
            technique: Technique::named(id).ok()?,
            conclusion: Conclusion::Place(placed),
            premises: vec![premise],
            length: 1,
            argument,
        })
    }
}

struct Elimination(Candidate);

impl Argument for Elimination {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (Candidate { cell, digit }, all) = (self.0, n.board.geometry().digits());
        n.highlight(Highlight::Shade(cell, Role::Placed));
        n.end_backdrop();
        let (mut left, mut sentences) = (all, Vec::new());
        n.strike_off(cell, all.without(digit), |n, sentence, struck| {
            left -= struck;
            if n.is_drawing() {
                for digit in left {
                    n.highlight(Highlight::Mark(Candidate::new(cell, digit), Role::Possible));
                }
                n.strip(|n| tally(n, left, struck));
                sentences.push(sentence.clone());
            }
            n.end_move(sentence);
        });
        n.recap_with_houses();
        // The blockers stand out well enough, and all the rays at once would hide the cell.
        n.erase_edges();
        n.strip(|n| tally(n, all, DigitSet::EMPTY));
        let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
        Wording {
            look: prose!(name " cannot repeat a digit of its " ANY_HOUSE "."),
            why: Prose::join(sentences, " "),
            so: prose!("Only " d " is left, so " name " is " d "." {clearing(n, self.0)}),
            notation: "Naked Single".into(),
        }
    }
}

/// Every digit in a row: those that are left, a cross for each just struck off, and dots for the rest.
fn tally(n: &Narrator, left: DigitSet, struck: DigitSet) -> Prose {
    let geometry = n.board.geometry();
    let place = |digit| {
        let padding = if n.run(digit).len() > 1 { " " } else { "" };
        match left.single() {
            Some(last) if last == digit => Role::Placed.tag(n.digit(digit)),
            _ if left.contains(digit) => Role::Possible.tag(n.digit(digit)),
            _ if struck.contains(digit) => Role::Blocker.tag(prose!(padding "×")),
            _ => prose!(padding "·"),
        }
    };
    let crowded = geometry.side() > 9 && n.run(geometry.digits()).len() == geometry.side();
    Prose::join(geometry.digits().iter().map(place), if crowded { "" } else { " " })
}

struct Singleton {
    placed: Candidate,
    house: House,
}

impl Argument for Singleton {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (Candidate { cell, digit }, empty) = (self.placed, n.board.empty_in(self.house));
        let house = n.house(self.house);
        n.end_backdrop();
        let mut sentences = Vec::new();
        n.block_out(empty.without(cell), digit, |n, sentence| {
            sentences.extend(n.is_drawing().then(|| sentence.clone()));
            n.end_move(sentence);
        });
        n.recap();
        if empty.len() == 1 {
            sentences.push("There is nowhere else for it to go.".into());
        }
        let (name, d) = (Role::Placed.tag(cell), Role::Placed.tag(n.digit(digit)));
        Wording {
            look: prose!(house " still needs " {n.a(digit)} ", and has " {counted(empty.len(), "empty cell")} "."),
            why: Prose::join(sentences, " "),
            so: prose!("Only " name " is left, so the " d " goes there." {clearing(n, self.placed)}),
            notation: format!("Hidden Single in {}", self.house),
        }
    }
}

/// A sentence on the marks that a placement crosses out, if there are any.
fn clearing(n: &Narrator, Candidate { cell, digit }: Candidate) -> Prose {
    let peers = n.board.geometry().peers(cell) & n.board.places(digit);
    let cross = || Role::Cleared.tag(prose!("Cross out " {n.digit(digit)}));
    match peers.len() {
        0 => Prose::default(),
        1..=3 => prose!(" " {cross()} " in " {list(peers, "and")} "."),
        count => {
            prose!(" " {cross()} " in " {counted(count, "cell")} " that share a " ANY_HOUSE " with it.")
        }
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
             r1c9. Only r1c2 is left, so the 8 goes there. Cross out 8 in nine cells that share a \
             row, column or box with it."
        );
    }
}
