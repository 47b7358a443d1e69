//! Avoidable rectangles: some corners are filled already, though none is a given.

use super::Rectangle;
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
                let mut deadly = rectangle.corners.into_iter().zip([digit, other, digit, other]);
                if !deadly.all(|(corner, digit)| board.possible(corner).contains(digit)) {
                    continue;
                }
                let extra =
                    (board.marks_of(open) - rectangle.pair).single().filter(|_| open.len() == 2);
                let (conclusion, read) = match extra {
                    Some(extra) => {
                        (Conclusion::remove(extra, board.seeing(open, extra)), rectangle.cells())
                    }
                    None if open.len() == 1 => (
                        Conclusion::eliminate(board.among(open, rectangle.pair)),
                        rectangle.cells() - open,
                    ),
                    None => continue,
                };
                sink.offer(
                    conclusion,
                    read.iter().map(Premise::Cell),
                    Avoidable { rectangle, extra },
                )?;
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
            None => prose!({n.letter(open[0])} " is " {n.digits(removed_digits(n), "or")}),
            Some(extra) => {
                prose!("neither " {n.letters(open.clone(), "nor")} " is " {n.digit(extra)})
            }
        };
        let digit = board.value(corners[0]).expect("the first corner is filled");
        let first = Candidate::new(corners[0], digit);
        let opening = prose!("Suppose " supposed ". Then the corners hold " {self.rectangle.write(n, first)} ".");
        n.suppose(&supposed, opening, |n| self.rectangle.tell_twin(n, first));
        n.light(self.rectangle.cells(), pair, Role::Pattern);
        Wording {
            look: prose!(rectangle " None is a starting digit."),
            why: self.rectangle.summary(n, prose!("If " supposed ", they hold")),
            so: match self.extra {
                None => prose!("So " {n.letter(open[0])} " " {cannot_be(n, removed_digits(n))} "."),
                Some(extra) => one_of(n, &open, extra),
            },
            notation: self.rectangle.notation(n, "Avoidable Rectangle"),
        }
    }
}
