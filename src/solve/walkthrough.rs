//! A solve by deduction, as a list of steps and the boards between them.

use crate::explain::{Explanation, Medium};
use crate::grid::{Board, CageId, Clash, Premise, Symbols};
use crate::logic::{Level, Step, Technique};

/// Why there is no further step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// None of the allowed techniques applies.
    Stuck,
    /// The work ran out, or was cancelled, before a step was found.
    GaveUp,
    /// The steps have left this premise with no candidate.
    Contradiction(Premise),
    /// The steps have left this cage no way to come to its sum.
    WrongSum(CageId),
    Clash(Clash),
}

/// How far a puzzle got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolveStatus {
    /// Every cell is filled.
    Solved,
    /// Cells are still empty, and no further step was found.
    Stuck,
    /// The rules cannot be met, so there is no solution.
    Contradiction,
}

/// The steps of a solve, and every board on the way.
#[derive(Clone, Debug)]
pub struct Walkthrough {
    /// The board before each step, and the one after the last.
    boards: Vec<Board>,
    steps: Vec<Step>,
    /// `None` while steps are still being found.
    pub ending: Option<Ending>,
}

impl Walkthrough {
    pub fn starting(board: Board) -> Self {
        // Boards are large, and slow to move when the list grows.
        let mut boards = Vec::with_capacity(board.empty().len() * 3 / 2 + 1);
        boards.push(board);
        Self { boards, steps: Vec::new(), ending: None }
    }

    /// Adds a step, or the reason why there is no further one.
    pub fn extend(&mut self, next: Result<Step, Ending>) {
        match next {
            Ok(step) => {
                self.boards.extend_from_within(self.steps.len()..);
                step.apply(&mut self.boards[self.steps.len() + 1]);
                self.steps.push(step);
            }
            Err(ending) => self.ending = Some(ending),
        }
    }

    /// Forgets all but the first `steps` steps.
    pub fn truncate(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.boards.truncate(steps + 1);
        self.ending = None;
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The indices of the steps that are not singles.
    pub fn beyond_singles(&self) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(|&index| !self.steps[index].technique.is_single())
    }

    /// The board after this many steps.
    pub fn board(&self, steps: usize) -> &Board {
        &self.boards[steps]
    }

    pub fn last_board(&self) -> &Board {
        self.board(self.steps.len())
    }

    pub fn explain(&self, index: usize, symbols: Symbols) -> Explanation {
        self.steps[index].explain(&self.boards[index], symbols, &self.steps[..index])
    }

    /// The same without pictures.
    pub fn explain_in_words(&self, index: usize, symbols: Symbols) -> Explanation {
        let (board, before) = (&self.boards[index], &self.steps[..index]);
        self.steps[index].explain_in(Medium::Words, board, symbols, before)
    }

    /// The techniques used, simplest first, and how often.
    pub fn techniques(&self) -> impl Iterator<Item = (&'static Technique, usize)> {
        let uses = move |id| self.steps.iter().filter(|step| step.technique.id == id).count();
        let all = Technique::all().iter().map(move |technique| (technique, uses(technique.id)));
        all.filter(|&(_, uses)| uses > 0)
    }

    /// How it ended. One whose steps are still being found counts as stuck.
    pub fn status(&self) -> SolveStatus {
        match self.ending {
            Some(Ending::Solved) => SolveStatus::Solved,
            Some(Ending::Contradiction(_) | Ending::WrongSum(_) | Ending::Clash(_)) => {
                SolveStatus::Contradiction
            }
            Some(Ending::Stuck | Ending::GaveUp) | None => SolveStatus::Stuck,
        }
    }

    /// The level of the hardest step.
    pub fn level(&self) -> Level {
        self.steps.iter().map(|step| step.technique.level).max().unwrap_or(Level::Easy)
    }
}
