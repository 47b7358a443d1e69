//! What the moves of a game show: its mistakes, its guesses, its finds, and where the player was stuck.

mod grounds;
#[cfg(test)]
mod tests;
mod wording;

use std::time::Duration;

use itertools::Itertools;

use super::advice;
use super::journal::{MadeBy, Turn};
use super::refutation::{refute, without_mistakes};
use super::singles::run_of_singles;
use crate::budget::Cancel;
use crate::grid::{Candidate, CellSet, Combination, Marks, Progress};
use crate::logic::{Cascade, Step, Technique};
use crate::play::Game;
use crate::solve::{Claim, Minutes, Mistake, Position, Slide, route};
use grounds::Grounds;

/// A player who pauses for less before a move is not stuck.
const LONG_PAUSE: Duration = Duration::from_secs(60);
/// Nor is one who takes less than this many times what a practised player needs for the next digit.
const PATIENCE: u32 = 3;

#[derive(Default)]
pub struct GameReview {
    /// In the order of the game.
    pub remarks: Vec<Remark>,
    /// The technique behind each digit that the player got by a single or a killer's arithmetic.
    routine: Vec<&'static Technique>,
    /// How many right moves were made while a mistake stood. They show nothing.
    unjudged: usize,
}

/// Something worth saying about one turn.
pub struct Remark {
    /// An index into the journal's turns.
    pub turn: usize,
    /// What the game's clock showed.
    pub clock: Option<Duration>,
    /// The position before the turn, without any mistakes that stood in it.
    pub position: Position,
    finding: Observation,
    /// The step that was there for the taking, if the player did not take it.
    pub missed: Option<Step>,
}

enum Observation {
    /// With the slides that follow it to a contradiction.
    Mistake(Mistake, Vec<Slide>),
    /// With what the player then claimed.
    Pause(Duration, Vec<Claim>),
    Hint,
    /// A right move that no step justifies, or only this one, which is hard to see without marks.
    Guess(Claim, Option<Step>),
    /// A right digit of a kept trial, which singles do not give.
    Tried(Claim),
    Find(Claim, Step),
}

/// One turn, with the game before and after it.
struct Moment<'a> {
    index: usize,
    turn: &'a Turn,
    /// The time since the turn before.
    pause: Option<Duration>,
    before: &'a Game,
    after: &'a Game,
}

/// Goes through a game of this puzzle, move by move, with this position's techniques.
pub fn review(position: &Position, game: &Game, cancel: &Cancel) -> Option<GameReview> {
    // The verdict settles what the game's notes count for.
    position.verdict(cancel)?;
    let (review, last_step, mistaken) = Default::default();
    let mut reviewer = Reviewer { start: position, cancel, review, last_step, mistaken };
    let mut clock = Some(Duration::ZERO);
    let stages = retraced(game);
    reviewer.consider_start(&stages[0])?;
    for (index, turn) in game.journal.turns.iter().enumerate() {
        let pause = turn.clock.zip(clock).map(|(now, then)| now.saturating_sub(then));
        let (before, after) = (&stages[index], &stages[index + 1]);
        reviewer.consider(&Moment { index, turn, pause, before, after })?;
        clock = turn.clock;
    }
    Some(reviewer.review)
}

/// The game before each turn and after the last, without its history.
fn retraced(game: &Game) -> Vec<Game> {
    let mut stage = game.without_history();
    let mut stages = vec![stage.clone()];
    for turn in game.journal.turns.iter().rev() {
        stage.progress.make(&turn.back);
        stages.push(stage.clone());
    }
    stages.reverse();
    stages
}

