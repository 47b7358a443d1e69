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

/// The easy case of a short chain: its first cell has the digit, and sees the victims.
fn tell_direct_case(n: &mut Narrator, cell: Cell, digit: Digit) {
    n.strike_along(Spot::new(cell, digit));
    let (name, supposed) = (n.letter(cell), n.mark(cell, digit, Role::Assumed));
    n.end_case(prose!("If " name " is " supposed ", that removes " {n.removals()} "."));
}

impl Argument for TwoPairs {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let ([first, second], digit) = (self.pairs, self.pairs[0].digit);
        let path = [first.cells[1], first.cells[0], second.cells[0], second.cells[1]];
        let ([a, b, c, d], spots) =
            (path.map(|cell| n.letter(cell)), path.map(|cell| Spot::new(cell, digit)));
        let [first_house, second_house] = self.pairs.map(|pair| n.house(pair.house));
        n.focus(digit);
        n.end_backdrop();

        let link = |n: &mut Narrator, from: usize| {
            n.edge(EdgeKind::Strong, spots[from], spots[from + 1]);
            [n.mark(path[from], digit, Role::Denied), n.mark(path[from + 1], digit, Role::Follows)]
        };
        tell_direct_case(n, path[0], digit);
        let [no, yes] = link(n, 0);
        n.end_move(prose!("Otherwise " a " is not " no ". Then " b " is " yes "."));
        n.edge(EdgeKind::Weak, spots[1], spots[2]);
        let [no, yes] = link(n, 2);
        n.strike_along(spots[3]);
        n.end_move(prose!(c " shares " {self.bridge} " with " b ", so it is not " no ". Then " d " is " yes ", which removes " {n.removals()} " too."));
        n.recap();
        n.light(path, digit, Role::Pattern);

        let (ends, x) = ([path[0], path[3]].map(|cell| n.holder(cell)), n.digit(digit));
        Wording {
            look: prose!("In " first_house ", " {n.a(digit)} " fits only in " a " and " b ". In " second_house
                ", only in " c " and " d "."),
            why: prose!(b " and " c " share " {self.bridge} ", so they cannot both be " x "."),
            so: prose!(a " or " d " is " x ". " {n.seen_from(&ends)}),
            notation: format!("({x}){} = {} - {} = {}", path[0], path[1], path[2], path[3]),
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
        let Self { entry, exit, pair: Conjugates { house, digit, cells: [near, far] }, .. } = *self;
        let places = n.board.places_in(self.block, digit);
        let on_entry = places & n.board.geometry().cells_in(entry);
        let (ends, x) = ([far, near].map(|cell| n.letter(cell)), n.digit(digit));
        let on_exit = places - on_entry;
        let [c, d] = [on_entry, on_exit].map(|cells| n.group(cells));
        let (line, block) = (n.house(house), n.house(self.block));
        n.focus(digit);
        n.end_backdrop();

        let [a, b] = &ends;
        tell_direct_case(n, far, digit);
        n.edge(EdgeKind::Strong, Spot::new(far, digit), Spot::new(near, digit));
        n.edge(EdgeKind::Weak, Spot::new(near, digit), Spot::new(on_entry, digit));
        n.light(far, digit, Role::Denied);
        n.light(places, digit, Role::Pattern);
        let (yes, no) = (n.mark(near, digit, Role::Follows), n.mark(on_entry, digit, Role::Denied));
        n.end_move(prose!("Otherwise " b " is " yes ". It shares " entry " with " c ", so " c " has no " no "."));
        let yes = n.mark(on_exit, digit, Role::Follows);
        n.strike_along(Spot::new(on_exit, digit));
        let any = (on_exit.len() > 1).then_some("one of the cells of ");
        let along = n.crossing(exit);
        n.end_move(prose!("Then " block " has its " yes " in " any d ", in " along "." {n.removal_in_case()}));
        n.recap();
        n.light(places | [near, far].into(), digit, Role::Pattern);

        let holders = [n.holder(far), Holder { name: d.into_prose(), cells: on_exit }];
        Wording {
            look: prose!("In " line ", " {n.a(digit)} " fits only in " a " and " b ". In " block ", only in the cells marked "
                c " and " d "."),
            why: prose!("If " a " is not " x ", " b " is, which rules out " c " and leaves " d ", in " exit "."),
            so: prose!(a " or " d " has the " x ". " {n.seen_from(&holders)}),
            notation: format!("({x}){far} = {near} - ER b{}", self.block.number() + 1),
        }
    }
}
