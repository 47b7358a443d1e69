//! Marks a student's answer to a puzzle.

mod class;
mod mark;
mod submission;
#[cfg(test)]
mod tests;

pub use class::Student;
pub use mark::Mark;
pub use submission::{Closing, Report, Submission};

use crate::budget::uncancelled;
use crate::format::ReadError;
use crate::grid::{Cage, Candidate, Cell, Clash, Digit, Grid, Progress, Shape};
use crate::logic::{Repertoire, Step};
use crate::solve::{Claim, Ending, Position, Solutions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correctness {
    Correct,
    /// Cells are left, but nothing that is written is wrong.
    Incomplete,
    Wrong,
}

impl Correctness {
    /// Its spelling in text and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Incomplete => "incomplete",
            Self::Wrong => "wrong",
        }
    }
}

/// What the solver was meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignment {
    /// It may leave the cells that neither elimination nor a singleton fills.
    Singles,
    Backtracking,
}

impl Assignment {
    /// Its spelling on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Backtracking => "backtracking",
        }
    }
}

/// Something that keeps an answer from being correct.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    WrongSize(Shape),
    /// The answer says that there is no solution, but there is one.
    Solvable,
    ChangedGiven {
        given: Candidate,
        written: Option<Digit>,
    },
    Repeated(Clash),
    /// The cage is full, but its digits come to `total`.
    WrongSum {
        cage: Cage,
        total: usize,
    },
    FitsNoSolution(Candidate),
    Empty(Cell),
    /// A report on several puzzles has nothing on this one.
    Missing,
}

/// An answer, marked.
#[derive(Clone)]
pub struct Assessment {
    /// The grid that was marked. There is none if the answer is that there is no solution.
    pub grid: Option<Grid>,
    /// The gravest first.
    pub flaws: Vec<Flaw>,
    /// The singles that an incomplete answer has passed over.
    pub missed: Vec<Step>,
    /// Whether the grid is so unlike the puzzle that it may answer another.
    pub is_stray: bool,
    pub assignment: Assignment,
    pub closing: Closing,
}

/// An answer's assessment, or why it cannot be read.
pub type Marked = Result<Assessment, ReadError>;

impl Assessment {
    /// Marks the first of the submission's claims that has a flaw, or else its last.
    pub fn of(submission: &Submission, start: &Position, assignment: Assignment) -> Self {
        let only_deduces = assignment == Assignment::Singles;
        let last =
            submission.grid.as_ref().or(submission.given_up.as_ref().filter(|_| only_deduces));
        let mut earlier = submission.earlier.iter().map(|grid| Self::of_grid(grid, start));
        let mut marked = earlier.find(|marked| !marked.flaws.is_empty()).unwrap_or_else(|| {
            last.map_or_else(|| Self::of_denial(start), |grid| Self::of_grid(grid, start))
        });
        // With no grid to show where it stopped, giving up is right unless singles solve the puzzle.
        let has_given_up = submission.closing.has_given_up && submission.earlier.is_empty();
        let is_stuck = || match marked.grid {
            Some(_) => marked.grade() == Correctness::Incomplete && marked.missed.is_empty(),
            None => has_given_up && !is_solved_by_singles(start),
        };
        if only_deduces && is_stuck() {
            marked.flaws.clear();
        }
        Self { assignment, closing: submission.closing.clone(), ..marked }
    }

    /// The grade in a word.
    pub fn word(&self) -> &'static str {
        if self.is_missing() { "missing" } else { self.grade().name() }
    }

    pub fn is_missing(&self) -> bool {
        self.flaws == [Flaw::Missing]
    }

    pub fn grade(&self) -> Correctness {
        match self.flaws.first() {
            None => Correctness::Correct,
            Some(Flaw::Empty(_) | Flaw::Missing) => Correctness::Incomplete,
            Some(_) => Correctness::Wrong,
        }
    }

    fn new(grid: Option<Grid>, flaws: Vec<Flaw>) -> Self {
        let (assignment, closing) = (Assignment::Backtracking, Closing::default());
        Self { grid, flaws, missed: Vec::new(), is_stray: false, assignment, closing }
    }

    fn of_denial(start: &Position) -> Self {
        let solvable = uncancelled(|cancel| start.solutions(cancel)) != Solutions::None;
        Self::new(None, solvable.then_some(Flaw::Solvable).into_iter().collect())
    }

    fn of_grid(written: &Grid, start: &Position) -> Self {
        let givens = &start.puzzle().givens;
        let rules = givens.rules();
        if written.shape().side() != rules.side() {
            return Self::new(Some(written.clone()), vec![Flaw::WrongSize(written.shape())]);
        }
        // The answer's file may not show its boxes, and the puzzle's are the ones that count.
        let grid = written.under(rules);
        let mut progress = Progress::none(rules);
        for cell in start.board().empty() {
            progress.entries[cell] = grid[cell];
        }
        let position = start.after(&progress);

        let changed = givens.placed().filter(|given| grid[given.cell] != Some(given.digit));
        let mut flaws: Vec<_> =
            changed.map(|given| Flaw::ChangedGiven { given, written: grid[given.cell] }).collect();
        flaws.extend(grid.clashes().map(Flaw::Repeated));
        let cages = grid.wrong_sums().map(|id| rules.cage(id));
        flaws.extend(cages.map(|cage| Flaw::WrongSum { cage, total: grid.sum(cage.cells) }));
        flaws.extend(unfit(start, &position).into_iter().map(Flaw::FitsNoSolution));
        flaws.extend(position.board().empty().iter().map(Flaw::Empty));

        let is_stray = !submission::resembles(&grid, givens);
        let mut marked = Self { is_stray, ..Self::new(Some(grid), flaws) };
        if marked.grade() == Correctness::Incomplete {
            let singles = position.allowing(Repertoire::singles());
            marked.missed = uncancelled(|cancel| singles.all_steps(cancel)).unwrap_or_default();
        }
        marked
    }
}

fn is_solved_by_singles(start: &Position) -> bool {
    let singles = start.allowing(Repertoire::singles());
    uncancelled(|cancel| singles.walkthrough(cancel)).ending == Some(Ending::Solved)
}

/// The entries that fit no solution. Where there is none at all, that would be every entry, so
/// only those count that the puzzle itself rules out.
fn unfit(start: &Position, position: &Position) -> Vec<Candidate> {
    if uncancelled(|cancel| start.solutions(cancel)) == Solutions::None {
        return position.progress().entries.placed().filter(|&at| !start.board().has(at)).collect();
    }
    uncancelled(|cancel| position.mistakes(cancel))
        .iter()
        .filter_map(|wrong| wrong.claim())
        .map(Claim::candidate)
        .collect()
}
