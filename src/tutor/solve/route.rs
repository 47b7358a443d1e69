//! Which steps depend on which: the short route, and the way to one cell. It all comes from premises.

use itertools::Itertools;

use crate::budget::{Budget, Cancel};
use crate::explain::History;
use crate::grid::{Board, Candidate, Premise};
use crate::logic::{Dependencies, Reasoner, Repertoire, Sequence, Step};
use crate::tutor::position::unless_cancelled;
use crate::tutor::{Ending, Walkthrough};

impl Walkthrough {
    /// The walkthrough without the steps that neither a later step nor the ending depends on.
    /// `None` if cancelled.
    pub(in crate::tutor) fn shortened(
        &self,
        repertoire: Repertoire,
        cancel: &Cancel,
    ) -> Option<Self> {
        let mut route = self.depended_on();
        if self.ending == Some(Ending::Solved) {
            // A single often leans on an elimination that it could do without by waiting its turn.
            let singles =
                Repertoire::of(|technique| technique.is_single() && repertoire.includes(technique));
            let mut plan = (0..route.steps().len())
                .filter(|&i| !route.steps()[i].technique.is_single())
                .collect_vec();
            let mut best = None;
            for doubted in plan.clone().into_iter().rev() {
                let rest = plan.iter().copied().filter(|&index| index != doubted).collect_vec();
                if let Some(replayed) = route.replay(&rest, singles, cancel) {
                    plan = rest;
                    best = Some(replayed);
                }
                if cancel.is_raised() {
                    return None;
                }
            }
            route = best.map_or(route, |best| best.depended_on());
        }
        unless_cancelled(route, cancel)
    }

    /// Solves again with fresh singles and those steps of `plan` whose premises still stand.
    fn replay(&self, plan: &[usize], singles: Repertoire, cancel: &Cancel) -> Option<Self> {
        let reasoner =
            Reasoner { repertoire: singles, unique_start: None, budget: &Budget::unlimited() };
        let mut route = Self::starting(self.board(0).clone());
        let mut plan = plan.iter().map(|&index| (&self.steps()[index], self.board(index)));
        while !route.last_board().empty().is_empty() {
            if cancel.is_raised() {
                return None;
            }
            let now = route.last_board();
            let stands = |(step, then): &(&Step, &Board)| {
                step.conclusion.eliminated().iter().all(|&mark| now.has(mark))
                    && step.grounds().all(|premise| now.options(premise).eq(then.options(premise)))
            };
            let step = reasoner.next_step(now).or_else(|| Some(plan.find(stands)?.0.clone()))?;
            route.extend(Ok(step));
        }
        route.ending = self.ending;
        Some(route)
    }

    fn depended_on(&self) -> Self {
        let (ending, placements) = match self.ending {
            Some(Ending::Contradiction(premise)) => (vec![premise], Vec::new()),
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
        let geometry = self.board(0).geometry();
        self.steps().iter().position(|step| step.conclusion.rules_out(mark, geometry))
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
        let geometry = self.walk.board(0).geometry();
        conclusion.placed() == Some(mark) || conclusion.rules_out(mark, geometry)
    }
}

impl History for Walkthrough {
    fn step_that_removed(&self, mark: Candidate) -> Option<usize> {
        self.steps().step_that_removed(mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{Level, proof};
    use crate::testing::bundled;
    use crate::tutor::{Lesson, Solutions};

    #[test]
    fn every_step_of_a_route_still_follows_and_a_stuck_one_ends_on_the_same_board() {
        for (name, level) in [
            ("almost-locked", Level::Medium),
            ("almost-locked", Level::Expert),
            ("forcing-nets", Level::Extreme),
        ] {
            let repertoire = Repertoire::up_to(level);
            let walk = Walkthrough::of(&bundled(name), Solutions::One, repertoire);
            let short = walk.shortened(repertoire, &Cancel::default()).unwrap();
            assert_eq!(short.last_board(), walk.last_board());
            for route in
                (0..walk.steps().len()).step_by(5).map(|step| walk.route_to(step)).chain([short])
            {
                for (index, step) in route
                    .steps()
                    .iter()
                    .enumerate()
                    .filter(|(_, step)| !step.technique.needs_unique())
                {
                    assert!(
                        proof::follows(route.board(index), &step.premises, &step.conclusion),
                        "{name}: {step:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_replay_stops_once_it_is_cancelled() {
        let walk = Walkthrough::of(&bundled("singletons"), Solutions::One, Repertoire::all());
        let singles = Repertoire::up_to(Level::Easy);
        let cancel = Cancel::default();
        assert!(walk.replay(&[], singles, &cancel).is_some());
        cancel.raise();
        assert!(walk.replay(&[], singles, &cancel).is_none());
    }

    #[test]
    fn a_step_that_speaks_of_every_cell_keeps_its_whole_board() {
        let puzzle = Lesson::named("bug-plus-one").unwrap().example();
        let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::all());
        let step =
            walk.steps().iter().position(|step| step.technique.id == "bug-plus-one").unwrap();
        assert_eq!(walk.route_to(step).last_board(), walk.board(step + 1));
    }
}
