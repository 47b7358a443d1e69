//! Which steps of a walkthrough depend on which. It all comes from their premises.

use itertools::Itertools;

use crate::explain::History;
use crate::grid::{Candidate, Premise};
use crate::logic::{Dependencies, Sequence};
use crate::solve::{Ending, Walkthrough};

impl Walkthrough {
    /// The walkthrough without the steps that neither a later step nor the ending depends on.
    pub fn depended_on(&self) -> Self {
        let (ending, placements) = match self.ending {
            Some(Ending::Contradiction(premise)) => (vec![premise], Vec::new()),
            Some(Ending::WrongSum(cage)) => {
                let cells = self.board(0).rules().cage(cage).cells;
                (cells.iter().map(Premise::Cell).collect(), Vec::new())
            }
            // Where the steps run out, they have to run out on the same marks.
            _ => (
                self.last_board().empty().iter().map(Premise::Cell).collect(),
                self.steps().iter().positions(|step| step.conclusion.placed().is_some()).collect(),
            ),
        };
        let goals = placements.into_iter().chain([self.steps().len()]);
        let mut route = self.keeping(goals, &ending);
        route.ending = self.ending;
        route
    }

    /// The route that ends in this step, after only those that it depends on.
    pub fn route_to(&self, step: usize) -> Self {
        self.keeping([step], &[])
    }

    /// The first step that takes the mark away.
    pub fn remover_of(&self, mark: Candidate) -> Option<usize> {
        let rules = self.board(0).rules();
        self.steps().iter().position(|step| step.conclusion.rules_out(mark, rules))
    }

    /// The steps that the goals need. The ending counts as the move after the last step.
    fn keeping(&self, goals: impl IntoIterator<Item = usize>, ending: &[Premise]) -> Self {
        let moves = StepsAndEnding { walk: self, ending };
        let graph = Dependencies::of(&moves, self.steps().len() + 1, goals);
        let mut route = Self::starting(self.board(0).clone());
        for (index, step) in self.steps().iter().enumerate() {
            if graph.is_needed(index) {
                route.extend(Ok(step.clone()));
            }
        }
        route
    }
}

/// A walkthrough's steps, and then an ending that rests on some premises.
struct StepsAndEnding<'a> {
    walk: &'a Walkthrough,
    ending: &'a [Premise],
}

impl Sequence for StepsAndEnding<'_> {
    fn needs_gone(&self, at: usize) -> impl Iterator<Item = Candidate> {
        let premises = match self.walk.steps().get(at) {
            Some(step) => step.grounds().collect(),
            None => self.ending.to_vec(),
        };
        let (start, then) = (self.walk.board(0), self.walk.board(at));
        let options = premises.into_iter().flat_map(|premise| start.options(premise));
        options.filter(|&option| !then.has(option))
    }

    fn takes_away(&self, at: usize, mark: Candidate) -> bool {
        let conclusion = &self.walk.steps()[at].conclusion;
        let rules = self.walk.board(0).rules();
        conclusion.placed() == Some(mark) || conclusion.rules_out(mark, rules)
    }
}

impl History for Walkthrough {
    fn step_that_removed(&self, mark: Candidate) -> Option<usize> {
        self.steps().step_that_removed(mark)
    }
}
