//! Exercises: a position, the steps that count as right in it, and what to say to any other answer.

mod chain;
mod guide;
mod moves;
mod pattern;
mod picks;
mod positions;
mod puzzle;
mod sums;
#[cfg(test)]
mod tests;

pub use chain::OwnChain;
pub use moves::Judgement;
pub use pattern::{Finding, Pattern};
pub use picks::Appraisal;
#[cfg(test)]
pub use positions::first_use;
pub use puzzle::whole_puzzle;

use crate::course::Lesson;
use crate::explain::{Explanation, Narrator, Prose};
use crate::grid::Board;
use crate::logic::{Level, Repertoire, Step, Technique};
use crate::solve::Position;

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
}

impl Exercise {
    /// A step that is available in the position. Only its own technique will do.
    fn only(position: &Position, step: Step) -> Self {
        Self { position: position.allowing(Repertoire::only(step.technique)), step }
    }

    /// A step that is available in the position. Any other of its level will do instead.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        let position = position.allowing(Repertoire::up_to(step.technique.level));
        Self { position, step: step.clone() }
    }

    /// The same position, for a learner who is not told the technique. So any that is pointed out
    /// in the same way will do, up to hard or to its own place in the course.
    pub fn unnamed(self) -> Self {
        let (own, taught) = (self.step.technique, self.lesson().taught());
        let accepted = Repertoire::of(|other| {
            let is_known = other.level <= Level::Hard || taught.includes(other);
            is_known
                && Form::of(other) == Form::of(own)
                && gives_a_digit(other) == gives_a_digit(own)
        });
        Self { position: self.position.allowing(accepted), ..self }
    }

    pub fn board(&self) -> &Board {
        self.position.board()
    }

    pub fn lesson(&self) -> Lesson {
        Lesson::Technique(self.step.technique)
    }

    fn accepts(&self, technique: &Technique) -> bool {
        self.position.repertoire().includes(technique)
    }

    /// The pattern that a step has in this position.
    pub fn pattern_of(&self, step: Step) -> Pattern {
        Pattern::of(step, self.board(), self.position.puzzle().symbols)
    }

    /// Words and a picture on this position.
    pub fn caption(&self, tell: impl FnOnce(&mut Narrator) -> Prose) -> Explanation {
        Narrator::new(self.board(), self.position.puzzle().symbols).caption(tell)
    }
}
