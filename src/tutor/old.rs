//! Entry points that the screens use until they ask a [`Position`].
#![allow(dead_code, unused_imports)]

pub use super::diagnose as diagnosis;
pub use super::position::walker::Walker;
use super::*;
use crate::budget::{Budget, Cancel};
use crate::grid::{Board, Progress, Puzzle};
use crate::logic::{Level, Repertoire, Step, Technique};

pub mod comparison {
    pub use crate::tutor::MeasuredSearch as Run;
    pub use crate::tutor::replay::comparison::table;
}

pub mod generator {
    pub use crate::tutor::generate::{PuzzleRequest as Request, *};
}

pub mod practice {
    pub use crate::tutor::{Exercise, Judgement};
}

pub mod mistakes {
    use super::*;
    pub use crate::tutor::Claim;
    pub use crate::tutor::position::mistakes::find;

    pub fn last_right(game: Game, verdict: &Verdict, budget: &Budget) -> Option<Game> {
        let puzzle = game.puzzle.clone();
        game.before_mistakes(|progress| find(&puzzle, verdict, progress, budget))
    }
}

pub struct Inquiry<'a> {
    pub puzzle: &'a Puzzle,
    pub solutions: Solutions,
    pub past: &'a Walkthrough,
    pub cancel: &'a Cancel,
}

impl Inquiry<'_> {
    pub fn answer(&self, question: Question) -> Vec<Slide> {
        let start = Position::with_solutions(self.puzzle.clone(), self.solutions);
        start.at(self.past.board(0)).answer(question, self.past, self.cancel).unwrap_or_default()
    }
}

impl Advice {
    pub fn for_game(
        game: &Game,
        verdict: &Verdict,
        repertoire: Repertoire,
        cancel: &Cancel,
    ) -> Option<Self> {
        let start = Position::with_solutions(game.puzzle.clone(), verdict.solutions());
        start.after(&game.progress).allowing(repertoire).hint(cancel)
    }

    pub fn on_mistakes(game: &Game, wrong: &[Claim], cancel: &Cancel) -> Self {
        Self::about_mistakes(
            &Position::new(game.puzzle.clone()).after(&game.progress),
            wrong,
            cancel,
        )
    }
}

impl Exercise {
    pub fn teaching(technique: &'static Technique, random: &mut generate::Random) -> Self {
        uncancelled(|cancel| Self::for_technique(technique, random, cancel))
    }

    pub fn quiz(puzzle: &Puzzle, solutions: Solutions, board: &Board, step: &Step) -> Self {
        Self::of_step(&Position::with_solutions(puzzle.clone(), solutions).at(board), step)
    }
}

impl Walkthrough {
    pub fn short_route(&self, repertoire: Repertoire) -> Self {
        uncancelled(|cancel| self.shortened(repertoire, cancel))
    }

    pub fn rating(&self) -> (Level, super::solve::rating::Score) {
        let Difficulty { level, score } = self.difficulty();
        (level, score)
    }
}
