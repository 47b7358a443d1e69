//! ALS-XZ and death blossom: almost locked sets that are forced to lose a digit.

use std::ops::{BitAnd, BitOr};

use super::prelude::*;

/// For each digit of a set: the marks of it elsewhere that are peers of all its places in the set.
fn reach(board: &Board, als: &Als) -> [CellSet; MAX_SIDE] {
    let mut reach = [CellSet::EMPTY; MAX_SIDE];
    als.digits.iter().for_each(|digit| reach[digit.index()] = als.seeing(board, digit));
    reach
}

/// Two sets that cannot both hold a digit of `restricted`.
struct Xz {
    sets: [Als; 2],
    restricted: DigitSet,
}

/// The pairs of sets that have a restricted digit, and a second one or else a mark that both
/// reach. The later set of each pair comes first.
fn promising(board: &Board, sets: &[Als], reaches: &[[CellSet; MAX_SIDE]]) -> Vec<[usize; 2]> {
    /// Some of a batch of sets, a bit each.
    type Sets = u128;
    let mut pairs = Vec::new();
    for first in (0..sets.len()).step_by(Sets::BITS as usize) {
        // For each set, its partners in the batch: by a restricted digit, by any digit, and by both.
        let mut partners: Vec<[Sets; 3]> = vec![[0; 3]; sets.len() - first];
        for digit in board.shape().digits() {
            let mut reaching: [Sets; Cell::COUNT] = [0; Cell::COUNT];
            let holders = (first..sets.len()).filter(|&set| sets[set].digits.contains(digit));
            for set in holders.filter(|&set| !reaches[set][digit.index()].is_empty()) {
                let (reach, own) = (reaches[set][digit.index()], sets[set].places(board, digit));
                let restricted = own.iter().fold(Sets::MAX, |all, c| all & reaching[c.index()]);
                let related = reach.iter().fold(restricted, |any, c| any | reaching[c.index()]);
                let [by_restricted, by_any, by_both] = &mut partners[set - first];
                *by_both |= restricted & *by_any | related & *by_restricted;
                (*by_restricted, *by_any) = (*by_restricted | restricted, *by_any | related);
                if let Some(bit) = Sets::checked_shl(1, (set - first) as u32) {
                    reach.iter().for_each(|cell| reaching[cell.index()] |= bit);
                }
            }
        }
        for (set, [.., by_both]) in (first..).zip(partners) {
            pairs.extend(bits(by_both).map(|bit| [set, first + bit]));
        }
    }
    pairs.sort_unstable();
    pairs
}

pub fn xz(scan: &Scan, sink: &mut Sink) -> Flow {
    let (board, sets) = (scan.board, scan.almost_locked());
    scan.budget.spend(10 * sets.len() + sets.len().pow(2) / 64)?;
    let reaches = sets.iter().map(|als| reach(board, als)).collect_vec();
    for pair in promising(board, sets, &reaches) {
        let [(b, reach_b), (a, reach_a)] = pair.map(|set| (&sets[set], &reaches[set]));
        if !sink.wants(a.size() + b.size()) {
            continue;
        }
        scan.budget.spend(5)?;
        let common = a.digits & b.digits;
        let exclusive = |digit: &Digit| b.places(board, *digit).is_subset(reach_a[digit.index()]);
        let restricted: DigitSet = common.iter().filter(exclusive).collect();
        let in_both =
            |digit: Digit| board.among(reach_a[digit.index()] & reach_b[digit.index()], digit);
        let conclusion = match restricted.len() {
            1 => Conclusion::eliminate((common - restricted).iter().flat_map(in_both)),
            // Each set then loses one of the two, and so holds all of its other digits.
            2 => {
                let locked = [(a, reach_a), (b, reach_b)].into_iter().flat_map(|(als, reach)| {
                    let kept = als.digits - restricted;
                    kept.iter().flat_map(|digit| board.among(reach[digit.index()], digit))
                });
                Conclusion::eliminate(restricted.iter().flat_map(in_both).chain(locked))
            }
            _ => continue,
        };
        let argument = Xz { sets: [*a, *b], restricted };
        sink.offer(conclusion, a.premises().chain(b.premises()), argument)?;
    }
    GO_ON
}

