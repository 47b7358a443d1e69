//! A hint, given in stages: first the nudges, then the whole explanation.

use super::Play;
use crate::logic::Technique;
use crate::tui::keymap::Action;
use crate::tui::screens::dialogs::Tour;
use crate::tui::screens::{Nav, Reply};
use crate::tui::session::Session;
use crate::tui::widgets::Job;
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
    /// The hint's technique, once the player has been told it. The first nudge only says where.
    pub fn named_technique(&self) -> Option<&'static Technique> {
        match self {
            Self::Given { advice, nudge: 1.. } => advice.slides[0].technique,
            _ => None,
        }
    }
}

impl Play {
    /// Goes on to the hint's next stage.
    pub(super) fn hint(&mut self, session: &mut Session) -> Nav {
        match &mut self.hint {
            Hint::None if session.game.is_solved() => {}
            Hint::None => {
                let position = session.game_position();
                session.game.hints = session.game.hints.saturating_add(1);
                self.hint =
                    Hint::Coming(Job::once(&session.waker, move |cancel| position.hint(cancel)));
            }
            Hint::Coming(_) => {}
            Hint::Given { advice, nudge } if *nudge + 1 < advice.nudges.len() => *nudge += 1,
            Hint::Given { advice, .. } => {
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
        let Some(advice) = job.take() else { return Nav::Unchanged };
        let has_nudges = !advice.nudges.is_empty();
        self.hint = Hint::Given { advice, nudge: 0 };
        if has_nudges { Nav::Stay } else { self.hint(session) }
    }
}
