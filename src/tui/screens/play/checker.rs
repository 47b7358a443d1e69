//! Finds the mistakes as they are made, for a player who has asked for that.

use crate::solve::Mistake;
use crate::tui::session::Session;
use crate::tui::widgets::Job;

#[derive(Default)]
pub struct Checker {
    pub wrong: Vec<Mistake>,
    finding: Job<Vec<Mistake>>,
}

impl Checker {
    /// Begins to check the game as it stands. A trial is not checked, which would give its outcome away.
    pub fn of(session: &Session) -> Self {
        if !session.settings.checking || session.game.trial.is_some() {
            return Self::default();
        }
        let position = session.game_position();
        let finding =
            Job::once(&session.waker, move |cancel| Some(position.mistakes(cancel)?.to_vec()));
        Self { wrong: Vec::new(), finding }
    }

    pub fn toggle(&mut self, session: &mut Session) {
        session.say(if session.settings.checking {
            "Mistakes now show only when you ask."
        } else {
            "Mistakes now show as you make them."
        });
        session.choose(|settings| settings.checking ^= true);
        *self = Self::of(session);
    }

    pub fn poll(&mut self) {
        if let Some(wrong) = self.finding.take() {
            self.wrong = wrong;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.finding.is_busy()
    }
}
