//! Sue de Coq: cells in a box and a line that have exactly as many digits as they need.

use super::prelude::*;
use crate::logic::als::{cells_of, marked};
use crate::logic::slots::choices;

/// The most cells that the line, or the box, adds to the crossing.
const MOST_IN_A_WING: usize = 4;

/// Cells of the line or of the box, outside the core.
#[derive(Clone, Copy)]
struct Wing {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

/// The core lies where the line and the box cross. The wings share none of its digits.
struct SueDeCoq {
    core: CellSet,
    digits: DigitSet,
    wings: [Wing; 2],
}

pub fn find(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let (boxes, lines): (Vec<_>, Vec<_>) =
        geometry.houses().partition(|house| house.kind == HouseKind::Box);
    for (&line, &block) in lines.iter().cartesian_product(&boxes) {
        let crossing = board.empty_in(line) & geometry.cells_in(block);
        if crossing.is_empty() {
            continue;
        }
        let crossing = marked(board, crossing);
        choices(
            &crossing,
            2..=crossing.len(),
            |_| true,
            |chosen, digits| {
                let (core, surplus) = (cells_of(chosen), digits.len().saturating_sub(chosen.len()));
                if surplus < 2 {
                    return GO_ON;
                }
                let in_line = wings(scan, line, core, digits);
                let in_box =
                    if in_line.is_empty() { Vec::new() } else { wings(scan, block, core, digits) };
                for (&(a, takes_a), &(b, takes_b)) in in_line.iter().cartesian_product(&in_box) {
                    if takes_a + takes_b == surplus
                        && (a.digits & b.digits & digits).is_empty()
                        && !a.cells.intersects(b.cells)
                    {
                        let pattern = SueDeCoq { core, digits, wings: [a, b] };
                        let premises = (core | a.cells | b.cells).iter().map(Premise::Cell);
                        sink.offer(
                            Conclusion::eliminate(pattern.victims(board)),
                            premises,
                            pattern,
                        )?;
                    }
                }
                scan.budget.spend(in_line.len() * in_box.len())
            },
        )?;
    }
    GO_ON
}

/// The sets of the house's other cells that must take some of the core's digits, and how many.
fn wings(scan: &Scan, house: House, core: CellSet, of_core: DigitSet) -> Vec<(Wing, usize)> {
    let items = marked(scan.board, scan.board.geometry().cells_in(house) - core);
    // The other wing needs two of the core's digits for itself.
    let fits = |digits: DigitSet| {
        (of_core - digits).len() >= 2 && (digits - of_core).len() < MOST_IN_A_WING
    };
    let mut found = Vec::new();
    let _ = choices(&items, 1..=MOST_IN_A_WING, fits, |chosen, digits| {
        let takes = chosen.len().saturating_sub((digits - of_core).len());
        if takes > 0 && digits.len() > chosen.len() {
            found.push((Wing { house, cells: cells_of(chosen), digits }, takes));
        }
        scan.budget.spend(2)
    });
    found
}

impl SueDeCoq {
    /// The digits that the pattern holds within one wing's house.
    fn locked(&self, wing: usize) -> DigitSet {
        self.wings[wing].digits | (self.digits - self.wings[1 - wing].digits)
    }

    fn victims(&self, board: &Board) -> impl Iterator<Item = Candidate> {
        (0..2).flat_map(move |index| {
            let wing = self.wings[index];
            board.among(
                board.geometry().cells_in(wing.house) - self.core - wing.cells,
                self.locked(index),
            )
        })
    }
}

impl Argument for SueDeCoq {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let [line, block] = self.wings.map(|wing| n.house(wing.house));
        let core = n.cells(self.core, self.digits, Role::Pattern, "and");
        let [a, b] = [(0, Role::Partner), (1, Role::Follows)].map(|(index, role)| {
            let Wing { cells, digits, .. } = self.wings[index];
            prose!({n.cells(cells, digits, role, "and")} " (" {n.digits(digits, "or")} ")")
        });
        let all = self.core | self.wings[0].cells | self.wings[1].cells;
        let [in_line, in_box] = [0, 1].map(|wing| n.digits(self.locked(wing), "and"));
        let size = number(all.len());
        let count = match self.wings[0].digits & self.wings[1].digits {
            DigitSet::EMPTY => {
                prose!("These " size " cells have " size " digits, and none can repeat among them, so all are used")
            }
            twice => {
                prose!("Only " {n.digits(twice, "and")} " can repeat among these " size " cells, so filling them takes all there is")
            }
        };
        let part =
            |cells: CellSet, digits| format!("({}){}", n.run(digits), cells.iter().join(","));
        Wording {
            look: prose!(core " (" {n.digits(self.digits, "or")} ") lie in both " line " and " block ". Add " a " from the " {self.wings[0].house.kind.name()} ", and " b " from the box."),
            why: prose!(count ": " in_line " in " line "; " in_box " in " block "."),
            so: prose!("Remove " {n.removals()} "."),
            notation: format!(
                "Sue de Coq: {}, {}",
                part(self.core, self.digits),
                self.wings.iter().map(|w| part(w.cells, w.digits)).join(", ")
            ),
        }
    }
}
