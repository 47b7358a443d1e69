//! What an explanation draws on the grid: highlights, lettered cells and groups, and edges.

use super::{Colour, Letter, Prose, Role, Term};
use crate::grid::{CageId, Candidate, Cell, CellSet, Digit, House};

/// A picture with more letters than this tints only those that its words name.
const MOST_LABELS_ALWAYS_TINTED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    House(House),
    /// A house whose name stands out at the edge of the grid, but which is not shaded.
    Named(House),
    /// Tints a cage, and colours its outline and its sum.
    Cage(CageId, Role),
    /// Tints a cell, and leaves what stands in it as it is.
    Shade(Cell, Role),
    Cell(Cell, Role),
    Mark(Candidate, Role),
    /// A mark that is left out, because nobody would have written it.
    Unwritten(Candidate),
    /// A cell that cannot take the digit in question.
    Blocked(Cell),
    /// A digit that is pencilled in. Later moves show it standing in its cell.
    Written(Candidate, Role),
    /// A digit that stands in its cell at once, as in an example.
    Sample(Candidate, Role),
    /// A digit that takes another's place in an imagined solution.
    Swapped {
        now: Candidate,
        was: Digit,
    },
    /// Empties every cell but the givens, which shows the puzzle as it was set.
    OnlyGivens,
    /// A cell that the player has coloured.
    Coloured(Cell, Colour),
    /// A cell, and the key that goes to it.
    Key(Cell, char),
}

/// A letter, and the cell or group that it stands for. Any role but `Possible` tints the cells.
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
    /// A digit that stands keeps its like out of a cell.
    Ray,
}

/// An arrow, in the direction in which the argument runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub kind: EdgeKind,
    pub from: Spot,
    pub to: Spot,
}

/// What a picture is about. The rest of the grid recedes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The digits that stand on the board, as in a single.
    Digits,
    /// Some marks. Those of the same cells and of shaded houses stay legible too.
    Marks,
    AllMarks,
    /// The marks of one digit. Those of the others are not shown.
    Solo(Digit),
}

/// Where two highlights fall on the same thing, the later one shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub highlights: Vec<Highlight>,
    pub labels: Vec<Label>,
    pub edges: Vec<Edge>,
    /// What earlier moves have left. It is drawn more quietly, so that the latest stands out.
    pub earlier: Vec<Highlight>,
    pub focus: Option<Focus>,
}

impl Picture {
    /// Draws another picture on top. Its letters take the place of the same ones here.
    pub fn add(&mut self, other: &Self) {
        self.highlights.extend(&other.highlights);
        self.labels.retain(|label| other.labels.iter().all(|new| new.letter != label.letter));
        self.labels.extend(other.labels.iter().filter(|label| !label.cells.is_empty()));
        self.edges.extend(&other.edges);
        self.earlier.extend(&other.earlier);
        self.focus = other.focus.or(self.focus);
    }

    /// Takes the colour from the letters that the words pass over, unless they name none at all.
    pub(super) fn mute_unnamed(&mut self, words: &[&Prose], may_mute: fn(Role) -> bool) {
        let spans = || words.iter().flat_map(|it| it.spans()).filter(|span| span.is_read_on_grid());
        let names_any = spans().any(|span| matches!(span.term, Term::Letter(_)));
        if self.labels.len() > MOST_LABELS_ALWAYS_TINTED && names_any {
            for label in self.labels.iter_mut().filter(|label| may_mute(label.role)) {
                if spans().all(|span| span.term != Term::Letter(label.letter)) {
                    label.role = Role::Possible;
                }
            }
        }
    }

    /// Adds what an earlier move has found to be true or false.
    pub(super) fn remember(&mut self, earlier: &Self) {
        let lasts = |highlight: &&Highlight| match highlight {
            Highlight::Mark(_, role) => *role != Role::Possible,
            Highlight::Blocked(_) | Highlight::Written(..) | Highlight::Sample(..) => true,
            _ => false,
        };
        self.earlier.extend(earlier.highlights.iter().filter(lasts));
        self.focus = earlier.focus.or(self.focus);
    }
}

impl FromIterator<Highlight> for Picture {
    fn from_iter<I: IntoIterator<Item = Highlight>>(highlights: I) -> Self {
        Self { highlights: highlights.into_iter().collect(), ..Self::default() }
    }
}