/// Tells what a set holds once it has lost a digit, and then what that removes.
fn tell_locked(n: &mut Narrator, als: Als, lost: Digit) {
    let (group, wanted) = (n.group(als.cells), removed_digits(n));
    n.shade(als.cells, group.role);
    let text = als.without(n, &group.into_prose(), lost, wanted);
    n.end_move(text);
    n.light(als.cells, wanted, Role::Follows);
    let spots = wanted.iter().map(|digit| als.spot(n.board, digit)).collect_vec();
    let subject = prose!("The " {Role::Follows.tag(n.digits(wanted, "and"))} " of " group);
    let text = ruled_out_by(n, subject, &spots);
    n.end_move(text);
}

/// Tells the case in which `cause` is true, and takes its digit from a set.
fn tell_pushed(n: &mut Narrator, claim: Prose, cause: Spot, als: Als) {
    let (name, lost) = (n.group(als.cells), als.spot(n.board, cause.digit));
    n.edge(EdgeKind::Weak, cause, lost);
    let through = n.joining(cause.cells | lost.cells).map(|house| prose!(", through " house));
    let text = prose!("If " claim ", then " name " loses its " {n.mark(lost.cells, lost.digit, Role::Denied)} through ".");
    n.suppose(&claim, text, |n| tell_locked(n, als, lost.digit));
}

/// One of the sets holds the digits that are removed.
fn one_set_of(n: &mut Narrator, sets: &[Als]) -> Prose {
    let wanted = removed_digits(n);
    sets.iter().for_each(|als| n.light(als.cells, wanted, Role::Follows));
    let names = sets.iter().map(|als| n.group(als.cells)).collect_vec();
    prose!("So " {list(names, "or")} " has the " {Role::Follows.tag(n.digits(wanted, "and"))} ", and "
        {seen_by_all(n, sets.iter().map(|als| als.cells))})
}

impl Xz {
    /// One restricted digit: whichever set goes without it has all its other digits.
    fn tell_cases(&self, n: &mut Narrator, digit: Digit) -> (Prose, Prose) {
        let ([a, b], first) = (self.sets, n.group(self.sets[0].cells));
        let [from, to] = self.sets.map(|als| als.spot(n.board, digit));
        let claim = prose!(first " has no " {n.mark(a.cells, digit, Role::AssumedFalse)});
        n.suppose(&claim, prose!("Suppose " claim "."), |n| {
            tell_locked(n, a, digit);
        });
        let claim = prose!(first " has the " {n.mark(a.cells, digit, Role::Assumed)});
        tell_pushed(n, claim, from, b);

        n.edge(EdgeKind::Weak, from, to);
        let x = n.mark(a.cells | b.cells, digit, Role::Pattern);
        let why =
            prose!("Their " x "s see each other, so one group has none, and needs all its others.");
        (why, one_set_of(n, &self.sets))
    }

    /// Two restricted digits: the sets take one each, and so hold all their other digits.
    fn tell_shared(&self, n: &mut Narrator) -> (Prose, Prose) {
        let (board, [a, b]) = (n.board, self.sets);
        let (cells, both) =
            (a.cells | b.cells, Role::Pattern.tag(n.digits(self.restricted, "and")));

        for digit in self.restricted {
            n.edge(EdgeKind::Weak, a.spot(board, digit), b.spot(board, digit));
            let house = n.joining(board.places(digit) & cells);
            let house = house.map_or("see each other".into(), |house| prose!("are in " house));
            let text = prose!("All their " {n.mark(cells, digit, Role::Pattern)} "s " house ", so only one group can have it.");
            n.end_case(text);
        }
        n.light(cells, self.restricted, Role::Pattern);
        n.end_case(
            prose!("Each group can spare only one digit, so they take one each of " both "."),
        );
        let [first, second] = self.sets.map(|als| n.group(als.cells));
        let between = (prose!(first " and " second " between them"), cells, self.restricted);
        let own = |name: Label, als: Als| (prose!(name), als.cells, als.digits - self.restricted);
        for (name, holders, digits) in [between, own(first, a), own(second, b)] {
            let spot = |digit| Spot::new(board.places(digit) & holders, digit);
            let is_seen = |&Candidate { cell, digit }: &Candidate| {
                digits.contains(digit) && board.seeing(spot(digit).cells, digit).contains(cell)
            };
            if n.removed().iter().any(is_seen) {
                n.light(holders, digits, Role::Follows);
                let result = ruled_out_by(n, " That", &digits.iter().map(spot).collect_vec());
                n.end_aside(prose!("So " name " must hold " {Role::Follows.tag(n.digits(digits, "and"))} "." result));
            }
        }
        n.light(cells, self.restricted, Role::Pattern);
        for als in self.sets {
            n.light(als.cells, als.digits - self.restricted, Role::Follows);
        }
        let so = prose!("So each needs " {Role::Follows.tag("all its other digits")} ". Remove " {removals(n)} ".");
        (prose!("They compete for both " both ", and must take one each."), so)
    }
}

