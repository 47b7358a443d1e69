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
    let (bivalue, changed) = (scan.bivalue(), sink.changes.cells);
    // A new wing has a new pivot or a new pincer.
    let fresh =
        (bivalue & changed).iter().fold(changed, |all, cell| all | board.rules().peers(cell));
    for pivot in (scan.with_at_most(pivot_marks) - scan.with_at_most(pivot_marks - 1)) & fresh {
        let marks = board.marks(pivot);
        // A pincer has one of the pivot's marks; if the pivot has three, two of them.
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in marks {
            twice |= once & board.places(digit);
            once |= board.places(digit);
        }
        let sharing = if pivot_marks == 2 { once - twice } else { twice };
        let near = bivalue & board.rules().peers(pivot) & sharing;
        for (a, b) in near.iter().tuple_combinations() {
            let Some(digit) = (board.marks(a) & board.marks(b)).single() else { continue };
            if board.marks(a) | board.marks(b) == marks.with(digit) {
                let holders = board.places(digit) & [pivot, a, b].into();
                let conclusion = Conclusion::remove(digit, board.seeing(holders, digit));
                let wing = Wing { pivot, pincers: [a, b], digit };
                sink.offer(conclusion, [pivot, a, b].map(Premise::Cell), wing)?;
            }
        }
    }
    GO_ON
}

/// A supposed mark, and the cell with two marks that it leaves with only the wing's digit.
#[derive(Clone, Copy)]
struct Push {
    cause: Candidate,
    result: Candidate,
}

impl Push {
    fn tell(self, n: &mut Narrator) {
        let (Self { cause, result }, name) = (self, n.letter(self.result.cell));
        let claim =
            prose!({n.letter(cause.cell)} " is " {n.mark(cause.cell, cause.digit, Role::Assumed)});
        n.edge(EdgeKind::Weak, cause, Candidate::new(result.cell, cause.digit));
        let text = prose!("If " claim ", then " name ", also in " {n.joining([cause.cell, result.cell])} ", is not "
            {n.mark(result.cell, cause.digit, Role::Denied)} " but " {n.mark(result.cell, result.digit, Role::Follows)} ".");
        n.suppose(&claim, text, |n| {
            let subject =
                prose!("The " {n.mark(result.cell, result.digit, Role::Follows)} " in " name);
            let text = ruled_out_by(n, subject, &[result.into()]);
            n.end_move(text);
        });
    }

    /// Draws it for the overview, and says it in short.
    fn sum_up(self, n: &mut Narrator) -> Prose {
        let Self { cause, result } = self;
        n.edge(EdgeKind::Weak, cause, Candidate::new(result.cell, cause.digit));
        n.light([cause.cell, result.cell], cause.digit, Role::Pattern);
        prose!("If " {n.letter(cause.cell)} " is " {Role::Pattern.tag(n.digit(cause.digit))} ", then "
            {n.letter(result.cell)} " is " {n.mark(result.cell, result.digit, Role::Follows)} ".")
    }
}

/// The strong link between two digits of a cell or a set.
fn link(cells: impl Into<CellSet> + Copy, from: Digit, to: Digit) -> [Spot; 2] {
    [Spot::new(cells, from), Spot::new(cells, to)]
}

impl Argument for Wing {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (board, [first, second]) = (n.board, self.pincers);
        let (pivot, pincers) = (n.letter(self.pivot), n.letters(self.pincers, "and"));
        let options = |n: &Narrator, cell| n.digits(board.marks(cell), "or");
        let pushes = self.pincers.map(|pincer| {
            let shared = board.marks(pincer).without(self.digit).first().expect("it has two marks");
            Push {
                cause: Candidate::new(self.pivot, shared),
                result: Candidate::new(pincer, self.digit),
            }
        });
        pushes.iter().for_each(|push| push.tell(n));
        let (z, [x, y]) = (self.digit, pushes.map(|push| push.cause.digit));
        let mut ends = Vec::from(self.pincers);
        let onward = if board.marks(self.pivot).contains(z) {
            ends.insert(0, self.pivot);
            let text = prose!("Otherwise " pivot " is " {n.mark(self.pivot, z, Role::Assumed)} " itself."
                {ruled_out_by(n, " It then", &[Spot::new(self.pivot, z)])});
            n.end_case(text);
            vec![link([self.pivot, second], x, z)]
        } else {
            vec![link(self.pivot, x, y), link(second, y, z)]
        };
        let pincers = either(
            prose!(", and sees " pincers),
            prose!(". " {n.letter(first)} " is " {options(n, first)} ", and " {n.letter(second)} " is " {options(n, second)}),
        );
        Wording {
            look: prose!(pivot " is " {options(n, self.pivot)} pincers "."),
            why: Prose::join(pushes.map(|push| push.sum_up(n)), " "),
            so: one_of(n, &ends, z),
            notation: notation::chain(
                n,
                link(first, z, x).into_iter().chain(onward.into_iter().flatten()),
            ),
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
    let (board, rules) = (scan.board, scan.board.rules());
    let (bivalue, mut all_twins) = (scan.bivalue(), Vec::new());
    let mut later = bivalue;
    for cell in bivalue {
        later.remove(cell);
        let alike = board.marks(cell).iter().fold(later, |all, digit| all & board.places(digit));
        (alike - rules.peers(cell)).iter().for_each(|twin| all_twins.push([cell, twin]));
    }
    for twins in all_twins {
        let marks = board.marks(twins[0]);
        for digit in marks {
            let victims = board.places(digit) & rules.peers(twins[0]) & rules.peers(twins[1]);
            let joins = |pair: &Conjugates| {
                (0..2).all(|end| rules.peers(twins[end]).contains(pair.cells[end]))
            };
            let bridge = |pair: &Conjugates| pair.both_ways().into_iter().find(joins);
            let other = |pair: &&Conjugates| marks.without(digit).contains(pair.digit);
            if !victims.is_empty()
                && let Some(bridge) = scan.conjugates().iter().filter(other).find_map(bridge)
            {
                let premises = [Premise::Cell(twins[0]), bridge.premise(), Premise::Cell(twins[1])];
                let wing = WWing { twins, bridge, digit };
                sink.offer(Conclusion::remove(digit, victims), premises, wing)?;
            }
        }
    }
    GO_ON
}

impl Argument for WWing {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (Conjugates { house, digit, cells: [from, to] }, [first, last]) =
            (self.bridge, self.twins);
        let (twins, places) = (n.letters(self.twins, "and"), n.letters([from, to], "or"));
        let pushes = [(from, first), (to, last)].map(|(place, twin)| Push {
            cause: Candidate::new(place, digit),
            result: Candidate::new(twin, self.digit),
        });
        let text = prose!({n.house(house)} " has only two places for its " {n.mark([from, to], digit, Role::Pattern)} ": " places ".");
        n.end_aside(text);
        pushes.iter().for_each(|push| push.tell(n));
        let (x, z) = (digit, self.digit);
        let chain = [link(first, z, x), [Spot::new(from, x), Spot::new(to, x)], link(last, x, z)];
        Wording {
            look: prose!(twins " are each " {n.digits(n.board.marks(first), "or")} ". " {n.house(house)} " has its "
                {Role::Pattern.tag(n.digit(x))} " in " places "."),
            why: Prose::join(pushes.map(|push| push.sum_up(n)), " "),
            so: one_of(n, &self.twins, self.digit),
            notation: notation::chain(n, chain.concat()),
        }
    }
}
