//! Exercises: a position, the steps that count as right in it, and what to say to any other answer.

use crate::budget::{Budget, Cancel};
use crate::grid::{Geometry, Grid, Puzzle};
use crate::logic::{Level, Repertoire, Step, Technique};
use crate::tutor::generate::{PuzzleRequest, Random, Shuffle, pool};
use crate::tutor::play::refutation::refute;
use crate::tutor::position::unless_cancelled;
use crate::tutor::{Claim, Lesson, Position, Slide, Solutions};

/// Fresh puzzles tried before the pool is turned to: a few milliseconds' worth.
const FRESH_ATTEMPTS: usize = 25;

#[derive(Clone)]
pub struct Exercise {
    /// It allows just the techniques that count as right.
    pub position: Position,
    /// The step that hints lead to.
    pub step: Step,
}

/// What an answer to an exercise is worth.
pub enum Judgement {
    Right(Step),
    /// The claim is true, but no accepted technique shows it. This other technique does, if any.
    Elsewise(Option<&'static Technique>),
    /// The claim fits some solutions, and not others.
    Unforced,
    /// The claim is false, and these slides show the contradiction that it leads to.
    Wrong(Vec<Slide>),
}

/// The first position of the walkthrough in which the technique is the simplest way forward.
/// The givens have exactly one solution.
pub fn first_use(givens: Grid, technique: &Technique, cancel: &Cancel) -> Option<Position> {
    let start = Position::with_solutions(Puzzle::new(givens), Solutions::One);
    let mut board = start.board().clone();
    for step in start.steps_from(start.board(), cancel)?.flatten() {
        if step.technique.id == technique.id {
            return Some(start.at(&board));
        }
        step.apply(&mut board);
    }
    None
}

/// A position that needs the technique: from a fresh puzzle, or the pool, or else the lesson.
fn needing(
    technique: &'static Technique,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Position> {
    let request = PuzzleRequest::teaching(Geometry::classic(), technique);
    for _ in 0..FRESH_ATTEMPTS {
        let fresh = first_use(request.dig(random, cancel), technique, cancel);
        if let Some(position) = unless_cancelled(fresh, cancel)? {
            return Some(position);
        }
    }
    let pooled =
        pool::pick(technique, random).and_then(|givens| first_use(givens, technique, cancel));
    let from_lesson = || {
        let example = Lesson::Technique(technique).example();
        Position::new(Puzzle::new(example.givens.clone())).at(&example.position())
    };
    Some(unless_cancelled(pooled, cancel)?.unwrap_or_else(from_lesson))
}

impl Exercise {
    /// A new position in which nothing simpler than the technique applies. `None` if cancelled.
    pub fn for_technique(
        technique: &'static Technique,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Option<Self> {
        let found = needing(technique, random, cancel)?;
        let shuffle = Shuffle::new(Geometry::classic(), random);
        let puzzle = Puzzle::new(shuffle.grid(&found.puzzle().givens));
        let position = Position::with_solutions(puzzle, Solutions::One)
            .at(&shuffle.board(found.board()))
            .allowing(Repertoire::only(technique));
        let step = position.next_step(cancel)?.expect("a shuffle keeps every deduction");
        Some(Self { position, step })
    }

    /// A step that is available in the position. Any other of its level will do instead.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        let position = position.allowing(Repertoire::up_to(step.technique.level));
        Self { position, step: step.clone() }
    }

    /// Judges the learner's answer. `None` if cancelled.
    pub fn judge(&self, claim: Claim, cancel: &Cancel) -> Option<Judgement> {
        let mark = claim.candidate();
        let shows = |step: &Step| match claim {
            Claim::Entered(_) => step.conclusion.placed() == Some(mark),
            Claim::Crossed(_) => step.conclusion.eliminated().contains(&mark),
        };
        if shows(&self.step) {
            return Some(Judgement::Right(self.step.clone()));
        }
        let accepted = self.position.all_steps(cancel)?.unwrap_or_default();
        if let Some(step) = accepted.into_iter().find(shows) {
            return Some(Judgement::Right(step));
        }
        let solvable = |claim: Claim| claim.fits(self.position.board(), &Budget::until(cancel));
        if !solvable(claim)? {
            return unless_cancelled(
                Judgement::Wrong(refute(&self.position, claim, cancel)),
                cancel,
            );
        }
        if solvable(claim.opposite())? {
            return Some(Judgement::Unforced);
        }
        let wider = self.position.allowing(Repertoire::up_to(Level::Expert));
        let others = wider.all_steps(cancel)?.unwrap_or_default();
        Some(Judgement::Elsewise(others.into_iter().find(shows).map(|step| step.technique)))
    }
}
