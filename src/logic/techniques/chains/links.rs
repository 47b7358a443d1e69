//! Finds the strong links on a board, and picks those that a family of chains may use.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::Family;
use super::lists::Lists;
use crate::logic::graph::{Graph, LinkKind, Node, NodeId, Strength, StrongLink};
use crate::logic::techniques::prelude::*;

/// Adds the links of one kind to the graph, unless an earlier family has.
pub fn add(scan: &Scan, graph: &mut Graph, kind: LinkKind) -> Flow {
    if graph.strong[kind as usize].is_some() {
        return GO_ON;
    }
    let (board, known_nodes) = (scan.board, graph.nodes.len());
    let mut node = |digit, cells| graph.node(board, digit, cells);
    let links = match kind {
        LinkKind::Cell => {
            let link = |cell: Cell| {
                let ends = board.marks(cell).pair()?.map(|digit| node(digit, cell.into()));
                Some(StrongLink { ends, reason: Strength::Cell(cell) })
            };
            scan.bivalue().iter().filter_map(link).collect()
        }
        LinkKind::House => {
            let link = |pair: &Conjugates| StrongLink {
                ends: pair.cells.map(|cell| node(pair.digit, cell.into())),
                reason: Strength::House(pair.house),
            };
            scan.conjugates().iter().map(link).collect()
        }
        LinkKind::Group => between_groups(board, node),
        LinkKind::Set => through_sets(scan, node)?,
    };
    graph.strong[kind as usize] = Some(links);
    scan.budget.spend((graph.nodes.len().pow(2) - known_nodes.pow(2)) / 128)
}

/// Splits a digit's places in a house into two parts that each lie in one other house.
fn between_groups(
    board: &Board,
    mut node: impl FnMut(Digit, CellSet) -> NodeId,
) -> Vec<StrongLink> {
    let (rules, mut links, mut crossing) = (board.rules(), Vec::new(), Vec::new());
    for house in rules.houses() {
        for digit in board.missing(house) {
            let places = board.places_in(house, digit);
            if places.pair().is_some() || places.single().is_some() {
                continue;
            }
            for cell in places {
                crossing.extend(rules.houses_of(cell).filter(|&other| {
                    other != house
                        && rules.houses_holding(places - rules.cells_in(other)).any(|h| h != house)
                }));
            }
            crossing.sort_unstable();
            for other in crossing.drain(..).dedup() {
                let parts = [places & rules.cells_in(other), places - rules.cells_in(other)];
                let ends = parts.map(|cells| node(digit, cells));
                links.push(StrongLink { ends, reason: Strength::House(house) });
            }
        }
    }
    links
}

fn through_sets(
    scan: &Scan,
    mut node: impl FnMut(Digit, CellSet) -> NodeId,
) -> ControlFlow<(), Vec<StrongLink>> {
    let (board, mut links) = (scan.board, Vec::new());
    for als in scan.almost_locked().iter().filter(|als| als.size() > 1) {
        scan.budget.spend(3 * als.size() * als.size())?;
        // A node that rules nothing out can be neither an end nor a joint.
        let usable = als.digits.iter().filter_map(|digit| {
            let cells = als.places(board, digit);
            let has_rivals = cells.single().is_some() || !board.seeing(cells, digit).is_empty();
            has_rivals.then(|| node(digit, cells))
        });
        let nodes: ArrayVec<NodeId, MAX_SIDE> = usable.collect();
        for (at, &first) in nodes.iter().enumerate() {
            let link = |&second| StrongLink { ends: [first, second], reason: Strength::Set(*als) };
            links.extend(nodes[at + 1..].iter().map(link));
        }
    }
    ControlFlow::Continue(links)
}

/// The part of the graph that one family may use. Its nodes are numbered afresh, without gaps.
pub struct Subgraph<'a> {
    pub nodes: Vec<&'a Node>,
    /// The simplest come first.
    pub strong: Vec<[NodeId; 2]>,
    pub reasons: Vec<&'a Strength>,
    pub weak: Vec<[NodeId; 2]>,
    /// Most searches find no chain, and so never ask for a node's own links.
    lists: OnceCell<[Lists; 2]>,
}

impl<'a> Subgraph<'a> {
    /// Only links on these `digits` are taken.
    pub fn new(graph: &'a Graph, family: Family, digits: DigitSet) -> Self {
        const ABSENT: NodeId = NodeId::MAX;
        let mut numbers = vec![ABSENT; graph.nodes.len()];
        let mut nodes = Vec::with_capacity(graph.nodes.len());
        let kinds =
            family.links().iter().filter_map(|&kind| graph.strong[kind as usize].as_deref());
        let room = kinds.clone().map(<[_]>::len).sum();
        let (mut strong, mut reasons) = (Vec::with_capacity(room), Vec::with_capacity(room));
        for link in kinds.flatten().filter(|link| digits.contains(graph.nodes[link.ends[0]].digit))
        {
            for end in link.ends {
                if numbers[end] == ABSENT {
                    numbers[end] = nodes.len();
                    nodes.push(&graph.nodes[end]);
                }
            }
            strong.push(link.ends.map(|end| numbers[end]));
            reasons.push(&link.reason);
        }
        let in_cells = if family.switches_digits() { &graph.weak_in_cells[..] } else { &[] };
        let renumbered = |&[a, b]: &[NodeId; 2]| [numbers[a], numbers[b]];
        let mut weak = graph.weak_on_digits.iter().chain(in_cells).map(renumbered).collect_vec();
        weak.retain(|&[a, b]| a.max(b) != ABSENT);
        Self { nodes, strong, reasons, weak, lists: OnceCell::new() }
    }

    /// Each node's strong links, and then its weak ones.
    pub fn lists(&self) -> &[Lists; 2] {
        self.lists
            .get_or_init(|| [&self.strong, &self.weak].map(|l| Lists::new(self.nodes.len(), l)))
    }
}
