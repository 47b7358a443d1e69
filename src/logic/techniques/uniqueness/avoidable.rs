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
        let Rectangle { pair, .. } = self.rectangle;
        let open = self.rectangle.cells() & n.board.empty();
        let filled = (self.rectangle.cells() - open)
            .iter()
            .map(|cell| n.cell(cell, Role::Pattern))
            .collect_vec();
        let held = self.rectangle.corners.iter().filter_map(|&cell| n.board.value(cell)).collect();
        let corners = n.cells(open, pair, Role::Partner, "and");
        let so = match self.extra {
            None => prose!("The last corner must be something else. Remove " {n.removals()} "."),
            Some(extra) => {
                n.light(open, extra, Role::Follows);
                prose!(corners " need their only other mark: one is " {n.digit(extra)} ". " {n.seen_by("both")})
            }
        };
        Wording {
            look: prose!({list(filled, "and")} " hold " {n.digits(held, "and")} ", and are not givens. They make a rectangle over two boxes with " corners "."),
            why: self.rectangle.danger(n),
            so,
            notation: self.rectangle.notation(n, "Avoidable Rectangle"),
        }
    }
}
