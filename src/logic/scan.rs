//! Runs the finders over a board and chooses among the steps that they offer.

use std::sync::Arc;

use super::step::{Argument, Conclusion};
use super::{Repertoire, Step, Technique};
use crate::budget::{Budget, Flow, GO_ON, STOP};
use crate::grid::{Board, Premise};

/// Finds steps.
#[derive(Clone, Copy)]
pub struct Reasoner<'a> {
    pub repertoire: Repertoire,
    pub budget: &'a Budget,
}

impl Reasoner<'_> {
    /// The first instance of the simplest technique that applies.
    pub fn next_step(&self, board: &Board) -> Option<Step> {
        self.repertoire.iter().find_map(|technique| {
            let mut sink = Sink { technique, step: None };
            let _ = (technique.find)(&Scan { board }, &mut sink);
            sink.step
        })
    }
}

/// What the finders of one position share.
pub struct Scan<'a> {
    pub board: &'a Board,
}

/// Takes the steps that a finder offers.
pub struct Sink {
    technique: &'static Technique,
    step: Option<Step>,
}

impl Sink {
    pub fn offer(
        &mut self,
        conclusion: Conclusion,
        premises: impl IntoIterator<Item = Premise>,
        argument: impl Argument + 'static,
    ) -> Flow {
        let premises: Vec<_> = premises.into_iter().collect();
        let (technique, length, argument) = (self.technique, premises.len(), Arc::new(argument));
        self.step = Some(Step { technique, conclusion, premises, length, argument });
        if self.step.is_some() { STOP } else { GO_ON }
    }
}