impl Moment<'_> {
    fn is_the_players(&self) -> bool {
        matches!(self.turn.by, MadeBy::Player | MadeBy::Trial | MadeBy::Unknown)
    }

    /// The combinations that the player struck out with this turn.
    fn strikes(&self) -> Vec<Combination> {
        let new = self.after.progress.struck.difference(&self.before.progress.struck);
        new.copied().filter(|_| self.is_the_players()).collect()
    }

    /// What the player asserted with this turn, which left `claimed`. Marks that go with an entry
    /// or a strike say nothing more, but a trial is many moves in one.
    fn claims(&self, claimed: &Progress) -> Vec<Claim> {
        if !self.is_the_players() {
            return Vec::new();
        }
        let (before, after) = (&self.before.progress, &self.after.progress);
        let is_new = |entry: &Candidate| before.entries[entry.cell] != Some(entry.digit);
        let entered = after.entries.placed().filter(is_new).map(Claim::Entered);
        let mut struck = Marks::default();
        let is_about_marks = before.entries == after.entries && before.struck == after.struck;
        if is_about_marks || self.turn.by == MadeBy::Trial {
            let (seen, left) = (self.before.marks(), self.after.marks());
            for cell in self.turn.back.cells().filter(|&cell| after.entries[cell].is_none()) {
                struck[cell] = (seen[cell] - left[cell]) & claimed.crossed[cell];
            }
        }
        entered.chain(struck.candidates(self.after.puzzle.shape()).map(Claim::Crossed)).collect()
    }

    fn stuck(&self, claims: &[Claim]) -> Option<Observation> {
        if self.turn.hints.iter().any(|hint| hint.technique.is_some()) {
            return Some(Observation::Hint);
        }
        let pause = self.pause.filter(|&pause| pause >= LONG_PAUSE)?;
        Some(Observation::Pause(pause, claims.to_vec()))
    }
}

struct Reviewer<'a> {
    start: &'a Position,
    cancel: &'a Cancel,
    review: GameReview,
    /// The step behind the latest move. Its marks may be crossed out over several turns.
    last_step: Option<Step>,
    /// The cells that have had a mistake. What is got right there afterwards may be trial and error.
    mistaken: CellSet,
}

