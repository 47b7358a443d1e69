//! A chain in words and arrows, one link at a time.

use super::graph::{Node, Strength};
use super::{Chain, Family, Link};
use crate::logic::als;
use crate::logic::techniques::prelude::*;

/// A node, under the letter of the cell or group that it lies in.
#[derive(Clone)]
struct Named {
    node: Node,
    name: Prose,
    /// All the cells that the letter stands for.
    owner: CellSet,
}

impl Named {
    fn spot(&self) -> Spot {
        Spot::new(self.node.cells, self.node.digit)
    }

    /// Such as `every 6 of B`, or just `B` for one cell.
    fn places(&self, n: &Narrator, article: &'static str) -> Prose {
        match self.owner.single() {
            Some(_) => self.name.clone(),
            None => prose!(article {n.digit(self.node.digit)} " of " {self.name}),
        }
    }

    /// Such as `is 6`, or `has a 6`.
    fn holds(&self, n: &Narrator) -> Prose {
        match self.owner.single() {
            Some(_) => prose!("is " {Role::Follows.tag(n.digit(self.node.digit))}),
            None => prose!("has the " {Role::Follows.tag(n.digit(self.node.digit))}),
        }
    }

    /// Such as `is not 6`, or `has no 6`.
    fn lacks(&self, n: &Narrator) -> Prose {
        let verb = if self.owner.len() == 1 { "is not " } else { "has no " };
        prose!(verb {Role::Denied.tag(n.digit(self.node.digit))})
    }
}

impl Link {
    /// Its two ends. Sets and groups get a colour as well as a letter.
    fn named(&self, n: &mut Narrator, family: Family) -> [Named; 2] {
        [self.from, self.to].map(|node| {
            let owner = self.set().map_or(node.cells, |als| als.cells);
            let name = match owner.single() {
                Some(cell) if !matches!(family, Family::AlsWing | Family::AlsOnly) => {
                    n.letter(cell)
                }
                _ => n.group(owner).into_prose(),
            };
            Named { node, name, owner }
        })
    }

    fn tell(&self, n: &mut Narrator, [from, to]: &[Named; 2], previous: Option<&Named>) -> Prose {
        n.light(from.node.cells, from.node.digit, Role::Denied);
        n.bring_forward(from.owner);
        let denial = prose!({from.name} " " {from.lacks(n)});
        let opening = match previous {
            None => prose!("Suppose " denial),
            Some(cause) if cause.node.digit == from.node.digit => {
                n.edge(EdgeKind::Weak, cause.spot(), from.spot());
                let cells = cause.node.cells | from.node.cells;
                if cause.owner.len() == 1 && from.owner.len() == 1 {
                    prose!("So " {from.name} ", in the same " {n.shared_kind(cells)} ", " {from.lacks(n)})
                } else {
                    let house = n.board.geometry().houses_holding(cells).next();
                    let house =
                        house.map_or_else(|| prose!("a " ANY_HOUSE), |house| n.crossing(house));
                    prose!({cause.places(n, "the ")} " shares " house " with " {from.places(n, "every ")} ", so " denial)
                }
            }
            Some(cause) if cause.owner == from.owner => prose!("So " denial),
            Some(_) => prose!("That fills its cell, so " denial),
        };
        match (self.reason, self.set()) {
            (Strength::House(house), _) => {
                n.edge(EdgeKind::Strong, from.spot(), to.spot());
                n.light(to.node.cells, to.node.digit, Role::Follows);
                let d = Role::Follows.tag(n.digit(to.node.digit));
                let any = (to.owner.len() > 1).then_some("one of the cells of ");
                prose!(opening ". The " d " of " {n.house(house)} " must be in " any {to.name} ".")
            }
            (_, set) => {
                let rest = set.map(|als| als.without(n, from.node.digit, to.node.digit.into()));
                prose!(opening ". Then " rest ".")
            }
        }
    }

