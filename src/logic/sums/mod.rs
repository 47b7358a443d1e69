//! What is known of a killer's sums: those of its cages, and those that the 45 rule derives.

mod equation;
mod leftovers;

use std::sync::{Arc, OnceLock};

pub use equation::{Equation, Options};

use crate::grid::{Board, CageId, CellSet, House, Rules};

/// A premise about what some cells add up to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sum {
    Cage(CageId),
    /// The 45 rule. The cells that do not cancel come to the houses' total less the cages'.
    Leftover {
        houses: Vec<House>,
        cages: Vec<CageId>,
    },
}

impl Sum {
    /// The cells that count towards it, those that count against it, and what they come to.
    pub fn terms(&self, rules: &Rules) -> (CellSet, CellSet, isize) {
        match self {
            &Self::Cage(id) => (rules.cage(id).cells, CellSet::EMPTY, rules.cage(id).sum as isize),
            Self::Leftover { houses, cages } => {
                let zone = rules.cells_of(houses.iter().copied());
                let whole = (houses.len() * rules.shape().house_sum()) as isize;
                let (caged, sum) = cages.iter().fold((CellSet::EMPTY, 0), |(cells, sum), &id| {
                    (cells | rules.cage(id).cells, sum + rules.cage(id).sum as isize)
                });
                (zone - caged, caged - zone, whole - sum)
            }
        }
    }
}

/// The equations of a board. They depend only on its digits, so many steps can share them.
pub struct Sums {
    empty: CellSet,
    cages: OnceLock<Vec<Arc<Equation>>>,
    leftovers: OnceLock<Vec<Arc<Equation>>>,
}

impl Sums {
    pub fn new(board: &Board) -> Self {
        Self { empty: board.empty(), cages: OnceLock::new(), leftovers: OnceLock::new() }
    }

    /// Whether they are still those of a board that was deduced from theirs.
    pub fn hold_on(&self, board: &Board) -> bool {
        self.empty == board.empty()
    }

    /// Of the cages that have an empty cell.
    pub fn cages(&self, board: &Board) -> &[Arc<Equation>] {
        self.cages.get_or_init(|| {
            let all = board.rules().cages().map(|id| Equation::new(board, Sum::Cage(id)));
            all.filter(|cage| !cage.cells().is_empty()).map(Arc::new).collect()
        })
    }

    /// Of innies and outies, those from the fewest houses first.
    pub fn leftovers(&self, board: &Board) -> &[Arc<Equation>] {
        self.leftovers.get_or_init(|| leftovers::find(board))
    }
}
