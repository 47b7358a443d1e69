//! A digit that a cage must hold: because all its combinations have it, or because a house says so.

use super::arithmetic::{MOST_LISTED, dwell_on, listed, losses, notation, roles, start_from};
use super::{changed, hidden_cages, offer, orders};
use crate::logic::techniques::prelude::*;

pub fn cage_pointing(scan: &Scan, sink: &mut Sink) -> Flow {
    changed(scan.cages(), sink).try_for_each(|cage| point(scan, sink, cage))
}

/// Offers the digits that are in every combination. Those with the same places go together.
pub fn point(scan: &Scan, sink: &mut Sink, equation: &Arc<Equation>) -> Flow {
    let (board, options) = (scan.board, equation.options(scan.board));
    let fitting = equation.combinations(&options).collect_vec();
    let mut held = fitting.iter().copied().reduce(|all, it| all & it).unwrap_or_default();
    let seeing = |digit| board.rules().common_peers(equation.places(&options, digit));
    while let Some(first) = held.first() {
        let digits: DigitSet = held.iter().filter(|&it| seeing(it) == seeing(first)).collect();
        held -= digits;
        let conclusion = Conclusion::eliminate(board.among(seeing(first), digits));
        let cases = fitting.len().min(MOST_LISTED + 1);
        offer(sink, conclusion, [], cases, Pointing(equation.clone()))?;
    }
    GO_ON
}

struct Pointing(Arc<Equation>);

impl Argument for Pointing {
    fn equations(&self) -> Vec<&Equation> {
        vec![&self.0]
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let (equation, digits) = (&self.0, removed_digits(n));
        let (look, role, fitting) =
            (start_from(n, equation), roles(equation)[0], equation.fitting(n.board));
        let places: CellSet = n.board.among(equation.left, digits).map(|mark| mark.cell).collect();
        n.shade(equation.left, role);
        n.light(places, digits, role);
        let held = role.tag(n.each(digits, "and"));
        let why = match fitting[..] {
            [only] if only == digits => {
                prose!("Only " {role.tag(listed(n, &fitting, "or"))} " fits their marks.")
            }
            _ if fitting.len() <= MOST_LISTED => {
                prose!("Only " {listed(n, &fitting, "or")} " fits their marks, so they hold " held ".")
            }
            _ => prose!("Every combination that fits these cells has " held "."),
        };
        let fit = if digits.len() == 1 { " fits" } else { " fit" };
        let places_left =
            prose!(" The " {n.digits(digits, "and")} fit " only in " {list(places, "and")} ".");
        let why = prose!(why {(places != equation.left).then_some(places_left)});
        dwell_on(n, equation, &why);
        let losing = losing_houses(n, places);
        let so = if victims(n).is_subset(n.rules().cells_of(losing.iter().copied())) {
            let houses = n.houses(&losing);
            rest_of(n, houses, digits)
        } else {
            prose!("So " {seen_by_all(n, [places])})
        };
        Wording { look, why, so, notation: notation(equation) }
    }
}

pub fn cage_claiming(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, rules) = (scan.board, scan.board.rules());
    for equation in scan.cages().iter().chain(hidden_cages(scan)) {
        let options = equation.options(board);
        let houses = equation.left.iter().flat_map(|cell| rules.houses_of(cell));
        for house in houses.duplicates() {
            if !(rules.cells_in(house) | equation.touched).intersects(sink.changes.cells) {
                continue;
            }
            let is_confined =
                |&digit: &Digit| board.places_in(house, digit).is_subset(equation.left);
            let confined: DigitSet = board.missing(house).iter().filter(is_confined).collect();
            let each = confined.iter().map(DigitSet::from);
            for digits in each.chain(Some(confined).filter(|all| all.len() > 1)) {
                let argument = Claiming { equation: equation.clone(), house, digits };
                let (all, left) = (equation.combinations(&options).count(), argument.left(board));
                if left.len() < all {
                    let kept = Equation::narrowed_to(&options, left.iter().copied());
                    let premises = digits.iter().map(|digit| Premise::House(house, digit));
                    let conclusion = Conclusion::eliminate(equation.beyond(board, &kept));
                    offer(sink, conclusion, premises, left.len().min(MOST_LISTED + 1), argument)?;
                }
            }
        }
    }
    GO_ON
}

struct Claiming {
    equation: Arc<Equation>,
    house: House,
    digits: DigitSet,
}

impl Claiming {
    fn left(&self, board: &Board) -> Vec<DigitSet> {
        self.equation.fitting(board).into_iter().filter(|&it| self.digits.is_subset(it)).collect()
    }
}

impl Argument for Claiming {
    fn equations(&self) -> Vec<&Equation> {
        vec![&self.equation]
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let (equation, role, left) = (&self.equation, roles(&self.equation)[0], self.left(n.board));
        let look = start_from(n, equation);
        let house = n.house(self.house);
        n.shade(equation.left, role);
        n.light(equation.left & n.rules().cells_in(self.house), self.digits, role);
        let digits = role.tag(n.digits(self.digits, "and"));
        let ways = match left.len() {
            0 => prose!("no combination is left"),
            1..=MOST_LISTED => prose!("they are " {listed(n, &left, "or")}),
            _ => {
                prose!("their combination has " {if self.digits.len() == 1 { "it" } else { "those" }})
            }
        };
        let why = prose!(house " can have its " digits " only in these cells, so " ways ".");
        dwell_on(n, equation, &why);
        let (why, locked) = (prose!(why {orders::tell(n, equation, &left)}), n.run(self.digits));
        let notation = format!("{}, {locked} locked in {}", notation(equation), self.house);
        Wording { look, why, so: prose!("So " {losses(n, equation)} "."), notation }
    }
}
