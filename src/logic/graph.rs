//! The implication graph of a board, in which every family of chains is sought.
//!
//! A strong link says that at least one of two nodes is true; a weak link, that at most one is.

use super::als::Als;
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, House, MAX_SIDE, Marks, Premise};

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

    pub fn rules_out(&self, other: &Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.rivals)
        } else {
            self.cell.is_some() && self.cell == other.cell
        }
    }

    /// Whether it keeps its own digit out of the other's cell.
    fn excludes(&self, other: &Self) -> bool {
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
    pub fn premises(self, digit: Digit) -> impl Iterator<Item = Premise> {
        let (cells, house) = match self {
            Self::Cell(cell) => (cell.into(), None),
            Self::House(house) => (CellSet::EMPTY, Some(Premise::House(house, digit))),
            Self::Set(als) => (als.cells, None),
        };
        cells.iter().map(Premise::Cell).chain(house)
    }
}

/// At least one of the two ends is true.
pub struct StrongLink {
    pub ends: [NodeId; 2],
    pub reason: Strength,
}

/// The kinds of strong link, simplest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    /// Between the two marks of a cell.
    Cell,
    /// Between the two places of a digit in a house.
    House,
    /// The same, where places that share a further house count as one.
    Group,
    /// Between two digits of an almost locked set.
    Set,
}

/// It grows by one kind of strong link at a time, since most boards need only the simplest.
pub struct Graph {
    pub nodes: Vec<Node>,
    /// For each kind of link, once it has been added.
    pub strong: [Option<Vec<StrongLink>>; 4],
    pub weak_on_digits: Vec<[NodeId; 2]>,
    pub weak_in_cells: Vec<[NodeId; 2]>,
    /// The marks that are nodes: by cell, by digit, and with their ids.
    marks: Marks,
    places: [CellSet; MAX_SIDE],
    ids: Vec<[u32; MAX_SIDE]>,
    /// For each digit, the nodes of several cells.
    groups: [Vec<(CellSet, NodeId)>; MAX_SIDE],
}

impl Graph {
    pub fn new(board: &Board) -> Self {
        let room = 4 * board.empty().len();
        Self {
            nodes: Vec::with_capacity(room),
            strong: Default::default(),
            weak_on_digits: Vec::with_capacity(2 * room),
            weak_in_cells: Vec::with_capacity(room),
            marks: Marks::default(),
            places: Default::default(),
            ids: vec![[0; MAX_SIDE]; board.shape().side() * MAX_SIDE],
            groups: Default::default(),
        }
    }

    /// Finds the node, or adds it with its weak links.
    pub fn node(&mut self, board: &Board, digit: Digit, cells: CellSet) -> NodeId {
        let (cell, groups) = (cells.single(), &mut self.groups[digit.index()]);
        let id_of = |cell: Cell, digit: Digit| self.ids[cell.index()][digit.index()] as NodeId;
        let known = match cell {
            Some(cell) => self.marks[cell].contains(digit).then(|| id_of(cell, digit)),
            None => groups.iter().find(|group| group.0 == cells).map(|group| group.1),
        };
        if let Some(id) = known {
            return id;
        }
        let (id, node) = (self.nodes.len(), Node::new(board, digit, cells));
        for rival in node.rivals & self.places[digit.index()] {
            self.weak_on_digits.push([id_of(rival, digit), id]);
        }
        for &(_, rival) in groups.iter().filter(|group| group.0.is_subset(node.rivals)) {
            self.weak_on_digits.push([rival, id]);
        }
        if let Some(cell) = cell {
            let others = self.marks[cell].iter();
            self.weak_in_cells.extend(others.map(|other| [id_of(cell, other), id]));
            self.marks[cell] |= digit.into();
            self.places[digit.index()].insert(cell);
            self.ids[cell.index()][digit.index()] = id as u32;
        } else {
            groups.push((cells, id));
        }
        self.nodes.push(node);
        id
    }
}
