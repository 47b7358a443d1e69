//! A hint, given in stages: first the nudges, then the whole explanation.

use super::Play;
use crate::logic::{Step, Technique};
use crate::tui::keymap::Action;
use crate::tui::screens::dialogs::Tour;
use crate::tui::screens::{Nav, Reply};
use crate::tui::session::Session;
use crate::tui::widgets::Job;
use crate::tutor::journal::{HintStage, HintTaken};
use crate::tutor::{Advice, Remedy};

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
}

/// Notes in the journal how far the latest hint has been followed.
fn note_stage(stage: HintStage, session: &mut Session) {
    if let Some(taken) = session.game.journal.hints.last_mut() {
        taken.stage = stage;
    }
}

impl Play {
    /// Goes on to the hint's next stage.
    pub(super) fn hint(&mut self, session: &mut Session) -> Nav {
        match &mut self.hint {
            Hint::None if session.game.is_solved() => {}
            Hint::None => {
                let position = session.game_position();
                let notes = session.game.marks();
                let on_show = session.settings.overlay.marks;
                self.hint = Hint::Coming(Job::once(&session.waker, move |cancel| {
                    position.hint(&notes, on_show, cancel)
                }));
            }
            Hint::Coming(_) => {}
            Hint::Given { advice, nudge } if *nudge + 1 < advice.nudges.len() => {
                *nudge += 1;
                note_stage(HintStage::ALL[*nudge], session);
            }
            Hint::Given { advice, .. } => {
                note_stage(HintStage::Move, session);
                let Advice { slides, remedy, .. } = advice.clone();
                let tour = Tour::over(&self.diagram(session), "Hint", session, slides);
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
    pub(super) fn receive_hint(&mut self, session: &mut Session) -> Nav {
        let Hint::Coming(job) = &mut self.hint else { return Nav::Unchanged };
        let Some(advice) = job.take() else {
            if !job.is_busy() {
                self.hint = Hint::None;
            }
            return Nav::Unchanged;
        };
        self.give(advice, session)
    }

    /// Explains a step that the player has chosen from the list, and offers to make it.
    pub(super) fn show_step(&mut self, step: &Step, session: &mut Session) -> Nav {
        let position = session.game_position();
        let advice = Advice::on_step(position.board(), step, position.puzzle().symbols);
        self.give(Advice { nudges: Vec::new(), ..advice }, session)
    }

    fn give(&mut self, advice: Advice, session: &mut Session) -> Nav {
        let technique = advice.technique().map(|technique| technique.id.into());
        session.game.journal.hints.push(HintTaken { technique, stage: HintStage::Name });
        session.game.hints = session.game.hints.saturating_add(1);
        // A digit that is still lit from the last move would point the wrong way.
        session.settings.overlay.forget_digit();
        let has_nudges = !advice.nudges.is_empty();
        self.hint = Hint::Given { advice, nudge: 0 };
        if has_nudges { Nav::Stay } else { self.hint(session) }
    }

    /// Makes the move that the hint has shown.
    pub(super) fn take_hint(&mut self, session: &mut Session) -> Nav {
        if let Hint::Given { advice: Advice { remedy: Some(remedy), .. }, .. } = &self.hint {
            remedy.apply(session.play());
            session.settings.overlay.marks |= remedy.changes_only_marks();
            if let Some(cell) = remedy.cell() {
                self.cursor.cell = cell;
            }
        }
        self.moved(session)
    }
}
