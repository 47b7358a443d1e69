//! Deduction from a board, one step after another, within a limit on the work.

use super::lookahead;
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, Clash, Puzzle, Rule};
use crate::logic::{Index, Memory, Reasoner, Repertoire, Step};
use crate::solve::{Ending, Solutions, Walkthrough};

/// The work allowed for a walkthrough: about half a minute.
const WORK: u64 = 1_800_000_000;
/// The work allowed when an answer is wanted at once: under a second.
const HURRIED_WORK: u64 = 60_000_000;

/// Finds a walkthrough one step at a time.
pub struct Walker {
    board: Index,
    /// The puzzle as it was set, if it has exactly one solution.
    unique_start: Option<Board>,
    repertoire: Repertoire,
    budget: Budget,
    cancel: Cancel,
    clash: Option<Clash>,
    memory: Memory,
    /// The steps that have been found and not yet taken, the next one last.
    planned: Vec<Step>,
}

impl Walker {
    pub(super) fn new(
        puzzle: &Puzzle,
        solutions: Solutions,
        from: &Board,
        repertoire: Repertoire,
        cancel: &Cancel,
    ) -> Self {
        // With several solutions the steps are bound to run out, so the last, failing hunt is kept short.
        let work = if solutions == Solutions::Several { HURRIED_WORK } else { WORK };
        Self {
            board: Index::new(from),
            unique_start: (solutions == Solutions::One).then(|| puzzle.start()),
            repertoire,
            budget: Budget::new(work, cancel),
            cancel: cancel.clone(),
            memory: Memory::new(from),
            planned: Vec::new(),
            clash: from.grid().clashes().next(),
        }
    }

    /// Lowers the limit on work, for when someone is waiting for the whole walkthrough.
    pub fn hurried(self) -> Self {
        self.budget.cap(HURRIED_WORK);
        self
    }

    /// Runs `find` unless the board is finished or broken, and says why if it finds nothing.
    fn look<T>(
        &mut self,
        find: impl FnOnce(Reasoner, &Index, &mut Memory) -> Option<T>,
    ) -> Result<T, Ending> {
        if let Some(clash) = self.clash {
            Err(Ending::Clash(clash))
        } else if let Some(premise) = self.board.contradiction() {
            Err(Ending::Contradiction(premise))
        } else if let Some(cage) = self.board.spoilt_cage() {
            Err(Ending::WrongSum(cage))
        } else if self.board.empty().is_empty() {
            Err(Ending::Solved)
        } else if self.cancel.is_raised() {
            // The simple techniques spend no budget, so they would never notice.
            Err(Ending::GaveUp)
        } else {
            let reasoner = Reasoner {
                repertoire: self.repertoire,
                unique_start: self.unique_start.as_ref(),
                budget: &self.budget,
            };
            let found = find(reasoner, &self.board, &mut self.memory);
            found.ok_or_else(|| if self.budget.is_spent() { Ending::GaveUp } else { Ending::Stuck })
        }
    }

    /// Finds the next step, and takes it.
    pub fn advance(&mut self) -> Result<Step, Ending> {
        if self.planned.is_empty() && self.board.rules().has(Rule::Killer) {
            self.planned = self.look(|reasoner, board, _| {
                Some(lookahead::to_next_digit(reasoner, board)).filter(|steps| !steps.is_empty())
            })?;
            self.planned.reverse();
        }
        let step = match self.planned.pop() {
            Some(step) => step,
            None => self.look(|reasoner, board, memory| reasoner.next_step_with(board, memory))?,
        };
        self.board.apply(&step.conclusion);
        Ok(step)
    }

    /// Every step that is available here, simplest first.
    pub fn choices(mut self) -> Result<Vec<Step>, Ending> {
        self.look(|reasoner, board, _| {
            Some(reasoner.all_steps(board)).filter(|steps| !steps.is_empty())
        })
    }

    /// Takes steps until there are no more.
    pub fn finish(mut self) -> Walkthrough {
        let mut walkthrough = Walkthrough::starting(self.board.board().clone());
        while walkthrough.ending.is_none() {
            walkthrough.extend(self.advance());
        }
        walkthrough
    }
}
