//! What a player has got wrong, and how to show it.

use super::diagnosis::disproof;
use super::{Ending, Game, Slide, Solutions, Verdict, Walker, Walkthrough, commentary};
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, Candidate, Progress, Puzzle, Symbols};
use crate::logic::{Explanation, Highlight, Narrator, Repertoire, Role, counted};
use crate::search;

/// Something that a player has asserted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Entered(Candidate),
    Crossed(Candidate),
}

impl Claim {
    /// Notes are not among them.
    fn all(progress: &Progress) -> impl Iterator<Item = Self> {
        let crossed = progress.crossed.candidates(progress.entries.geometry());
        let crossed = crossed.filter(|mark| progress.entries[mark.cell].is_none());
        progress.entries.placed().map(Self::Entered).chain(crossed.map(Self::Crossed))
    }

    pub fn candidate(self) -> Candidate {
        let (Self::Entered(candidate) | Self::Crossed(candidate)) = self;
        candidate
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Entered(mark) => Self::Crossed(mark),
            Self::Crossed(mark) => Self::Entered(mark),
        }
    }

    pub fn retract(self, progress: &mut Progress) {
        match self {
            Self::Entered(entry) => progress.entries[entry.cell] = None,
            Self::Crossed(mark) => progress.crossed[mark.cell] -= mark.digit.into(),
        }
    }

    /// The board with the claim made, unless it is not even a mark there.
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
        self.made_on(board)
            .map_or(Some(false), |board| Some(search::solve(&board, 1, budget)?.count > 0))
    }

    /// Such as `The 5 in r1c2 is wrong.`
    pub fn accuse(self, n: &mut Narrator, start: &Board, budget: &Budget) -> String {
        let Candidate { cell, digit } = self.candidate();
        let name = n.cell(cell, Role::Conflict);
        match self {
            _ if self.fits(start, budget) == Some(true) => {
                format!("Your choice in {name} fits a solution, but not together with your others.")
            }
            Self::Entered(_) => format!("The {} in {name} is wrong.", n.digit(digit)),
            Self::Crossed(_) => format!("{name} has lost a pencil mark that it needs."),
        }
    }
}

/// The claims that fit no solution. `None` if the budget runs out.
///
/// Where each fits some solution but together they fit none, it is those that break with the ones
/// before them. A puzzle without a solution is its setter's mistake, not the player's.
pub fn find(
    puzzle: &Puzzle,
    verdict: &Verdict,
    progress: &Progress,
    budget: &Budget,
) -> Option<Vec<Claim>> {
    let claims = Claim::all(progress);
    match &verdict.found[..] {
        [] => Some(Vec::new()),
        [solution] => {
            let is_true = |mark: Candidate| solution[mark.cell] == Some(mark.digit);
            let wrong =
                |claim: &Claim| is_true(claim.candidate()) == matches!(claim, Claim::Crossed(_));
            Some(claims.filter(wrong).collect())
        }
        _ => {
            let solvable = |board: &Option<Board>| match board {
                Some(board) => Some(search::solve(board, 1, budget)?.count > 0),
                None => Some(false),
            };
            let (start, claims): (_, Vec<_>) = (puzzle.start(), claims.collect());
            let together =
                claims.iter().try_fold(start.clone(), |board, claim| claim.made_on(&board));
            if solvable(&together)? {
                return Some(Vec::new());
            }
            let (mut alone, mut jointly, mut so_far) = (Vec::new(), Vec::new(), start.clone());
            for claim in claims {
                let next = claim.made_on(&so_far);
                if solvable(&next)? {
                    so_far = next?;
                } else if claim.fits(&start, budget)? {
                    jointly.push(claim);
                } else {
                    alone.push(claim);
                }
            }
            Some(if alone.is_empty() { jointly } else { alone })
        }
    }
}

/// The game as it last stood without a mistake. What is undone can be redone. If it never stood
/// so, as when the mistakes came with the file, they are taken out and the other moves stay.
pub fn last_right(mut game: Game, verdict: &Verdict, budget: &Budget) -> Option<Game> {
    let mut earlier = game.clone();
    while !find(&game.puzzle, verdict, &earlier.progress, budget)?.is_empty() {
        if earlier.undo().is_none() {
            let mut mended = game.progress.clone();
            // Emptying a cell can uncover a mark that was wrongly crossed out in it.
            while let wrong @ [_, ..] = &find(&game.puzzle, verdict, &mended, budget)?[..] {
                wrong.iter().for_each(|claim| claim.retract(&mut mended));
            }
            game.play(|progress| *progress = mended);
            return Some(game);
        }
    }
    Some(earlier)
}

/// The contradiction that a false claim leads to, from a board that is otherwise right.
pub fn refute(puzzle: &Puzzle, board: &Board, claim: Claim, cancel: &Cancel) -> Vec<Slide> {
    let (symbols, mark) = (puzzle.symbols, claim.candidate());
    let (cell, d) = (Role::Assumed.tag(mark.cell), symbols.show(mark.digit));
    let mut after = board.clone();
    let (supposed, verdict) = match claim {
        Claim::Entered(entry) => {
            after.place(entry);
            (format!("{cell} is {d}"), format!("{cell} cannot be {d}"))
        }
        Claim::Crossed(mark) => {
            after.eliminate(mark);
            (format!("{cell} is not {d}"), format!("{cell} has to keep its {d}"))
        }
    };
    let opening = |why: &str| {
        let told = Explanation::titled("What it leads to")
            .section("Look", format!("Suppose that {supposed}."));
        let told = told.section("Why", why).section("So", format!("{verdict}."));
        Slide::new(board, told.showing([Highlight::Mark(mark, Role::Assumed)]))
    };
    if !board.has(mark) && after.grid().clashes().next().is_none() {
        return vec![opening("That digit is not among the cell's pencil marks any more.")];
    }
    let Some(proof) =
        disproof(Walker::new(puzzle, Solutions::None, &after, Repertoire::all(), cancel).hurried())
    else {
        return vec![opening(
            "No short argument shows it, but search finds no solution from there.",
        )];
    };
    let steps = (0..proof.steps().len()).map(|step| proof.slide(step, symbols).numbered(step));
    let lead = format!(
        "That forces {}, which follow, and then a contradiction.",
        counted(steps.len(), "step")
    );
    let last =
        proof.ending.map(|ending| contradiction(&proof, ending, symbols, &supposed, &verdict));
    (steps.len() > 0).then(|| opening(&lead)).into_iter().chain(steps).chain(last).collect()
}

fn contradiction(
    proof: &Walkthrough,
    ending: Ending,
    symbols: Symbols,
    supposed: &str,
    verdict: &str,
) -> Slide {
    let mut n = Narrator::new(proof.last_board(), symbols, proof.steps());
    let look = |broken| {
        Explanation::titled("A contradiction")
            .section("Look", format!("If {supposed}, then {broken}."))
    };
    let told = match ending {
        Ending::Clash(clash) => look(commentary::clash(&mut n, clash)),
        Ending::Contradiction(premise) => {
            look(n.broken(premise)).section("Why", n.how_broken(premise))
        }
        Ending::Solved | Ending::Stuck | Ending::GaveUp => {
            unreachable!("a disproof ends in a contradiction")
        }
    };
    Slide::new(
        proof.last_board(),
        n.illustrate(told.section("So", format!("That breaks the rules, so {verdict}."))),
    )
}
