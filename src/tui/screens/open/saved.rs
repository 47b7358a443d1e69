//! Taking a saved game up again.

use crate::course::Lesson;
use crate::explain::{Diagram, Overlay, counted};
use crate::grid::Puzzle;
use crate::logic::Technique;
use crate::shelf::with_kind;
use crate::store::Saved;
use crate::tui::screens::Nav;
use crate::tui::session::Session;

pub fn resume(saved: Saved, session: &mut Session) -> Nav {
    session.resume(saved);
    // The course teaches singles without marks, as on paper.
    if session.lesson().and_then(Lesson::technique).is_some_and(Technique::is_single) {
        session.settings.overlay.marks = false;
    }
    Nav::playing(session)
}

/// Plays the game that is on offer, or else the new one.
pub fn go_on(session: &mut Session) -> Nav {
    match session.welcome.offer().cloned() {
        Some(game) => resume(game, session),
        None => Nav::playing(session),
    }
}

/// Plays a puzzle that was typed in or photographed, from where the player left it if they had begun.
pub fn play_own(name: &str, puzzle: Puzzle, session: &mut Session) -> Nav {
    session.open(name, puzzle);
    session.subject.is_from_paper = true;
    if session.welcome.offer().is_some() {
        session.say("This is the game that you had begun. Press / to start again.");
    } else {
        // It exists nowhere else, so it is saved even before a move is made.
        session.play();
    }
    go_on(session)
}

/// A puzzle with any entries that it has.
pub fn preview(puzzle: &Puzzle) -> Diagram {
    let board = puzzle.position();
    let entries = board.grid().filled() - puzzle.givens.filled();
    Diagram { entries, ..Diagram::new(puzzle, &board, Overlay::default()) }
}

/// Such as `evening.txt, with 12 cells to go`.
pub fn describe(saved: &Saved) -> String {
    let name = with_kind(&saved.name, saved.game.puzzle.rules());
    if saved.game.is_solved() {
        return format!("{name}, solved");
    }
    format!("{name}, with {} to go", counted(saved.game.board().empty().len(), "cell"))
}
