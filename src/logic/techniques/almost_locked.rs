//! ALS-XZ and death blossom: almost locked sets that are forced to lose a digit.

use super::prelude::*;
use crate::grid::MAX_SIDE;
use crate::logic::als::Als;

/// For each digit of a set: the marks of it elsewhere that are peers of all its places in the set.
fn reach(board: &Board, als: &Als) -> [CellSet; MAX_SIDE] {
    let mut reach = [CellSet::EMPTY; MAX_SIDE];
    als.digits
        .iter()
        .for_each(|digit| reach[digit.index()] = board.seeing(als.places(board, digit), digit));
    reach
}

/// Two sets that cannot both hold a digit of `restricted`.
struct Xz {
    sets: [Als; 2],
    restricted: DigitSet,
}

pub fn xz(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, sets) = (scan.board, scan.almost_locked());
    let reaches = sets.iter().map(|als| reach(board, als)).collect_vec();
    for (index, (b, reach_b)) in sets.iter().zip(&reaches).enumerate() {
        scan.budget.spend(index)?;
        let reached_by_b = reach_b.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
        for (a, reach_a) in sets.iter().zip(&reaches).take(index) {
            let common = a.digits & b.digits;
            if common.is_empty() || common.single().is_some() || !reached_by_b.intersects(a.cells) {
                continue;
            }
            if !sink.wants(a.size() + b.size()) {
                break;
            }
            let exclusive =
                |digit: &Digit| b.places(board, *digit).is_subset(reach_a[digit.index()]);
            let restricted: DigitSet = common.iter().filter(exclusive).collect();
            let in_both =
                |digit: Digit| board.among(reach_a[digit.index()] & reach_b[digit.index()], digit);
            let conclusion = match restricted.len() {
                1 => Conclusion::eliminate((common - restricted).iter().flat_map(in_both)),
                // Each set then loses one of the two, and so holds all of its other digits.
                2 => {
                    let locked =
                        [(a, reach_a), (b, reach_b)].into_iter().flat_map(|(als, reach)| {
                            (als.digits - restricted)
                                .iter()
                                .flat_map(|digit| board.among(reach[digit.index()], digit))
                        });
                    Conclusion::eliminate(restricted.iter().flat_map(in_both).chain(locked))
                }
                _ => continue,
            };
            sink.offer(
                conclusion,
                a.premises().chain(b.premises()),
                Xz { sets: [*a, *b], restricted },
            )?;
        }
    }
    GO_ON
}

impl Argument for Xz {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let [a, b] = self.sets;
        let (first, second) = (a.describe(n, Role::Pattern), b.describe(n, Role::Partner));
        n.light(a.cells | b.cells, self.restricted, Role::Assumed);
        let x = Role::Assumed.tag(n.digits(self.restricted, "and"));
        let (why, so) = match self.restricted.single() {
            Some(digit) => {
                let house = n.shared(a.places(n.board, digit) | b.places(n.board, digit));
                let z = n.digits(n.removed_digits(), "and");
                (
                    prose!("All their " x "s are in " house ", so one group must go without " x ". That group then needs all its other digits, including " z "."),
                    n.seen_by(
                        &prose!("every " {n.digits(n.removed_digits(), "or")} " in both groups"),
                    ),
                )
            }
            None => (
                prose!("Only one group can have each of " x ", and neither can spare both. So they take one each, and need all their other digits."),
                prose!("Remove " {n.removals()} "."),
            ),
        };
        let part = |als: Als| format!("({}){}", n.run(als.digits), als.cells.iter().join(","));
        Wording {
            look: prose!("Two groups of cells each have just one digit more than they need: " first "; " second "."),
            why,
            so,
            notation: format!("ALS-XZ: A={}, B={}, X={}", part(a), part(b), n.run(self.restricted)),
        }
    }
}

/// Whichever mark the stem takes, that mark's petal loses it and so holds `digit`.
struct Blossom {
    stem: Cell,
    petals: Vec<(Digit, Als)>,
    digit: Digit,
}

pub fn death_blossom(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, sets) = (scan.board, scan.almost_locked());
    let reaches = sets.iter().map(|als| reach(board, als)).collect_vec();
    for stem in board.empty() {
        let marks = board.marks(stem);
        scan.budget.spend(sets.len() * marks.len())?;
        let attached = |mark: Digit| {
            (0..sets.len()).filter(|&set| reaches[set][mark.index()].contains(stem)).collect_vec()
        };
        let options = marks.iter().map(attached).collect_vec();
        for digit in board.geometry().digits() - marks {
            let reach = |&set: &usize| reaches[set][digit.index()];
            let covered = |sets: &Vec<usize>| {
                sets.iter().map(reach).fold(CellSet::EMPTY, |all, cells| all | cells)
            };
            for victim in
                options.iter().map(covered).fold(board.places(digit), |all, cells| all & cells)
            {
                let smallest = options
                    .iter()
                    .filter_map(|sets| sets.iter().find(|set| reach(set).contains(victim)));
                let chosen = smallest.collect_vec();
                let victims =
                    chosen.iter().fold(board.places(digit), |cells, set| cells & reach(set));
                let petals = marks.iter().zip(chosen.iter().map(|&&set| sets[set])).collect_vec();
                let premises = petals
                    .iter()
                    .flat_map(|petal| petal.1.premises())
                    .chain([Premise::Cell(stem)])
                    .collect_vec();
                sink.offer(
                    Conclusion::remove(digit, victims),
                    premises,
                    Blossom { stem, petals, digit },
                )?;
            }
        }
    }
    GO_ON
}

impl Argument for Blossom {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let (z, marks) = (n.digit(self.digit), n.board.marks(self.stem));
        let mut holders = CellSet::EMPTY;
        for &(mark, petal) in &self.petals {
            let (stem, group) =
                (n.cells(self.stem, mark, Role::Assumed, ""), petal.describe(n, Role::Partner));
            n.light(petal.cells, mark, Role::Denied);
            let places = petal.places(n.board, self.digit);
            let (x, holder) = (n.digit(mark), n.cells(places, self.digit, Role::Follows, "or"));
            let result = match petal.size() {
                1 => prose!(group " loses " x ", so"),
                _ => {
                    prose!("the group " group " loses " x ". It was " {petal.shape()} ", so it now needs all the rest:")
                }
            };
            n.end_move(prose!("If " stem " is " x ", " result " " holder " is " z "."));
            holders |= places;
        }
        self.petals.iter().for_each(|(_, petal)| n.light(petal.cells, petal.digits, Role::Partner));
        let stem = n.cells(self.stem, marks, Role::Pattern, "");
        let holders = n.cells(holders, self.digit, Role::Follows, "or");
        let petal = |&(mark, als): &(Digit, Als)| {
            format!("({}={z}){}", n.digit(mark), als.cells.iter().join(","))
        };
        Wording {
            look: prose!(stem " is " {n.digits(marks, "or")} ". Each of these is also in a nearby group of cells that has just one digit to spare."),
            why: prose!("Whichever it is, that group loses its spare digit, and must use its " z ". So " holders " is " z "."),
            so: n.seen_by("them all"),
            notation: format!(
                "Death Blossom: {} -> {}",
                self.stem,
                self.petals.iter().map(petal).join(", ")
            ),
        }
    }
}
