//! ALS-XZ and death blossom: almost locked sets that are forced to lose a digit.

use super::prelude::*;
use crate::grid::MAX_SIDE;
use crate::logic::als::{self, Als};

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

impl Xz {
    /// One restricted digit: whichever set goes without it has all its other digits.
    fn tell_cases(&self, n: &mut Narrator, digit: Digit) -> (Prose, Prose) {
        let (board, [a, b], wanted) = (n.board, self.sets, n.removed_digits());
        let [first, second] = self.sets.map(|als| n.group(als.cells));
        let house = n.shared(a.places(board, digit) | b.places(board, digit));
        let goes_without = |n: &mut Narrator, als: Als| {
            wanted.iter().for_each(|wanted| n.strike_along(als.spot(board, wanted)));
            (n.mark(als.cells, digit, Role::Denied), als.without(n, digit, wanted))
        };
        let (x, result) = goes_without(n, a);
        n.end_case(prose!("If " first " has no " x ", " result "." {a.removal(n, wanted)}));
        let (x, result) = goes_without(n, b);
        n.edge(EdgeKind::Weak, a.spot(board, digit), b.spot(board, digit));
        let supposed = n.mark(a.cells, digit, Role::Assumed);
        n.end_case(prose!("If " first " has " house "'s " supposed ", " second " has no " x ", and " result "." {b.removal(n, wanted)}));
        n.recap();
        n.light(a.cells | b.cells, digit, Role::Pattern);
        let ends = self.sets.map(|als| als.holder(n, wanted));
        let (x, z) =
            (Role::Pattern.tag(n.digit(digit)), Role::Follows.tag(n.digits(wanted, "and")));
        (
            prose!("All their " x "s are in " house ", so one has none and needs all its others."),
            prose!(first " or " second " has " z ". " {n.seen_from(&ends)}),
        )
    }

    /// Two restricted digits: the sets take one each, and so hold all their other digits.
    fn tell_shared(&self, n: &mut Narrator) -> (Prose, Prose) {
        let (board, [a, b]) = (n.board, self.sets);
        for digit in self.restricted {
            let (from, to) = (a.spot(board, digit), b.spot(board, digit));
            n.edge(EdgeKind::Weak, from, to);
            n.strike_from(Spot::new(from.cells | to.cells, digit));
            let (x, house) =
                (n.mark(a.cells | b.cells, digit, Role::Pattern), n.shared(from.cells | to.cells));
            n.end_move(prose!("All their " x "s are in " house ", so only one group can have it."));
        }
        n.recap();
        for als in self.sets {
            n.light(als.cells, als.digits - self.restricted, Role::Follows);
            (als.digits - self.restricted)
                .iter()
                .for_each(|digit| n.strike_from(als.spot(board, digit)));
        }
        let both = Role::Pattern.tag(n.digits(self.restricted, "and"));
        (
            prose!("Only one group can have each of " both "."),
            prose!("Neither can spare both, so they take one each, and need " {Role::Follows.tag("all their other digits")}
                ". Remove " {n.removals()} "."),
        )
    }
}

impl Argument for Xz {
    fn is_tangled(&self) -> bool {
        als::overlap(self.sets.iter().map(|als| als.cells))
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let [a, b] = self.sets;
        let look = prose!({a.describe(n)} ". " {b.describe(n)} ". So each is an almost locked set (ALS), with one digit to spare.");
        let (why, so) = match self.restricted.single() {
            Some(digit) => self.tell_cases(n, digit),
            None => self.tell_shared(n),
        };
        let part = |als: Als| format!("({}){}", n.run(als.digits), als.cells.iter().join(","));
        let notation =
            format!("ALS-XZ: A={}, B={}, X={}", part(a), part(b), n.run(self.restricted));
        Wording { look, why, so, notation }
    }
}

/// Whichever mark the stem takes, that mark's petal loses it and so holds all its other digits.
struct Blossom {
    stem: Cell,
    petals: Vec<(Digit, Als)>,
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
                // The same petals may have further digits in common.
                let victims = (board.geometry().digits() - marks).iter().flat_map(|digit| {
                    let reached = chosen.iter().map(|&&set| reaches[set][digit.index()]);
                    board.among(reached.fold(board.places(digit), |all, cells| all & cells), digit)
                });
                let petals = marks.iter().zip(chosen.iter().map(|&&set| sets[set])).collect_vec();
                let premises = petals
                    .iter()
                    .flat_map(|petal| petal.1.premises())
                    .chain([Premise::Cell(stem)])
                    .collect_vec();
                sink.offer(Conclusion::eliminate(victims), premises, Blossom { stem, petals })?;
            }
        }
    }
    GO_ON
}

impl Argument for Blossom {
    fn is_tangled(&self) -> bool {
        als::overlap(self.petals.iter().map(|(_, petal)| petal.cells))
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let (board, stem, wanted) = (n.board, n.letter(self.stem), n.removed_digits());
        for &(mark, petal) in &self.petals {
            let (name, lost) = (n.group(petal.cells), petal.spot(board, mark));
            n.bring_forward(petal.cells);
            n.edge(EdgeKind::Weak, Spot::new(self.stem, mark), lost);
            wanted.iter().for_each(|digit| n.strike_along(petal.spot(board, digit)));
            let house = board.geometry().houses_holding(lost.cells.with(self.stem)).next();
            let house = house.map(|house| prose!(" in " {n.crossing(house)}));
            let text = prose!("If " stem " is " {n.mark(self.stem, mark, Role::Assumed)} ", then " name " loses its "
                {n.mark(lost.cells, mark, Role::Denied)} house ", and " {petal.without(n, mark, wanted)} "." {petal.removal(n, wanted)});
            n.end_case(text);
        }
        n.recap();
        let petals = self
            .petals
            .iter()
            .map(|&(_, petal)| petal)
            .unique_by(|petal| petal.cells)
            .collect_vec();
        let ends = petals.iter().map(|petal| petal.holder(n, wanted)).collect_vec();
        let groups = petals.iter().map(|petal| n.group(petal.cells)).collect_vec();
        let (z, run) = (Role::Follows.tag(n.digits(wanted, "and")), n.run(wanted));
        let petal = |&(mark, als): &(Digit, Als)| {
            format!("({}={run}){}", n.digit(mark), als.cells.iter().join(","))
        };
        Wording {
            look: prose!(stem " is " {n.digits(board.marks(self.stem), "or")} ". " {als::rule(prose!("Each of " {list(&groups, "and")}))}),
            why: prose!("Whichever " stem " is, a group loses that digit, and needs all its others."),
            so: prose!({list(&groups, "or")} " has " z ". " {n.seen_from(&ends)}),
            notation: format!(
                "Death Blossom: {} -> {}",
                self.stem,
                self.petals.iter().map(petal).join(", ")
            ),
        }
    }
}
