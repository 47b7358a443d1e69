//! A list of numbers for each node of a graph, all in one vector.

use std::ops::Index;

use super::graph::NodeId;

pub struct Lists {
    items: Vec<usize>,
    /// Where each list starts, and where the last one ends.
    bounds: Vec<usize>,
}

impl Lists {
    /// Puts each item on its node's list, in the order given. This is a counting sort.
    pub fn new(nodes: usize, entries: &[(NodeId, usize)]) -> Self {
        let mut bounds = vec![0; nodes + 1];
        entries.iter().for_each(|&(node, _)| bounds[node] += 1);
        (0..nodes).for_each(|node| bounds[node + 1] += bounds[node]);
        let mut items = vec![0; entries.len()];
        for &(node, item) in entries.iter().rev() {
            bounds[node] -= 1;
            items[bounds[node]] = item;
        }
        Self { items, bounds }
    }
}

impl Index<NodeId> for Lists {
    type Output = [usize];

    fn index(&self, node: NodeId) -> &[usize] {
        &self.items[self.bounds[node]..self.bounds[node + 1]]
    }
}
