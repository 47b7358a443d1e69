//! Sue de Coq: cells in a box and a line that have exactly as many digits as they need.

use super::prelude::*;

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
    let (board, rules) = (scan.board, scan.board.rules());
    let crossings = rules.houses().filter(|house| !house.kind.is_box()).flat_map(|line| {
        let mut left = board.empty_in(line);
        std::iter::from_fn(move || {
            let block = rules.house_of(left.first()?, HouseKind::Box);
            left -= rules.cells_in(block);
            Some((line, block))
        })
    });
    for (line, block) in crossings {
        let crossing = board.empty_in(line) & rules.cells_in(block);
        let around = rules.cells_in(line) | rules.cells_in(block);
        if crossing.iter().nth(1).is_none() || !around.intersects(sink.changes.cells) {
            continue;
        }
        let crossing = marked(board, crossing);
        let any = |_| true;
        choices(&crossing, 2..=crossing.len(), any, |chosen, digits| {
            let (core, surplus) = (cells_of(chosen), digits.len().saturating_sub(chosen.len()));
            let in_line = if surplus < 2 { Vec::new() } else { flanks(scan, line, core, digits) };
            if in_line.is_empty() {
                return GO_ON;
            }
            let in_box = flanks(scan, block, core, digits);
            for (&(a, takes_a), &(b, takes_b)) in in_line.iter().cartesian_product(&in_box) {
                if takes_a + takes_b == surplus
                    && (a.digits & b.digits & digits).is_empty()
                    && !a.cells.intersects(b.cells)
                {
                    let pattern = SueDeCoq { core, digits, flanks: [a, b] };
                    let premises = (core | a.cells | b.cells).iter().map(Premise::Cell);
                    sink.offer(Conclusion::eliminate(pattern.victims(board)), premises, pattern)?;
                }
            }
            scan.budget.spend(in_line.len() * in_box.len())
        })?;
    }
    GO_ON
}

/// The sets of the house's other cells that must take some of the core's digits, and how many.
fn flanks(scan: &Scan, house: House, core: CellSet, of_core: DigitSet) -> Vec<(Flank, usize)> {
    let mut items = marked(scan.board, scan.board.rules().cells_in(house) - core);
    // The other flank needs two of the core's digits for itself.
    items.retain(|item| (of_core - item.1).len() >= 2);
    let most = items.len().min(MOST_IN_A_FLANK);
    let fits =
        |digits: DigitSet| ((of_core - digits).len() >= 2) & ((digits - of_core).len() < most);
    let (mut found, mut visits) = (Vec::new(), 0);
    let _ = choices(&items, 1..=MOST_IN_A_FLANK, fits, |chosen, digits| {
        let takes = chosen.len().saturating_sub((digits - of_core).len());
        if takes > 0 && digits.len() > chosen.len() {
            found.push((Flank { house, cells: cells_of(chosen), digits }, takes));
        }
        visits += 1;
        GO_ON
    });
    // The caller asks the budget before it goes on.
    let _ = scan.budget.spend(visits);
    found
}

impl SueDeCoq {
    /// The digits that the pattern holds within one flank's house.
    fn locked(&self, flank: usize) -> DigitSet {
        self.flanks[flank].digits | (self.digits - self.flanks[1 - flank].digits)
    }

    fn victims(&self, board: &Board) -> impl Iterator<Item = Candidate> {
        (0..2).flat_map(move |index| {
            let Flank { house, cells, .. } = self.flanks[index];
            board.among(board.empty_in(house) - self.core - cells, self.locked(index))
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
        let core = n.label(self.core, Role::Pattern);
        let names @ [in_line, in_box] =
            self.flanks.map(|flank| n.label(flank.cells, Role::Pattern));
        // A digit that only the core has lies in both houses. It is counted with the line.
        let counted_in = [self.locked(0), self.flanks[1].digits];
        let sides = || itertools::izip!(self.flanks, names, counted_in);
        let all = self.core | in_line.cells | in_box.cells;
        for (flank, name, digits) in sides() {
            n.light(self.core | flank.cells, digits, Role::Possible);
            let text = prose!(core " and " name " lie in " {n.house(flank.house)} ", so together they can use each of "
                {Role::Possible.tag(n.digits(digits, "and"))} " only once.");
            n.end_case(text);
        }
        let (size, [by_line, by_box]) =
            (number(all.len()), counted_in.map(|digits| number(digits.len())));
        n.light(all, n.board.marks_of(all), Role::Possible);
        n.end_case(prose!("That is " by_line " plus " by_box " digits for " size
            " cells, which have no other marks. So every one is used."));
        let mut losses = Vec::new();
        for (index, (flank, name, digits)) in sides().enumerate() {
            let others = n.board.empty_in(flank.house) - self.core - flank.cells;
            let lost = n.board.marks_of(others) & self.locked(index);
            if !lost.is_empty() {
                n.light(self.core | flank.cells, digits | lost, Role::Possible);
                n.light(others, lost, Role::Removed);
                losses.push(prose!("the rest of " {flank.house} " " {Role::Removed.tag(prose!("loses " {n.digits(lost, "and")}))}));
                let own = (!(lost - digits).is_empty()).then(
                    || prose!("Only " core " can hold " {n.digits(lost - digits, "and")} ". "),
                );
                let text = prose!(own core " and " name " use up the " {Role::Possible.tag(n.digits(digits | lost, "and"))} " of "
                    {n.house(flank.house)} ", so " {Role::Removed.tag("its other cells lose them")} ".");
                n.end_aside(text);
            }
        }
        n.light(all, n.board.marks_of(all), Role::Possible);
        [core, in_line, in_box].into_iter().for_each(|name| n.unletter(name, Role::Pattern));
        n.highlight(Highlight::Named(self.flanks[0].house));
        let [line, block] = self.flanks.map(|flank| flank.house);
        let [of_line, of_box] =
            counted_in.map(|digits| Role::Possible.tag(n.digits(digits, "and")));
        let flanks = self.flanks.map(|it| notation::set(n, it.digits, it.cells)).join(", ");
        Wording {
            look: prose!({either(Role::Pattern.tag(prose!("These " size " cells")), prose!("The " size " cells of " core ", " in_line " and " in_box))}
                " need " size " digits."),
            why: prose!("Their marks allow just enough: " of_line " from " line ", and " of_box " from " block "."),
            so: prose!("So " {list(losses, "and")} "." {remove(n)}),
            notation: format!("Sue de Coq: {}, {flanks}", notation::set(n, self.digits, self.core)),
        }
    }
}
