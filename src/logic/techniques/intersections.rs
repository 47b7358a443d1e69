//! Pointing and claiming: a digit that is locked where a box and another house cross.

use super::prelude::*;

pub fn pointing(scan: &Scan, sink: &mut Sink) -> Flow {
    locked(scan, sink, HouseKind::is_box)
}

pub fn claiming(scan: &Scan, sink: &mut Sink) -> Flow {
    locked(scan, sink, |kind| !kind.is_box())
}

fn locked(scan: &Scan, sink: &mut Sink, is_source: fn(HouseKind) -> bool) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    let changed = sink.changes;
    let is_new =
        |house: &House| is_source(house.kind) && rules.cells_in(*house).intersects(changed.cells);
    for source in rules.houses().filter(is_new) {
        for digit in board.missing(source) & changed.digits {
            let cells = board.places_in(source, digit);
            let Some((a, b)) = cells.iter().next_tuple() else { continue };
            // A victim sees them all, and two are quick to try.
            if (board.places(digit) & rules.peers(a) & rules.peers(b)).is_subset(cells) {
                continue;
            }
            for target in rules.houses_holding(cells).filter(|&house| house != source) {
                let victims = board.places_in(target, digit) - cells;
                let (premise, argument) =
                    (Premise::House(source, digit), Locked { source, target, digit });
                sink.offer(Conclusion::remove(digit, victims), [premise], argument)?;
            }
        }
    }
    GO_ON
}

struct Locked {
    source: House,
    target: House,
    digit: Digit,
}

impl Argument for Locked {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let Self { source, target, digit } = *self;
        let notation = format!("Locked Candidates: {} in {source} and {target}", n.digit(digit));
        let places = n.board.places_in(source, digit);
        let (source, target) = (n.house(source), n.house(target));
        n.focus(Focus::Solo(digit));
        n.shade(places, Role::Pattern);
        let d = n.mark(places, digit, Role::Pattern);
        n.end_backdrop();
        let all = if places.len() == 2 { "both" } else { "all" };
        Wording {
            look: prose!("In " source ", " {n.a(digit)} " fits only in " {n.some_cells("", places)} ", " all " in " target "."),
            why: prose!("One of them will be the " d " of " target "."),
            so: rest_of(n, target, digit),
            notation,
        }
    }
}
