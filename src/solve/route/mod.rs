//! The way that is least work to follow: to the solution, or to the next digit.

mod beam;
mod needs;
mod plan;
mod survey;
#[cfg(test)]
mod tests;

use beam::Beam;
use plan::{Goal, Leg, Trip};

use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::logic::{Cascade, Cost, Level, Reasoner, Step};
use crate::solve::{Ending, Position, Solutions, Walkthrough};

/// The work of searching for a route, for each unit of the plain walkthrough's cost.
const WORK_PER_UNIT: usize = 40_000;
const LEAST_WORK: usize = 1_000_000;
const MOST_WORK: usize = 300_000_000;

/// The route that is least work to follow. `walk` is this position's plain walkthrough.
///
/// It has no technique above the level of `walk`, and no step with more premises than that one's
/// largest, unless `walk` needs a nested net. A walkthrough that does not solve the puzzle only
/// loses the steps that its ending can do without.
pub fn short(position: &Position, walk: &Walkthrough, cancel: &Cancel) -> Option<Walkthrough> {
    if walk.ending != Some(Ending::Solved) {
        return unless_cancelled(walk.depended_on(), cancel);
    }
    let trip = Trip::new(walk.board(0), Goal::Solution, Cascade::within(position.repertoire()));
    let legs = cheapest_legs(position, &trip, &walk.legs(), cancel)?;
    let singles = position.allowing(position.repertoire().keeping(Cascade::covers));
    let mut route = Walkthrough::starting(walk.board(0).clone());
    for step in legs.into_iter().map(|leg| Some(leg.step)).chain([None]) {
        let run = singles.steps_from(route.last_board(), cancel)?;
        run.flatten().chain(step).for_each(|step| route.extend(Ok(step)));
    }
    route.ending = walk.ending;
    unless_cancelled(route, cancel)
}

/// The cheapest steps after which a digit can be placed, in a position that has no single and no
/// mistake. There are none if deduction places no further digit.
pub fn to_a_digit(position: &Position, cancel: &Cancel) -> Option<Vec<Step>> {
    let trip = Trip::new(position.board(), Goal::Placement, Cascade::within(position.repertoire()));
    let mut board = trip.start.clone();
    let mut known = Vec::new();
    for step in position.steps_from(position.board(), cancel)?.flatten() {
        let after = trip.after(&board, [&step]);
        known.push(Leg { step, board: board.board().clone() });
        board = after;
        if trip.ends_at(&board) {
            let legs = cheapest_legs(position, &trip, &known, cancel)?;
            return Some(legs.into_iter().map(|leg| leg.step).collect());
        }
    }
    unless_cancelled(Vec::new(), cancel)
}

/// Searches for a cheaper plan than the one that is `known`, with no harder step.
fn cheapest_legs(
    position: &Position,
    trip: &Trip,
    known: &[Leg],
    cancel: &Cancel,
) -> Option<Vec<Leg>> {
    let steps = || known.iter().map(|leg| &leg.step);
    let level = steps().map(|step| step.technique.level).max().unwrap_or(Level::Easy);
    let largest = match steps().any(|step| step.technique.is_last_resort()) {
        true => usize::MAX,
        false => steps().map(|step| step.premises.len()).max().unwrap_or(0),
    };
    let work = (trip.total(known).units() * WORK_PER_UNIT).clamp(LEAST_WORK, MOST_WORK);
    let start = position.puzzle().start();
    let reasoner = Reasoner {
        repertoire: position.repertoire().keeping(|technique| technique.level <= level),
        unique_start: (position.solutions(cancel)? == Solutions::One).then_some(&start),
        budget: &Budget::new(work as u64, cancel),
    };
    unless_cancelled(Beam::new(trip, reasoner, largest, known).run(), cancel)
}

impl Walkthrough {
    /// In place of a route, the one step that `settles` the same at once, if that is less work. It
    /// goes beyond singles, or is a net, only if the route does too.
    pub fn or_one_step(
        self,
        position: &Position,
        settles: &dyn Fn(&Step) -> bool,
        cancel: &Cancel,
    ) -> Self {
        if self.steps().len() < 2 {
            return self;
        }
        let has_net = self.techniques().any(|(technique, _)| technique.is_net());
        let is_beyond_singles = self.beyond_singles().next().is_some();
        let allowed = position.repertoire().keeping(|technique| {
            technique.is_single() || is_beyond_singles && (has_net || !technique.is_net())
        });
        let available = position.at(self.board(0)).allowing(allowed).all_steps(cancel);
        let steps = available.into_iter().flatten().flatten().filter(settles);
        let whole: Cost = self.steps().iter().map(Step::cost).sum();
        let Some(step) = steps.filter(|step| step.cost() < whole).min_by_key(Step::cost) else {
            return self;
        };
        let mut route = Self::starting(self.board(0).clone());
        route.extend(Ok(step));
        route
    }

    fn legs(&self) -> Vec<Leg> {
        let leg = |index: usize| Leg {
            step: self.steps()[index].clone(),
            board: self.board(index).clone(),
        };
        let is_leg = |&index: &usize| !Cascade::covers(self.steps()[index].technique);
        (0..self.steps().len()).filter(is_leg).map(leg).collect()
    }
}
