//! A hint in stages: the nudges, the whole explanation, and the move itself.

use super::refutation::{refute, without_mistakes};
use super::{nudges, singles};
use crate::budget::{Cancel, unless_cancelled};
use crate::explain::Explanation;
use crate::grid::{Board, Candidate, Conclusion, Marks};
use crate::logic::{Cascade, Step, Technique};
use crate::solve::{Mistake, Obstacle, Position, Slide, Walkthrough, route};

#[derive(Clone)]
pub struct Advice {
    /// What is said before the answer is given away: none, or one for each stage before the move.
    pub nudges: Vec<Explanation>,
    pub slides: Vec<Slide>,
    pub remedy: Option<Remedy>,
    /// What to say once the remedy is applied, if it takes something back.
    pub receipt: Option<String>,
}

/// The move that a hint offers to make.
#[derive(Clone)]
pub enum Remedy {
    Take(Conclusion),
    Retract(Mistake),
}

/// A step to hint at.
struct Lead {
    step: Step,
    /// How many steps, with this one, come before a digit. 0 for a single, or if none follows.
    steps_to_digit: usize,
}

/// Advice on the mistakes if there are any, or else on the next step, or why there is none.
///
/// `notes` are the marks that the player has written or is given, and `on_show` says whether
/// they are looking at them. A step that these marks show already is taken as made.
pub fn hint(position: &Position, notes: &Marks, on_show: bool, cancel: &Cancel) -> Option<Advice> {
    let seen = if on_show { notes } else { &Marks::default() };
    match unmade_lead(position, notes, seen, cancel)? {
        (position, Ok(Lead { step, steps_to_digit })) => {
            let nudges = nudges::towards_step(&position, &step, steps_to_digit);
            Some(Advice { nudges, ..Advice::on_step(&position, &step) })
        }
        (position, Err(obstacle)) => on_obstacle(&position, &obstacle, cancel),
    }
}

/// The step that such a hint leads to with the marks on show, and the position that it is made in.
pub fn hinted_step(
    position: &Position,
    notes: &Marks,
    cancel: &Cancel,
) -> Option<(Position, Result<Step, Obstacle>)> {
    let (position, lead) = unmade_lead(position, notes, notes, cancel)?;
    Some((position, lead.map(|lead| lead.step)))
}

/// The first lead that the notes do not show already, and the position after those that they do.
fn unmade_lead(
    position: &Position,
    notes: &Marks,
    seen: &Marks,
    cancel: &Cancel,
) -> Option<(Position, Result<Lead, Obstacle>)> {
    let is_gone = |&Candidate { cell, digit }: &Candidate| {
        !notes[cell].is_empty() && !notes[cell].contains(digit)
    };
    let is_made = |step: &Step| {
        step.conclusion.placed().is_none() && step.conclusion.eliminated().iter().all(is_gone)
    };
    let mut position = position.clone();
    loop {
        match lead(&position, seen, cancel)? {
            Ok(Lead { step, .. }) if is_made(&step) => {
                let mut board = position.board().clone();
                step.apply(&mut board);
                position = position.at(&board);
            }
            lead => return Some((position, lead)),
        }
    }
}

/// The step that a hint would lead a player without marks to, if there is one.
pub(super) fn easiest_step(position: &Position, cancel: &Cancel) -> Option<Option<Step>> {
    Some(lead(position, &Marks::default(), cancel)?.ok().map(|lead| lead.step))
}

/// The single that is easiest to spot, or else the first step of the cheapest way to a digit.
fn lead(position: &Position, seen: &Marks, cancel: &Cancel) -> Option<Result<Lead, Obstacle>> {
    let simplest = match position.next_step(cancel)? {
        Ok(step) => step,
        Err(obstacle) => return Some(Err(obstacle)),
    };
    // A cage's last cell is easier to see than any single.
    let last_cell = Cascade::covers(simplest.technique) && !simplest.technique.is_single();
    let single = || singles::easiest(position.board(), seen, position.repertoire());
    if let Some(step) = last_cell.then(|| simplest.clone()).or_else(single) {
        return Some(Ok(Lead { step, steps_to_digit: 0 }));
    }
    let way = route::to_a_digit(position, cancel)?;
    Some(Ok(Lead { steps_to_digit: way.len(), step: way.into_iter().next().unwrap_or(simplest) }))
}

/// What to say when there is no step to offer.
pub fn on_obstacle(position: &Position, obstacle: &Obstacle, cancel: &Cancel) -> Option<Advice> {
    let advice = match obstacle {
        Obstacle::Mistakes(wrong) => Advice {
            nudges: nudges::towards_mistakes(position, wrong, cancel),
            slides: refute(&without_mistakes(position.clone(), cancel)?, wrong[0], cancel),
            remedy: Some(Remedy::Retract(wrong[0])),
            receipt: Some(nudges::taken_back(position, wrong[0], &wrong[1..])),
        },
        Obstacle::Ended(ending) => {
            let mut walk = Walkthrough::starting(position.board().clone());
            walk.ending = Some(*ending);
            let slides = walk.slides(position.solutions(cancel)?, position.puzzle().symbols);
            Advice { nudges: Vec::new(), slides, remedy: None, receipt: None }
        }
    };
    unless_cancelled(advice, cancel)
}

impl Advice {
    /// The whole explanation at once.
    pub fn on_step(position: &Position, step: &Step) -> Self {
        Self {
            nudges: Vec::new(),
            slides: vec![Slide::of_step(position.board(), step, position.puzzle().symbols)],
            remedy: Some(Remedy::Take(step.conclusion.clone())),
            receipt: None,
        }
    }

    /// The technique of the step that it leads to.
    pub fn technique(&self) -> Option<&'static Technique> {
        self.slides[0].technique.filter(|_| matches!(self.remedy, Some(Remedy::Take(_))))
    }

    /// The last nudge and the whole explanation, for someone who has asked outright.
    pub fn in_full(mut self, board: &Board) -> Vec<Slide> {
        if let Some(nudge) = self.nudges.pop() {
            self.slides.insert(0, Slide::new(board, nudge));
        }
        self.slides
    }
}
