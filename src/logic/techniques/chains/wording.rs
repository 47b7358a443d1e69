//! A chain's whole argument: what is supposed, the links, and what follows from the two ends.

use super::graph::Strength;
use super::telling::{Denial, Named};
use super::{Chain, Family};
use crate::logic::als;
use crate::logic::techniques::prelude::*;

/// Where one link of a loop meets the next: the end of the one, and the start of the other.
type Joint<'a> = [&'a Named; 2];

impl Chain {
    fn look(&self, n: &Narrator, named: &[[Named; 2]]) -> Prose {
        let shape = if self.is_loop { "A loop" } else { "A chain" };
        match self.family {
            Family::X => {
                prose!(shape " in which each solid arrow lies in a " ANY_HOUSE " with just two places for " {n.a(self.links[0].from.digit)} ".")
            }
            Family::Xy => {
                prose!(shape " of " {counted(self.links.len(), "cell")} " that have two marks each.")
            }
            Family::Plain => {
                let in_cell =
                    self.links.iter().any(|link| matches!(link.reason, Strength::Cell(_)));
                prose!(shape " of either-ors: " {in_cell.then_some("cells with two marks, ")} "digits with two places.")
            }
            Family::Grouped => {
                prose!(shape " of either-ors, in which a group of cells counts as one place.")
            }
            Family::AlsWing | Family::AlsOnly => als::rule(prose!("Each group")),
            Family::WithAls => self.sets_among(named),
        }
    }

    /// Says which groups are almost locked sets. The moves explain the others.
    fn sets_among(&self, named: &[[Named; 2]]) -> Prose {
        let links = self.links.iter().zip(named).filter(|(link, _)| link.set().is_some());
        let groups = links.flat_map(|(_, ends)| ends).filter(|end| end.owner.len() > 1);
        let sets = groups.unique_by(|end| end.owner).map(|end| &end.name).collect_vec();
        let subject = if sets.len() == 1 { "Group " } else { "Each of " };
        als::rule(prose!(subject {list(sets, "and")}))
    }

    /// Tells every link, from the first mark being false.
    fn tell_links(&self, n: &mut Narrator, named: &[[Named; 2]], opening: &'static str) {
        let mut denial = Denial::Supposed(opening);
        for (link, ends) in self.links.iter().zip(named) {
            let text = link.tell(n, ends, denial);
            n.end_move(text);
            denial = Denial::After(&ends[1]);
        }
    }

    /// Tells a chain that needs one supposition only. Returns its Why and its So.
    fn tell_once(&self, n: &mut Narrator, named: &[[Named; 2]]) -> (Prose, Prose) {
        let [first, last] = ends(named);
        let is_refuted = first.node.digit == last.node.digit
            && last.node.cells.is_subset(first.node.cells)
            && n.removed_digits().without(first.node.digit).is_empty();
        // Several victims are seen through several houses, which are easier to take one end at a time.
        let is_crowded =
            !is_refuted && n.victims().len() > 1 && n.removed_digits() == first.node.digit.into();
        if is_crowded {
            tell_first_true(n, first, |n| loss_beside(n, first));
        }
        self.tell_links(n, named, if is_crowded { "Otherwise " } else { "Suppose " });
        self.tell_further(n, named);
        if is_crowded {
            tell_last_true(n, last, |n| loss_beside(n, last));
        } else if is_refuted {
            let clash = n.mark(last.node.cells, last.node.digit, Role::Conflict);
            let inside = (last.owner != first.owner)
                .then(|| prose!("that " clash " lies in " {first.name} ", and "));
            n.end_case(prose!("But " inside "we supposed that " {first.name} " " {first.lacks(n)} ". That is " {Role::Conflict.tag("impossible")} "."));
        }
        n.recap_moves();
        let so = if n.victims().is_empty() {
            prose!("The supposition defeats itself, so " {n.headline()} ".")
        } else if first.node.digit == last.node.digit {
            let holders = self.holders(n, [first, last]);
            match is_refuted {
                true => {
                    prose!("The supposition defeats itself, so " {first.name} " " {first.holds(n)} ". " {n.seen_from(&holders[..1])})
                }
                false => prose!({one_end(n, [first, last])} " " {n.seen_from(&holders)}),
            }
        } else {
            let digits = n.digits([first.node.digit, last.node.digit].into(), "or");
            prose!({n.victim_names()} " is " digits ". Remove " {n.removals()} ".")
        };
        let why = prose!("Suppose " {first.name} " " {first.lacks(n)} ". Along the arrows, " {by_turns()} ", until "
            {last.name} " " {last.holds(n)} ".");
        (why, so)
    }

