//! The ways into the editor. Each goes on with any draft that was begun.

use super::desk::{Desk, Layer};
use super::flaw::flaws;
use super::manuscript::Manuscript;
use super::{Editing, Editor};
use crate::grid::{Cell, Puzzle, Shape};
use crate::store::Draft;
use crate::tui::session::Session;

pub(super) fn begun(draft: &Draft) -> Option<Manuscript> {
    Some(Manuscript::drawn(draft.puzzle()?, draft.variant()))
}

/// Goes on with the puzzle that was begun, or starts a 9×9.
pub fn type_in(session: &mut Session) -> Editor {
    session.resume_typing();
    let manuscript =
        begun(&session.drafts.typing).unwrap_or_else(|| Manuscript::blank(Shape::USUAL));
    let mut desk = Desk::at_its_clues(manuscript);
    match flaws(&desk.manuscript).first() {
        Some(flaw) => desk.go_on_drawing(flaw.layer),
        None if desk.layer == Layer::Givens => desk.go_on_with_digits(),
        None => {}
    }
    if !desk.manuscript.is_blank() || !desk.manuscript.is_classic() {
        session.say("This is the puzzle that you had begun to type. Press / to start again.");
    }
    Editor::new(Editing::NewPuzzle, desk, session)
}

/// Goes on with the corrections that were begun, or starts from the open game.
pub fn edit(session: &Session) -> Editor {
    let mut manuscript = Manuscript::of_game(&session.game);
    if let Some(mut begun) = begun(&session.drafts.corrections)
        && begun.shape().side() == manuscript.shape().side()
    {
        // The game may have gone on since, so its own entries come first.
        for cell in begun.shape().cells() {
            let entry = manuscript.entries[cell].or(begun.entries[cell]);
            begun.entries[cell] = entry.filter(|_| begun.bare.givens[cell].is_none());
        }
        begun.bare = Puzzle { givens: begun.bare.givens, ..manuscript.bare };
        manuscript = begun;
    }
    Editor::new(Editing::OpenPuzzle, Desk::at_its_clues(manuscript), session)
}

/// Lets the player say which of the open puzzle's givens were really their entries.
pub fn sort_out_entries(session: &mut Session) -> Editor {
    let mut editor = edit(session);
    editor.sort_out_entries(session);
    editor
}

impl Editor {
    pub(super) fn sort_out_entries(&mut self, session: &mut Session) {
        self.desk.go_to(Layer::Entries, Cell::new(0, 0));
        let how = if self.editing == Editing::Picture { "press Tab" } else { "type it again" };
        session.say(format!("Go to each digit that you wrote yourself, and {how}."));
    }
}
