//! Taking a saved game up again.

use crate::course::Lesson;
use crate::explain::counted;
use crate::logic::Technique;
use crate::shelf::with_kind;
use crate::store::Saved;
use crate::tui::screens::Nav;
use crate::tui::session::Session;

pub fn resume(saved: Saved, session: &mut Session) -> Nav {
    session.resume(saved);
    // The course teaches singles without marks, as on paper.
    if session.chapter().and_then(Lesson::technique).is_some_and(Technique::is_single) {
        session.settings.overlay.marks = false;
    }
    Nav::playing(session)
}

/// Such as `evening.txt, with 12 cells to go`.
pub fn describe(saved: &Saved) -> String {
    let name = with_kind(&saved.name, saved.game.puzzle.rules());
    if saved.game.is_solved() {
        return format!("{name}, solved");
    }
    format!("{name}, with {} to go", counted(saved.game.board().empty().len(), "cell"))
}
