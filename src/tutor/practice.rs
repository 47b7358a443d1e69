//! Exercises: a position, the steps that count as right in it, and what to say to any other answer.

use super::generator::{Random, Request, Shuffle, pool};
use super::mistakes::{self, Claim};
use super::{Lesson, Slide, Solutions, Walker};
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, Geometry, Puzzle};
use crate::logic::{Level, Repertoire, Step, Technique};

/// Fresh puzzles tried before the pool is turned to: a few milliseconds' worth.
const FRESH_ATTEMPTS: usize = 25;

#[derive(Clone)]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub solutions: Solutions,
    pub board: Board,
    /// The one that hints lead to.
    pub step: Step,
    /// The techniques that count.
    pub accepted: Repertoire,
}

pub enum Judgement {
    Right(Step),
    /// True, but not by an accepted technique. It has the one that does show it, if one does.
    Elsewise(Option<&'static Technique>),
    /// It fits some solutions, and not others.
    Unforced,
    /// With the contradiction that it leads to.
    Wrong(Vec<Slide>),
}

/// The first position of the walkthrough in which the technique is the simplest way forward.
pub fn first_use(puzzle: &Puzzle, technique: &Technique) -> Option<Board> {
    let mut board = puzzle.start();
    let mut walker =
        Walker::new(puzzle, Solutions::One, &board, Repertoire::all(), &Cancel::default());
    loop {
        let step = walker.advance().ok()?;
        if step.technique.id == technique.id {
            return Some(board);
        }
        step.apply(&mut board);
    }
}

impl Exercise {
    /// A new position in which nothing simpler than the technique applies.
    pub fn teaching(technique: &'static Technique, random: &mut Random) -> Self {
        let (geometry, cancel) = (Geometry::classic(), Cancel::default());
        let usable = |givens| {
            let puzzle = Puzzle::new(givens);
            first_use(&puzzle, technique).map(|board| (puzzle, board))
        };
        let request = Request::teaching(geometry, technique);
        let fresh = (0..FRESH_ATTEMPTS).find_map(|_| usable(request.dig(random, &cancel)));
        let (puzzle, board) =
            fresh.or_else(|| usable(pool::pick(technique, random)?)).unwrap_or_else(|| {
                let example = Lesson::Technique(technique).example();
                (Puzzle::new(example.givens.clone()), example.position())
            });
        let shuffle = Shuffle::new(geometry, random);
        let (puzzle, board) = (Puzzle::new(shuffle.grid(&puzzle.givens)), shuffle.board(&board));
        let accepted = Repertoire::only(technique);
        let step = Walker::new(&puzzle, Solutions::One, &board, accepted, &cancel).advance();
        Self {
            step: step.expect("a shuffle keeps every deduction"),
            puzzle,
            solutions: Solutions::One,
            board,
            accepted,
        }
    }

    /// A step of a walkthrough. Anything of its level will do instead.
    pub fn quiz(puzzle: &Puzzle, solutions: Solutions, board: &Board, step: &Step) -> Self {
        let accepted = Repertoire::up_to(step.technique.level);
        Self {
            puzzle: puzzle.clone(),
            solutions,
            board: board.clone(),
            step: step.clone(),
            accepted,
        }
    }

    /// `None` if cancelled.
    pub fn judge(&self, claim: Claim, cancel: &Cancel) -> Option<Judgement> {
        let mark = claim.candidate();
        let shows = |step: &Step| match claim {
            Claim::Entered(_) => step.conclusion.placed() == Some(mark),
            Claim::Crossed(_) => step.conclusion.eliminated().contains(&mark),
        };
        let among = |repertoire| {
            let steps = Walker::new(&self.puzzle, self.solutions, &self.board, repertoire, cancel)
                .choices();
            steps.into_iter().flatten()
        };
        let solvable = |claim: Claim| claim.fits(&self.board, &Budget::until(cancel));
        if let Some(step) =
            Some(self.step.clone()).filter(shows).or_else(|| among(self.accepted).find(shows))
        {
            return Some(Judgement::Right(step));
        }
        if !solvable(claim)? {
            return Some(Judgement::Wrong(mistakes::refute(
                &self.puzzle,
                &self.board,
                claim,
                cancel,
            )));
        }
        if solvable(claim.opposite())? {
            return Some(Judgement::Unforced);
        }
        Some(Judgement::Elsewise(
            among(Repertoire::up_to(Level::Expert)).find(shows).map(|step| step.technique),
        ))
    }
}
