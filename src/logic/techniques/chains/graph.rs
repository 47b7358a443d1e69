//! The nodes and links that chains are made of.
//!
//! A strong link says that at least one of two nodes is true; a weak link, that at most one is.

use super::lists::Lists;
use super::{Family, Link};
use crate::logic::als::Als;
use crate::logic::techniques::prelude::*;

pub type NodeId = usize;

/// The claim that one of `cells` holds `digit`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
    /// Its only cell, unless it is a group.
    pub cell: Option<Cell>,
    /// The other marks of the digit that the claim rules out.
    pub rivals: CellSet,
}

impl Node {
    pub fn new(board: &Board, digit: Digit, cells: CellSet) -> Self {
        Self { digit, cells, cell: cells.single(), rivals: board.seeing(cells, digit) }
    }

    pub fn has_rivals(&self, board: &Board, family: Family) -> bool {
        let in_cell =
            family.switches_digits() && self.cell.is_some_and(|cell| board.marks(cell).len() > 1);
        in_cell || !self.rivals.is_empty()
    }

    pub fn rules_out(&self, other: &Self, family: Family) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.rivals)
        } else {
            family.switches_digits() && self.cell.is_some() && self.cell == other.cell
        }
    }

    /// Whether it keeps its own digit out of the other's cell.
    pub fn excludes(&self, other: &Self) -> bool {
        other.cell.is_some_and(|cell| self.rivals.contains(cell))
    }

    /// The marks that are false whichever of the two is true.
    pub fn common_victims(&self, other: &Self, board: &Board) -> Vec<Candidate> {
        match self.cell {
            _ if self.digit == other.digit => {
                board.among(self.rivals & other.rivals, self.digit).collect()
            }
            Some(cell) if self.cell == other.cell => {
                board.among(cell, board.marks(cell) - [self.digit, other.digit].into()).collect()
            }
            _ => [(self, other), (other, self)]
                .into_iter()
                .filter(|(a, b)| a.excludes(b))
                .flat_map(|(a, b)| board.among(b.cells, a.digit))
                .collect(),
        }
    }
}

/// Why a link is strong.
#[derive(Clone, Copy)]
pub enum Strength {
    /// The cell has two marks.
    Cell(Cell),
    /// The two nodes are all of the digit's places in the house.
    House(House),
    /// The set can do without only one of its digits.
    Set(Als),
}

impl Strength {
    pub fn premises(self, digit: Digit) -> Vec<Premise> {
        match self {
            Self::Cell(cell) => vec![Premise::Cell(cell)],
            Self::House(house) => vec![Premise::House(house, digit)],
            Self::Set(als) => als.premises().collect(),
        }
    }
}

/// At least one of the two ends is true.
pub struct StrongLink {
    pub ends: [NodeId; 2],
    pub reason: Strength,
}

impl StrongLink {
    fn far_from(&self, end: NodeId) -> NodeId {
        self.ends[usize::from(self.ends[0] == end)]
    }
}

pub struct Graph {
    pub nodes: Vec<Node>,
    links: Vec<StrongLink>,
    /// Each node's places in `links`.
    links_at: Lists,
    strong: Lists,
    weak: Lists,
}

impl Graph {
    /// The strong links come simplest first. Each weak one comes once from either end.
    pub fn new(nodes: Vec<Node>, links: Vec<StrongLink>, weak: &[(NodeId, NodeId)]) -> Self {
        let mut entries = Vec::with_capacity(2 * links.len());
        for (at, link) in links.iter().enumerate() {
            entries.extend(link.ends.map(|end| (end, at)));
        }
        let links_at = Lists::new(nodes.len(), &entries);
        entries.clear();
        for node in 0..nodes.len() {
            entries.extend(links_at[node].iter().map(|&at| (links[at].far_from(node), node)));
        }
        let [strong, weak] = [&entries, weak].map(|entries| Lists::new(nodes.len(), entries));
        Self { nodes, links, links_at, strong, weak }
    }

    /// The nodes that are true if this one is false.
    pub fn strong(&self, node: NodeId) -> &[NodeId] {
        &self.strong[node]
    }

    /// The nodes that are false if this one is true.
    pub fn weak(&self, node: NodeId) -> &[NodeId] {
        &self.weak[node]
    }

    /// The simplest of the strong links that join two nodes.
    pub fn link_between(&self, from: NodeId, to: NodeId) -> Link {
        let mut links = self.links_at[from].iter().map(|&at| &self.links[at]);
        let link = links.find(|link| link.far_from(from) == to).expect("the nodes are joined");
        Link { from: self.nodes[from], to: self.nodes[to], reason: link.reason }
    }
}
