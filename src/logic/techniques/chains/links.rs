//! Finds the links on a board that a family of chains may use.

use std::ops::ControlFlow;

use fnv::FnvHashMap;

use super::Family;
use super::graph::{Graph, Node, NodeId, Strength, StrongLink};
use crate::grid::{MAX_SIDE, Marks};
use crate::logic::techniques::prelude::*;

/// Room for this many is made at once. A 9×9 seldom has more without almost locked sets.
const USUAL_NODES: usize = 128;

/// A chain on one digit can be new only if that digit is among the `changed`.
pub fn find(scan: &Scan, family: Family, changed: DigitSet) -> ControlFlow<(), Graph> {
    let (board, mut found) = (scan.board, Found::new(scan.board));
    if family != Family::X {
        for cell in scan.bivalue() {
            let marks = board.marks(cell).pair().expect("the cell has two marks");
            found.link(marks.map(|digit| (digit, cell.into())), Strength::Cell(cell));
        }
    }
    if !matches!(family, Family::Xy | Family::AlsWing | Family::AlsOnly) {
        let digits = if family == Family::X { changed } else { board.shape().digits() };
        for pair in scan.conjugates_of(digits).flatten() {
            found.link(
                pair.cells.map(|cell| (pair.digit, cell.into())),
                Strength::House(pair.house),
            );
        }
    }
    if matches!(family, Family::Grouped | Family::WithAls) {
        found.link_groups();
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
                .for_each(|ends| found.link(ends, Strength::Set(*als)));
        }
    }

    scan.budget.spend(found.nodes.len().pow(2) / 32)?;
    let weak = found.weak_links(family);
    ControlFlow::Continue(Graph::new(found.nodes, found.strong, &weak))
}

/// The strong links so far, and the nodes at their ends.
struct Found<'a> {
    board: &'a Board,
    nodes: Vec<Node>,
    strong: Vec<StrongLink>,
    /// The marks that are nodes: by cell, by digit, and with their ids.
    marks: Marks,
    places: [CellSet; MAX_SIDE],
    ids: Vec<[u32; MAX_SIDE]>,
    groups: FnvHashMap<(Digit, CellSet), NodeId>,
}

impl<'a> Found<'a> {
    fn new(board: &'a Board) -> Self {
        Self {
            board,
            nodes: Vec::with_capacity(USUAL_NODES),
            strong: Vec::with_capacity(USUAL_NODES),
            marks: Marks::default(),
            places: Default::default(),
            ids: vec![[0; MAX_SIDE]; Cell::COUNT],
            groups: FnvHashMap::default(),
        }
    }

    fn id(&self, cell: Cell, digit: Digit) -> NodeId {
        self.ids[cell.index()][digit.index()] as NodeId
    }

    fn node(&mut self, (digit, cells): (Digit, CellSet)) -> NodeId {
        let (cell, fresh) = (cells.single(), self.nodes.len());
        let id = match cell {
            Some(cell) if self.marks[cell].contains(digit) => self.id(cell, digit),
            Some(cell) => {
                self.marks[cell] |= digit.into();
                self.places[digit.index()].insert(cell);
                self.ids[cell.index()][digit.index()] = fresh as u32;
                fresh
            }
            None => *self.groups.entry((digit, cells)).or_insert(fresh),
        };
        if id == fresh {
            self.nodes.push(Node::new(self.board, digit, cells));
        }
        id
    }

    fn link(&mut self, ends: [(Digit, CellSet); 2], reason: Strength) {
        let ends = ends.map(|end| self.node(end));
        self.strong.push(StrongLink { ends, reason });
    }

    /// Splits a digit's places in a house into two parts that each lie in one other house.
    fn link_groups(&mut self) {
        let (board, rules) = (self.board, self.board.rules());
        for house in rules.houses() {
            for digit in board.missing(house) {
                let places = board.places_in(house, digit);
                if places.len() < 3 {
                    continue;
                }
                let crossing = places.iter().flat_map(|cell| rules.houses_of(cell));
                for other in crossing.filter(|&other| other != house).sorted().dedup() {
                    let (part, rest) =
                        (places & rules.cells_in(other), places - rules.cells_in(other));
                    if rules.houses_holding(rest).any(|holder| holder != house) {
                        self.link([(digit, part), (digit, rest)], Strength::House(house));
                    }
                }
            }
        }
    }

    /// The pairs of nodes that cannot both be true: first on one digit, then in one cell.
    fn weak_links(&self, family: Family) -> Vec<(NodeId, NodeId)> {
        let mut groups: [Vec<NodeId>; MAX_SIDE] = Default::default();
        self.groups.iter().for_each(|(&(digit, _), &id)| groups[digit.index()].push(id));
        let mut weak = Vec::with_capacity(6 * self.nodes.len());
        for (id, node @ &Node { digit, .. }) in self.nodes.iter().enumerate() {
            let cells = node.rivals & self.places[digit.index()];
            weak.extend(cells.iter().map(|cell| (self.id(cell, digit), id)));
            let groups = groups[digit.index()].iter().copied();
            let rivals = groups.filter(|&group| node.rules_out(&self.nodes[group], family));
            weak.extend(rivals.map(|group| (group, id)));
        }
        if family.switches_digits() {
            for (id, node) in self.nodes.iter().enumerate() {
                let Some(cell) = node.cell else { continue };
                let others = self.marks[cell].without(node.digit);
                weak.extend(others.iter().map(|other| (self.id(cell, other), id)));
            }
        }
        weak
    }
}
