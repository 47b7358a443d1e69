//! Sue de Coq: cells in a box and a line that have exactly as many digits as they need.

use super::prelude::*;
use crate::logic::als::{cells_of, marked};
use crate::logic::slots::choices;

/// The most cells that the line, or the box, adds to the crossing.
const MOST_IN_A_FLANK: usize = 4;

/// Cells of the line or of the box, outside the core.
#[derive(Clone, Copy)]
struct Flank {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

/// The core lies where the line and the box cross. The flanks share none of its digits.
struct SueDeCoq {
    core: CellSet,
    digits: DigitSet,
    flanks: [Flank; 2],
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
                let in_line = flanks(scan, line, core, digits);
                let in_box =
                    if in_line.is_empty() { Vec::new() } else { flanks(scan, block, core, digits) };
                for (&(a, takes_a), &(b, takes_b)) in in_line.iter().cartesian_product(&in_box) {
                    if takes_a + takes_b == surplus
                        && (a.digits & b.digits & digits).is_empty()
                        && !a.cells.intersects(b.cells)
                    {
                        let pattern = SueDeCoq { core, digits, flanks: [a, b] };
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
fn flanks(scan: &Scan, house: House, core: CellSet, of_core: DigitSet) -> Vec<(Flank, usize)> {
    let items = marked(scan.board, scan.board.geometry().cells_in(house) - core);
    // The other flank needs two of the core's digits for itself.
    let fits = |digits: DigitSet| {
        (of_core - digits).len() >= 2 && (digits - of_core).len() < MOST_IN_A_FLANK
    };
    let mut found = Vec::new();
    let _ = choices(&items, 1..=MOST_IN_A_FLANK, fits, |chosen, digits| {
        let takes = chosen.len().saturating_sub((digits - of_core).len());
        if takes > 0 && digits.len() > chosen.len() {
            found.push((Flank { house, cells: cells_of(chosen), digits }, takes));
        }
        scan.budget.spend(2)
    });
    found
}

impl SueDeCoq {
    /// The digits that the pattern holds within one flank's house.
    fn locked(&self, flank: usize) -> DigitSet {
        self.flanks[flank].digits | (self.digits - self.flanks[1 - flank].digits)
    }

    fn victims(&self, board: &Board) -> impl Iterator<Item = Candidate> {
        (0..2).flat_map(move |index| {
            let flank = self.flanks[index];
            board.among(
                board.geometry().cells_in(flank.house) - self.core - flank.cells,
                self.locked(index),
            )
        })
    }
}

impl Argument for SueDeCoq {
    /// A digit that is counted in both houses makes the count harder to follow.
    fn is_tangled(&self) -> bool {
        let [line, block] = self.flanks;
        !(line.digits & block.digits).is_empty()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let core = n.group(self.core);
        let [in_line, in_box] = self.flanks.map(|flank| n.group(flank.cells));
        // A digit that only the core has lies in both houses. It is counted with the line.
        let counted_in = [self.locked(0), self.flanks[1].digits];
        for (flank, digits) in self.flanks.into_iter().zip(counted_in) {
            let name = n.group(flank.cells);
            n.light(self.core | flank.cells, digits, name.role);
            let house = n.house(flank.house);
            n.end_case(
                prose!(core " and " name " lie in " house ", so together they can use each of "
                {name.role.tag(n.digits(digits, "and"))} " only once."),
            );
        }
        let size = counted((self.core | in_line.cells | in_box.cells).len(), "cell");
        let [by_line, by_box] = counted_in.map(|digits| number(digits.len()));
        for (flank, digits) in self.flanks.into_iter().zip(counted_in) {
            let name = n.group(flank.cells);
            n.light(self.core | flank.cells, digits, name.role);
        }
        let shared = counted_in[0] & counted_in[1];
        let twice = (!shared.is_empty()).then(|| {
            prose!(", counting " {n.digits(shared, "and")} " once for " in_line " and once for " in_box)
        });
        n.end_case(prose!("The " size " have no other marks, so they have just " {in_line.role.tag(by_line)} " plus "
            {in_box.role.tag(by_box)} " digits to share" twice ". Each of those must be used, or a cell would stay empty."));
        let mut opening = "So ";
        for (index, flank) in self.flanks.into_iter().enumerate() {
            let (name, inside) = (n.group(flank.cells), self.core | flank.cells);
            let others = n.board.empty_in(flank.house) - inside;
            let lost = n.board.marks_of(others) & self.locked(index);
            if !lost.is_empty() {
                let used = counted_in[index] | lost;
                n.light(inside, used, name.role);
                n.light(others, lost, Role::Removed);
                let text = prose!(opening core " and " name " use up the " {name.role.tag(n.digits(used, "and"))} " of "
                    {n.house(flank.house)} ", and " {Role::Removed.tag("its other cells")} " cannot have those.");
                n.end_case(text);
                opening = "Likewise ";
            }
        }
        n.recap();
        let [line, block] = self.flanks.map(|flank| n.house(flank.house));
        let part =
            |cells: CellSet, digits| format!("({}){}", n.run(digits), cells.iter().join(","));
        let flanks = self.flanks.iter().map(|flank| part(flank.cells, flank.digits)).join(", ");
        Wording {
            look: prose!("The cells of " core " lie in both " line " and " block ". With " in_line " and " in_box ", that is " size "."),
            why: prose!(line " can give them " {n.digits(counted_in[0], "and")} " once each, and " block " can give them " {n.digits(counted_in[1], "and")} ". They have no other marks, so that is just enough."),
            so: prose!("The pattern needs all those digits for itself. Remove " {n.removals()} "."),
            notation: format!("Sue de Coq: {}, {flanks}", part(self.core, self.digits)),
        }
    }
}
