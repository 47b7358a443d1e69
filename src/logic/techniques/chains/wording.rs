//! A chain's whole argument: what is supposed, the links, and what follows from the two ends.

use super::telling::{Named, NamedLink};
use super::{Chain, Family, Link};
use crate::logic::graph::{Node, Strength};
use crate::logic::techniques::prelude::*;

/// The overview of a longer chain names only its ends.
const MOST_LINKS_LISTED: usize = 4;

/// Tells the chain of two houses, each of which has the digit in one of two parts of the `path`.
pub fn tell_pairs(
    n: &mut Narrator,
    digit: Digit,
    houses: [House; 2],
    path: [CellSet; 4],
) -> Wording {
    let link = |((from, to), house)| {
        let [from, to] = [from, to].map(|cells| Node::new(n.board, digit, cells));
        Link { from, to, reason: Strength::House(house) }
    };
    let links = path.into_iter().tuples().zip(houses).map(link).collect();
    Chain { family: Family::X, links, is_loop: false }.tell(n)
}

/// A chain whose cells and groups have their letters.
struct Path(Vec<NamedLink>);

impl Path {
    fn ends(&self) -> [Named; 2] {
        [self.0[0].from, self.0[self.0.len() - 1].to]
    }

    /// The case in which the first mark is false. `conclude` tells where it has led.
    fn tell_forwards(&self, n: &mut Narrator, conclude: impl FnOnce(&mut Narrator)) {
        let claim = self.0[0].from.lacks(n, Role::AssumedFalse);
        let text = prose!("Suppose " claim ". " {self.0[0].consequence(n)});
        n.suppose(&claim, text, |n| {
            self.0.iter().tuple_windows().for_each(|(last, link)| link.tell_after(n, last.to));
            conclude(n);
        });
    }

    /// Whether its groups are too many, or too tangled, for the overview to show more than its ends.
    fn is_crowded(&self) -> bool {
        let groups = self.0.iter().flat_map(|link| [link.from.name.cells, link.to.name.cells]);
        groups.clone().any(|cells| cells.len() > 1)
            && (self.0.len() >= MOST_LINKS_LISTED || overlap(groups))
    }

    /// Draws the `ends`, and only a shadow of what lies between them.
    fn sum_up_ends(&self, n: &mut Narrator, ends: &[Named]) {
        for name in self.0.iter().flat_map(|link| [link.from.name, link.to.name]) {
            if ends.iter().all(|end| end.name != name) {
                n.shade(name.cells, Role::Possible);
            }
        }
        ends.iter().for_each(|end| n.shade(end.name.cells, end.name.role));
    }

    /// Draws the pattern, and says where it leads from the first mark being false.
    fn sum_up(&self, n: &mut Narrator) -> Prose {
        if !n.is_drawing() {
            return Prose::default();
        } else if self.is_crowded() {
            let [first, last] = self.ends();
            let is_back = self.is_refuted(n);
            self.sum_up_ends(n, &[first, if is_back { first } else { last }]);
            let result =
                if is_back { prose!("it has one after all") } else { last.holds(n, Role::Pattern) };
            return prose!("If " {first.lacks(n, Role::Pattern)} ", then link by link " result ".");
        }
        for (last, link) in self.0.iter().tuple_windows() {
            last.draw_arrow(n);
            n.edge(EdgeKind::Weak, last.to.spot(), link.from.spot());
        }
        self.0[self.0.len() - 1].draw_arrow(n);
        let denials = self.0.iter().map(|link| link.from.lacks(n, Role::Pattern)).collect_vec();
        let mut truths = self.0.iter().map(|link| link.to.holds(n, Role::Pattern)).collect_vec();
        let ends = self.0.iter().map(|link| link.to);
        let is_alike =
            ends.clone().map(|end| (end.node.digit, end.name.cells.len())).all_equal_value();
        let truths = match is_alike {
            Ok((digit, 1)) => {
                prose!({list(ends.map(|end| end.name), "and")} " are " {Role::Pattern.tag(n.digit(digit))})
            }
            _ if truths.len() > MOST_LINKS_LISTED => {
                prose!("link by link " {truths.pop()})
            }
            _ => list(truths, "and"),
        };
        prose!("If " {denials[0]} ", then " truths ".")
    }

    /// Whether it comes back to what it supposed false, and shows nothing more than that.
    fn is_refuted(&self, n: &Narrator) -> bool {
        let [first, last] = self.ends().map(|end| end.node);
        first.digit == last.digit
            && last.cells.is_subset(first.cells)
            && removed_digits(n).without(first.digit).is_empty()
    }

