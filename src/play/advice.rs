//! A hint in stages: the nudges, the whole explanation, and the move itself.

use std::num::NonZeroUsize;

use super::refutation::refute_mistake;
use super::{nudges, singles};
use crate::budget::{Cancel, unless_cancelled};
use crate::explain::{Explanation, counted};
use crate::grid::{Board, Candidate, Cell, Conclusion, Marks, Rules, Symbols};
use crate::logic::{Cascade, Step, Technique};
use crate::play::Game;
use crate::solve::{Claim, Mistake, Obstacle, Position, Slide, Walkthrough, route};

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
    /// How many steps, with this one, come before a digit. `None` for a single, or if none follows.
    steps_to_digit: Option<NonZeroUsize>,
}

/// Advice on the mistakes if there are any, or else on the next step, or why there is none.
///
/// `notes` are the marks that the player has written or is given, and `on_show` says whether
/// they are looking at them. A step that these marks show already is taken as made.
pub fn hint(position: &Position, notes: &Marks, on_show: bool, cancel: &Cancel) -> Option<Advice> {
    let seen = if on_show { notes } else { &Marks::default() };
    match unmade_lead(position, notes, seen, cancel)? {
        (position, Ok(Lead { step, steps_to_digit })) => {
            let advice = Advice::on_step(position.board(), &step, position.puzzle().symbols);
            Some(advice.leading_on(steps_to_digit).doubting(&position))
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
        return Some(Ok(Lead { step, steps_to_digit: None }));
    }
    let way = route::to_a_digit(position, cancel)?;
    let steps_to_digit = NonZeroUsize::new(way.len());
    Some(Ok(Lead { step: way.into_iter().next().unwrap_or(simplest), steps_to_digit }))
}

/// What to say when there is no step to offer.
pub fn on_obstacle(position: &Position, obstacle: &Obstacle, cancel: &Cancel) -> Option<Advice> {
    let advice = match obstacle {
        Obstacle::Mistakes(wrong) => {
            Advice::about_mistakes(position, wrong, cancel).doubting(position)
        }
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
    pub fn on_step(board: &Board, step: &Step, symbols: Symbols) -> Self {
        Self {
            nudges: nudges::towards_step(board, step, symbols),
            slides: vec![Slide::of_step(board, step, symbols)],
            remedy: Some(Remedy::Take(step.conclusion.clone())),
            receipt: None,
        }
    }

    /// Lets the first nudge say how far away the next digit is.
    fn leading_on(mut self, steps_to_digit: Option<NonZeroUsize>) -> Self {
        if let (Some(steps), Some(first)) = (steps_to_digit, self.nudges.first_mut()) {
            let distance = match steps.get() {
                1 => "This one step gives you a digit.".into(),
                steps => {
                    format!("The next digit is {} away. This is the first.", counted(steps, "step"))
                }
            };
            *first = std::mem::take(first).section("Then", distance);
        }
        self
    }

    /// Lets the nudges ask about other rules, where the classic ones may be the wrong ones.
    fn doubting(mut self, position: &Position) -> Self {
        let Some(doubt) = nudges::doubt(position) else { return self };
        let asking = if self.technique().is_some() { 1 } else { self.nudges.len() };
        for nudge in self.nudges.iter_mut().take(asking) {
            *nudge = std::mem::take(nudge).line("But", &doubt);
        }
        self
    }

    pub fn about_mistakes(position: &Position, wrong: &[Mistake], cancel: &Cancel) -> Self {
        let mut right = position.progress().into_owned();
        for mistake in wrong {
            mistake.retract(&mut right);
        }
        Self {
            nudges: nudges::towards_mistakes(position, wrong, cancel),
            slides: refute_mistake(&position.after(&right), wrong[0], cancel),
            remedy: Some(Remedy::Retract(wrong[0])),
            receipt: Some(nudges::taken_back(position, wrong[0], &wrong[1..])),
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

impl Remedy {
    /// The first cell that it changes.
    pub fn cell(&self, rules: &Rules) -> Option<Cell> {
        match self {
            Self::Take(conclusion) => conclusion
                .placed()
                .or(conclusion.eliminated().first().copied())
                .map(|mark| mark.cell),
            Self::Retract(mistake) => Some(mistake.cell(rules)),
        }
    }

    pub fn changes_only_marks(&self) -> bool {
        matches!(
            self,
            Self::Take(Conclusion::Eliminate(_)) | Self::Retract(Mistake::Claim(Claim::Crossed(_)))
        )
    }

    pub fn apply(&self, game: &mut Game) {
        match self {
            Self::Take(conclusion) => game.apply(conclusion),
            Self::Retract(mistake) => game.retract(*mistake),
        }
    }
}
