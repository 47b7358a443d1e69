//! A solve by deduction, as a list of steps and the positions between them.

use crate::budget::{Budget, Cancel};
use crate::grid::{Board, Clash, Premise, Puzzle, Symbols};
use crate::logic::{Explanation, Level, Memory, Reasoner, Repertoire, Step, Technique};

use super::Solutions;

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
    Clash(Clash),
}

/// The work allowed for a walkthrough: about half a minute.
const WORK: u64 = 1_800_000_000;
/// Under a second's worth.
const HURRIED_WORK: u64 = 60_000_000;

/// Finds a walkthrough one step at a time.
pub struct Walker {
    board: Board,
    /// The puzzle as it was set, if it has exactly one solution.
    unique_start: Option<Board>,
    repertoire: Repertoire,
    budget: Budget,
    clash: Option<Clash>,
    memory: Memory,
}

impl Walker {
    pub fn new(
        puzzle: &Puzzle,
        solutions: Solutions,
        from: &Board,
        repertoire: Repertoire,
        cancel: &Cancel,
    ) -> Self {
        // With several solutions the steps are bound to run out, so the last, failing hunt is kept short.
        let work = if solutions == Solutions::Several { HURRIED_WORK } else { WORK };
        Self {
            board: from.clone(),
            unique_start: (solutions == Solutions::One).then(|| puzzle.start()),
            repertoire,
            budget: Budget::new(work, cancel),
            memory: Memory::new(from),
            clash: from.grid().clashes().next(),
        }
    }

    /// For when someone is waiting for the whole walkthrough.
    pub fn hurried(self) -> Self {
        self.budget.cap(HURRIED_WORK);
        self
    }

    /// Runs `find` unless the board is finished or broken, and says why if it finds nothing.
    fn look<T>(
        &mut self,
        find: impl FnOnce(Reasoner, &Board, &mut Memory) -> Option<T>,
    ) -> Result<T, Ending> {
        if let Some(clash) = self.clash {
            Err(Ending::Clash(clash))
        } else if let Some(premise) = self.board.contradiction() {
            Err(Ending::Contradiction(premise))
        } else if self.board.empty().is_empty() {
            Err(Ending::Solved)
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

    pub fn advance(&mut self) -> Result<Step, Ending> {
        let step = self.look(|reasoner, board, memory| reasoner.next_step_with(board, memory))?;
        step.apply(&mut self.board);
        Ok(step)
    }

    /// Every step that is available here, simplest first.
    pub fn choices(mut self) -> Result<Vec<Step>, Ending> {
        self.look(|reasoner, board, _| {
            Some(reasoner.all_steps(board)).filter(|steps| !steps.is_empty())
        })
    }

    pub fn finish(mut self) -> Walkthrough {
        let mut walkthrough = Walkthrough::starting(self.board.clone());
        while walkthrough.ending.is_none() {
            walkthrough.extend(self.advance());
        }
        walkthrough
    }
}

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
        Self { boards: vec![board], steps: Vec::new(), ending: None }
    }

    /// The whole walkthrough of a puzzle, from its givens.
    pub fn of(puzzle: &Puzzle, solutions: Solutions, repertoire: Repertoire) -> Self {
        Walker::new(puzzle, solutions, &puzzle.start(), repertoire, &Cancel::default()).finish()
    }

    pub fn extend(&mut self, next: Result<Step, Ending>) {
        match next {
            Ok(step) => {
                let mut board = self.last_board().clone();
                step.apply(&mut board);
                self.boards.push(board);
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

    /// The techniques used, simplest first, and how often.
    pub fn techniques(&self) -> impl Iterator<Item = (&'static Technique, usize)> {
        let uses = move |id| self.steps.iter().filter(|step| step.technique.id == id).count();
        let all = Technique::all().iter().map(move |technique| (technique, uses(technique.id)));
        all.filter(|&(_, uses)| uses > 0)
    }

    /// The level of the hardest step.
    pub fn level(&self) -> Level {
        self.steps.iter().map(|step| step.technique.level).max().unwrap_or(Level::Easy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Geometry;
    use crate::logic::proof;
    use crate::testing::{SHAPES, random_puzzle, seeded, with_typo};
    use crate::tutor::Verdict;

    #[test]
    fn looking_only_where_things_have_changed_finds_the_same_steps() {
        for name in ["chains", "almost-locked", "forcing-nets", "12x12"] {
            let puzzle = crate::testing::bundled(name);
            let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::all());
            let afresh = Reasoner {
                repertoire: Repertoire::all(),
                unique_start: Some(walk.board(0)),
                budget: &Budget::unlimited(),
            };
            for (index, step) in walk.steps().iter().enumerate() {
                assert_eq!(
                    format!("{:?}", afresh.next_step(walk.board(index)).unwrap()),
                    format!("{step:?}")
                );
            }
        }
    }

    #[test]
    fn every_step_follows_from_its_premises() {
        let mut rng = seeded(2);
        let mut proved = 0;
        for round in 0..60 {
            let (rows, cols) = SHAPES[round % 5];
            let proper = random_puzzle(Geometry::new(rows, cols).unwrap(), &mut rng);
            for givens in [with_typo(&proper, &mut rng), proper] {
                let puzzle = Puzzle::new(givens);
                let verdict = Verdict::certain(&puzzle.start());
                let walk = Walkthrough::of(&puzzle, verdict.solutions(), Repertoire::all());
                for (index, step) in walk.steps().iter().enumerate() {
                    let holds = step.technique.needs_unique()
                        || proof::follows(walk.board(index), &step.premises, &step.conclusion);
                    assert!(holds, "{:?}: {step:?}", puzzle.givens);
                    proved += 1;
                }
                if walk.ending == Some(Ending::Solved) {
                    assert_eq!(verdict.found, [walk.last_board().grid().clone()]);
                }
            }
        }
        assert!(proved > 1000, "{proved}");
    }
}
