//! Which moves of an argument rest on which. Nets and routes both trim themselves by it.

use crate::grid::Candidate;

/// Moves in order, each of which needs some marks to be gone and takes others away.
pub trait Sequence {
    /// The marks that have to be gone before this move can be made.
    fn needs_gone(&self, at: usize) -> impl Iterator<Item = Candidate>;

    fn takes_away(&self, at: usize, mark: Candidate) -> bool;
}

/// The moves that some goals need, with one cause for every mark that a move needs gone.
pub struct Dependencies(Vec<bool>);

impl Dependencies {
    /// Works back from the goals, through the first `length` moves.
    pub fn of(
        sequence: &impl Sequence,
        length: usize,
        goals: impl IntoIterator<Item = usize>,
    ) -> Self {
        let mut is_needed = vec![false; length];
        goals.into_iter().for_each(|goal| is_needed[goal] = true);
        for at in (0..length).rev() {
            if !is_needed[at] {
                continue;
            }
            for mark in sequence.needs_gone(at) {
                let able = (0..at).filter(|&earlier| sequence.takes_away(earlier, mark));
                // A move that is there anyway costs nothing. Otherwise the earliest needs the least.
                if let Some(cause) = able.min_by_key(|&earlier| !is_needed[earlier]) {
                    is_needed[cause] = true;
                }
            }
        }
        Self(is_needed)
    }

    pub fn is_needed(&self, at: usize) -> bool {
        self.0[at]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Digit};

    /// For each move, the columns whose marks it needs gone, and those that it takes away.
    struct Table(&'static [(&'static [usize], &'static [usize])]);

    fn mark(col: usize) -> Candidate {
        Candidate::new(Cell::new(0, col), Digit::from_index(0))
    }

    impl Sequence for Table {
        fn needs_gone(&self, at: usize) -> impl Iterator<Item = Candidate> {
            self.0[at].0.iter().copied().map(mark)
        }

        fn takes_away(&self, at: usize, mark: Candidate) -> bool {
            self.0[at].1.contains(&mark.cell.col())
        }
    }

    #[test]
    fn a_move_that_is_needed_anyway_is_preferred_as_a_cause() {
        let table = Table(&[(&[], &[2]), (&[], &[3]), (&[3], &[1, 2]), (&[1, 2], &[])]);
        let graph = Dependencies::of(&table, 4, [3]);
        assert_eq!([0, 1, 2, 3].map(|at| graph.is_needed(at)), [false, true, true, true]);
    }
}