impl Argument for Xz {
    fn is_tangled(&self) -> bool {
        overlap(self.sets.iter().map(|als| als.cells))
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let [a, b] = self.sets;
        let look = prose!({n.group(a.cells)} " " {a.tally(n)} ". " {n.group(b.cells)} " " {b.tally(n)} "."
            {off_grid(" So each is an almost locked set (ALS), with one digit to spare.")});
        let (why, so) = match self.restricted.single() {
            Some(digit) => self.tell_cases(n, digit),
            None => self.tell_shared(n),
        };
        let [a, b] = self.sets.map(|als| notation::set(n, als.digits, als.cells));
        let notation = format!("ALS-XZ: A={a}, B={b}, X={}", n.run(self.restricted));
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
        for digit in board.shape().digits() - marks {
            let reach = |&set: &usize| reaches[set][digit.index()];
            let covered =
                |sets: &Vec<usize>| sets.iter().map(reach).fold(CellSet::EMPTY, BitOr::bitor);
            for victim in options.iter().map(covered).fold(board.places(digit), BitAnd::bitand) {
                let smallest =
                    |sets: &Vec<_>| sets.iter().copied().find(|set| reach(set).contains(victim));
                let chosen = options.iter().filter_map(smallest).collect_vec();
                // The same petals may have further digits in common.
                let victims = (board.shape().digits() - marks).iter().flat_map(|digit| {
                    let reached = chosen.iter().map(|&set| reaches[set][digit.index()]);
                    board.among(reached.fold(board.places(digit), BitAnd::bitand), digit)
                });
                let petals = marks.iter().zip(chosen.iter().map(|&set| sets[set])).collect_vec();
                let cells = chosen.iter().flat_map(|&set| sets[set].cells).chain([stem]);
                let (conclusion, blossom) =
                    (Conclusion::eliminate(victims), Blossom { stem, petals });
                sink.offer(conclusion, cells.map(Premise::Cell), blossom)?;
            }
        }
    }
    GO_ON
}

impl Argument for Blossom {
    fn is_tangled(&self) -> bool {
        overlap(self.petals.iter().map(|(_, petal)| petal.cells))
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let stem = n.letter(self.stem);
        for (_, petal) in &self.petals {
            n.label(petal.cells, Role::Group(Colour::Blue));
        }
        for &(mark, petal) in &self.petals {
            let claim = prose!(stem " is " {n.mark(self.stem, mark, Role::Assumed)});
            tell_pushed(n, claim, Spot::new(self.stem, mark), petal);
        }
        n.light(self.stem, n.board.marks(self.stem), Role::Pattern);
        let petals = self.petals.iter().map(|&(_, petal)| petal).unique_by(|petal| petal.cells);
        let so = one_set_of(n, &petals.collect_vec());
        let petal = |&(mark, als): &(Digit, Als)| {
            let ends = [mark].into_iter().chain(removed_digits(n).first());
            notation::chain(n, ends.map(|digit| Spot::new(als.cells, digit)))
        };
        let petals = self.petals.iter().map(petal).join(", ");
        Wording {
            look: prose!(stem " is " {Role::Pattern.tag(n.digits(n.board.marks(self.stem), "or"))} "."),
            why: prose!("Whichever it is, one group loses that digit, and needs all its others."),
            so,
            notation: format!("Death Blossom: {} -> {petals}", self.stem),
        }
    }
}