    /// Where both ends are sets, the chain also runs for any further digit that they share.
    fn tell_further(&self, n: &mut Narrator, named: &[[Named; 2]]) {
        let ([first, passed_on], [_, last]) = (&named[0], &named[named.len() - 1]);
        if first.node.digit != last.node.digit {
            return;
        }
        for digit in n.removed_digits().without(first.node.digit) {
            n.light(first.owner | last.owner, first.node.digit, Role::Possible);
            let text = prose!("If " {first.name} " has no " {n.mark(first.owner, digit, Role::Denied)} " instead, it still needs its "
                {n.mark(first.owner, passed_on.node.digit, Role::Follows)} ". So the chain runs as before, and "
                {last.name} " needs its " {n.mark(last.owner, digit, Role::Follows)} " too.");
            n.end_case(text);
        }
    }

    /// The two ends, as places of the removed digits. Draws what they rule out.
    fn holders(&self, n: &mut Narrator, ends: [&Named; 2]) -> Vec<Holder> {
        let digits = n.removed_digits();
        let sets = [self.links[0].set(), self.links[self.links.len() - 1].set()];
        let mut holders = Vec::new();
        for (end, set) in ends.into_iter().zip(sets) {
            let cells = |digit| set.map_or(end.node.cells, |als| als.places(n.board, digit));
            let spots = digits.iter().map(|digit| Spot::new(cells(digit), digit)).collect_vec();
            spots.into_iter().for_each(|spot| n.strike_from(spot));
            holders.push(match set.filter(|als| als.size() > 1) {
                Some(als) => als.holder(n, digits),
                None => Holder { name: end.name.clone(), cells: end.node.cells },
            });
        }
        holders
    }

    /// The ends are different digits, and each can keep the other's digit out of its own cell.
    fn tell_either_end(&self, n: &mut Narrator, named: &[[Named; 2]]) -> (Prose, Prose) {
        let [first, last] = ends(named);
        tell_first_true(n, first, |n| losses_to(n, first, last));
        self.tell_links(n, named, "Otherwise ");
        tell_last_true(n, last, |n| losses_to(n, last, first));
        n.recap_moves();
        [first, last].into_iter().for_each(|end| n.strike_from(end.spot()));
        let why = prose!("Either " {first.name} " " {first.holds_as(n, Role::Pattern)} ", or along the arrows " {by_turns()} ", until "
            {last.name} " " {last.holds(n)} ".");
        (why, prose!("Either way, remove " {n.removals()} "."))
    }

    /// Runs round the loop one way and then the other, so one of the two marks at every joint is true.
    fn tell_loop(&self, n: &mut Narrator, named: &[[Named; 2]]) -> (Prose, Prose) {
        let [first, last] = ends(named);
        let joints = named.iter().circular_tuple_windows().map(|([_, a], [b, _])| [a, b]);
        let joints = joints.filter(|[a, b]| !a.node.common_victims(&b.node, n.board).is_empty());
        let joints = joints.collect_vec();

        let opening = prose!("First suppose that " {first.name} " " {first.supposed(n)} ".");
        n.case_with(opening, |n| {
            let mut previous = first;
            for (link, [from, to]) in self.links.iter().zip(named).rev() {
                let text = link.tell(n, &[to.clone(), from.clone()], Denial::After(previous));
                n.end_move(text);
                previous = from;
            }
            self.sum_up(n, named, joints.iter().map(|joint| joint[1]));
        });
        self.tell_links(n, named, "Now suppose instead that ");
        self.sum_up(n, named, joints.iter().map(|joint| joint[0]));

        n.recap_moves();
        n.edge(EdgeKind::Weak, last.spot(), first.spot());
        let mut certain = joints.iter().map(|&joint| one_of(n, joint)).collect_vec();
        certain.extend(self.locked(n, named));
        let why = prose!("Whether " {first.name} " has its " {n.digit(first.node.digit)} " or not, " {by_turns()}
            " all round the loop. So one end of each dashed arrow is true.");
        (why, prose!("In both cases " {Prose::join(certain, "; ")} ". Remove " {n.removals()} "."))
    }

    /// Ends one case of a loop with those of its true marks that remove something.
    fn sum_up<'a>(
        &self,
        n: &mut Narrator,
        named: &[[Named; 2]],
        true_ends: impl Iterator<Item = &'a Named>,
    ) {
        let mut facts = Vec::new();
        for end in true_ends {
            n.light(end.node.cells, end.node.digit, Role::Follows);
            n.strike_along(end.spot());
            facts.push(prose!({end.name} " " {end.holds(n)}));
        }
        facts.extend(self.locked(n, named));
        show_removed(n);
        n.end_case(prose!("In this case " {list(facts, "and")} "." {n.removal_in_case()}));
    }

    /// The digits that a loop's sets hold in both cases, where that removes something.
    fn locked(&self, n: &mut Narrator, named: &[[Named; 2]]) -> Vec<Prose> {
        let mut facts = Vec::new();
        for (link, [set, _]) in self.links.iter().zip(named) {
            let digits: DigitSet = link.locked_victims(n.board).map(|mark| mark.digit).collect();
            if !digits.is_empty() {
                n.light(set.owner, digits, Role::Pattern);
                facts.push(prose!({set.name} " has " {Role::Pattern.tag(n.digits(digits, "and"))}));
            }
        }
        facts
    }
}

