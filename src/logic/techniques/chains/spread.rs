//! What follows, link by link, if one node is false.
//!
//! The search is breadth first, so the chain that it finds between two ends is a shortest one.

use std::ops::Range;

use super::Link;
use super::graph::{Graph, NodeId};

/// A node that the search has come to.
#[derive(Clone, Copy, Default)]
struct Visit {
    node: NodeId,
    /// The visit of the other truth value that led here.
    cause: usize,
}

/// The nodes that have been found true, or those found false: in order, and each once.
struct Visits {
    /// Only the first `count` are in use.
    slots: Vec<Visit>,
    count: usize,
    /// Those before this have had their links followed.
    followed: usize,
    seen: Vec<bool>,
}

impl Visits {
    fn new(nodes: usize) -> Self {
        let (slots, seen) = (vec![Visit::default(); nodes + 1], vec![false; nodes]);
        Self { slots, count: 0, followed: 0, seen }
    }

    fn clear(&mut self) {
        self.seen.fill(false);
        (self.count, self.followed) = (0, 0);
    }

    /// A repeat is written too, but not counted. That is quicker than a branch to skip it.
    fn add(&mut self, visit: Visit) {
        self.slots[self.count] = visit;
        self.count += usize::from(!std::mem::replace(&mut self.seen[visit.node], true));
    }

    /// Follows the `links` of the newest visits, and says how many there were.
    fn lead<'a>(&mut self, to: &mut Self, links: impl Fn(NodeId) -> &'a [NodeId]) -> usize {
        let mut work = 0;
        for cause in self.newest() {
            let ends = links(self.slots[cause].node);
            ends.iter().for_each(|&node| to.add(Visit { node, cause }));
            work += ends.len();
        }
        self.followed = self.count;
        work
    }

    fn newest(&self) -> Range<usize> {
        self.followed..self.count
    }
}

pub struct Spread<'a> {
    graph: &'a Graph,
    falsified: Visits,
    verified: Visits,
}

impl<'a> Spread<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let [falsified, verified] = [(); 2].map(|()| Visits::new(graph.nodes.len()));
        Self { graph, falsified, verified }
    }

    /// Starts afresh, from this node being false.
    pub fn deny(&mut self, node: NodeId) {
        self.falsified.clear();
        self.verified.clear();
        self.falsified.add(Visit { node, cause: 0 });
    }

    /// Makes every chain one strong link longer. Gives the work done, unless none could grow.
    pub fn lengthen(&mut self) -> Option<usize> {
        let weak = self.verified.lead(&mut self.falsified, |node| self.graph.weak(node));
        self.falsified.lead(&mut self.verified, |node| self.graph.strong(node));
        let ends = self.verified.newest().len();
        (ends > 0).then_some(2 * ends + weak / 4)
    }

    /// The nodes in which the longest chains end.
    pub fn ends(&self) -> impl Iterator<Item = NodeId> {
        self.verified.slots[self.verified.newest()].iter().map(|visit| visit.node)
    }

    /// The chain to one of the `ends`.
    pub fn chain(&self, end: NodeId) -> Vec<Link> {
        let mut at = self.verified.newest().find(|&at| self.verified.slots[at].node == end);
        let mut links = Vec::new();
        while let Some(to) = at.map(|at| self.verified.slots[at]) {
            let from = self.falsified.slots[to.cause];
            links.push(self.graph.link_between(from.node, to.node));
            at = (to.cause > 0).then_some(from.cause);
        }
        links.reverse();
        links
    }
}
