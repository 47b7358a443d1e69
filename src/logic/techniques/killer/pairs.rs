//! Killer pair: two cages or cells of a house each hold one of the same two digits.

use super::blocking::Unit;
use super::offer;
use crate::logic::techniques::prelude::*;

/// A unit with, for each of its combinations or marks, the digits that it has inside the house.
type Member = (Unit, Vec<DigitSet>);

pub fn killer_pair(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    for house in rules.houses() {
        let members = members(scan, house);
        for (a, b) in board.missing(house).iter().tuple_combinations() {
            let digits = DigitSet::from([a, b]);
            let needs_one = |member: &&Member| member.1.iter().all(|&it| !(it & digits).is_empty());
            for (first, second) in members.iter().filter(needs_one).tuple_combinations() {
                let units = [first.0.clone(), second.0.clone()];
                let [own, other] = units.each_ref().map(Unit::cells);
                if own.intersects(other) || units.iter().all(|unit| unit.equation().is_none()) {
                    continue;
                }
                let victims = board.among(rules.cells_in(house) - own - other, digits);
                let premises = (own | other).iter().map(Premise::Cell);
                let argument = KillerPair { house, digits, units };
                offer(sink, Conclusion::eliminate(victims), premises, 2, argument)?;
            }
        }
    }
    GO_ON
}

fn members(scan: &Scan, house: House) -> Vec<Member> {
    let (board, inside) = (scan.board, scan.board.empty_in(house));
    let cages = scan.cages().iter().filter(|cage| (cage.left & inside).len() > 1).map(|cage| {
        let elsewhere = board.marks_of(cage.left - inside);
        (Unit::Cage(cage.clone()), cage.fitting(board).iter().map(|&it| it - elsewhere).collect())
    });
    let cell = |cell| (Unit::Cell(cell), board.marks(cell).iter().map_into().collect());
    cages.chain((scan.bivalue() & inside).iter().map(cell)).collect()
}

struct KillerPair {
    house: House,
    digits: DigitSet,
    units: [Unit; 2],
}

impl Argument for KillerPair {
    fn equations(&self) -> Vec<&Equation> {
        self.units.iter().filter_map(Unit::equation).collect()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let (house, roles) = (n.house(self.house), [Role::Pattern, Role::Group(Colour::nth(0))]);
        n.end_backdrop();
        let either_digit = n.each(self.digits, "or");
        let draw = |n: &mut Narrator, unit: &Unit, role| {
            n.light(unit.cells() & n.rules().cells_in(self.house), self.digits, role);
            unit.name(n, role)
        };
        for (unit, role) in self.units.iter().zip(roles).filter(|it| it.0.equation().is_some()) {
            let name = draw(n, unit, role);
            let rest =
                (unit.equation().is_some_and(|it| it.touched != it.left)).then_some("the rest of ");
            n.end_case(prose!(rest name " is " {unit.choices(n)} ". So it puts " either_digit " in " house "."));
        }
        let names =
            self.units.iter().zip(roles).map(|(unit, role)| draw(n, unit, role)).collect_vec();
        Wording {
            look: prose!("In " house ", " {list(names, "and")} " each hold " either_digit "."),
            why: prose!("Between them they use up both digits."),
            so: rest_of(n, &house, self.digits),
            notation: format!("Killer Pair: ({}) in {}", n.run(self.digits), self.house),
        }
    }
}
