//! One link of a chain, in words and arrows.

use super::{Family, Link};
use crate::logic::graph::{Node, Strength};
use crate::logic::techniques::prelude::*;

/// A node, under the letter of the cell or group that it lies in.
#[derive(Clone, Copy)]
pub struct Named {
    pub node: Node,
    pub name: Label,
}

impl Named {
    pub fn spot(self) -> Spot {
        Spot::new(self.node.cells, self.node.digit)
    }

    fn is_cell(self) -> bool {
        self.name.cells.single().is_some()
    }

    /// Draws it, and says `A is 6` or `A has the 6`.
    pub fn holds(self, n: &mut Narrator, role: Role) -> Prose {
        let verb = if self.is_cell() { " is " } else { " has the " };
        prose!({self.name} verb {n.mark(self.node.cells, self.node.digit, role)})
    }

    /// Draws it, and says `A is not 6` or `A has no 6`.
    pub fn lacks(self, n: &mut Narrator, role: Role) -> Prose {
        let verb = if self.is_cell() { " is not " } else { " has no " };
        prose!({self.name} verb {n.mark(self.node.cells, self.node.digit, role)})
    }

    /// Draws and says why this node is false if the `cause` is true.
    fn denied_by(self, n: &mut Narrator, cause: Self) -> Prose {
        n.light(cause.node.cells, cause.node.digit, Role::Follows);
        let denial = self.lacks(n, Role::Denied);
        if cause.node.digit != self.node.digit {
            return match self.is_cell() {
                true => prose!("Being " {n.digit(cause.node.digit)} ", " denial "."),
                false => {
                    prose!("That fills the only cell of " {self.name} " that could be " {n.digit(self.node.digit)} ".")
                }
            };
        }
        n.edge(EdgeKind::Weak, cause.spot(), self.spot());
        let d = n.digit(self.node.digit);
        match n.joining(cause.node.cells | self.node.cells) {
            Some(house) if cause.is_cell() && self.is_cell() => {
                prose!({self.name} " shares " house " with " {cause.name} ", so " denial ".")
            }
            Some(house) => {
                prose!("The " d "s of " {cause.name} " and " {self.name} " all lie in " house ", so " denial ".")
            }
            None => {
                prose!("Every " d " of " {self.name} " shares a " {n.words().any_group} " with that " d ", so " denial ".")
            }
        }
    }
}

/// A strong link, with its ends named.
#[derive(Clone, Copy)]
pub struct NamedLink {
    pub link: Link,
    pub from: Named,
    pub to: Named,
}

impl NamedLink {
    /// Sets and groups get a colour as well as a letter.
    pub fn new(n: &mut Narrator, link: Link, family: Family) -> Self {
        let [from, to] = [link.from, link.to].map(|node| {
            let owner = link.owner(node);
            let is_set = matches!(family, Family::AlsWing | Family::AlsOnly);
            let name = match owner.single() {
                Some(cell) if !is_set => n.label(cell.into(), Role::Pattern),
                // Only sets, whose digits have to be counted, need colours that tell them apart.
                None if link.set().is_none() => n.label(owner, Role::Group(Colour::Blue)),
                _ => n.group(owner),
            };
            Named { node, name }
        });
        Self { link, from, to }
    }

    pub fn reversed(self) -> Self {
        Self { link: self.link, from: self.to, to: self.from }
    }

    pub fn draw_arrow(self, n: &mut Narrator) {
        if let Strength::House(_) = self.link.reason {
            n.edge(EdgeKind::Strong, self.from.spot(), self.to.spot());
        }
    }

    /// Draws and says why its second end is true, once its first is false.
    pub fn consequence(self, n: &mut Narrator) -> Option<Prose> {
        let Self { link, from, to } = self;
        self.draw_arrow(n);
        if let Strength::House(house) = link.reason {
            let d = n.mark(to.node.cells, to.node.digit, Role::Follows);
            return Some(prose!("So the " d " of " {n.house(house)} " must be in " {to.name} "."));
        }
        // A cell may lie in two groups.
        n.shade(to.name.cells, to.name.role);
        Some(link.set()?.without(n, &to.name.into_prose(), from.node.digit, to.node.digit.into()))
    }

    /// Tells the link after the node that rules out its first end. That takes one frame if a single
    /// cell is involved on either side, and two otherwise.
    pub fn tell_after(self, n: &mut Narrator, cause: Named) {
        let denial = self.from.denied_by(n, cause);
        let stays = self.from.is_cell() && [cause.name, self.to.name].contains(&self.from.name);
        if !stays {
            n.end_move(&denial);
            self.from.lacks(n, Role::Denied);
        }
        let text = prose!({stays.then(|| prose!(denial " "))} {self.consequence(n)});
        n.end_move(text);
    }
}
