//! A hint, given in stages: first the nudges, then the whole explanation.

use super::Hand;
use super::page::diagram;
use crate::logic::{Step, Technique};
use crate::play::journal::{HintStage, HintTaken};
use crate::play::{Advice, Remedy, advice};
use crate::solve::{Claim, Mistake};
use crate::tui::keymap::Action;
use crate::tui::screens::dialogs::Tour;
use crate::tui::screens::{Nav, Reply};
use crate::tui::session::Session;
use crate::tui::widgets::Job;

pub enum Hint {
    None,
    Coming(Job<Advice>),
    Given {
        advice: Advice,
        /// The index of the nudge that is on show.
        nudge: usize,
    },
}

impl Hint {
    pub fn technique(&self) -> Option<&'static Technique> {
        match self {
            Self::Given { advice, .. } => advice.technique(),
            Self::None | Self::Coming(_) => None,
        }
    }

    /// Goes on to the hint's next stage.
    pub fn go_on(&mut self, hand: &Hand, session: &mut Session) -> Nav {
        match self {
            Self::None if session.game.is_solved() => {}
            Self::None => {
                let position = session.game_position();
                let notes = session.game.marks();
                let on_show = session.settings.overlay.marks;
                *self = Self::Coming(Job::once(&session.waker, move |cancel| {
                    advice::hint(&position, &notes, on_show, cancel)
                }));
            }
            Self::Coming(_) => {}
            Self::Given { advice, nudge } if *nudge + 1 < advice.nudges.len() => {
                *nudge += 1;
                note_stage(HintStage::ALL[*nudge], session);
            }
            Self::Given { advice, .. } => {
                note_stage(HintStage::Move, session);
                let Advice { slides, remedy, .. } = advice.clone();
                let tour = Tour::over(&diagram(hand, session), "Hint", session, slides);
                let accept = |_: &mut Session| Nav::Reply(Reply::Accepted);
                return Nav::push(match remedy {
                    Some(Remedy::Take(_)) => tour.then(Action::Hint, "apply it", accept),
                    Some(Remedy::Retract(_)) => tour.then(Action::Hint, "mend it", accept),
                    None => tour,
                });
            }
        }
        Nav::Stay
    }

    /// Shows the first stage of a hint that has been worked out.
    pub fn poll(&mut self, hand: &Hand, session: &mut Session) -> Nav {
        let Self::Coming(job) = self else { return Nav::Unchanged };
        match job.take() {
            Some(advice) => return self.give(advice, hand, session),
            None if !job.is_busy() => *self = Self::None,
            None => {}
        }
        Nav::Unchanged
    }

    /// Explains a step that the player has chosen from the list, and offers to make it.
    pub fn show_step(&mut self, step: &Step, hand: &Hand, session: &mut Session) -> Nav {
        self.give(Advice::on_step(&session.game_position(), step), hand, session)
    }

    fn give(&mut self, advice: Advice, hand: &Hand, session: &mut Session) -> Nav {
        let technique = advice.technique().map(|technique| technique.id.into());
        let game = session.game.change();
        game.journal.hints.push(HintTaken { technique, stage: HintStage::Name });
        game.hints = game.hints.saturating_add(1);
        // A digit that is still lit from the last move would point the wrong way.
        session.settings.overlay.forget_digit();
        let has_nudges = !advice.nudges.is_empty();
        *self = Self::Given { advice, nudge: 0 };
        if has_nudges { Nav::Stay } else { self.go_on(hand, session) }
    }

    /// Makes the move that the hint has shown.
    pub fn take(&mut self, hand: &mut Hand, session: &mut Session) {
        let Self::Given { advice, .. } = std::mem::replace(self, Self::None) else { return };
        let (cell, is_about_marks) = match advice.remedy {
            Some(Remedy::Take(conclusion)) => {
                session.play().apply(&conclusion);
                (conclusion.marks().next().map(|mark| mark.cell), conclusion.placed().is_none())
            }
            Some(Remedy::Retract(mistake)) => {
                session.play().retract(mistake);
                let cell = mistake.cell(session.game.puzzle.rules());
                (Some(cell), matches!(mistake, Mistake::Claim(Claim::Crossed(_))))
            }
            None => return,
        };
        session.settings.overlay.marks |= is_about_marks;
        hand.point_at(cell.unwrap_or(hand.cell()));
        if let Some(receipt) = advice.receipt {
            session.say(receipt);
        }
    }
}

/// Notes in the journal how far the latest hint has been followed.
fn note_stage(stage: HintStage, session: &mut Session) {
    if let Some(taken) = session.game.change().journal.hints.last_mut() {
        taken.stage = stage;
    }
}
