//! Avoidable rectangles: some corners are filled already, though none is a given.

use super::Rectangle;
use crate::grid::MAX_SIDE;
use crate::logic::techniques::prelude::*;

struct Avoidable {
    rectangle: Rectangle,
    /// With two open corners: the one other mark that they have.
    extra: Option<Digit>,
}

pub fn find(unique: UniqueClassic, scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, start) = (scan.board, unique.start());
    let mut holders: [CellSet; MAX_SIDE] =
        std::array::from_fn(|d| board.places(Digit::from_index(d)));
    board.grid().placed().for_each(|placed| holders[placed.digit.index()].insert(placed.cell));
    for Candidate { cell, digit } in board.grid().placed() {
        for other in start.marks(cell).without(digit) {
            let within = holders[digit.index()] | holders[other.index()];
            for rectangle in Rectangle::at(unique, cell, [digit, other].into(), within) {
                let open = rectangle.cells() & board.empty();
                // Each corner has to hold, or be able to take, its digit of the deadly pattern.
                let deadly = rectangle.corners.into_iter().zip([digit, other, digit, other]);
                if !deadly
                    .into_iter()
                    .all(|(c, d)| board.value(c) == Some(d) || board.has(Candidate::new(c, d)))
                {
                    continue;
                }
                let filled = (rectangle.cells() - open).iter().map(Premise::Cell);
                if open.len() == 1 {
                    let victims = board.among(open, rectangle.pair);
                    sink.offer(
                        Conclusion::eliminate(victims),
                        filled,
                        Avoidable { rectangle, extra: None },
                    )?;
                } else if let (2, Some(extra)) =
                    (open.len(), (board.marks_of(open) - rectangle.pair).single())
                {
                    let conclusion = Conclusion::remove(extra, board.seeing(open, extra));
                    let argument = Avoidable { rectangle, extra: Some(extra) };
                    sink.offer(conclusion, rectangle.corners.map(Premise::Cell), argument)?;
                }
            }
        }
    }
    GO_ON
}

impl Argument for Avoidable {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (Rectangle { corners, pair }, board) = (self.rectangle, n.board);
        let rectangle = self.rectangle.introduce(n);
        let open = corners.into_iter().filter(|&cell| board.empty().contains(cell)).collect_vec();
        let supposed = match self.extra {
            None => {
                prose!({n.letter(open[0])} " is " {n.digits(removed_digits(n), "or")})
            }
            Some(extra) => {
                prose!("neither " {n.letters(open.iter().copied(), "nor")} " is " {n.digit(extra)})
            }
        };
        let first = Candidate::new(
            corners[0],
            board.value(corners[0]).expect("the first corner is filled"),
        );
        let opening = prose!("Suppose " supposed ". Then the corners hold " {self.rectangle.write(n, first)} ".");
        n.case_with(prose!("Supposing " supposed), opening, |n| self.rectangle.tell_twin(n, first));
        n.light(self.rectangle.cells(), pair, Role::Pattern);
        Wording {
            look: prose!(rectangle " None is a starting digit."),
            why: self.rectangle.summary(n, prose!("If " supposed ", they hold")),
            so: match self.extra {
                None => {
                    prose!("So " {n.letter(open[0])} " " {Role::Removed.tag(prose!("cannot be " {n.digits(removed_digits(n), "or")}))} ".")
                }
                Some(extra) => Rectangle::escape_by(n, &open, extra),
            },
            notation: self.rectangle.notation(n, "Avoidable Rectangle"),
        }
    }
}
