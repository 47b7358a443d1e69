//! Short patterns on one digit, built from houses in which it has just two places.

use super::chains;
use super::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Skyscraper,
    Kite,
    TurbotFish,
}

/// Two pairs whose first cells share the `bridge`. So one of their second cells has the digit.
struct TwoPairs {
    pairs: [Conjugates; 2],
    bridge: House,
}

pub fn skyscraper(scan: &Scan, sink: &mut Sink) -> Flow {
    two_pairs(scan, sink, Shape::Skyscraper)
}

pub fn kite(scan: &Scan, sink: &mut Sink) -> Flow {
    two_pairs(scan, sink, Shape::Kite)
}

pub fn turbot_fish(scan: &Scan, sink: &mut Sink) -> Flow {
    two_pairs(scan, sink, Shape::TurbotFish)
}

fn shape_of(first: HouseKind, second: HouseKind, bridge: HouseKind) -> Shape {
    use HouseKind::{Box, Column, Row};
    match (first, second, bridge) {
        (Row, Row, Column) | (Column, Column, Row) => Shape::Skyscraper,
        (Row, Column, Box) | (Column, Row, Box) => Shape::Kite,
        _ => Shape::TurbotFish,
    }
}

fn two_pairs(scan: &Scan, sink: &mut Sink, shape: Shape) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    let mut pairs: Vec<Conjugates> = Vec::new();
    for of_digit in scan.conjugates_of(scan.unsettled(sink.changes.digits)) {
        pairs.clear();
        // Towers and strings lie along lines.
        let usable = |pair: &&Conjugates| shape == Shape::TurbotFish || pair.house.kind.is_line();
        pairs.extend(of_digit.iter().filter(usable).copied());
        for (index, first) in pairs.iter().enumerate() {
            for a in first.both_ways() {
                let [near_foot, near_tip] =
                    a.cells.map(|cell| board.places(a.digit) & rules.peers(cell));
                let near_foot = near_foot.without(a.cells[1]);
                for second in pairs[index + 1..]
                    .iter()
                    .filter(|b| b.cells.iter().any(|&cell| near_foot.contains(cell)))
                {
                    for b in second.both_ways() {
                        let feet = CellSet::from([a.cells[0], b.cells[0]]);
                        let victims = (near_tip & rules.peers(b.cells[1])) - feet;
                        let fits = |bridge: &House| {
                            shape_of(a.house.kind, b.house.kind, bridge.kind) == shape
                        };
                        if !victims.is_empty()
                            && !b.cells.iter().any(|cell| a.cells.contains(cell))
                            && let Some(bridge) = rules.houses_holding(feet).find(fits)
                        {
                            let argument = TwoPairs { pairs: [a, b], bridge };
                            sink.offer(
                                Conclusion::remove(a.digit, victims),
                                [a.premise(), b.premise()],
                                argument,
                            )?;
                        }
                    }
                }
            }
        }
    }
    GO_ON
}

impl Argument for TwoPairs {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let ([first, second], digit) = (self.pairs, self.pairs[0].digit);
        let path = [first.cells[1], first.cells[0], second.cells[0], second.cells[1]];
        let so = chains::tell_pairs(n, digit, [first.house, second.house], path.map(CellSet::from));
        let ([a, b, c, d], x) = (path.map(|cell| n.letter(cell)), n.digit(digit));
        Wording {
            look: prose!({n.house(first.house)} " has its " x " in " a " or " b ", and " {n.house(second.house)} " in " c " or " d "."),
            why: prose!(b " and " c " share " {self.bridge} ", so they cannot both be " x "."),
            so,
            notation: format!("({x}){} = {} - {} = {}", path[0], path[1], path[2], path[3]),
        }
    }
}

/// A box whose places lie on a cross, and a pair whose first cell is on the cross's `entry` line.
struct EmptyRectangle {
    block: House,
    entry: House,
    pair: Conjugates,
}

pub fn empty_rectangle(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    let in_lines = scan
        .conjugates_of(scan.unsettled(sink.changes.digits))
        .flatten()
        .filter(|pair| pair.house.kind.is_line());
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
                let premises = [pair.premise(), Premise::House(block, pair.digit)];
                let argument = EmptyRectangle { block, entry, pair };
                sink.offer(Conclusion::remove(pair.digit, victim), premises, argument)?;
            }
        }
    }
    GO_ON
}

impl Argument for EmptyRectangle {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let Self { block, entry, pair: Conjugates { house, digit, cells: [near, far] } } = *self;
        let places = n.board.places_in(block, digit);
        let on_entry = places & n.board.rules().cells_in(entry);
        let path = [far.into(), near.into(), on_entry, places - on_entry];
        let so = chains::tell_pairs(n, digit, [house, block], path);
        let ([a, b, c, d], x) = (path.map(|cells| n.group(cells)), n.digit(digit));
        Wording {
            look: prose!({n.house(house)} " has its " x " in " a " or " b ", and " {n.house(block)} " in " c " or " d "."),
            why: prose!(b " and " c " share " entry ", so they cannot both have it."),
            so,
            notation: format!("({x}){far} = {near} - ER b{}", block.number() + 1),
        }
    }
}
