//! Which nodes are joined by a chain, for one length after another.
//!
//! The search is breadth first, backwards from many ends at once. Each node has a bit for each
//! end, so one pass over the links lengthens every chain, and takes no branch.

use std::iter::successors;
use std::ops::Range;

use super::Link;
use super::links::Subgraph;
use crate::grid::MAX_SIDE;
use crate::logic::graph::NodeId;
use crate::logic::slots::bits;

/// Some of the ends, a bit each.
type Ends = u128;

/// How many ends one search can take.
pub const MOST_ENDS: usize = Ends::BITS as usize;

pub struct Spread<'a> {
    graph: &'a Subgraph<'a>,
    ends: Range<NodeId>,
    ends_by_digit: [Ends; MAX_SIDE],
    /// For each number of strong links from 0 and each node, the ends that it makes true by being
    /// true.
    if_true: Vec<Vec<Ends>>,
    /// The same from 1, by being false. Each end is listed only at the length of its shortest chain.
    if_false: Vec<Vec<Ends>>,
    /// All of `if_false` together.
    reached: Vec<Ends>,
}

/// A strong link of a chain. Chains compare in the order in which a plain search would meet them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hop {
    switches_digit: bool,
    from: NodeId,
    to: NodeId,
    link: usize,
}

/// Gives each node the ends of the nodes that it is linked to.
fn pass_on(links: &[[NodeId; 2]], ends: &[Ends]) -> Vec<Ends> {
    let mut passed = vec![0; ends.len()];
    for &[a, b] in links {
        passed[a] |= ends[b];
        passed[b] |= ends[a];
    }
    passed
}

impl<'a> Spread<'a> {
    pub fn new(graph: &'a Subgraph, ends: Range<NodeId>) -> Self {
        let (reached, mut ends_by_digit) = (vec![0; graph.nodes.len()], [0; MAX_SIDE]);
        let mut own = reached.clone();
        for (bit, end) in ends.clone().enumerate() {
            own[end] = 1 << bit;
            ends_by_digit[graph.nodes[end].digit.index()] |= own[end];
        }
        Self { graph, ends, ends_by_digit, if_true: vec![own], if_false: Vec::new(), reached }
    }

    /// Makes every chain one strong link longer. Says whether any could grow.
    pub fn lengthen(&mut self) -> bool {
        if let Some(longest) = self.if_false.last() {
            self.if_true.push(pass_on(&self.graph.weak, longest));
        }
        let mut longer = pass_on(&self.graph.strong, &self.if_true[self.if_false.len()]);
        let mut any = 0;
        for (new, reached) in longer.iter_mut().zip(&mut self.reached) {
            *new &= !*reached;
            *reached |= *new;
            any |= *new;
        }
        self.if_false.push(longer);
        any != 0
    }

    /// Visits the starts and ends of the longest chains. A chain reads both ways, so it is taken
    /// from its earlier node only.
    pub fn for_each_pair(&self, switches_digits: bool, mut visit: impl FnMut([NodeId; 2])) {
        let longest = self.if_false.last().map_or(&[][..], |ends| &ends[..self.ends.end]);
        for (start, &ends) in longest.iter().enumerate() {
            let ends = ends & Ends::MAX << start.saturating_sub(self.ends.start);
            let alike = self.ends_by_digit[self.graph.nodes[start].digit.index()];
            // Taking the two kinds apart spares the visitor a branch that it would often mispredict.
            for bit in bits(ends & alike) {
                visit([start, self.ends.start + bit]);
            }
            for bit in bits(if switches_digits { ends & !alike } else { 0 }) {
                visit([start, self.ends.start + bit]);
            }
        }
    }

    /// The first of the chains between such a pair.
    pub fn path(&self, [start, end]: [NodeId; 2]) -> Vec<Hop> {
        let ([strong, weak], bit) = (self.graph.lists(), 1 << (end - self.ends.start));
        let digit = |node: NodeId| self.graph.nodes[node].digit;
        let hop = |switches_digit, from: NodeId, links_after: usize| {
            let leads = |(to, _): &&(NodeId, _)| self.if_true[links_after][*to] & bit != 0;
            let &(to, link) = strong[from].iter().filter(leads).min()?;
            Some(Hop { switches_digit, from, to, link })
        };
        let mut left = self.if_false.len() - 1;
        let next = |last: &Hop| {
            left = left.checked_sub(1)?;
            let leading =
                weak[last.to].iter().filter(|(node, _)| self.if_false[left][*node] & bit != 0);
            let (switches, from) =
                leading.map(|&(node, _)| (digit(node) != digit(last.to), node)).min()?;
            hop(switches, from, left)
        };
        successors(hop(false, start, self.if_false.len() - 1), next).collect()
    }

    pub fn link(&self, Hop { from, to, link, .. }: Hop) -> Link {
        let Subgraph { nodes, reasons, .. } = self.graph;
        Link { from: *nodes[from], to: *nodes[to], reason: *reasons[link] }
    }
}
