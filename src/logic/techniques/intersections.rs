//! Pointing and claiming: a digit that is locked where a box and a line cross.

use super::prelude::*;

pub fn pointing(scan: &Scan, sink: &mut Sink) -> Flow {
    locked(scan, sink, |kind| kind == HouseKind::Box)
}

pub fn claiming(scan: &Scan, sink: &mut Sink) -> Flow {
    locked(scan, sink, |kind| kind != HouseKind::Box)
}

fn locked(scan: &Scan, sink: &mut Sink, is_source: fn(HouseKind) -> bool) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let overlap = 2..=geometry.box_rows().max(geometry.box_cols());
    for source in geometry.houses().filter(|house| is_source(house.kind)) {
        for digit in (board.missing(source) & sink.changes.digits)
            .iter()
            .filter(|&d| overlap.contains(&scan.slots(source, d).len()))
        {
            let cells = board.places_in(source, digit);
            for target in geometry.houses_holding(cells).filter(|&house| house != source) {
                let victims = board.places_in(target, digit) - cells;
                let argument = Locked { source, target, digit };
                sink.offer(
                    Conclusion::remove(digit, victims),
                    [Premise::House(source, digit)],
                    argument,
                )?;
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
        n.focus(self.digit);
        let places = n.board.places_in(self.source, self.digit);
        let (cells, d) = (n.letters(places, "and"), n.mark(places, self.digit, Role::Pattern));
        let (source, target) = (n.house(self.source), n.crossing(self.target));
        if self.target.kind != HouseKind::Box {
            n.strike_from(Spot::new(places, self.digit));
        }
        let (a, all) = (n.a(self.digit), if places.len() == 2 { "both" } else { "all" });
        Wording {
            look: prose!("In " source ", " a " fits only in " cells ". They are " all " in " target "."),
            why: prose!(source " needs " a ", so " {n.letters(places, "or")} " has it. That is then the "
                d " of " target " as well."),
            so: prose!("No other cell of " target " can be " {n.digit(self.digit)} ". Remove " {n.removals()} "."),
            notation: format!(
                "Locked Candidates: {} in {} and {}",
                n.digit(self.digit),
                self.source,
                self.target
            ),
        }
    }
}
