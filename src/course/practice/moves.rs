//! Judges a digit that the learner writes or crosses out, and says what is amiss with it.

use std::mem::discriminant;

use super::{Exercise, Finding};
use crate::budget::{Budget, Cancel, unless_cancelled};
use crate::explain::{Explanation, Highlight, Narrator, Prose, Role, list, prose};
use crate::grid::{Candidate, Cell, Premise, Rule};
use crate::logic::{Level, Step};
use crate::play::refutation::refute;
use crate::solve::{Claim, Position, Slide};

/// What a move is worth.
pub enum Judgement {
    Right(Step),
    /// It is not false, but it is not what was asked for either.
    Aside(Explanation),
    /// It is false, and the slides show the contradiction that it leads to.
    Wrong(Explanation, Vec<Slide>),
}

impl Exercise {
    /// A `finding` is a pattern that the learner has found, from which the claim does not follow.
    /// `None` if cancelled.
    pub fn judge(
        &self,
        claim: Claim,
        finding: Option<&Finding>,
        cancel: &Cancel,
    ) -> Option<Judgement> {
        let shows = |step: &Step| claim.follows_from(&step.conclusion);
        let step_in = |position: &Position| {
            Some(position.all_steps(cancel)?.unwrap_or_default().into_iter().find(shows))
        };
        if finding.is_none() && shows(&self.step) {
            return Some(Judgement::Right(self.step.clone()));
        } else if finding.is_none()
            && let Some(step) = step_in(&self.position)?
        {
            return Some(Judgement::Right(step));
        }
        let still_used = finding.and_then(|finding| self.still_used(finding, claim));
        let again = |why: &dyn Fn(&mut Narrator) -> Prose| {
            still_used.clone().unwrap_or_else(|| self.caption(|n| prose!({why(n)} ". Try again.")))
        };
        let solvable = |claim: Claim| claim.fits(self.board(), &Budget::until(cancel));
        if !solvable(claim)? {
            let right = match claim {
                _ if finding.is_some() => "Your pattern is right, but ",
                Claim::Entered(mark) if self.is_forced(mark.cell) => "The cell is right, but ",
                _ => "",
            };
            let remark = again(&|n| prose!(right {falsehood(n, claim)}));
            let slides = refute(&self.position, claim, cancel);
            return unless_cancelled(Judgement::Wrong(remark, slides), cancel);
        }
        let taught = self.lesson().taught().keeping(|it| it.level <= Level::Expert);
        Some(Judgement::Aside(if solvable(claim.opposite())? {
            again(&|_| "That fits some solutions of this puzzle, but not all".into())
        } else if finding.is_some() {
            again(&|_| "That is true, but it does not follow from your pattern".into())
        } else if let Some(other) = step_in(&self.position.allowing(taught))? {
            let name = other.technique.short_name();
            again(&|_| prose!("That is true, but it takes another technique: " name))
        } else {
            again(&|n| prose!("That happens to be true, but " {self.doubt(n, claim)}))
        }))
    }

    /// Whether the cell is one that a single of the kind that was set fills, or the step that was set.
    fn is_forced(&self, cell: Cell) -> bool {
        let board = self.board();
        let marks = board.options(Premise::Cell(cell));
        let kind = self.step.premises.first().map(discriminant);
        let premises = marks.flat_map(|mark| mark.premises(board.rules()));
        premises
            .filter(|premise| Some(discriminant(premise)) == kind)
            .any(|premise| board.options(premise).count() == 1)
            || self.step.conclusion.placed().is_some_and(|placed| placed.cell == cell)
    }

    /// Why the technique that was set does not show a claim that is true.
    fn doubt(&self, n: &mut Narrator, claim: Claim) -> Prose {
        match (claim, &self.step.premises[..]) {
            (Claim::Entered(mark), [Premise::Cell(_)]) if self.step.technique.is_single() => {
                still_fit(n, mark.cell)
            }
            (Claim::Entered(Candidate { cell, digit }), _) if self.step.technique.is_single() => {
                let houses = list(n.board.rules().houses_of(cell).map(|it| it.kind.name()), "or");
                prose!(cell " is not the only place for " {n.a(digit)} " in its " houses)
            }
            _ => "no step of this kind shows it yet".into(),
        }
    }
}

fn still_fit(n: &Narrator, cell: Cell) -> Prose {
    let marks = n.board.marks(cell);
    let all = if marks.len() == 2 { " both" } else { " all" };
    prose!({n.digits(marks, "and")} all " still fit in " cell)
}

/// What is wrong with a false claim, in a few words.
fn falsehood(n: &mut Narrator, claim: Claim) -> Prose {
    let (Candidate { cell, digit }, board) = (claim.candidate(), n.board);
    let d = n.digit(digit);
    let blocker = (board.rules().peers(cell) & board.grid().cells_with(digit)).first();
    match (claim, blocker) {
        (Claim::Crossed(_), _) => prose!(cell " has to keep its " d),
        (_, Some(blocker)) => {
            n.highlight(Highlight::Cell(blocker, Role::Blocker));
            let (house, one) = (n.shared([cell, blocker]), Role::Blocker.tag("one"));
            prose!(cell " cannot be " d ": " house " has " one " already")
        }
        _ if board.marks(cell).len() > 1
            && board.marks(cell).contains(digit)
            && !n.rules().has(Rule::Killer) =>
        {
            prose!({still_fit(n, cell)} ", and " d " turns out to be wrong")
        }
        _ => prose!(cell " is not " d),
    }
}
