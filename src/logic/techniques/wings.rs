//! Wings: a few cells with two or three marks, one of which has to be a certain digit.

use super::prelude::*;

/// Each pincer is `digit` or one of the pivot's other marks.
struct Wing {
    pivot: Cell,
    pincers: [Cell; 2],
    digit: Digit,
}

pub fn xy(scan: &Scan, sink: &mut Sink) -> Flow {
    wings(scan, sink, 2)
}

pub fn xyz(scan: &Scan, sink: &mut Sink) -> Flow {
    wings(scan, sink, 3)
}

fn wings(scan: &Scan, sink: &mut Sink, pivot_marks: usize) -> Flow {
    let board = scan.board;
    for pivot in board.empty().iter().filter(|&cell| board.marks(cell).len() == pivot_marks) {
        let marks = board.marks(pivot);
        // A pincer has one of the pivot's marks; if the pivot has three, two of them.
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in marks {
            twice |= once & board.places(digit);
            once |= board.places(digit);
        }
        let sharing = if pivot_marks == 2 { once - twice } else { twice };
        let near = scan.bivalue() & board.geometry().peers(pivot) & sharing;
        for (a, b) in near.iter().tuple_combinations() {
            let Some(digit) = (board.marks(a) & board.marks(b)).single() else { continue };
            if board.marks(a) | board.marks(b) == marks.with(digit) {
                let holders = board.places(digit) & [pivot, a, b].into();
                let conclusion = Conclusion::remove(digit, board.seeing(holders, digit));
                sink.offer(
                    conclusion,
                    [pivot, a, b].map(Premise::Cell),
                    Wing { pivot, pincers: [a, b], digit },
                )?;
            }
        }
    }
    GO_ON
}

impl Argument for Wing {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (board, z) = (n.board, n.digit(self.digit));
        let marks = board.marks(self.pivot);
        let pivot = n.cells(self.pivot, marks, Role::Pattern, "");
        let [(a, seat_a, x), (b, seat_b, y)] = self.pincers.map(|cell| {
            let name = n.cells(cell, board.marks(cell), Role::Partner, "");
            let seat = prose!({n.shared([self.pivot, cell])} " with " name " (" {n.digits(board.marks(cell), "or")} ")");
            (name, seat, n.run(board.marks(cell).without(self.digit)))
        });
        let look =
            prose!(pivot " is " {n.digits(marks, "or")} ". It shares " seat_a " and " seat_b ".");
        let cases = prose!("If " pivot " is " x ", " a " must be " z ". If it is " y ", " b " must be " z ".");
        let [first, second] = self.pincers;
        if marks.contains(self.digit) {
            Wording {
                look,
                why: prose!(cases " Otherwise it is " z " itself. So one of the three cells is " {n.a(self.digit)} "."),
                so: n.seen_by("all three"),
                notation: format!(
                    "({z}={x}){first} - ({x}={}){},{second}",
                    n.run(board.marks(second)),
                    self.pivot
                ),
            }
        } else {
            Wording {
                look,
                why: prose!(cases " Either way, one of those two cells is " {n.a(self.digit)} "."),
                so: n.seen_by("both"),
                notation: format!("({z}={x}){first} - ({x}={y}){} - ({y}={z}){second}", self.pivot),
            }
        }
    }
}

/// Twins with the same two marks. Each shares a house with its own end of the `bridge`.
struct WWing {
    twins: [Cell; 2],
    bridge: Conjugates,
    digit: Digit,
}

pub fn w(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    for twins in scan.bivalue().iter().array_combinations::<2>() {
        let marks = board.marks(twins[0]);
        if marks != board.marks(twins[1]) || geometry.peers(twins[0]).contains(twins[1]) {
            continue;
        }
        for digit in marks {
            let victims = board.seeing(twins, digit);
            let joins = |pair: &Conjugates| {
                (0..2).all(|end| geometry.peers(twins[end]).contains(pair.cells[end]))
            };
            let pairs =
                scan.conjugates().iter().filter(|pair| marks.without(digit).contains(pair.digit));
            if !victims.is_empty()
                && let Some(bridge) = pairs.flat_map(|pair| pair.both_ways()).find(joins)
            {
                let premises = [Premise::Cell(twins[0]), bridge.premise(), Premise::Cell(twins[1])];
                sink.offer(
                    Conclusion::remove(digit, victims),
                    premises,
                    WWing { twins, bridge, digit },
                )?;
            }
        }
    }
    GO_ON
}

impl Argument for WWing {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let marks = n.board.marks(self.twins[0]);
        let [a, b] = self.twins.map(|cell| n.cells(cell, marks, Role::Pattern, ""));
        let [p, q] =
            self.bridge.cells.map(|cell| n.cells(cell, self.bridge.digit, Role::Partner, ""));
        let (house, x, z) =
            (n.house(self.bridge.house), n.digit(self.bridge.digit), n.digit(self.digit));
        let [near_a, near_b] =
            [0, 1].map(|end| n.shared([self.twins[end], self.bridge.cells[end]]));
        let ([first, last], [from, to]) = (self.twins, self.bridge.cells);
        Wording {
            look: prose!(a " and " b " are each " {n.digits(marks, "or")} ". In " house ", " {n.a(self.bridge.digit)} " fits only in " p " and " q "."),
            why: prose!("If " p " is " x ", " a " must be " z ", as they share " near_a ". If " q " is " x ", " b " must be " z ", as they share " near_b ". So one of the two is " z "."),
            so: n.seen_by(&prose!("both " a " and " b)),
            notation: format!("({z}={x}){first} - ({x}){from} = ({x}){to} - ({x}={z}){last}"),
        }
    }
}
