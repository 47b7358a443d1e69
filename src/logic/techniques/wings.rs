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

/// Draws and says that a cell with two marks loses one to `cause`, and so has the other.
fn pushed(n: &mut Narrator, cause: Candidate, cell: Cell) -> Prose {
    let (lost, name) = (Candidate::new(cell, cause.digit), n.letter(cell));
    let kept = n.board.marks(cell).without(lost.digit).first().expect("the cell has two marks");
    n.edge(EdgeKind::Weak, cause, lost);
    n.strike_along(Candidate::new(cell, kept));
    prose!(name " in the same " {n.shared_kind([cause.cell, cell])} " is not "
        {n.mark(cell, lost.digit, Role::Denied)} " but " {n.mark(cell, kept, Role::Follows)} "." {n.removal_by(cell)})
}

impl Argument for Wing {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (board, marks) = (n.board, n.board.marks(self.pivot));
        let pivot = n.letter(self.pivot);
        let mut ends = Vec::from(self.pincers.map(|cell| n.holder(cell)));
        let options = |n: &mut Narrator, cell| prose!({n.letter(cell)} " is " {n.digits(board.marks(cell), "or")});
        let [first, second] = self.pincers;
        let look = prose!({options(n, self.pivot)} ". " {options(n, first)} ", and " {options(n, second)} ".");
        for pincer in self.pincers {
            for digit in board.marks(pincer).without(self.digit) {
                let supposed = n.mark(self.pivot, digit, Role::Assumed);
                let result = pushed(n, Candidate::new(self.pivot, digit), pincer);
                n.end_case(prose!("If " pivot " is " supposed ", " result));
            }
        }
        let z = n.digit(self.digit);
        let [x, y] = self.pincers.map(|cell| n.run(board.marks(cell).without(self.digit)));
        let notation = if marks.contains(self.digit) {
            n.strike_along(Candidate::new(self.pivot, self.digit));
            let itself = n.mark(self.pivot, self.digit, Role::Follows);
            n.end_case(
                prose!("Otherwise " pivot " is " itself " itself." {n.removal_by(self.pivot)}),
            );
            ends.insert(0, n.holder(self.pivot));
            format!(
                "({z}={x}){first} - ({x}={}){},{second}",
                n.run(board.marks(second)),
                self.pivot
            )
        } else {
            format!("({z}={x}){first} - ({x}={y}){} - ({y}={z}){second}", self.pivot)
        };
        n.recap();
        let itself = match marks.contains(self.digit) {
            true => prose!("Unless " pivot " is " {n.digit(self.digit)} " itself, it"),
            false => prose!("Whichever " pivot " is, it"),
        };
        let one =
            prose!({list(ends.iter().map(|end| &end.name), "or")} " is " {Role::Follows.tag(z)});
        Wording {
            look,
            why: prose!(itself " leaves only " {n.a(self.digit)} " in " {n.letters(self.pincers, "or")} "."),
            so: prose!(one ". " {n.seen_from(&ends)}),
            notation,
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
        let Conjugates { house, digit, cells: [from, to] } = self.bridge;
        let (ends, either) =
            (self.twins.map(|cell| n.holder(cell)), n.digits(n.board.marks(self.twins[0]), "or"));
        let look = prose!({n.letters(self.twins, "and")} " are each " either ". In " {n.house(house)} ", "
            {n.a(digit)} " fits only in " {n.letters([from, to], "and")} ".");
        n.end_backdrop();
        for (place, twin) in [from, to].into_iter().zip(self.twins) {
            let supposed = prose!({n.letter(place)} " is " {n.mark(place, digit, Role::Assumed)});
            let result = pushed(n, Candidate::new(place, digit), twin);
            n.end_case(prose!("If " supposed ", " result));
        }
        n.edge(EdgeKind::Strong, Spot::new(from, digit), Spot::new(to, digit));
        n.recap();
        let (x, z, [first, last]) = (n.digit(digit), n.digit(self.digit), self.twins);
        let one = prose!({n.letters(self.twins, "or")} " is " {Role::Follows.tag(&z)});
        Wording {
            look,
            why: prose!("Whichever of those it is, " one "."),
            so: prose!(one ". " {n.seen_from(&ends)}),
            notation: format!("({z}={x}){first} - ({x}){from} = ({x}){to} - ({x}={z}){last}"),
        }
    }
}
