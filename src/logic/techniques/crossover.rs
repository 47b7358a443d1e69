//! Patterns whose cells are seen through different houses, which only other rules allow.

use super::prelude::*;

/// A cell sees every place that a digit has left in a house, but not all through one house.
pub fn crossover(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    for house in rules.houses() {
        for digit in board.missing(house) & sink.changes.digits {
            let places = board.places_in(house, digit);
            let victims = board.seeing(places, digit);
            if places.len() > 1 && !victims.is_subset(rules.housemates(places)) {
                let (conclusion, premise) =
                    (Conclusion::remove(digit, victims), Premise::House(house, digit));
                sink.offer(conclusion, [premise], Crossover { house, digit })?;
            }
        }
    }
    GO_ON
}

struct Crossover {
    house: House,
    digit: Digit,
}

impl Argument for Crossover {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (places, d) = (n.board.places_in(self.house, self.digit), n.digit(self.digit));
        n.focus(Focus::Solo(self.digit));
        let letters = n.letters(places, "or");
        n.light(places, self.digit, Role::Pattern);
        n.end_backdrop();
        for cell in places {
            let claim = prose!({n.letter(cell)} " is " {n.mark(cell, self.digit, Role::Assumed)});
            let effect = ruled_out_by(n, " That", &[Spot::new(cell, self.digit)]);
            n.end_aside(prose!("Suppose " claim "." effect));
        }
        Wording {
            look: prose!("In " {n.house(self.house)} ", " {n.a(self.digit)} " fits only in " letters "."),
            why: prose!("One of them will be the " d "."),
            so: prose!("So " {seen_by_all(n, places)}),
            notation: format!("Crossover: {d} in {}", self.house),
        }
    }
}

/// Two or three cells that all see each other, and have as many digits between them.
pub fn scattered_subset(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules, small) = (scan.board, scan.board.rules(), scan.with_at_most(3));
    let mut offer = |cells: CellSet| {
        let digits = board.marks_of(cells);
        if digits.len() != cells.len() {
            return GO_ON;
        }
        let seeing = |digit| board.among(board.seeing(board.places(digit) & cells, digit), digit);
        let victims = digits.iter().flat_map(seeing).collect_vec();
        if victims.iter().all(|mark| rules.housemates(cells).contains(mark.cell)) {
            return GO_ON;
        }
        let premises = cells.iter().map(Premise::Cell);
        sink.offer(Conclusion::eliminate(victims), premises, Scattered(cells))
    };
    for a in small {
        let is_alike =
            |&other: &Cell| other > a && (board.marks(a) | board.marks(other)).len() <= 3;
        let partners = (small & rules.peers(a)).iter().filter(is_alike).collect_vec();
        partners.iter().try_for_each(|&b| offer([a, b].into()))?;
        for (&b, &c) in partners.iter().tuple_combinations() {
            if rules.peers(b).contains(c) {
                offer([a, b, c].into())?;
            }
        }
    }
    GO_ON
}

struct Scattered(CellSet);

impl Argument for Scattered {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (cells, digits) = (self.0, n.board.marks_of(self.0));
        let letters = n.letters(cells, "and");
        n.light(cells, digits, Role::Pattern);
        n.end_backdrop();
        for (a, b) in cells.iter().tuple_combinations() {
            let text = prose!({n.letter(a)} " and " {n.letter(b)} " share " {n.joining([a, b])} ", so they differ.");
            n.end_case(text);
        }
        for digit in removed_digits(n) {
            let spot = Spot::new(n.board.places(digit) & cells, digit);
            let claim = prose!({n.letters(spot.cells, "or")} " is " {n.mark(spot.cells, digit, Role::Follows)});
            let effect = ruled_out_by(n, " That", &[spot]);
            n.end_aside(prose!(claim "." effect));
        }
        if let Some(digit) = removed_digits(n).single() {
            n.light(cells, digit, Role::Follows);
        }
        let all = if cells.len() == 2 { "both" } else { "all three" };
        Wording {
            look: prose!(letters " see each other, and can only be " {Role::Pattern.tag(n.digits(digits, "or"))} "."),
            why: prose!("They need " {number(cells.len())} " different digits, so they use up " all "."),
            so: prose!("So " {seen_by_all(n, [cells])}),
            notation: format!("Scattered Subset: {}", notation::set(n, digits, cells)),
        }
    }
}
