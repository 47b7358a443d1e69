//! Exercises: a position, the steps that count as right in it, and what to say to any other answer.

mod chain;
mod guide;
mod pattern;
mod picks;
mod puzzle;
mod sums;
#[cfg(test)]
mod tests;
mod variants;

pub use chain::OwnChain;
pub use pattern::{Finding, Pattern};
pub use picks::Appraisal;
pub use puzzle::whole_puzzle;

use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::course::Lesson;
use crate::explain::{Explanation, Narrator, Prose};
use crate::generate::{PuzzleRequest, Random, Shuffle, pool};
use crate::grid::{Cell, Grid, Marks, Premise, Puzzle, Shape};
use crate::logic::{Level, Repertoire, Step, Technique};
use crate::play::refutation::refute;
use crate::play::singles;
use crate::solve::{Claim, Position, Slide, Solutions};

/// Fresh puzzles tried before the pool is turned to: a few milliseconds' worth.
const FRESH_ATTEMPTS: usize = 25;
/// With fewer empty cells than this, finding a single takes no search.
const FEWEST_GAPS: usize = 30;
const ONE_CELL_SUMS: [&str; 3] = ["last-cell", "innie-outie", "wide-innie-outie"];

/// How a technique's pattern is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// By the move alone. A single's pattern is its cell, and a net has too many to point at.
    Move,
    Cells,
    /// Mark by mark.
    Chain,
}

impl Form {
    pub fn of(technique: &Technique) -> Self {
        let is_large = technique.level == Level::Extreme
            || technique.is_net()
            || technique.id == "hidden-window";
        if is_large || gives_a_digit(technique) {
            Self::Move
        } else if chain::FAMILIES.contains(&technique.id) {
            Self::Chain
        } else {
            Self::Cells
        }
    }
}

/// Whether its whole pattern is one empty cell, whose digit needs no pencil marks to be found.
pub fn gives_a_digit(technique: &Technique) -> bool {
    technique.is_single() || ONE_CELL_SUMS.contains(&technique.id)
}

#[derive(Clone)]
pub struct Exercise {
    /// It allows just the techniques that count as right.
    pub position: Position,
    /// The step that hints lead to.
    pub step: Step,
    accepted: Repertoire,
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

/// Singles are sought without marks, where a lone one is a needle in a haystack. So this is the
/// position of the walkthrough that has the most, among those in which nothing simpler applies.
fn richest(first: &Position, single: &Technique, cancel: &Cancel) -> Option<Position> {
    let walk = first.allowing(Repertoire::up_to(Level::Easy)).walkthrough(cancel)?;
    let uses = walk.steps().iter().enumerate().filter(|(index, step)| {
        step.technique.id == single.id && walk.board(*index).empty().len() >= FEWEST_GAPS
    });
    let positions = uses.map(|(index, _)| first.at(walk.board(index)));
    let richest = positions.max_by_key(|position| {
        let steps = position.allowing(Repertoire::only(single)).all_steps(cancel);
        steps.and_then(Result::ok).map_or(0, |steps| steps.len())
    });
    Some(richest.unwrap_or_else(|| first.clone()))
}

/// A position that needs the technique: from a fresh puzzle, or the pool, or else the lesson.
fn needing(
    technique: &'static Technique,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Position> {
    let request = PuzzleRequest::teaching(Shape::USUAL, technique);
    for _ in 0..FRESH_ATTEMPTS {
        let fresh = request.dig(random, cancel).and_then(|it| first_use(it, technique, cancel));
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
    /// A new position. For a classic technique, nothing simpler applies in it. `None` if cancelled.
    pub fn for_technique(
        technique: &'static Technique,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Option<Self> {
        if technique.rule().is_some() {
            return Self::under_other_rules(technique, random, cancel);
        }
        let mut found = needing(technique, random, cancel)?;
        if technique.is_single() {
            found = richest(&found, technique, cancel)?;
        }
        let (mut givens, mut board) = (found.puzzle().givens.clone(), found.board().clone());
        if let Some(classic) = givens.rules().as_classic() {
            let shuffle = Shuffle::new(classic, random);
            (givens, board) = (shuffle.grid(&givens), shuffle.board(&board));
        }
        let position = Position::with_solutions(Puzzle::new(givens), Solutions::One)
            .at(&board)
            .allowing(Repertoire::only(technique));
        let step =
            match singles::easiest(position.board(), &Marks::default(), position.repertoire()) {
                Some(easiest) => easiest,
                None => position.next_step(cancel)?.expect("a shuffle keeps every deduction"),
            };
        Some(Self::only(&position, step))
    }

    /// A step that is available in the position. Only its own technique will do.
    fn only(position: &Position, step: Step) -> Self {
        let accepted = Repertoire::only(step.technique);
        Self { position: position.allowing(accepted), step, accepted }
    }

    /// A step that is available in the position. Any other of its level will do instead.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        let accepted = Repertoire::up_to(step.technique.level);
        Self { position: position.allowing(accepted), step: step.clone(), accepted }
    }

    /// The same position, for a learner who is not told the technique. So any that is pointed out
    /// in the same way will do, up to hard or to its own place in the course.
    pub fn unnamed(self) -> Self {
        let own = self.step.technique;
        let taught = Lesson::Technique(own).taught();
        let accepted = Repertoire::of(|other| {
            let is_known = other.level <= Level::Hard || taught.includes(other);
            is_known
                && Form::of(other) == Form::of(own)
                && gives_a_digit(other) == gives_a_digit(own)
        });
        Self { position: self.position.allowing(accepted), accepted, ..self }
    }

    /// The pattern that a step has in this position.
    pub fn pattern_of(&self, step: Step) -> Pattern {
        Pattern::of(step, self.position.board(), self.position.puzzle().symbols)
    }

    /// Words and a picture on this position.
    pub fn caption(&self, tell: impl FnOnce(&mut Narrator) -> Prose) -> Explanation {
        Narrator::new(self.position.board(), self.position.puzzle().symbols).caption(tell)
    }

    /// Whether the cell is one that a single fills, or the step that was set.
    pub fn is_forced(&self, cell: Cell) -> bool {
        let board = self.position.board();
        let marks = board.options(Premise::Cell(cell));
        let mut premises = marks.flat_map(|mark| mark.premises(board.rules()));
        premises.any(|premise| board.options(premise).count() == 1)
            || self.step.conclusion.placed().is_some_and(|placed| placed.cell == cell)
    }

    /// Judges the learner's answer. `None` if cancelled.
    pub fn judge(&self, claim: Claim, cancel: &Cancel) -> Option<Judgement> {
        let shows = |step: &Step| claim.follows_from(&step.conclusion);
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
