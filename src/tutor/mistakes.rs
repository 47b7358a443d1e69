//! What a player has got wrong, and how to show it.

use super::diagnosis::disproof;
use super::{Ending, Game, Slide, Solutions, Verdict, commentary};
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, Candidate, Progress, Puzzle, Symbols};
use crate::logic::{Explanation, Mark, Narrator, Role, counted};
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
    pub fn made_on(self, board: &Board) -> Option<Board> {
        let mut board = board.clone();
        match self {
            Self::Entered(entry) if !board.has(entry) => return None,
            Self::Entered(entry) => board.place(entry),
            Self::Crossed(mark) => board.eliminate(mark),
        }
        Some(board)
    }

    /// Such as `The 5 in r1c2 is wrong.`
    pub fn accuse(self, n: &mut Narrator) -> String {
        let Candidate { cell, digit } = self.candidate();
        let name = n.cell(cell, Role::Conflict);
        match self {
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
                } else if solvable(&claim.made_on(&start))? {
                    jointly.push(claim);
                } else {
                    alone.push(claim);
                }
            }
            Some(if alone.is_empty() { jointly } else { alone })
        }
    }
}

/// The game as it last stood without a mistake. What is undone can be redone.
pub fn last_right(mut game: Game, verdict: &Verdict, budget: &Budget) -> Option<Game> {
    loop {
        let wrong = find(&game.puzzle, verdict, &game.progress, budget)?;
        if wrong.is_empty() {
            return Some(game);
        }
        // The mistakes may have come with the file.
        if game.undo().is_none() {
            game.play(|progress| wrong.iter().for_each(|claim| claim.retract(progress)));
        }
    }
}

/// The contradiction that a false claim leads to, from a board that is otherwise right.
pub fn refute(puzzle: &Puzzle, board: &Board, claim: Claim, cancel: &Cancel) -> Vec<Slide> {
    let (symbols, mark) = (puzzle.symbols, claim.candidate());
    let mut after = board.clone();
    match claim {
        Claim::Entered(entry) => after.place(entry),
        Claim::Crossed(mark) => after.eliminate(mark),
    }
    let (cell, d) = (Role::Assumed.tag(mark.cell), symbols.show(mark.digit));
    let (supposed, verdict) = match claim {
        Claim::Entered(_) => (format!("{cell} is {d}"), format!("{cell} cannot be {d}")),
        Claim::Crossed(_) => (format!("{cell} is not {d}"), format!("{cell} has to keep its {d}")),
    };
    let opening = Explanation::titled("Suppose so")
        .section("Look", format!("Suppose that {supposed}."))
        .showing([Mark::Candidate(mark, Role::Assumed)]);
    let Some(proof) = disproof(puzzle, &after, cancel) else {
        let why = "No short chain of deductions shows it, but search finds no solution from there.";
        return vec![Slide::new(board, opening.section("Why", why).section("So", verdict + "."))];
    };
    let mut slides = proof.slides(Solutions::None, symbols);
    slides.pop();
    if !slides.is_empty() {
        let next =
            format!("That forces {}, and then a contradiction.", counted(slides.len(), "step"));
        slides.insert(0, Slide::new(board, opening.section("So", next)));
    }
    slides.extend(
        proof
            .ending
            .map(|ending| contradiction(proof.last_board(), ending, symbols, &supposed, &verdict)),
    );
    slides
}

fn contradiction(
    board: &Board,
    ending: Ending,
    symbols: Symbols,
    supposed: &str,
    verdict: &str,
) -> Slide {
    let mut n = Narrator::new(board, symbols, &[]);
    let broken = match ending {
        Ending::Clash(clash) => commentary::clash(&mut n, clash),
        Ending::Contradiction(premise) => n.broken(premise),
        Ending::Solved | Ending::Stuck | Ending::GaveUp => {
            unreachable!("a disproof ends in a contradiction")
        }
    };
    let told = Explanation::titled("A contradiction")
        .section("Look", format!("If {supposed}, then {broken}."));
    Slide::new(
        board,
        n.illustrate(told.section("So", format!("That breaks the rules, so {verdict}."))),
    )
}