    fn tell_refuted(&self, n: &mut Narrator) -> (Prose, Prose) {
        let [first, last] = self.ends();
        self.tell_forwards(n, |n| {
            n.shade(last.node.cells, Role::Conflict);
            let inside = (last.name != first.name).then(|| prose!(", which lies in " {first.name}));
            let text = prose!("But now " {last.holds(n, Role::Follows)} inside ". " {Role::Conflict.tag("The supposition fails")} ".");
            n.end_move(text);
        });
        let why = prose!({self.sum_up(n)} " That cannot be.");
        let claim = first.holds(n, Role::Follows);
        let loses = !n.removed().is_empty();
        let result =
            if loses { prose!(", and " {seen_by_all(n, [first.name.cells])}) } else { ".".into() };
        (why, prose!("So " claim result))
    }

    /// One end or the other is true, and each rules out the same marks.
    fn tell_either_end(&self, n: &mut Narrator) -> (Prose, Prose) {
        let [first, last] = self.ends();
        let is_same_digit = first.node.digit == last.node.digit;
        // Where both ends are sets, the chain also runs for any further digit that they share.
        let digits = if is_same_digit { removed_digits(n) } else { DigitSet::EMPTY };
        let further = digits.without(first.node.digit);
        let spots = |n: &Narrator, end: Named| {
            let spot = |digit| Spot::new(n.board.places(digit) & end.name.cells, digit);
            further.iter().map(spot).chain([end.spot()]).collect_vec()
        };
        let likewise = |n: &mut Narrator, end: Named, role| {
            n.light(end.name.cells, further, role);
            (!further.is_empty()).then(|| prose!(" and the " {role.tag(n.digits(further, "and"))}))
        };
        self.tell_forwards(n, |n| {
            let claim = prose!({last.holds(n, Role::Follows)} {likewise(n, last, Role::Follows)});
            let text = prose!("So " claim "." {ruled_out_by(n, " That", &spots(n, last))});
            n.end_move(on_grid(text));
        });
        for digit in further {
            let text = prose!("If " {first.name} " has no " {n.mark(first.name.cells, digit, Role::AssumedFalse)} " instead, "
                {self.0[0].to.holds(n, Role::Follows)} " all the same, and the chain runs as before.");
            n.end_case(text);
        }
        let claim = prose!({first.holds(n, Role::Assumed)} {likewise(n, first, Role::Assumed)});
        let text = prose!("The other case is that " claim "." {ruled_out_by(n, " That", &spots(n, first))});
        n.end_aside(text);

        let why = self.sum_up(n);
        let [a, b] = [first, last].map(|end| end.holds(n, Role::Follows));
        let so = if is_same_digit {
            n.light(first.name.cells | last.name.cells, further, Role::Follows);
            let cells = [first, last].map(|end| end.name.cells);
            let verb =
                if cells.iter().all(|cells| cells.len() == 1) { " is " } else { " has the " };
            let names = list([first.name, last.name].into_iter().dedup(), "or");
            let digits = Role::Follows.tag(n.digits(further.with(first.node.digit), "and"));
            prose!("So " names verb digits ", and " {seen_by_all(n, cells)})
        } else {
            prose!("So " a " or " b ". Either way, remove " {removals(n)} ".")
        };
        (why, so)
    }

    /// Runs round the loop one way and then the other, so one of the two marks at every joint is true.
    fn tell_loop(&self, n: &mut Narrator) -> (Prose, Prose) {
        let [first, last] = self.ends();
        let joints = self.0.iter().circular_tuple_windows().map(|(a, b)| [a.to, b.from]);
        let joints = joints.filter(|[a, b]| !a.node.common_victims(&b.node, n.board).is_empty());
        let joints = joints.collect_vec();
        self.tell_forwards(n, |n| self.conclude_case(n, joints.iter().map(|joint| joint[0])));
        let claim = first.holds(n, Role::Assumed);
        let opening = prose!("The other case is that " claim ". Then the loop runs backwards.");
        n.suppose(&claim, opening, |n| {
            let mut cause = first;
            for link in self.0.iter().rev() {
                link.reversed().tell_after(n, cause);
                cause = link.from;
            }
            self.conclude_case(n, joints.iter().map(|joint| joint[1]));
        });

        if self.is_crowded() {
            self.sum_up_ends(n, &joints.concat());
        } else {
            self.sum_up(n);
            n.edge(EdgeKind::Weak, last.spot(), first.spot());
        }
        let mut certain = Vec::new();
        for &[a, b] in &joints {
            let [x, y] = [a, b].map(|end| n.mark(end.node.cells, end.node.digit, Role::Follows));
            certain.push(match a.node.digit == b.node.digit {
                true => prose!({a.name} " or " {b.name} " has the " x),
                false => prose!({a.name} " is " x " or " y),
            });
        }
        certain.extend(self.locked(n).into_iter().map(|(fact, _)| fact));
        let facts = match certain.len() {
            ..=3 if !self.is_crowded() => Prose::join(certain, "; "),
            _ => either(
                prose!("every link has " {Role::Follows.tag("one true end")}),
                Prose::join(certain, "; "),
            ),
        };
        let why =
            prose!("Round the loop, marks are true and false by turns, one way or the other.");
        (why, prose!("Both ways, " facts ". Remove " {removals(n)} "."))
    }