fn ends(named: &[[Named; 2]]) -> [&Named; 2] {
    [&named[0][0], &named[named.len() - 1][1]]
}

/// The case that needs no links.
fn tell_first_true(n: &mut Narrator, first: &Named, losses: impl FnOnce(&mut Narrator) -> Prose) {
    let text = prose!("If " {first.name} " " {first.supposed(n)} ", then " {losses(n)} ".");
    n.end_case(text);
}

/// Where the links have led.
fn tell_last_true(n: &mut Narrator, last: &Named, losses: impl FnOnce(&mut Narrator) -> Prose) {
    n.light(last.node.cells, last.node.digit, Role::Follows);
    let text = prose!("In this case " {last.name} " " {last.holds(n)} ", so " {losses(n)} ".");
    n.end_case(text);
}

fn by_turns() -> Prose {
    prose!("marks are " {Role::Denied.tag("false")} " and " {Role::Follows.tag("true")} " by turns")
}

fn show_removed(n: &mut Narrator) {
    n.removed().iter().for_each(|&mark| n.highlight(Highlight::Mark(mark, Role::Removed)));
}

/// The ends are the same digit, so it is true in one of them.
fn one_end(n: &mut Narrator, [first, last]: [&Named; 2]) -> Prose {
    let further = n.removed_digits().without(first.node.digit);
    let likewise = (!further.is_empty()).then(|| {
        n.light(first.owner | last.owner, further, Role::Pattern);
        prose!(" The same goes for " {Role::Pattern.tag(n.digits(further, "and"))} ".")
    });
    prose!("Either " {first.name} " " {first.holds_as(n, Role::Pattern)} ", or else " {last.name} " " {last.holds(n)} "." likewise)
}

/// Such as `A or B has the 9 of column 6`.
fn one_of(n: &mut Narrator, [a, b]: Joint) -> Prose {
    let (x, y) = (n.digit(a.node.digit), n.digit(b.node.digit));
    if a.node.digit != b.node.digit {
        return prose!({a.name} " is " x " or " y);
    }
    [a, b].into_iter().for_each(|end| n.strike_from(end.spot()));
    let house = n.board.geometry().houses_holding(a.node.cells | b.node.cells).next();
    prose!({a.name} " or " {b.name} " has the " x {house.map(|house| prose!(" of " {n.house(house)}))})
}

/// What the victims lose if this end is true.
fn loss_beside(n: &mut Narrator, end: &Named) -> Prose {
    n.strike_along(end.spot());
    prose!({n.victims_beside(end.node.cells)} " are not " {Role::Removed.tag(n.digit(end.node.digit))})
}

/// What the two ends' cells lose if this end is true.
fn losses_to(n: &mut Narrator, end: &Named, other: &Named) -> Prose {
    let mut losses = Vec::new();
    let is_not = |n: &Narrator, digit| prose!(" is not " {Role::Removed.tag(n.digit(digit))});
    if other.node.excludes(&end.node) {
        let name = if end.owner.len() == 1 { prose!("it") } else { n.names(end.node.cells) };
        losses.push(prose!(name {is_not(n, other.node.digit)}));
    }
    if end.node.excludes(&other.node) {
        n.strike_along(end.spot());
        let name =
            if other.owner.len() == 1 { other.name.clone() } else { n.names(other.node.cells) };
        losses.push(prose!(name ", " {end.whereabouts(n, other.node.cells)} "," {is_not(n, end.node.digit)}));
    }
    show_removed(n);
    Prose::join(losses, ". Also, ")
}

impl Argument for Chain {
    fn is_tangled(&self) -> bool {
        let owners = self.links.iter().flat_map(|link| match link.set() {
            Some(als) => [als.cells; 2],
            None => [link.from.cells, link.to.cells],
        });
        let sets = self.links.iter().filter_map(|link| link.set().map(|als| als.cells));
        !matches!(self.family, Family::X | Family::Xy | Family::Plain)
            && (als::overlap(owners) || !sets.clone().all_unique())
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let named = self.links.iter().map(|link| link.named(n, self.family)).collect_vec();
        let [first, last] = ends(&named).map(|end| end.node);
        if self.family == Family::X {
            n.focus(first.digit);
        }
        let in_one_cell = first.cell.is_some() && first.cell == last.cell;
        let (why, so) = if self.is_loop && !n.victims().is_empty() {
            self.tell_loop(n, &named)
        } else if first.digit == last.digit || in_one_cell {
            self.tell_once(n, &named)
        } else {
            self.tell_either_end(n, &named)
        };
        let notation = self.links.iter().map(|link| link.notation(n)).join(" - ")
            + if self.is_loop { " - loop" } else { "" };
        Wording { look: self.look(n, &named), why, so, notation }
    }
}