impl Reviewer<'_> {
    /// A game from paper or from a file may bring mistakes along.
    fn consider_start(&mut self, game: &Game) -> Option<()> {
        let position = self.mended(game, &[])?;
        for &mistake in self.start.after(&game.progress).mistakes(self.cancel)? {
            let (finding, position) = (self.mistake(&position, mistake), position.clone());
            let remark = Remark { turn: 0, clock: None, position, finding, missed: None };
            self.review.remarks.push(remark);
        }
        Some(())
    }

    fn mistake(&self, position: &Position, mistake: Mistake) -> Observation {
        Observation::Mistake(mistake, refute(position, mistake, self.cancel))
    }

    fn consider(&mut self, moment: &Moment) -> Option<()> {
        let after = moment.after.position(self.start);
        let claims = moment.claims(&after.progress());
        let (strikes, mut stuck) = (moment.strikes(), moment.stuck(&claims));
        if claims.is_empty() && strikes.is_empty() && stuck.is_none() {
            return Some(());
        }
        let position = self.mended(moment.before, &claims)?;
        let played = self.start.after(&moment.before.progress);
        let is_misled = played.mistakes(self.cancel)?.iter().any(|old| !replaces(&claims, *old));
        let mistakes = after.mistakes(self.cancel)?;
        let (wrong, right): (Vec<_>, Vec<_>) =
            claims.into_iter().partition(|&claim| mistakes.contains(&claim.into()));
        self.mistaken |= wrong.iter().map(|claim| claim.candidate().cell).collect::<CellSet>();
        // What a standing mistake forces is no new one.
        let is_new = |&claim: &Claim| !(is_misled && grounds::is_forced(&played, claim));
        let struck = strikes.into_iter().map(Mistake::Struck).filter(|it| mistakes.contains(it));
        let mut new = wrong.into_iter().filter(is_new).map(Mistake::Claim).chain(struck);
        let mut finding = new.next().map(|mistake| self.mistake(&position, mistake));
        if is_misled {
            self.review.unjudged += right.len();
        } else if moment.turn.by == MadeBy::Trial {
            finding = finding.or_else(|| self.judge_trial(&position, &right));
        } else {
            for claim in right {
                finding = finding.or(self.judge(&position, claim, moment)?);
            }
        }
        // Time that ends in a find was well spent, and a board with a mistake has no easiest move.
        stuck.take_if(|_| is_misled || matches!(finding, Some(Observation::Find(..))));
        if let Some(Observation::Pause(pause, _)) = stuck
            && pause < self.time_to_a_digit(&position)? * PATIENCE
        {
            stuck = None;
        }
        for finding in stuck.into_iter().chain(finding) {
            let missed = self.missed(&position, &finding)?;
            let (turn, clock, position) = (moment.index, moment.turn.clock, position.clone());
            self.review.remarks.push(Remark { turn, clock, position, finding, missed });
        }
        Some(())
    }

    /// How long a practised player takes over the easiest way to the next digit.
    fn time_to_a_digit(&self, position: &Position) -> Option<Duration> {
        let way = match position.next_step(self.cancel)? {
            Ok(step) if Cascade::covers(step.technique) => vec![step],
            Ok(_) => route::to_a_digit(position, self.cancel)?,
            Err(_) => Vec::new(),
        };
        Some(Minutes::of_steps(&way, position.board()).duration())
    }

    /// The position without its mistakes, and without any entries that the claims write over.
    fn mended(&self, game: &Game, claims: &[Claim]) -> Option<Position> {
        let mut progress = game.position(self.start).progress().into_owned();
        for claim in claims {
            progress.entries[claim.candidate().cell] = None;
        }
        without_mistakes(self.start.after(&progress), self.cancel)
    }

    /// What there is to say about a right move, if anything.
    fn judge(
        &mut self,
        at: &Position,
        claim: Claim,
        moment: &Moment,
    ) -> Option<Option<Observation>> {
        if self.last_step.as_ref().is_some_and(|step| claim.follows_from(&step.conclusion)) {
            return Some(None);
        }
        let is_unaided = moment.turn.hints.is_empty();
        let finding = match Grounds::of(claim, at, self.cancel)? {
            Grounds::Routine(technique) if is_unaided && matches!(claim, Claim::Entered(_)) => {
                self.review.routine.push(technique);
                None
            }
            Grounds::Routine(_) | Grounds::Lookahead => None,
            Grounds::Step(_) if self.mistaken.contains(claim.candidate().cell) => None,
            Grounds::Step(step) => {
                self.last_step = Some(step.clone());
                Some(Observation::Find(claim, step))
            }
            Grounds::Remote(step) => Some(Observation::Guess(claim, step)),
        };
        Some(finding.filter(|_| is_unaided))
    }

    /// The order of a trial's moves is not kept, so it earns credit for singles alone.
    fn judge_trial(&mut self, position: &Position, right: &[Claim]) -> Option<Observation> {
        let singles = run_of_singles(position.board(), &position.progress().struck);
        let single = |claim: &Claim| singles.iter().find(|it| claim.follows_from(&it.conclusion));
        self.review.routine.extend(right.iter().filter_map(single).map(|step| step.technique));
        let is_tried =
            |claim: &&Claim| matches!(claim, Claim::Entered(_)) && single(claim).is_none();
        right.iter().find(is_tried).copied().map(Observation::Tried)
    }

    /// The single that settles a mistaken cell, or else the easiest step that there was.
    fn missed(&self, position: &Position, finding: &Observation) -> Option<Option<Step>> {
        let at_hand = match finding {
            Observation::Find(..) => return Some(None),
            Observation::Mistake(Mistake::Claim(claim), _) => {
                grounds::single_in(position.board(), claim.candidate().cell)
            }
            _ => None,
        };
        match at_hand.filter(|step| position.repertoire().includes(step.technique)) {
            Some(step) => Some(Some(step)),
            None => advice::easiest_step(position, self.cancel),
        }
    }
}

/// Whether one of the claims writes over the old one.
fn replaces(claims: &[Claim], old: Mistake) -> bool {
    let Some(old) = old.claim() else { return false };
    let same_cell = |claim: &Claim| claim.candidate().cell == old.candidate().cell;
    claims.iter().any(|claim| matches!(claim, Claim::Entered(_)) && same_cell(claim))
}

impl GameReview {
    /// The techniques that were missed from this turn on, each of them once.
    pub fn missed_since(&self, turn: usize) -> Vec<&'static Technique> {
        let recent = self.remarks.iter().filter(|remark| remark.turn >= turn);
        let missed = recent.filter_map(|remark| Some(remark.missed.as_ref()?.technique));
        missed.unique_by(|technique| technique.id).collect()
    }
}
