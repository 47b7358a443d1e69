//! What a deduction changes on the board.

use super::{Candidate, CellSet, Digit, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Conclusion {
    Place(Candidate),
    Eliminate(Vec<Candidate>),
}

impl Conclusion {
    pub fn eliminate(marks: impl IntoIterator<Item = Candidate>) -> Self {
        let mut marks: Vec<_> = marks.into_iter().collect();
        marks.sort_unstable();
        marks.dedup();
        Self::Eliminate(marks)
    }

    /// Removes one digit from cells that are marked with it.
    pub fn remove(digit: Digit, cells: impl Into<CellSet>) -> Self {
        Self::Eliminate(cells.into().iter().map(|cell| Candidate::new(cell, digit)).collect())
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Eliminate(marks) if marks.is_empty())
    }

    /// Whether it takes the mark away, outright or by placing a rival.
    pub fn rules_out(&self, mark: Candidate, rules: &Rules) -> bool {
        match self {
            Self::Place(placed) => placed.rules_out(mark, rules),
            Self::Eliminate(marks) => marks.contains(&mark),
        }
    }

    pub fn placed(&self) -> Option<Candidate> {
        match self {
            Self::Place(candidate) => Some(*candidate),
            Self::Eliminate(_) => None,
        }
    }

    /// The digit that it places, or the marks that it removes.
    pub fn marks(&self) -> impl Iterator<Item = Candidate> {
        self.placed().into_iter().chain(self.eliminated().iter().copied())
    }

    pub fn eliminated(&self) -> &[Candidate] {
        match self {
            Self::Place(_) => &[],
            Self::Eliminate(marks) => marks,
        }
    }
}
