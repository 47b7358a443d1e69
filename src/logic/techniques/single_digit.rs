//! Short patterns on one digit, built from houses in which it has just two places.

use super::chains;
use super::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pattern {
    Skyscraper,
    Kite,
    TurbotFish,
}

/// Each house has the digit in one of two parts of the `path`, whose middle parts share the `bridge`.
struct TwoHouses {
    digit: Digit,
    houses: [House; 2],
    path: [CellSet; 4],
    bridge: House,
}

impl TwoHouses {
    fn offer(self, sink: &mut Sink, victims: CellSet) -> Flow {
        let premises = self.houses.map(|house| Premise::House(house, self.digit));
        sink.offer(Conclusion::remove(self.digit, victims), premises, self)
    }
}

pub fn skyscraper(scan: &Scan, sink: &mut Sink) -> Flow {
    two_pairs(scan, sink, Pattern::Skyscraper)
}

pub fn kite(scan: &Scan, sink: &mut Sink) -> Flow {
    two_pairs(scan, sink, Pattern::Kite)
}

pub fn turbot_fish(scan: &Scan, sink: &mut Sink) -> Flow {
    two_pairs(scan, sink, Pattern::TurbotFish)
}

fn pattern_of(first: HouseKind, second: HouseKind, bridge: HouseKind) -> Pattern {
    use HouseKind::{Box, Column, Row};
    match (first, second, bridge) {
        (Row, Row, Column) | (Column, Column, Row) => Pattern::Skyscraper,
        (Row, Column, Box) | (Column, Row, Box) => Pattern::Kite,
        _ => Pattern::TurbotFish,
    }
}

fn two_pairs(scan: &Scan, sink: &mut Sink, pattern: Pattern) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    let mut pairs: Vec<Conjugates> = Vec::new();
    for of_digit in scan.conjugates_of(scan.unsettled(sink.changes.digits)) {
        pairs.clear();
        // Towers and strings lie along lines.
        let usable =
            |pair: &&Conjugates| pattern == Pattern::TurbotFish || pair.house.kind.is_line();
        pairs.extend(of_digit.iter().filter(usable).copied());
        for (index, first) in pairs.iter().enumerate() {
            for a in first.both_ways() {
                let [near_foot, near_tip] =
                    a.cells.map(|cell| board.places(a.digit) & rules.peers(cell));
                let near_foot = near_foot.without(a.cells[1]);
                let is_near = |b: &&Conjugates| b.cells.iter().any(|&it| near_foot.contains(it));
                for b in pairs[index + 1..].iter().filter(is_near).flat_map(|b| b.both_ways()) {
                    let feet = CellSet::from([a.cells[0], b.cells[0]]);
                    let victims = (near_tip & rules.peers(b.cells[1])) - feet;
                    let fits = |bridge: &House| {
                        pattern_of(a.house.kind, b.house.kind, bridge.kind) == pattern
                    };
                    if !victims.is_empty()
                        && !b.cells.iter().any(|cell| a.cells.contains(cell))
                        && let Some(bridge) = rules.houses_holding(feet).find(fits)
                    {
                        let path =
                            [a.cells[1], a.cells[0], b.cells[0], b.cells[1]].map(CellSet::from);
                        let (digit, houses) = (a.digit, [a.house, b.house]);
                        TwoHouses { digit, houses, path, bridge }.offer(sink, victims)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// A box whose places lie on a cross, and a pair whose first cell is on one line of that.
pub fn empty_rectangle(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    let pairs = scan.conjugates_of(scan.unsettled(sink.changes.digits)).flatten();
    let in_lines = pairs.filter(|pair| pair.house.kind.is_line());
    for pair in in_lines.flat_map(|pair| pair.both_ways()) {
        let [entry, far] = pair.cells.map(|cell| rules.house_of(cell, pair.house.kind.crossing()));
        for victim in board.places_in(far, pair.digit).without(pair.cells[1]) {
            let exit = rules.house_of(victim, pair.house.kind);
            let (along, across) = (rules.cells_in(entry), rules.cells_in(exit));
            let Some(centre) = (along & across).first() else { continue };
            let block = rules.house_of(centre, HouseKind::Box);
            let places = board.places_in(block, pair.digit);
            let crossed = places.is_subset(along | across)
                && !places.is_subset(along)
                && !places.is_subset(across);
            if crossed && !rules.cells_in(block).intersects([victim, pair.cells[0]].into()) {
                let Conjugates { house, digit, cells: [near, far] } = pair;
                let path = [far.into(), near.into(), places & along, places - along];
                let pattern = TwoHouses { digit, houses: [house, block], path, bridge: entry };
                pattern.offer(sink, victim.into())?;
            }
        }
    }
    GO_ON
}

impl Argument for TwoHouses {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let Self { digit, houses: [first, second], path, bridge } = *self;
        let chain = chains::tell_pairs(n, digit, self.houses, path);
        let ([a, b, c, d], x) = (path.map(|cells| n.group(cells)), n.digit(digit));
        let are_cells = path.iter().all(|cells| cells.len() == 1);
        let both = if are_cells { prose!("be " x) } else { prose!("have it") };
        Wording {
            look: prose!({n.house(first)} " has its " x " in " a " or " b ", and " {n.house(second)} " in " c " or " d "."),
            why: prose!(b " and " c " share " bridge ", so they cannot both " both "."),
            ..chain
        }
    }
}
