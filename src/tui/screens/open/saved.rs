//! Taking a saved game up again.

use crate::explain::counted;
use crate::tui::screens::{Nav, Play};
use crate::tui::session::Session;
use crate::tutor::store::Saved;

pub fn resume(saved: Saved, session: &mut Session) -> Nav {
    session.resume(saved);
    Nav::RestartWith(Box::new(Play::new(session)))
}

/// Such as `evening.txt, with 12 cells to go`.
pub fn describe(saved: &Saved) -> String {
    if saved.game.is_solved() {
        return format!("{}, solved", saved.name);
    }
    format!("{}, with {} to go", saved.name, counted(saved.game.board().empty().len(), "cell"))
}
