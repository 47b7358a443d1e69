//! Pairs, triples and quads: as many cells as digits, which therefore belong to each other.

use super::prelude::*;
use crate::logic::als::{cells_of, marked};
use crate::logic::slots::choices;

pub fn naked<const SIZE: usize>(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    for house in worth_a_look(board, sink.changes.cells, SIZE) {
        let items = marked(board, geometry.cells_in(house));
        choices(
            &items,
            SIZE..=SIZE,
            |digits| digits.len() <= SIZE,
            |chosen, digits| {
                if digits.len() < SIZE {
                    return GO_ON;
                }
                let cells = cells_of(chosen);
                let victims = board.among(geometry.common_peers(cells), digits);
                sink.offer(
                    Conclusion::eliminate(victims),
                    cells.iter().map(Premise::Cell),
                    NakedSubset { cells, digits },
                )
            },
        )?;
    }
    GO_ON
}

pub fn hidden<const SIZE: usize>(scan: &Scan, sink: &mut Sink) -> Flow {
    let board = scan.board;
    for house in worth_a_look(board, sink.changes.cells, SIZE) {
        let items = board
            .missing(house)
            .iter()
            .map(|digit| (digit, scan.slots(house, digit)))
            .collect_vec();
        choices(
            &items,
            SIZE..=SIZE,
            |slots| slots.len() <= SIZE,
            |chosen, slots| {
                if slots.len() < SIZE {
                    return GO_ON;
                }
                let digits: DigitSet = chosen.iter().map(|item| item.0).collect();
                let cells: CellSet =
                    digits.iter().flat_map(|digit| board.places_in(house, digit)).collect();
                let victims = board.among(cells, board.geometry().digits() - digits);
                let premises = digits.iter().map(|digit| Premise::House(house, digit));
                sink.offer(
                    Conclusion::eliminate(victims),
                    premises,
                    HiddenSubset { house, cells, digits },
                )
            },
        )?;
    }
    GO_ON
}

/// The houses that have changed, and have more empty cells than the subset would fill.
fn worth_a_look(board: &Board, changed: CellSet, size: usize) -> impl Iterator<Item = House> {
    let geometry = board.geometry();
    geometry.houses().filter(move |&house| {
        geometry.cells_in(house).intersects(changed) && board.missing(house).len() > size
    })
}

fn notation(n: &Narrator, kind: &str, cells: CellSet, digits: DigitSet) -> String {
    let size = ["Pair", "Triple", "Quad"][cells.len() - 2];
    format!("{kind} {size}: ({}){}", n.run(digits), cells.iter().join(","))
}

struct NakedSubset {
    cells: CellSet,
    digits: DigitSet,
}

impl Argument for NakedSubset {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let geometry = n.board.geometry();
        let victims = n.victims();
        let affected = geometry
            .houses_holding(self.cells)
            .filter(|&h| geometry.cells_in(h).intersects(victims));
        let houses = affected.map(|house| n.house(house)).collect_vec();
        n.light(self.cells, self.digits, Role::Pattern);
        let cells = n.letters(self.cells, "and");
        let (digits, size) =
            (Role::Pattern.tag(n.digits(self.digits, "and")), number(self.cells.len()));
        Wording {
            look: prose!("In " {list(&houses, "and")} ", the cells " cells " can only be " {Role::Pattern.tag(n.digits(self.digits, "or"))} "."),
            why: prose!("These " size " cells need " size " different digits, so between them they use up " digits ", in some order."),
            so: prose!("No other cell of " {list(&houses, "or")} " can have those digits. Remove " {n.removals()} "."),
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
        let house = n.house(self.house);
        n.light(self.cells, self.digits, Role::Pattern);
        let cells = n.letters(self.cells, "and");
        let (digits, size) =
            (Role::Pattern.tag(n.digits(self.digits, "and")), number(self.cells.len()));
        Wording {
            look: prose!("In " house ", the digits " digits " fit only in " cells "."),
            why: prose!(house " needs these " size " digits and has only " size " cells for them, so they fill those cells, in some order."),
            so: prose!("There is no room there for anything else. Remove " {Prose::either(Role::Removed.tag("their other marks"), n.removals())} "."),
            notation: notation(n, "Hidden", self.cells, self.digits),
        }
    }
}