    /// Ends one case of a loop with those of its true marks that remove something.
    fn conclude_case(&self, n: &mut Narrator, true_ends: impl Iterator<Item = Named>) {
        let ends = true_ends.map(|end| (end.holds(n, Role::Follows), end.spot())).collect_vec();
        let (facts, spots): (Vec<_>, Vec<_>) = ends.into_iter().chain(self.locked(n)).unzip();
        let text =
            prose!("In this case " {list(facts, "and")} "." {ruled_out_by(n, " That", &spots)});
        n.end_move(on_grid(text));
    }

    /// The digits that a loop's sets hold in both cases, where that removes something.
    fn locked(&self, n: &mut Narrator) -> Vec<(Prose, Spot)> {
        let mut facts = Vec::new();
        for NamedLink { link, from, .. } in &self.0 {
            for digit in link.locked_victims(n.board).map(|mark| mark.digit).collect::<DigitSet>() {
                let spot = Spot::new(n.board.places(digit) & from.name.cells, digit);
                let d = n.mark(spot.cells, digit, Role::Follows);
                facts.push((prose!({from.name} " has the " d), spot));
            }
        }
        facts
    }
}

impl Chain {
    fn look(&self, n: &Narrator, path: &Path) -> Prose {
        let shape = if self.is_loop { "A loop" } else { "A chain" };
        let groups = |is_set: bool, verb: &str| {
            let links = path.0.iter().filter(|named| named.link.set().is_some() == is_set);
            let names = links.flat_map(|named| [named.from.name, named.to.name]);
            let names = names.filter(|name| name.cells.len() > 1);
            let names = names.unique_by(|name| name.cells).collect_vec();
            let each = (names.len() > 1).then_some("each of ");
            (!names.is_empty()).then(|| prose!(each {list(names, "and")} verb))
        };
        let plain = || prose!(shape " of either-ors: two marks, or two places.");
        match self.family {
            _ if path.is_crowded() => {
                prose!(shape " of either-ors runs through these groups of cells.")
            }
            Family::X => {
                prose!(shape " of either-ors, all on " {n.digit(self.links[0].from.digit)} "s.")
            }
            Family::Xy => prose!(shape " of cells with two marks each."),
            Family::Plain => plain(),
            Family::Grouped => {
                groups(false, " counts as one place in this chain.").unwrap_or_else(plain)
            }
            Family::AlsWing | Family::AlsOnly => {
                prose!("Each group has one more digit than cells.")
            }
            Family::WithAls => {
                groups(true, " has one more digit than cells.").unwrap_or_else(plain)
            }
        }
    }
}

impl Argument for Chain {
    fn is_tangled(&self) -> bool {
        let owners = self.links.iter().flat_map(|it| [it.owner(it.from), it.owner(it.to)]);
        let sets = self.links.iter().filter_map(|link| link.set().map(|als| als.cells));
        !matches!(self.family, Family::X | Family::Xy | Family::Plain)
            && (overlap(owners) || !sets.clone().all_unique())
    }

    fn links(&self) -> Vec<Candidate> {
        let nodes = self.links.iter().flat_map(|link| [link.from, link.to]);
        nodes.filter_map(|node| Some(Candidate::new(node.cells.first()?, node.digit))).collect()
    }

    fn tell(&self, n: &mut Narrator) -> Wording {
        let path =
            Path(self.links.iter().map(|&link| NamedLink::new(n, link, self.family)).collect());
        let digits = self.links.iter().flat_map(|link| [link.from.digit, link.to.digit]);
        if let Ok(digit) = digits.into_iter().all_equal_value() {
            n.focus(Focus::Solo(digit));
            n.end_backdrop();
        }
        let (why, so) = if path.is_refuted(n) && (n.removed().is_empty() || !self.is_loop) {
            path.tell_refuted(n)
        } else if self.is_loop {
            path.tell_loop(n)
        } else {
            path.tell_either_end(n)
        };
        let nodes = path.0.iter().flat_map(|link| [link.from, link.to]);
        let chain = notation::chain(n, nodes.map(|it| Spot::new(it.name.cells, it.node.digit)));
        let notation = if self.is_loop { chain + " - loop" } else { chain };
        Wording { look: self.look(n, &path), why, so, notation }
    }
}