    fn notation(&self, n: &Narrator) -> String {
        let [from, to] = [self.from, self.to].map(|node| n.digit(node.digit));
        match self.reason {
            Strength::Cell(cell) => format!("({from}={to}){cell}"),
            Strength::Set(als) => format!("({from}={to}){}", als.cells.iter().join(",")),
            Strength::House(_) => {
                format!(
                    "({from}){} = ({to}){}",
                    self.from.cells.iter().join(","),
                    self.to.cells.iter().join(",")
                )
            }
        }
    }
}

impl Chain {
    fn look(&self, n: &Narrator, named: &[[Named; 2]]) -> Prose {
        let shape = if self.is_loop { "A loop" } else { "A chain" };
        match self.family {
            Family::X => {
                prose!(shape " in which each solid arrow lies in a " ANY_HOUSE " with just two " {n.digit(self.links[0].from.digit)} "s.")
            }
            Family::Xy => {
                prose!(shape " of " {counted(self.links.len(), "cell")} " that have two marks each.")
            }
            Family::Plain => {
                prose!(shape " of either-ors: cells with two marks, digits with two places.")
            }
            Family::Grouped => {
                prose!(shape " of either-ors, in which a group of cells counts as one place.")
            }
            Family::AlsWing | Family::AlsOnly => als::rule(),
            Family::WithAls => prose!(shape " of either-ors. " {self.sets_among(named)}),
        }
    }

    /// Tells the loop against its direction, from its first mark being true.
    fn tell_backwards(&self, n: &mut Narrator, named: &[[Named; 2]]) {
        let first = &named[0][0];
        n.light(first.node.cells, first.node.digit, Role::Assumed);
        n.case_with(prose!("First suppose that " {first.name} " " {first.holds(n)} "."), |n| {
            let mut previous = first;
            for (link, [from, to]) in self.links.iter().zip(named).rev() {
                let text = link.tell(n, &[to.clone(), from.clone()], Some(previous));
                n.end_move(text);
                previous = from;
            }
        });
    }

    /// Says which groups are almost locked sets. The moves explain the others.
    fn sets_among(&self, named: &[[Named; 2]]) -> Prose {
        let links = self.links.iter().zip(named).filter(|(link, _)| link.set().is_some());
        let groups = links.flat_map(|(_, ends)| ends).filter(|end| end.owner.len() > 1);
        let sets = groups.unique_by(|end| end.owner).map(|end| &end.name).collect_vec();
        let subject = if sets.len() == 1 { "Group " } else { "Each of the groups " };
        prose!(subject {list(sets, "and")} " is an almost locked set (ALS): it has one digit more than it has cells.")
    }

    /// The loop can be run either way, so one of the two marks at every joint is true.
    fn close_loop(&self, n: &mut Narrator, named: &[[Named; 2]]) -> Prose {
        let (first, last) = (&named[0][0], &named[named.len() - 1][1]);
        n.edge(EdgeKind::Weak, last.spot(), first.spot());
        let mut certain = Vec::new();
        for ([_, a], [b, _]) in named.iter().circular_tuple_windows() {
            if a.node.common_victims(&b.node, n.board).is_empty() {
                continue;
            }
            let (x, y) = (n.digit(a.node.digit), n.digit(b.node.digit));
            certain.push(if a.node.digit == b.node.digit {
                [a, b].into_iter().for_each(|end| n.strike_from(end.spot()));
                let house = n.board.geometry().houses_holding(a.node.cells | b.node.cells).next();
                prose!({a.name} " or " {b.name} " has the " x {house.map(|house| prose!(" of " {n.house(house)}))})
            } else {
                prose!({a.name} " is " x " or " y)
            });
        }
        for (link, [set, _]) in self.links.iter().zip(named) {
            let digits: DigitSet = link.locked_victims(n.board).map(|mark| mark.digit).collect();
            if !digits.is_empty() {
                n.light(set.owner, digits, Role::Pattern);
                certain
                    .push(prose!({set.name} " has " {Role::Pattern.tag(n.digits(digits, "and"))}));
            }
        }
        prose!("The two cases make opposite marks true, so in both of them "
            {Prose::join(certain, "; ")} ". Remove " {n.removals()} ".")
    }

