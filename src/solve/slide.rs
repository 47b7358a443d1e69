//! An explanation together with the board that it is about.

use crate::explain::{Explanation, Overlay};
use crate::grid::{Board, Symbols};
use crate::logic::{Step, Technique};
use crate::solve::{Solutions, Walkthrough, commentary};

#[derive(Clone)]
pub struct Slide {
    pub board: Board,
    pub explanation: Explanation,
    /// The step's technique, if the slide shows a step.
    pub technique: Option<&'static Technique>,
    /// In place of the reader's own.
    pub overlay: Option<Overlay>,
}

impl Slide {
    pub fn new(board: &Board, explanation: Explanation) -> Self {
        Self { board: board.clone(), explanation, technique: None, overlay: None }
    }

    /// Puts the step's number in the title, for other steps to refer to.
    pub fn numbered(mut self, index: usize) -> Self {
        self.explanation.title.insert_str(0, &format!("Step {}: ", index + 1));
        self
    }

    pub fn of_step(board: &Board, step: &Step, symbols: Symbols) -> Self {
        let explanation = step.explain(board, symbols, &[]);
        Self { technique: Some(step.technique), ..Self::new(board, explanation) }
    }
}

impl Walkthrough {
    pub fn slide(&self, step: usize, symbols: Symbols) -> Slide {
        let technique = Some(self.steps()[step].technique);
        Slide { technique, ..Slide::new(self.board(step), self.explain(step, symbols)) }
    }

    /// Every step, then the ending if there is one.
    pub fn slides(&self, solutions: Solutions, symbols: Symbols) -> Vec<Slide> {
        let ending =
            self.ending.map(|ending| commentary::ending(self, ending, Some(solutions), symbols));
        let steps = (0..self.steps().len()).map(|step| self.slide(step, symbols));
        steps.chain(ending.map(|ending| Slide::new(self.last_board(), ending))).collect()
    }
}
