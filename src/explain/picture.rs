//! What an explanation draws on the grid: highlights, lettered cells and groups, and edges.

use super::{Colour, Letter, Role};
use crate::grid::{Candidate, Cell, CellSet, Digit, House};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    House(House),
    /// A house that crosses the one under discussion.
    Crossing(House),
    /// A cell on the way from a blocker to what it blocks.
    Beam(Cell),
    /// Tints a cell, and leaves what stands in it as it is.
    Shade(Cell, Role),
    Cell(Cell, Role),
    Mark(Candidate, Role),
    /// A cell that cannot take the digit in question.
    Blocked(Cell),
    /// A digit that is struck off. Later moves show the cell without it.
    Lost(Candidate, Role),
    /// A digit that is pencilled in. Later moves show it standing in its cell.
    Written(Candidate, Role),
    /// A digit that stands in its cell, as in an example, but takes no mark from its peers.
    Sample(Candidate, Role),
    /// A digit that takes another's place in an imagined solution.
    Swapped {
        now: Candidate,
        was: Digit,
    },
    /// Empties every cell but the givens, which shows the puzzle as it was set.
    OnlyGivens,
    /// Cells that get their group's letter and colour only in a later move.
    Unlettered(CellSet),
    /// A cell that the player has coloured.
    Coloured(Cell, Colour),
    /// A cell, and the key that goes to it.
    Key(Cell, char),
}

/// A letter, and the cell or group that it stands for. A group's role tints its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub letter: Letter,
    pub cells: CellSet,
    pub role: Role,
}

/// One end of an edge: a digit, in one cell or in any of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Spot {
    pub fn new(cells: impl Into<CellSet>, digit: Digit) -> Self {
        Self { cells: cells.into(), digit }
    }
}

impl From<Candidate> for Spot {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self::new(cell, digit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EdgeKind {
    /// At least one end is true: if not this, then that.
    Strong,
    /// At most one end is true: if this, then not that.
    Weak,
    /// A digit that stands keeps its like out of a cell. It belongs to one move only.
    Ray,
}

/// An arrow, in the direction in which the argument runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub kind: EdgeKind,
    pub from: Spot,
    pub to: Spot,
}

/// Where two highlights fall on the same thing, the later one shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub highlights: Vec<Highlight>,
    pub labels: Vec<Label>,
    pub edges: Vec<Edge>,
    /// What earlier moves have left. It is drawn more quietly, so that the latest stands out.
    pub earlier_highlights: Vec<Highlight>,
    pub earlier_edges: Vec<Edge>,
}

impl Picture {
    /// Draws another picture on top.
    pub fn add(&mut self, other: &Self) {
        self.highlights.extend(&other.highlights);
        self.labels.extend(&other.labels);
        self.edges.extend(&other.edges);
        self.earlier_highlights.extend(&other.earlier_highlights);
        self.earlier_edges.extend(&other.earlier_edges);
    }

    pub(super) fn unlettered(&self) -> CellSet {
        let cells = self.highlights.iter().filter_map(|highlight| match highlight {
            Highlight::Unlettered(cells) => Some(cells.iter()),
            _ => None,
        });
        cells.flatten().collect()
    }

    /// Adds what lasts of an earlier move's picture.
    pub fn remember(&mut self, earlier: &Self) {
        let lasts = |highlight: &&Highlight| {
            matches!(
                highlight,
                Highlight::Blocked(_)
                    | Highlight::Mark(..)
                    | Highlight::Lost(..)
                    | Highlight::Written(..)
                    | Highlight::Sample(..)
            )
        };
        self.earlier_highlights.extend(earlier.highlights.iter().filter(lasts));
        self.earlier_edges.extend(earlier.edges.iter().filter(|edge| edge.kind != EdgeKind::Ray));
        self.labels.extend(&earlier.labels);
    }
}

impl FromIterator<Highlight> for Picture {
    fn from_iter<I: IntoIterator<Item = Highlight>>(highlights: I) -> Self {
        Self { highlights: highlights.into_iter().collect(), ..Self::default() }
    }
}
