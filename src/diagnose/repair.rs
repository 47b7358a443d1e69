//! Small changes to the givens that leave exactly one solution.

use crate::explain::list;
use crate::format::{self, Format};
use crate::grid::{Candidate, Cell, CellSet, Digit, Puzzle, Symbols};

/// What happens to one cell's given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GivenChange {
    Add(Candidate),
    Replace { cell: Cell, old: Digit, new: Digit },
    Remove(Candidate),
}

impl GivenChange {
    pub fn cell(self) -> Cell {
        match self {
            Self::Add(given) | Self::Remove(given) => given.cell,
            Self::Replace { cell, .. } => cell,
        }
    }

    /// What the cell holds afterwards.
    fn result(self) -> Option<Digit> {
        match self {
            Self::Add(given) => Some(given.digit),
            Self::Replace { new, .. } => Some(new),
            Self::Remove(_) => None,
        }
    }

    pub fn verb(self) -> &'static str {
        match self {
            Self::Add(_) => "add",
            Self::Replace { .. } => "change",
            Self::Remove(_) => "remove",
        }
    }

    /// What follows the verb, such as `r2c3 from 4 to 8`.
    pub fn object(self, symbols: Symbols) -> String {
        let cell = self.cell();
        match self {
            Self::Add(given) => format!("{} in {cell}", symbols.show(given.digit)),
            Self::Replace { old, new, .. } => {
                format!("{cell} from {} to {}", symbols.show(old), symbols.show(new))
            }
            Self::Remove(given) => format!("the {} in {cell}", symbols.show(given.digit)),
        }
    }
}

/// Changes to the givens that leave exactly one solution.
#[derive(Clone, Debug)]
pub struct Repair {
    pub changes: Vec<GivenChange>,
    /// The puzzle after them.
    pub puzzle: Puzzle,
}

impl Repair {
    pub(super) fn new(puzzle: &Puzzle, changes: Vec<GivenChange>) -> Self {
        let mut puzzle = Puzzle { progress: None, ..puzzle.clone() };
        for change in &changes {
            puzzle.givens[change.cell()] = change.result();
        }
        Self { changes, puzzle }
    }

    pub fn cells(&self) -> CellSet {
        self.changes.iter().map(|change| change.cell()).collect()
    }

    pub fn is_addition(&self) -> bool {
        matches!(self.changes[..], [GivenChange::Add(_)])
    }

    pub fn is_removal(&self) -> bool {
        matches!(self.changes[..], [GivenChange::Remove(_)])
    }

    /// Whether it makes the pattern of givens look the same upside down. Most printed puzzles do,
    /// so this points to the slip.
    pub fn restores_symmetry(&self) -> bool {
        let last = self.puzzle.shape().side() - 1;
        let opposite = |cell: Cell| Cell::new(last - cell.row(), last - cell.col());
        let filled = self.puzzle.givens.filled();
        (self.is_addition() || self.is_removal())
            && self.cells().iter().all(|cell| opposite(cell) != cell)
            && filled.iter().all(|cell| filled.contains(opposite(cell)))
    }

    /// Says what to do, such as `change r2c3 from 4 to 8`.
    pub fn describe(&self) -> String {
        let say = |change: &GivenChange| {
            format!("{} {}", change.verb(), change.object(self.puzzle.symbols))
        };
        list(self.changes.iter().map(say), "and").plain()
    }

    /// The repaired puzzle on one line: its givens, or its marks if those are part of the puzzle.
    pub fn line(&self) -> String {
        let form = if self.puzzle.excluded.is_some() { Format::Sukaku } else { Format::Line };
        format::write(&self.puzzle, form).expect("both forms fit every size").trim_end().into()
    }
}