    /// Where both ends are sets, the chain also runs for any further digit that they share.
    fn tell_further(&self, n: &mut Narrator, named: &[[Named; 2]]) {
        let ([first, passed_on], [_, last]) = (&named[0], &named[named.len() - 1]);
        if self.is_loop || first.node.digit != last.node.digit {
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

    /// The ends are the same digit, so it is true in one of them.
    fn join_ends(&self, n: &mut Narrator, ends: [&Named; 2]) -> Prose {
        let ([first, last], digits) = (ends, n.removed_digits());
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
        let further = digits.without(first.node.digit);
        let likewise = (!further.is_empty()).then(|| {
            n.light(first.owner | last.owner, further, Role::Pattern);
            prose!(" The same goes for " {Role::Pattern.tag(n.digits(further, "and"))} ".")
        });
        let d = n.digit(first.node.digit);
        if last.node.cells.is_subset(first.node.cells) && further.is_empty() {
            return prose!("That contradicts what we supposed, so " {first.name} " " {first.holds(n)} ". " {n.seen_from(&holders[..1])});
        }
        let verb =
            if first.owner.len() == 1 && last.owner.len() == 1 { " is " } else { " has the " };
        prose!({first.name} " or " {last.name} verb d "." likewise " " {n.seen_from(&holders)})
    }
}

/// The ends are different digits, and each can keep the other's digit out of its own cell.
fn either_way(n: &mut Narrator, ends: [&Named; 2]) -> Prose {
    let [first, last] = ends;
    if first.node.cell.is_some() && first.node.cell == last.node.cell {
        let digits = n.digits([first.node.digit, last.node.digit].into(), "or");
        return prose!({n.victim_names()} " is " digits ". Remove " {n.removals()} ".");
    }
    let [if_first, if_last] = [[first, last], [last, first]].map(|[a, b]| losses_to(n, a, b));
    prose!("If " {first.name} " " {first.holds(n)} ", " if_first ". If not, the chain shows that "
        {last.name} " " {last.holds(n)} ", so " if_last ". Either way, remove " {n.removals()} ".")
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
        n.strike_from(end.spot());
        let kind = n.shared_kind(end.node.cells | other.node.cells);
        let name =
            if other.owner.len() == 1 { other.name.clone() } else { n.names(other.node.cells) };
        losses.push(prose!(name ", in the same " kind "," {is_not(n, end.node.digit)}));
    }
    list(losses, "and")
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
        if self.is_loop && !n.victims().is_empty() {
            self.tell_backwards(n, &named);
        }
        let mut previous = None;
        for (link, ends) in self.links.iter().zip(&named) {
            let text = link.tell(n, ends, previous);
            n.end_move(text);
            previous = Some(&ends[1]);
        }
        self.tell_further(n, &named);
        n.recap_moves();
        let (first, last) = (&named[0][0], &named[named.len() - 1][1]);
        if self.family == Family::X {
            n.focus(first.node.digit);
        }
        let so = if n.victims().is_empty() {
            prose!("That contradicts what we supposed, so " {n.headline()} ".")
        } else if self.is_loop {
            self.close_loop(n, &named)
        } else if first.node.digit == last.node.digit {
            self.join_ends(n, [first, last])
        } else {
            either_way(n, [first, last])
        };
        let why = prose!("Suppose " {first.name} " " {first.lacks(n)} ". Along the arrows, marks are then "
            {Role::Denied.tag("false")} " and " {Role::Follows.tag("true")} " by turns, until " {last.name} " " {last.holds(n)} ".");
        let why = match self.is_loop {
            true => {
                prose!("Whether " {first.name} " " {first.holds(n)} " or not, marks are " {Role::Denied.tag("false")} " and "
                {Role::Follows.tag("true")} " by turns all round the loop. So one end of each dashed arrow is true.")
            }
            false => why,
        };
        let notation = self.links.iter().map(|link| link.notation(n)).join(" - ")
            + if self.is_loop { " - loop" } else { "" };
        Wording { look: self.look(n, &named), why, so, notation }
    }
}
