//! One link of a chain, in words and arrows.

use super::graph::{Node, Strength};
use super::{Family, Link};
use crate::logic::techniques::prelude::*;

/// A node, under the letter of the cell or group that it lies in.
#[derive(Clone)]
pub struct Named {
    pub node: Node,
    pub name: Prose,
    /// All the cells that the letter stands for.
    pub owner: CellSet,
}

impl Named {
    pub fn spot(&self) -> Spot {
        Spot::new(self.node.cells, self.node.digit)
    }

    /// Such as `every 6 of B`, or just `B` for one cell.
    pub fn places(&self, n: &Narrator, article: &'static str) -> Prose {
        match self.owner.single() {
            Some(_) => self.name.clone(),
            None => prose!(article {n.digit(self.node.digit)} " of " {self.name}),
        }
    }

    /// Such as `is 6`, or `has the 6`.
    pub fn holds(&self, n: &Narrator) -> Prose {
        self.holds_as(n, Role::Follows)
    }

    /// The same, and draws it as supposed.
    pub fn supposed(&self, n: &mut Narrator) -> Prose {
        n.light(self.node.cells, self.node.digit, Role::Assumed);
        self.holds_as(n, Role::Assumed)
    }

    pub fn holds_as(&self, n: &Narrator, role: Role) -> Prose {
        let verb = if self.owner.len() == 1 { "is " } else { "has the " };
        prose!(verb {role.tag(n.digit(self.node.digit))})
    }

    /// Such as `is not 6`, or `has no 6`.
    pub fn lacks(&self, n: &Narrator) -> Prose {
        let verb = if self.owner.len() == 1 { "is not " } else { "has no " };
        prose!(verb {Role::Denied.tag(n.digit(self.node.digit))})
    }

    /// Such as `in B's row`, for cells that share a house with this node.
    pub fn whereabouts(&self, n: &Narrator, cells: CellSet) -> Prose {
        let kind = n.shared_kind(self.node.cells | cells);
        match self.owner.single() {
            Some(_) => prose!("in " {self.name} "'s " kind),
            None => prose!("in the same " kind),
        }
    }
}

/// Why a link's first end is false.
#[derive(Clone, Copy)]
pub enum Denial<'a> {
    /// It is supposed false, in these words.
    Supposed(&'static str),
    /// The end of the link before it is true.
    After(&'a Named),
}

impl Link {
    /// Its two ends. Sets and groups get a colour as well as a letter.
    pub(super) fn named(&self, n: &mut Narrator, family: Family) -> [Named; 2] {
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

    pub(super) fn tell(&self, n: &mut Narrator, [from, to]: &[Named; 2], why: Denial) -> Prose {
        n.light(from.node.cells, from.node.digit, Role::Denied);
        n.bring_forward(from.owner);
        let denial = prose!({from.name} " " {from.lacks(n)});
        let opening = match why {
            Denial::Supposed(words) => prose!(words denial),
            Denial::After(cause) if cause.node.digit == from.node.digit => {
                n.edge(EdgeKind::Weak, cause.spot(), from.spot());
                let cells = cause.node.cells | from.node.cells;
                if cause.owner.len() == 1 && from.owner.len() == 1 {
                    prose!("So " {from.name} ", " {cause.whereabouts(n, from.node.cells)} ", " {from.lacks(n)})
                } else {
                    let house = n.board.geometry().houses_holding(cells).next();
                    let house =
                        house.map_or_else(|| prose!("a " ANY_HOUSE), |house| n.crossing(house));
                    prose!({cause.places(n, "the ")} " shares " house " with " {from.places(n, if from.node.cells.len() == 1 { "the " } else { "every " })} ", so " denial)
                }
            }
            Denial::After(cause) if cause.owner == from.owner && from.owner.len() == 1 => {
                prose!("Being " {n.digit(cause.node.digit)} ", " denial)
            }
            Denial::After(cause) if cause.owner == from.owner => prose!("So " denial),
            Denial::After(_) => prose!("That fills its cell, so " denial),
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

    pub(super) fn notation(&self, n: &Narrator) -> String {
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
