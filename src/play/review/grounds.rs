//! What justifies a right move.

use crate::budget::Cancel;
use crate::grid::{Board, Candidate, Cell, DigitSet, Rule};
use crate::logic::{Level, Repertoire, Step, Technique};
use crate::play::cages::narrowed;
use crate::solve::{Claim, Position};

/// A person may take this many simple steps in their head before they write a digit.
const LOOKAHEAD: usize = 3;

pub enum Grounds {
    /// A single or a killer's arithmetic, which is counted and needs no remark.
    Routine(&'static Technique),
    /// The cheapest step that removes the mark, or the innie or outie that is the digit. No other
    /// digit shows which step was seen.
    Step(Step),
    /// No step leads to the move, or the cheapest is so hard that a guess is as likely.
    Remote(Option<Step>),
    /// A simple step or a few, which may have been made in the head.
    Lookahead,
}

impl Grounds {
    /// Nets are left out, because one can be found for nearly any guess. `None` if cancelled.
    pub fn of(claim: Claim, position: &Position, cancel: &Cancel) -> Option<Self> {
        if is_single(position.board(), claim) {
            let single = single_of(position.board(), claim.candidate());
            return Some(single.map_or(Self::Lookahead, |step| Self::Routine(step.technique)));
        } else if position.board().rules().has(Rule::Killer)
            && let Some(grounds) = Self::in_sums(claim, position, cancel)?
        {
            return Some(grounds);
        }
        let up_to = |position: &Position, level| {
            let allowed = position.repertoire();
            position.allowing(allowed.keeping(|other| other.level <= level && !other.is_net()))
        };
        let is_entry = matches!(claim, Claim::Entered(_));
        let simple = up_to(position, Level::Medium);
        if let Some(step) = step_to(claim, &simple, cancel)? {
            return Some(match step.technique.rule() {
                _ if !is_entry || step.conclusion.placed().is_some() => Self::Step(step),
                Some(Rule::Killer) => Self::Routine(step.technique),
                _ => Self::Lookahead,
            });
        } else if is_close(claim, &simple, cancel)? {
            return Some(Self::Lookahead);
        }
        let mut position = position.clone();
        if position.board().rules().has(Rule::Killer) {
            position = position.at(&worked_out(&simple, cancel)?);
            let simple = up_to(&position, Level::Medium);
            if is_single(position.board(), claim) || step_to(claim, &simple, cancel)?.is_some() {
                return Some(Self::Lookahead);
            }
        }
        // Nobody seeks a hard pattern while singles are left.
        let may_be_luck = is_entry || up_to(&position, Level::Easy).next_step(cancel)?.is_ok();
        Some(match step_to(claim, &up_to(&position, Level::Extreme), cancel)? {
            Some(step) if !may_be_luck => Self::Step(step),
            step => Self::Remote(step),
        })
    }

    /// The easiest of a killer's sums that settles the claim at once, if one does.
    fn in_sums(claim: Claim, position: &Position, cancel: &Cancel) -> Option<Option<Self>> {
        let named = |id| Technique::named(id).expect("it is in the table");
        let (last_cell, innie) = (named("last-cell"), named("innie-outie"));
        let sums = Repertoire::of(|it| [last_cell.id, innie.id].contains(&it.id));
        let steps = position.allowing(sums).all_steps(cancel)?.unwrap_or_default().into_iter();
        let placing = steps.filter(|step| claim.follows_from(&step.conclusion));
        Some(match placing.min_by_key(|step| (step.technique.difficulty, step.cost())) {
            Some(step) if step.technique.id == innie.id => Some(Self::Step(step)),
            Some(_) => Some(Self::Routine(last_cell)),
            None => is_forced(position, claim).then(|| Self::Routine(named("combinations"))),
        })
    }
}

/// The board without every mark that the position's techniques take away before another digit. A
/// killer player keeps that work in notes or in their head, where the review cannot see it.
fn worked_out(position: &Position, cancel: &Cancel) -> Option<Board> {
    let mut board = position.board().clone();
    loop {
        let mut next = narrowed(board.clone(), &position.progress().struck);
        let steps = position.at(&next).all_steps(cancel)?.unwrap_or_default();
        let removed = steps.iter().flat_map(|step| step.conclusion.eliminated());
        removed.for_each(|&mark| next.eliminate(mark));
        if next == board {
            return Some(board);
        }
        board = next;
    }
}

/// Whether one single settles the claim, once each cage has only the marks of its combinations.
pub fn is_forced(position: &Position, claim: Claim) -> bool {
    let board = position.board();
    is_single(board, claim)
        || is_single(&narrowed(board.clone(), &position.progress().struck), claim)
}

fn single_of(board: &Board, mark: Candidate) -> Option<Step> {
    let premises = mark.premises(board.rules());
    let mut singles = premises.filter_map(|premise| Step::single(board, premise));
    singles.find(|step| step.conclusion.placed() == Some(mark))
}

pub fn single_in(board: &Board, cell: Cell) -> Option<Step> {
    board.among(cell, board.marks(cell)).find_map(|mark| single_of(board, mark))
}

/// Whether one single makes the entry, or rules the mark out.
fn is_single(board: &Board, claim: Claim) -> bool {
    match claim {
        Claim::Entered(entry) => single_of(board, entry).is_some(),
        Claim::Crossed(mark @ Candidate { cell, digit }) => {
            let in_cell = board.among(cell, board.marks(cell) - digit.into());
            let around = board.among(board.rules().peers(cell), DigitSet::from(digit));
            !board.has(mark) || in_cell.chain(around).any(|rival| single_of(board, rival).is_some())
        }
    }
}

fn step_to(claim: Claim, position: &Position, cancel: &Cancel) -> Option<Option<Step>> {
    let leads_there = |step: &Step| {
        let mut after = position.board().clone();
        step.apply(&mut after);
        claim.follows_from(&step.conclusion)
            || matches!(claim, Claim::Entered(_)) && is_single(&after, claim)
    };
    let steps = position.all_steps(cancel)?.unwrap_or_default().into_iter();
    let beyond_singles = steps.filter(|step| !step.technique.is_single());
    Some(beyond_singles.filter(leads_there).min_by_key(|step| (step.technique.level, step.cost())))
}

/// Whether few steps of the walkthrough are needed for the claim.
fn is_close(claim: Claim, position: &Position, cancel: &Cancel) -> Option<bool> {
    let walk = position.walkthrough(cancel)?;
    let step = match claim {
        Claim::Entered(_) => {
            walk.steps().iter().position(|step| claim.follows_from(&step.conclusion))
        }
        Claim::Crossed(mark) => walk.remover_of(mark),
    };
    Some(step.is_some_and(|step| walk.route_to(step).steps().len() <= LOOKAHEAD))
}
