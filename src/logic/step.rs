//! One deduction, with the premises that prove it.

use std::fmt;
use std::sync::Arc;

use super::{Explanation, Narrator, Prose, Technique};
use crate::grid::{Board, Candidate, CellSet, Digit, Geometry, Premise, Symbols};

/// A technique's account of one of its patterns. It is put into words only when it is shown.
pub trait Argument: Send + Sync {
    fn tell(&self, narrator: &mut Narrator) -> Wording;

    /// Premises that the words state, though the proof can do without them.
    fn quotes(&self) -> Vec<Premise> {
        Vec::new()
    }
}

/// The words of an argument.
pub struct Wording {
    /// What is on the board.
    pub look: String,
    /// The reasoning.
    pub why: String,
    /// The conclusion.
    pub so: String,
    /// The pattern as forums write it, without its conclusion.
    pub notation: String,
}

/// What a step changes.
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
    pub fn rules_out(&self, mark: Candidate, geometry: Geometry) -> bool {
        match self {
            Self::Place(placed) => placed.rules_out(mark, geometry),
            Self::Eliminate(marks) => marks.contains(&mark),
        }
    }

    pub fn placed(&self) -> Option<Candidate> {
        match self {
            Self::Place(candidate) => Some(*candidate),
            Self::Eliminate(_) => None,
        }
    }

    pub fn eliminated(&self) -> &[Candidate] {
        match self {
            Self::Place(_) => &[],
            Self::Eliminate(marks) => marks,
        }
    }
}

#[derive(Clone)]
pub struct Step {
    pub technique: &'static Technique,
    pub conclusion: Conclusion,
    /// The demands that cannot all be met if the conclusion is false.
    pub premises: Vec<Premise>,
    /// How much there is to follow: the links of a chain, or the cells of a pattern.
    pub length: usize,
    pub(super) argument: Arc<dyn Argument>,
}

impl Step {
    pub fn apply(&self, board: &mut Board) {
        match &self.conclusion {
            Conclusion::Place(candidate) => board.place(*candidate),
            Conclusion::Eliminate(marks) => marks.iter().for_each(|&mark| board.eliminate(mark)),
        }
    }

    /// Every premise that has to stand as it does for the step and its words to be true.
    pub fn grounds(&self) -> impl Iterator<Item = Premise> {
        self.premises.iter().copied().chain(self.argument.quotes())
    }

    /// One line for a list, such as `Elimination: r7c9 is 4`.
    pub fn summary(&self, board: &Board, symbols: Symbols) -> String {
        let headline = Narrator::new(board, symbols, &[]).concluding(&self.conclusion).headline();
        format!("{}: {}", self.technique.short_name(), Prose::from(headline))
    }

    /// Tells the step on the board that it applies to, which the `earlier` steps led to.
    pub fn explain(&self, board: &Board, symbols: Symbols, earlier: &[Step]) -> Explanation {
        let mut narrator = Narrator::new(board, symbols, earlier).concluding(&self.conclusion);
        let wording = self.argument.tell(&mut narrator);
        narrator.finish(self.technique.name, wording)
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?} from {:?}", self.technique.id, self.conclusion, self.premises)
    }
}
