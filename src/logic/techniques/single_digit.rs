//! Short patterns on one digit, built from houses in which it has just two places.

use super::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Skyscraper,
    Kite,
    TurbotFish,
}

/// Two pairs whose first cells share the `bridge`. So one of their second cells has the digit.
struct TwoPairs {
    shape: Shape,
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
    let (board, geometry) = (scan.board, scan.board.geometry());
    let mut pairs: Vec<Conjugates> = Vec::new();
    for of_digit in scan.conjugates_of(sink.changes.digits) {
        pairs.clear();
        // Towers and strings lie along lines.
        let usable =
            |pair: &&Conjugates| shape == Shape::TurbotFish || pair.house.kind != HouseKind::Box;
        pairs.extend(of_digit.iter().filter(usable).copied());
        for (index, first) in pairs.iter().enumerate() {
            for a in first.both_ways() {
                let [near_foot, near_tip] =
                    a.cells.map(|cell| board.places(a.digit) & geometry.peers(cell));
                let near_foot = near_foot.without(a.cells[1]);
                for second in pairs[index + 1..]
                    .iter()
                    .filter(|b| b.cells.iter().any(|&cell| near_foot.contains(cell)))
                {
                    for b in second.both_ways() {
                        let feet = CellSet::from([a.cells[0], b.cells[0]]);
                        let victims = (near_tip & geometry.peers(b.cells[1])) - feet;
                        let fits = |bridge: &House| {
                            shape_of(a.house.kind, b.house.kind, bridge.kind) == shape
                        };
                        if !victims.is_empty()
                            && !b.cells.iter().any(|cell| a.cells.contains(cell))
                            && let Some(bridge) = geometry.houses_holding(feet).find(fits)
                        {
                            let argument = TwoPairs { shape, pairs: [a, b], bridge };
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
        let ([a, b], digit) = (self.pairs, self.pairs[0].digit);
        n.focus(digit);
        let [house_a, house_b] = self.pairs.map(|pair| n.house(pair.house));
        let [foot_a, foot_b] =
            self.pairs.map(|pair| n.cells(pair.cells[0], digit, Role::Partner, ""));
        let [tip_a, tip_b] =
            self.pairs.map(|pair| n.cells(pair.cells[1], digit, Role::Pattern, ""));
        let (parts, feet, tips) = match self.shape {
            Shape::Skyscraper => ("towers", "feet", "tops"),
            Shape::Kite => ("the strings of a kite", "knotted ends", "loose ends"),
            Shape::TurbotFish => ("two links", "near ends", "far ends"),
        };
        let (d, bridge) = (n.digit(digit), self.bridge);
        Wording {
            look: prose!(house_a " has two places for " {n.a(digit)} ": " foot_a " and " tip_a ". So has " house_b ": " foot_b " and " tip_b ". Think of the two pairs as " parts "."),
            why: prose!("Their " feet ", " foot_a " and " foot_b ", share " bridge ", so they cannot both be " d ". Then at least one of the " tips ", " tip_a " and " tip_b ", is " d "."),
            so: n.seen_by(&prose!("both " tips)),
            notation: format!(
                "({d}){} = {} - {} = {}",
                a.cells[1], a.cells[0], b.cells[0], b.cells[1]
            ),
        }
    }
}

/// A box whose places lie on a cross, and a pair whose first cell is on the cross's `entry` line.
struct EmptyRectangle {
    block: House,
    entry: House,
    exit: House,
    pair: Conjugates,
}

pub fn empty_rectangle(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let in_lines = scan
        .conjugates_of(sink.changes.digits)
        .flatten()
        .filter(|pair| pair.house.kind != HouseKind::Box);
    for pair in in_lines.flat_map(|pair| pair.both_ways()) {
        let [entry, far] =
            pair.cells.map(|cell| geometry.house_of(cell, pair.house.kind.crossing()));
        for victim in board.places_in(far, pair.digit).without(pair.cells[1]) {
            let exit = geometry.house_of(victim, pair.house.kind);
            let (along, across) = (geometry.cells_in(entry), geometry.cells_in(exit));
            let Some(centre) = (along & across).first() else { continue };
            let block = geometry.house_of(centre, HouseKind::Box);
            let places = board.places_in(block, pair.digit);
            let crossed = places.is_subset(along | across)
                && !places.is_subset(along)
                && !places.is_subset(across);
            if crossed && !geometry.cells_in(block).intersects([victim, pair.cells[0]].into()) {
                let premises = [pair.premise(), Premise::House(block, pair.digit)];
                let argument = EmptyRectangle { block, entry, exit, pair };
                sink.offer(Conclusion::remove(pair.digit, victim), premises, argument)?;
            }
        }
    }
    GO_ON
}

impl Argument for EmptyRectangle {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let Self { entry, exit, pair, .. } = *self;
        n.focus(pair.digit);
        n.light(n.board.places_in(self.block, pair.digit), pair.digit, Role::Pattern);
        let (block, line) = (n.house(self.block), n.house(pair.house));
        let [near, far] = pair.cells.map(|cell| n.cells(cell, pair.digit, Role::Partner, ""));
        let (d, a, victim) = (n.digit(pair.digit), n.a(pair.digit), n.victim_names());
        Wording {
            look: prose!("In " block ", every place for " a " is in " entry " or " exit ". In " line ", " a " fits only in " near " and " far "."),
            why: prose!("If " near " is " d ", it takes the " d " of " entry ", which pushes the " d " of " block " into " exit ". If it is not, " far " is " d "."),
            so: prose!(victim " is in " exit " and in line with " far ", so either way it cannot be " d "."),
            notation: format!(
                "({d}){} = {} - ER b{}",
                pair.cells[1],
                pair.cells[0],
                self.block.number() + 1
            ),
        }
    }
}
