//! Pairs, triples and quads: as many cells as digits, which therefore belong to each other.

use arrayvec::ArrayVec;

use super::prelude::*;

pub fn naked<const SIZE: usize>(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules, small) = (scan.board, scan.board.rules(), scan.with_at_most(SIZE));
    for house in worth_a_look(board, sink, SIZE, SIZE) {
        let items = marked(board, rules.cells_in(house) & small);
        let fits = |digits: DigitSet| digits.len() <= SIZE;
        choices(&items, SIZE..=SIZE, fits, |chosen, digits| {
            if digits.len() < SIZE {
                return GO_ON;
            }
            let cells = cells_of(chosen);
            // The words speak of the rest of a house, so other peers are spared.
            let victims = board.among(rules.housemates(cells) - cells, digits);
            let premises = cells.iter().map(Premise::Cell);
            sink.offer(Conclusion::eliminate(victims), premises, NakedSubset { cells, digits })
        })?;
    }
    GO_ON
}

pub fn hidden<const SIZE: usize>(scan: &Scan, sink: &mut Sink) -> Flow {
    let board = scan.board;
    for house in worth_a_look(board, sink, SIZE, SIZE + 1) {
        let mut items = ArrayVec::<_, MAX_SIDE>::new();
        board.missing(house).iter().for_each(|it| items.push((it, board.slots(house, it))));
        let fits = |slots: Slots| slots.len() <= SIZE;
        choices(&items, SIZE..=SIZE, fits, |chosen, slots| {
            if slots.len() < SIZE {
                return GO_ON;
            }
            let digits: DigitSet = chosen.iter().map(|item| item.0).collect();
            let cells =
                digits.iter().fold(CellSet::EMPTY, |all, it| all | board.places_in(house, it));
            let victims = board.among(cells, board.shape().digits() - digits);
            let premises = digits.iter().map(|digit| Premise::House(house, digit));
            sink.offer(
                Conclusion::eliminate(victims),
                premises,
                HiddenSubset { house, cells, digits },
            )
        })?;
    }
    GO_ON
}

/// The houses that have changed, and have more empty cells than the subset would fill.
///
/// The rest of the house is a subset of the other kind, which removes the same marks. If that has
/// fewer cells than `rest`, it comes earlier in the table, and may be known not to apply.
fn worth_a_look<'a>(
    board: &'a Board,
    sink: &Sink,
    size: usize,
    rest: usize,
) -> impl Iterator<Item = House> + use<'a> {
    // Under other rules, a naked subset can have victims that share no one house with it.
    let is_known = sink.is_simplest && board.rules().as_classic().is_some();
    let (changed, fewest) = (sink.changes.cells, size + if is_known { rest } else { 1 });
    board.rules().houses().filter(move |&house| {
        board.missing(house).len() >= fewest && board.rules().cells_in(house).intersects(changed)
    })
}

fn notation(n: &Narrator, kind: &str, cells: CellSet, digits: DigitSet) -> String {
    let size = ["Pair", "Triple", "Quad"][cells.len() - 2];
    [kind, " ", size, ": ", &notation::set(n, digits, cells)].concat()
}

struct NakedSubset {
    cells: CellSet,
    digits: DigitSet,
}

impl Argument for NakedSubset {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let houses = n.houses(&losing_houses(n, self.cells));
        n.shade(self.cells, Role::Pattern);
        n.light(self.cells, self.digits, Role::Pattern);
        let (size, cells) = (number(self.cells.len()), n.some_cells("", self.cells));
        let all = if self.cells.len() == 2 { prose!("both") } else { prose!("all " size) };

        Wording {
            look: prose!("In " houses ", " cells " can only be " {Role::Pattern.tag(n.digits(self.digits, "or"))} "."),
            why: prose!("They need " size " different digits, so they use up " all "."),
            so: rest_of(n, houses, self.digits),
            notation: notation(n, "Naked", self.cells, self.digits),
        }
    }
}

struct HiddenSubset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

impl Argument for HiddenSubset {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (house, size) = (n.house(self.house), number(self.cells.len()));

        n.shade(self.cells, Role::Pattern);
        n.end_backdrop();
        let pictured = if n.is_drawing() { self.digits } else { DigitSet::EMPTY };
        for digit in pictured {
            n.focus(Focus::Solo(digit));
            let here = prose!({n.mark(self.cells, digit, Role::Pattern)} " only here");
            n.end_aside(prose!(house " can have its " {Role::Pattern.tag(here)} "."));
        }
        n.light(self.cells, self.digits, Role::Pattern);
        let digits = Role::Pattern.tag(n.digits(self.digits, "and"));
        Wording {
            look: prose!("In " house ", the digits " digits " fit only in " {n.some_cells("these ", self.cells)} "."),
            why: prose!(size " digits fill " size " cells, which leaves no room for others."),
            so: prose!("So " {either(prose!("these cells " {Role::Removed.tag("lose their other marks")}), prose!("remove " {removals(n)}))} "."),
            notation: notation(n, "Hidden", self.cells, self.digits),
        }
    }
}
