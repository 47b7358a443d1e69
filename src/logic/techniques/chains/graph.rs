//! The nodes and links that chains are made of.
//!
//! A strong link says that at least one of two nodes is true; a weak link, that at most one is.

use std::ops::{ControlFlow, Range};

use fnv::FnvHashMap;

use super::Family;
use crate::logic::als::Als;
use crate::logic::techniques::prelude::*;

pub type NodeId = usize;

/// Room for this many is made at once. A 9×9 seldom has more without almost locked sets.
const USUAL_NODES: usize = 128;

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
pub enum Reason {
    /// The cell has two marks.
    Cell(Cell),
    /// The two nodes are all of the digit's places in the house.
    House(House),
    /// The set can do without only one of its digits.
    Set(Als),
}

impl Reason {
    pub fn premises(self, digit: Digit) -> Vec<Premise> {
        match self {
            Self::Cell(cell) => vec![Premise::Cell(cell)],
            Self::House(house) => vec![Premise::House(house, digit)],
            Self::Set(als) => als.premises().collect(),
        }
    }
}

pub struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub reason: Reason,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// The strong links, in both directions, sorted by where they start.
    pub edges: Vec<Edge>,
    edges_from: Vec<Range<usize>>,
    weak: Vec<NodeId>,
    weak_from: Vec<Range<usize>>,
    singles: FnvHashMap<Candidate, NodeId>,
    groups: FnvHashMap<(Digit, CellSet), NodeId>,
}

impl Graph {
    /// A chain on one digit can be new only if that digit is among the `changed`.
    pub fn new(scan: &Scan, family: Family, changed: DigitSet) -> ControlFlow<(), Self> {
        let (board, mut graph) = (scan.board, Self::default());
        graph.nodes.reserve(USUAL_NODES);
        graph.singles.reserve(USUAL_NODES);
        graph.edges.reserve(2 * USUAL_NODES);
        if family != Family::X {
            for cell in scan.bivalue() {
                let marks = board.marks(cell).pair().expect("the cell has two marks");
                graph.link(board, marks.map(|digit| (digit, cell.into())), Reason::Cell(cell));
            }
        }
        if !matches!(family, Family::Xy | Family::AlsWing | Family::AlsOnly) {
            let digits = if family == Family::X { changed } else { board.geometry().digits() };
            for pair in scan.conjugates_of(digits).flatten() {
                graph.link(
                    board,
                    pair.cells.map(|cell| (pair.digit, cell.into())),
                    Reason::House(pair.house),
                );
            }
        }
        if matches!(family, Family::Grouped | Family::WithAls) {
            graph.link_groups(board);
        }
        if matches!(family, Family::AlsWing | Family::AlsOnly | Family::WithAls) {
            for als in scan.almost_locked().iter().filter(|als| als.size() > 1) {
                scan.budget.spend(10 * als.size() * als.size())?;
                let nodes = als.digits.iter().map(|digit| (digit, als.places(board, digit)));
                // A node that rules nothing out can be neither an end nor a joint.
                let nodes = nodes.filter(|&(digit, cells)| {
                    cells.len() == 1 || !board.seeing(cells, digit).is_empty()
                });
                nodes
                    .collect_vec()
                    .into_iter()
                    .array_combinations()
                    .for_each(|ends| graph.link(board, ends, Reason::Set(*als)));
            }
        }
        scan.budget.spend(graph.nodes.len().pow(2) / 32)?;
        graph.index(family);
        ControlFlow::Continue(graph)
    }

    /// The strong links that start at the node, as places in `edges`.
    pub fn strong(&self, node: NodeId) -> Range<usize> {
        self.edges_from[node].clone()
    }

    /// The nodes that are false if this one is true.
    pub fn weak(&self, node: NodeId) -> &[NodeId] {
        &self.weak[self.weak_from[node].clone()]
    }

    fn node(&mut self, board: &Board, (digit, cells): (Digit, CellSet)) -> NodeId {
        let (cell, fresh) = (cells.single(), self.nodes.len());
        let id = *match cell {
            Some(cell) => self.singles.entry(Candidate::new(cell, digit)).or_insert(fresh),
            None => self.groups.entry((digit, cells)).or_insert(fresh),
        };
        if id == fresh {
            self.nodes.push(Node { digit, cells, cell, rivals: board.seeing(cells, digit) });
        }
        id
    }

    fn link(&mut self, board: &Board, ends: [(Digit, CellSet); 2], reason: Reason) {
        let [a, b] = ends.map(|end| self.node(board, end));
        self.edges.extend([Edge { from: a, to: b, reason }, Edge { from: b, to: a, reason }]);
    }

    /// Splits a digit's places in a house into two parts that each lie in one other house.
    fn link_groups(&mut self, board: &Board) {
        let geometry = board.geometry();
        for house in geometry.houses() {
            for digit in board.missing(house) {
                let places = board.places_in(house, digit);
                if places.len() < 3 {
                    continue;
                }
                let crossing = places.iter().flat_map(|cell| geometry.houses_of(cell));
                for other in crossing.filter(|&other| other != house).sorted().dedup() {
                    let (part, rest) =
                        (places & geometry.cells_in(other), places - geometry.cells_in(other));
                    if geometry.houses_holding(rest).any(|holder| holder != house) {
                        self.link(board, [(digit, part), (digit, rest)], Reason::House(house));
                    }
                }
            }
        }
    }

    fn index(&mut self, family: Family) {
        // The sort is stable, so of two links between the same nodes the simpler stays.
        self.edges.sort_by_cached_key(|edge| (edge.from, edge.to));
        self.edges.dedup_by_key(|edge| (edge.from, edge.to));
        let mut by_digit = vec![Vec::new(); crate::grid::MAX_SIDE];
        let mut by_cell = Vec::new();
        for (id, node) in self.nodes.iter().enumerate() {
            by_digit[node.digit.index()].push(id);
            by_cell.extend(node.cell.filter(|_| family.switches_digits()).map(|cell| (cell, id)));
        }
        by_cell.sort_unstable();
        for (id, node) in self.nodes.iter().enumerate() {
            let first = self.edges_from.last().map_or(0, |range| range.end);
            let count = self.edges[first..].iter().take_while(|edge| edge.from == id).count();
            self.edges_from.push(first..first + count);

            let first = self.weak.len();
            let same_cell =
                by_cell[by_cell.partition_point(|entry| Some(entry.0) < node.cell)..].iter();
            let same_cell =
                same_cell.take_while(|entry| Some(entry.0) == node.cell).map(|entry| &entry.1);
            let others = by_digit[node.digit.index()].iter().chain(same_cell);
            self.weak.extend(others.filter(|&&other| node.rules_out(&self.nodes[other], family)));
            self.weak_from.push(first..self.weak.len());
        }
    }
}
