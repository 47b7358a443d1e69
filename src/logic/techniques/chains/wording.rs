//! A chain in words, one link at a time.

use super::graph::{Node, Reason};
use super::{Chain, Family, Link};
use crate::logic::techniques::prelude::*;

/// Such as `r1c1 is 6`, or `r1c1 or r1c2 is 6`.
fn holds(n: &mut Narrator, node: &Node, role: Role) -> Prose {
    prose!({n.cells(node.cells, node.digit, role, "or")} " is " {n.digit(node.digit)})
}

/// Such as `r1c1 is not 6`, or `r1c1 and r1c2 are not 6`.
fn lacks(n: &mut Narrator, node: &Node, role: Role) -> Prose {
    let verb = if node.cell.is_some() { "is" } else { "are" };
    prose!({n.cells(node.cells, node.digit, role, "and")} " " verb " not " {n.digit(node.digit)})
}

/// What follows when the two ends are different digits.
fn either_way(n: &Narrator, ends: [Node; 2]) -> Prose {
    if let Some(cell) = ends[0].cell.filter(|&cell| ends[1].cell == Some(cell)) {
        return prose!(cell " is one of those two digits. Remove " {n.removals()} ".");
    }
    let sentences = [[ends[0], ends[1]], [ends[1], ends[0]]].into_iter().filter(|[a, b]| a.excludes(b)).map(|[a, b]| {
        let (victim, house) = (Role::Removed.tag(list(b.cells, "")), n.shared(a.cells | b.cells));
        let (lost, own) = (n.digit(a.digit), n.digit(b.digit));
        prose!(victim " cannot be " lost ": either it is " own ", or " house " has its " lost " elsewhere.")
    });
    Prose::join(sentences, " ")
}

impl Link {
    fn tell(&self, n: &mut Narrator, previous: Option<&Node>) -> Prose {
        if let Reason::Set(als) = self.reason {
            n.light(als.cells, als.digits, Role::Partner);
        }
        let opening = match previous {
            None => prose!("Suppose " {lacks(n, &self.from, Role::Assumed)} "."),
            Some(node) if node.digit != self.from.digit => {
                prose!("A cell holds only one digit, so " {lacks(n, &self.from, Role::Denied)} ".")
            }
            Some(node) => {
                let house = n.shared(node.cells | self.from.cells);
                prose!("That is the " {n.digit(node.digit)} " of " house ", so " {lacks(n, &self.from, Role::Denied)} ".")
            }
        };
        let (digit, result) = (n.digit(self.to.digit), holds(n, &self.to, Role::Follows));
        match self.reason {
            Reason::Cell(_) => prose!(opening " Then " result ", its only other mark."),
            Reason::House(house) => {
                prose!(opening " Then " result ": " {n.house(house)} " has nowhere else for its " digit ".")
            }
            Reason::Set(als) => {
                let cells = list(als.cells.iter().map(|cell| Role::Partner.tag(cell)), "and");
                let rest = n.digits(als.digits.without(self.from.digit), "and");
                prose!(opening " Then " cells " have only " rest " between them, and need each: " result ".")
            }
        }
    }

    fn notation(&self, n: &Narrator) -> String {
        let [from, to] = [self.from, self.to].map(|node| n.digit(node.digit));
        match self.reason {
            Reason::Cell(cell) => format!("({from}={to}){cell}"),
            Reason::Set(als) => format!("({from}={to}){}", als.cells.iter().join(",")),
            Reason::House(_) => {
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
    fn look(&self, n: &mut Narrator) -> Prose {
        let (length, d) = (number(self.links.len()), n.digit(self.links[0].from.digit));
        let shape = if self.is_loop { "loop" } else { "chain" };
        match self.family {
            Family::X => {
                prose!("A " shape " of " length " links on the digit " d ". Each link is a row, column or box with just two places for it.")
            }
            Family::Xy => {
                prose!("A " shape " of " length " cells with two marks each. Each shares a mark, and a row, column or box, with the next.")
            }
            Family::Plain => {
                prose!("A " shape " of " length " either-or links: cells with two marks, or digits with two places in a row, column or box.")
            }
            Family::Grouped => {
                prose!("A " shape " of " length " either-or links. In some, neighbouring cells count as one place for a digit.")
            }
            Family::AlsWing => {
                let groups = self.links.iter().map(|link| match link.reason {
                    Reason::Set(als) => list(als.cells, "and"),
                    _ => list(link.from.cells, "and"),
                });
                prose!("Three groups of cells each have just one digit more than they need: " {Prose::join(groups.map(|group| Role::Partner.tag(group)), "; ")} ".")
            }
            Family::AlsOnly => {
                prose!("A " shape " of " length " groups of cells. Each has just one digit to spare: if it loses that, it needs all the rest.")
            }
            Family::WithAls => {
                prose!("A " shape " of " length " either-or links. Some are groups of cells with one digit to spare: losing one, they need the rest.")
            }
        }
    }
}

impl Argument for Chain {
    fn tell(&self, n: &mut Narrator) -> Wording {
        let mut previous = None;
        for link in &self.links {
            let text = link.tell(n, previous);
            n.end_move(text);
            previous = Some(&link.to);
        }
        let (first, last) = (self.links[0].from, self.links[self.links.len() - 1].to);
        if self.family == Family::X {
            n.focus(first.digit);
        }
        for link in &self.links {
            match link.reason {
                Reason::Set(als) => n.light(als.cells, als.digits, Role::Partner),
                _ => [link.from, link.to]
                    .iter()
                    .for_each(|node| n.light(node.cells, node.digit, Role::Partner)),
            }
        }
        let denial = lacks(n, &first, Role::Pattern);
        let (start, end) = (holds(n, &first, Role::Pattern), holds(n, &last, Role::Pattern));
        let argument = prose!("Suppose " denial ". Then, link by link, " end);
        let (why, so) = if n.victims().is_empty() {
            (prose!(argument " after all."), prose!("It cannot be avoided: " {n.headline()} "."))
        } else if self.is_loop {
            (
                prose!(argument ", which closes the loop. Going round the other way flips every link. So wherever two links meet, one of the two marks is true."),
                prose!("A mark that clashes with both of them is false. Remove " {n.removals()} "."),
            )
        } else if first.digit == last.digit {
            let ends = n.cells(first.cells | last.cells, first.digit, Role::Pattern, "and");
            let all = if (first.cells | last.cells).len() == 2 {
                "both ends"
            } else {
                "all those end cells"
            };
            (
                prose!(argument ". So at least one of " ends " is " {n.digit(first.digit)} "."),
                n.seen_by(all),
            )
        } else {
            (prose!(argument ". So either " start ", or " end "."), either_way(n, [first, last]))
        };
        let notation = self.links.iter().map(|link| link.notation(n)).join(" - ")
            + if self.is_loop { " - loop" } else { "" };
        Wording { look: self.look(n), why, so, notation }
    }
}
