//! The ways into the editor. Each goes on with any draft that was begun.

use super::canvas::Canvas;
use super::draft::{Draft, Layer};
use super::flaw::flaws;
use super::{Editing, Editor};
use crate::grid::{Cell, CellSet, Puzzle, Shape};
use crate::store;
use crate::tui::session::Session;

fn begun(stored: &store::Draft) -> Option<Draft> {
    Some(Draft::drawn(stored.puzzle()?, stored.variant()))
}

/// Goes on with the puzzle that was begun, or starts a 9×9.
pub fn type_in(session: &mut Session) -> Editor {
    session.resume_typing();
    let draft = begun(&session.drafts.typing).unwrap_or_else(|| Draft::blank(Shape::USUAL));
    let mut canvas = Canvas::at_its_clues(draft);
    match flaws(&canvas.draft).first() {
        Some(flaw) => canvas.go_on_drawing(flaw.layer),
        None if canvas.layer == Layer::Givens => canvas.go_on_with_digits(),
        None => {}
    }
    if !canvas.draft.is_blank() || !canvas.draft.is_classic() {
        session.say("This is the puzzle that you had begun to type. Press / to start again.");
    }
    Editor::new(Editing::NewPuzzle, canvas, session)
}

/// Goes on with the corrections that were begun, or starts from the open game.
pub fn edit(session: &Session) -> Editor {
    let mut draft = Draft::of(&session.game.snapshot());
    if let Some(mut begun) = begun(&session.drafts.corrections)
        && begun.shape().side() == draft.shape().side()
    {
        // The game may have gone on since, so its own entries come first.
        for cell in begun.shape().cells() {
            let entry = draft.entries[cell].or(begun.entries[cell]);
            begun.entries[cell] = entry.filter(|_| begun.bare.givens[cell].is_none());
        }
        begun.bare = Puzzle { givens: begun.bare.givens, ..draft.bare };
        draft = begun;
    }
    Editor::new(Editing::OpenPuzzle, Canvas::at_its_clues(draft), session)
}

/// The editor for the open puzzle, if that was read from a picture.
pub fn proofread(session: &mut Session) -> Option<Editor> {
    let transcript = session.subject.file.as_ref()?.transcript()?.clone();
    let (read, begun) = (Draft::of(&transcript.puzzle), begun(&session.drafts.corrections));
    let begun = begun.filter(|begun| begun.shape() == read.shape());
    if begun.is_some() {
        session.say("The corrections that you had begun are here. Press / to start again.");
    } else if transcript.has_rivals {
        session.say("The picture has several grids. Crop it if this is the wrong one.");
    }
    let mut canvas = Canvas::new(begun.unwrap_or(read.clone()));
    // A cell that has been corrected is no longer in doubt.
    let digits = |draft: &Draft, cell| (draft.bare.givens[cell], draft.entries[cell]);
    let is_as_read = |&cell: &Cell| digits(&canvas.draft, cell) == digits(&read, cell);
    let doubts: CellSet = transcript.doubts.iter().filter(is_as_read).collect();
    canvas.cursor.cell = doubts.first().unwrap_or(canvas.cursor.cell);
    let tracing = Some(transcript.tracing().into());
    Some(Editor { doubts, tracing, ..Editor::new(Editing::Picture, canvas, session) })
}
