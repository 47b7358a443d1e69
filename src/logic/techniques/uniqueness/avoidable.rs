//! Avoidable rectangles: some corners are filled already, though none is a given.

use super::Rectangle;
use crate::logic::techniques::prelude::*;

struct Avoidable {
    rectangle: Rectangle,
    /// With two open corners: the one other mark that they have.
    extra: Option<Digit>,
}

pub fn find(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, Some(start)) = (scan.board, scan.unique_start) else { return GO_ON };
    for Candidate { cell, digit } in board.grid().placed() {
        for other in start.marks(cell).without(digit) {
            for rectangle in Rectangle::at(scan, cell, [digit, other].into()) {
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
        let (open, filled): (Vec<_>, Vec<_>) =
            corners.into_iter().partition(|&cell| board.empty().contains(cell));
        let (supposed, so) = match self.extra {
            None => (
                prose!({n.letter(open[0])} " is " {Role::Assumed.tag(n.digits(n.removed_digits(), "or"))}),
                prose!("So " {n.letter(open[0])} " is something else. Remove " {n.removals()} "."),
            ),
            Some(extra) => {
                let (any, ends) = (
                    n.letters(open.iter().copied(), "or"),
                    open.iter().map(|&cell| n.holder(cell)).collect_vec(),
                );
                (
                    prose!("neither " {n.letters(open.iter().copied(), "nor")} " is " {n.digit(extra)}),
                    prose!("So " any " is " {Role::Follows.tag(n.digit(extra))} ". " {n.seen_from(&ends)}),
                )
            }
        };
        let first = Candidate::new(
            corners[0],
            board.value(corners[0]).expect("the first corner is filled"),
        );
        let filling = self.rectangle.write(n, first, Role::Assumed);
        n.case_with(prose!("Suppose " supposed ". Then the corners hold " filling "."), |n| {
            self.rectangle.tell_twin(n, first);
        });
        filled.iter().for_each(|&cell| n.highlight(Highlight::Cell(cell, Role::Pattern)));
        for &cell in &open {
            n.light(cell, pair, Role::Pattern);
            if let Some(extra) = self.extra {
                n.light(cell, extra, Role::Follows);
                n.strike_from(Spot::new(cell, extra));
            }
        }
        Wording {
            look: prose!(rectangle " " {n.letters(filled, "and")} " are not starting digits, but were filled in on the way."),
            why: self.rectangle.summary(n, &supposed),
            so: super::because_unique(so),
            notation: self.rectangle.notation(n, "Avoidable Rectangle"),
        }
    }
}
