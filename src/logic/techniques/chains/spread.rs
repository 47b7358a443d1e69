//! Which nodes are joined by a chain, for one length after another.
//!
//! The search is breadth first, backwards from many ends at once. Each node has a bit for each
//! end, so one pass over the links lengthens every chain, and takes no branch.

use std::iter::successors;
use std::ops::Range;

use super::links::Subgraph;
use super::{Family, Link};
use crate::grid::{Board, Cell, MAX_SIDE};
use crate::logic::graph::NodeId;
use crate::logic::slots::bits;

/// Some of the ends, a bit each.
type Ends = u128;

/// How many ends one search can take.
pub const MOST_ENDS: usize = Ends::BITS as usize;

pub struct Spread<'a> {
    graph: &'a Subgraph<'a>,
    ends: Range<NodeId>,
    /// Layers with an entry for each node. Layer 2k has the ends that a true node makes true by k
    /// strong links, and layer 2k + 1 those that a false one does by k + 1 and no fewer.
    layers: Vec<Ends>,
    /// All the odd layers together.
    reached: Vec<Ends>,
    /// For each node, the ends that rule out a mark that it does, and those that it rules out.
    sharing: Vec<Ends>,
    closing: Vec<Ends>,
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
fn pass_on(links: &[[NodeId; 2]], ends: &[Ends], passed: &mut [Ends]) {
    let passed = &mut passed[..ends.len()];
    for &[a, b] in links {
        passed[a] |= ends[b];
        passed[b] |= ends[a];
    }
}

/// For each node, the ends with which it has `common_victims`, and itself. `own` has their bits.
fn sharing(board: &Board, graph: &Subgraph, own: &[Ends], family: Family) -> Vec<Ends> {
    // The ends that have a rival in each cell, those that lie in it, and those on each digit.
    let (mut reaching, mut inside, mut on_digit) =
        ([0; Cell::COUNT], [0; Cell::COUNT], [0; MAX_SIDE]);
    for (node, &bit) in graph.nodes.iter().zip(own).filter(|(_, bit)| **bit != 0) {
        node.rivals.iter().for_each(|cell| reaching[cell.index()] |= bit);
        node.cell.iter().for_each(|cell| inside[cell.index()] |= bit);
        on_digit[node.digit.index()] |= bit;
    }
    let shared = graph.nodes.iter().zip(own).map(|(node, &bit)| {
        let (mut alike, mut unlike): (Ends, Ends) = (0, 0);
        for cell in node.rivals {
            (alike, unlike) = (alike | reaching[cell.index()], unlike | inside[cell.index()]);
        }
        if let Some(cell) = node.cell {
            unlike |= reaching[cell.index()];
            unlike |= if board.marks(cell).len() > 2 { inside[cell.index()] } else { 0 };
        }
        let same = on_digit[node.digit.index()];
        bit | alike & same | if family.switches_digits() { unlike & !same } else { 0 }
    });
    shared.collect()
}

impl<'a> Spread<'a> {
    pub fn new(board: &Board, graph: &'a Subgraph, family: Family, ends: Range<NodeId>) -> Self {
        let reached = vec![0; graph.nodes.len()];
        let (mut layers, mut closing) = (Vec::with_capacity(16 * reached.len()), reached.clone());
        layers.extend(&reached);
        ends.clone().enumerate().for_each(|(bit, end)| layers[end] = 1 << bit);
        pass_on(&graph.weak, &layers, &mut closing);
        let sharing = sharing(board, graph, &layers, family);
        Self { graph, ends, layers, reached, sharing, closing }
    }

    fn add_layer(&mut self, links: &[[NodeId; 2]]) -> usize {
        let (start, nodes) = (self.layers.len(), self.reached.len());
        self.layers.resize(start + nodes, 0);
        let (last, new) = self.layers[start - nodes..].split_at_mut(nodes);
        pass_on(links, last, new);
        start
    }

    /// Makes every chain one strong link longer. Says whether any could grow.
    pub fn lengthen(&mut self) -> bool {
        if self.layers.len() > self.reached.len() {
            self.add_layer(&self.graph.weak);
        }
        let (start, mut any) = (self.add_layer(&self.graph.strong), 0);
        for (new, reached) in self.layers[start..].iter_mut().zip(&mut self.reached) {
            *new &= !*reached;
            *reached |= *new;
            any |= *new;
        }
        any != 0
    }

    fn longest(&self) -> &[Ends] {
        &self.layers[self.layers.len() - self.reached.len()..]
    }

    /// Whether the two ends of any of the longest chains rule out the same mark.
    pub fn has_victim(&self) -> bool {
        self.longest().iter().zip(&self.sharing).any(|(ends, sharing)| ends & sharing != 0)
    }

    /// Those of the longest chains that have such a victim, or that close into a loop. A chain
    /// reads both ways, so it is taken from its earlier node only.
    pub fn paths(&self) -> Vec<Vec<Hop>> {
        let mut paths = Vec::new();
        for (start, ends) in self.longest()[..self.ends.end].iter().enumerate() {
            let ends = bits(ends & (self.sharing[start] | self.closing[start]));
            let later = ends.filter(|bit| self.ends.start + bit >= start);
            paths.extend(later.map(|bit| self.path(start, 1 << bit)));
        }
        paths.sort_unstable();
        paths
    }

    /// The first of the shortest chains from a node to an end.
    fn path(&self, start: NodeId, end: Ends) -> Vec<Hop> {
        let [strong, weak] = self.graph.lists();
        let digit = |node: NodeId| self.graph.nodes[node].digit;
        let mut layers = self.layers.rchunks_exact(self.reached.len()).skip(1);
        let hop = |switches_digit, from: NodeId, if_true: &[Ends]| {
            let &(to, link) =
                strong[from].iter().filter(|(to, _)| if_true[*to] & end != 0).min()?;
            Some(Hop { switches_digit, from, to, link })
        };
        let first = layers.next().and_then(|if_true| hop(false, start, if_true));
        let next = |last: &Hop| {
            let (if_false, if_true) = (layers.next()?, layers.next()?);
            let leading = weak[last.to].iter().filter(|(node, _)| if_false[*node] & end != 0);
            let ranked = leading.map(|&(node, _)| (digit(node) != digit(last.to), node));
            ranked.min().and_then(|(switches_digit, from)| hop(switches_digit, from, if_true))
        };
        successors(first, next).collect()
    }

    pub fn link(&self, Hop { from, to, link, .. }: Hop) -> Link {
        let Subgraph { nodes, reasons, .. } = self.graph;
        Link { from: *nodes[from], to: *nodes[to], reason: *reasons[link] }
    }
}
