//! The links at each node of a graph, all in one vector.

use std::ops::Index;

use crate::logic::graph::NodeId;

pub struct Lists {
    /// The node at the far end of a link, and the link's number.
    items: Vec<(NodeId, usize)>,
    /// Where each node's list starts, and where the last one ends.
    bounds: Vec<usize>,
}

impl Lists {
    /// Puts each link on the lists of both its ends. This is a counting sort.
    pub fn new(nodes: usize, links: &[[NodeId; 2]]) -> Self {
        let mut bounds = vec![0; nodes + 1];
        links.as_flattened().iter().for_each(|&node| bounds[node] += 1);
        (0..nodes).for_each(|node| bounds[node + 1] += bounds[node]);
        let mut items = vec![(0, 0); 2 * links.len()];
        for (number, &[a, b]) in links.iter().enumerate() {
            for (near, far) in [(a, b), (b, a)] {
                bounds[near] -= 1;
                items[bounds[near]] = (far, number);
            }
        }
        Self { items, bounds }
    }
}

impl Index<NodeId> for Lists {
    type Output = [(NodeId, usize)];

    fn index(&self, node: NodeId) -> &Self::Output {
        &self.items[self.bounds[node]..self.bounds[node + 1]]
    }
}
