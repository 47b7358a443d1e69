//! What a player has got wrong.

use itertools::Itertools;

use crate::budget::Budget;
use crate::explain::{Highlight, Role};
use crate::grid::{Board, Candidate, Cell, Combination, Conclusion, Progress, Puzzle, Rules};
use crate::search;
use crate::solve::Verdict;

/// Something that a player has asserted of one mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Entered(Candidate),
    Crossed(Candidate),
}

impl Claim {
    /// Every entry, and every mark crossed out in an empty cell. Notes claim nothing.
    fn all(progress: &Progress) -> impl Iterator<Item = Self> {
        let crossed = progress.crossed.candidates(progress.entries.shape());
        let crossed = crossed.filter(|mark| progress.entries[mark.cell].is_none());
        progress.entries.placed().map(Self::Entered).chain(crossed.map(Self::Crossed))
    }

    pub fn candidate(self) -> Candidate {
        let (Self::Entered(candidate) | Self::Crossed(candidate)) = self;
        candidate
    }

    /// Whether the conclusion says it, or has it as one of its parts.
    pub fn follows_from(self, conclusion: &Conclusion) -> bool {
        match self {
            Self::Entered(entry) => conclusion.placed() == Some(entry),
            Self::Crossed(mark) => conclusion.eliminated().contains(&mark),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Entered(mark) => Self::Crossed(mark),
            Self::Crossed(mark) => Self::Entered(mark),
        }
    }

    /// The board with the claim made. `None` for an entry that the cell has no mark for.
    fn made_on(self, board: &Board) -> Option<Board> {
        let mut board = board.clone();
        match self {
            Self::Entered(entry) if !board.has(entry) => return None,
            Self::Entered(entry) => board.place(entry),
            Self::Crossed(mark) => board.eliminate(mark),
        }
        Some(board)
    }

    /// Whether the board can still be completed once the claim is made. `None` if cancelled.
    pub fn fits(self, board: &Board, budget: &Budget) -> Option<bool> {
        is_solvable(self.made_on(board).as_ref(), budget)
    }
}

/// Where there is no board there is no solution. `None` if the budget runs out.
fn is_solvable(board: Option<&Board>, budget: &Budget) -> Option<bool> {
    board.map_or(Some(false), |board| Some(search::solve(board, 1, budget)?.count > 0))
}

/// Something that a player has asserted, and that fits no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Claim(Claim),
    /// A cage's true combination is struck out.
    Struck(Combination),
}

impl From<Claim> for Mistake {
    fn from(claim: Claim) -> Self {
        Self::Claim(claim)
    }
}

impl Mistake {
    pub fn claim(self) -> Option<Claim> {
        if let Self::Claim(claim) = self { Some(claim) } else { None }
    }

    /// Where it is written.
    pub fn cell(self, rules: &Rules) -> Cell {
        match self {
            Self::Claim(claim) => claim.candidate().cell,
            Self::Struck(combination) => combination.cell(rules),
        }
    }

    pub fn highlight(self) -> Highlight {
        match self {
            Self::Claim(claim) => Highlight::Cell(claim.candidate().cell, Role::Conflict),
            Self::Struck(combination) => Highlight::Cage(combination.cage, Role::Conflict),
        }
    }

    pub fn retract(self, progress: &mut Progress) {
        match self {
            Self::Claim(Claim::Entered(entry)) => progress.entries[entry.cell] = None,
            Self::Claim(Claim::Crossed(mark)) => progress.crossed[mark.cell] -= mark.digit.into(),
            Self::Struck(combination) => _ = progress.struck.remove(&combination),
        }
    }
}

/// What the player has asserted that fits no solution. `None` if the budget runs out.
///
/// Where each claim fits some solution but together they fit none, it is those that break with the
/// ones before them. A puzzle without a solution is its setter's mistake, not the player's.
pub fn find(
    puzzle: &Puzzle,
    verdict: &Verdict,
    progress: &Progress,
    budget: &Budget,
) -> Option<Vec<Mistake>> {
    let claims = Claim::all(progress);
    let (wrong, struck) = match &verdict.found[..] {
        [] => return Some(Vec::new()),
        [solution] => {
            let is_true = |mark: Candidate| solution[mark.cell] == Some(mark.digit);
            let wrong =
                |claim: &Claim| is_true(claim.candidate()) == matches!(claim, Claim::Crossed(_));
            let solved = Board::new(solution);
            let is_needed =
                |struck: &Combination| solved.combinations(struck.cage).contains(&struck.digits);
            let struck = progress.struck.iter().copied().filter(is_needed);
            (claims.filter(wrong).collect(), struck.collect())
        }
        _ => (
            among_several(&puzzle.start(), claims.collect(), budget)?,
            last_combinations(&puzzle.after(progress), progress, budget)?,
        ),
    };
    let struck = struck.into_iter().map(Mistake::Struck);
    Some(wrong.into_iter().map(Mistake::Claim).chain(struck).collect())
}

/// In a puzzle with several solutions, a strike is wrong only if it leaves its cage none of them.
fn last_combinations(
    board: &Board,
    progress: &Progress,
    budget: &Budget,
) -> Option<Vec<Combination>> {
    let mut wrong = Vec::new();
    'cages: for cage in progress.struck.iter().map(|struck| struck.cage).dedup() {
        let mut needed = None;
        for digits in board.combinations(cage) {
            let mut tried = board.clone();
            let others =
                board.among(board.rules().cage(cage).cells, board.shape().digits() - digits);
            others.for_each(|mark| tried.eliminate(mark));
            let combination = Combination { cage, digits };
            match search::solve(&tried, 1, budget)?.count {
                0 => {}
                _ if progress.struck.contains(&combination) => needed = Some(combination),
                _ => continue 'cages,
            }
        }
        wrong.extend(needed);
    }
    Some(wrong)
}

/// The mistakes in a puzzle with several solutions, where only search can tell.
fn among_several(start: &Board, claims: Vec<Claim>, budget: &Budget) -> Option<Vec<Claim>> {
    let together = claims.iter().try_fold(start.clone(), |board, claim| claim.made_on(&board));
    if is_solvable(together.as_ref(), budget)? {
        return Some(Vec::new());
    }
    let mut wrong_alone = Vec::new();
    let mut wrong_together = Vec::new();
    let mut so_far = start.clone();
    for claim in claims {
        let next = claim.made_on(&so_far);
        if is_solvable(next.as_ref(), budget)? {
            so_far = next?;
        } else if claim.fits(start, budget)? {
            wrong_together.push(claim);
        } else {
            wrong_alone.push(claim);
        }
    }
    Some(if wrong_alone.is_empty() { wrong_together } else { wrong_alone })
}
