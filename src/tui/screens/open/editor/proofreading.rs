//! Checking what was read from a picture. The cursor goes from doubt to doubt, not from cell to cell.

use super::beginning::begun;
use super::desk::{Desk, Layer};
use super::manuscript::Manuscript;
use super::{Editing, Editor};
use crate::explain::{Prose, Role, counted, prose};
use crate::grid::Digit;
use crate::solve::Solutions;
use crate::tui::keymap::Action;
use crate::tui::session::Session;

/// The editor for the open puzzle, if that was read from a picture.
pub fn proofread(session: &mut Session) -> Option<Editor> {
    let transcript = session.subject.file.as_ref()?.transcript()?.clone();
    let read = &transcript.puzzle;
    let begun = begun(&session.drafts.corrections);
    if begun.is_some() {
        session.say("The corrections that you had begun are here. Press / to start again.");
    } else if transcript.has_rivals {
        session.say("The picture has several grids. Crop it if this is the wrong one.");
    }
    let desk = Desk::new(begun.unwrap_or_else(|| Manuscript::of(read)));
    let mut editor = Editor::new(Editing::Picture, desk, session);
    editor.doubts = transcript.doubts;
    editor.tracing = Some(transcript.tracing().into());
    if let Some(cell) = editor.doubts.first() {
        editor.desk.cursor.cell = cell;
    }
    Some(editor)
}

impl Editor {
    pub(super) fn correct_reading(&mut self, action: Action) {
        let Manuscript { bare, entries, .. } = &mut self.desk.manuscript;
        let cell = self.desk.cursor.cell;
        match action {
            Action::Symbol('0') | Action::Blank | Action::Erase | Action::Backspace => {
                self.settle(None)
            }
            Action::Symbol(key) => {
                if let Some(digit) = bare.symbols.typed(key, bare.shape()) {
                    self.settle(Some(digit));
                }
            }
            Action::Switch => std::mem::swap(&mut bare.givens[cell], &mut entries[cell]),
            Action::NextDoubt => self.go_to_next_doubt(),
            _ => self.desk.cursor.follow(action),
        }
    }

    /// A digit stays what it was, given or entered. A new one is a given only if one is missing.
    fn settle(&mut self, digit: Option<Digit>) {
        let (Manuscript { bare, entries, .. }, cell) = (self.manuscript(), self.desk.cursor.cell);
        let is_given = bare.givens[cell].is_some()
            || (entries[cell].is_none() && self.count.solutions() != Some(Solutions::One));
        self.desk.set(digit, if is_given { Layer::Givens } else { Layer::Entries });
        if self.doubts.contains(cell) {
            self.doubts.remove(cell);
            self.go_to_next_doubt();
        }
    }

    fn go_to_next_doubt(&mut self) {
        let later = self.doubts.iter().find(|&cell| cell > self.desk.cursor.cell);
        self.desk.cursor.cell = later.or(self.doubts.first()).unwrap_or(self.desk.cursor.cell);
    }

    pub(super) fn how_to_proofread(&self) -> Prose {
        if self.doubts.is_empty() {
            return "Compare this with your picture. To correct a cell, go to it and type.".into();
        }
        let verb = if self.doubts.len() == 1 { "was" } else { "were" };
        let cells = Role::Pattern.tag(counted(self.doubts.len(), "cell"));
        prose!({cells} " " {verb} " hard to read. Type what the picture has, or Space for a blank.")
    }

    /// What Tab would make of the digit under the cursor.
    pub(super) fn other_kind(&self) -> &'static str {
        if self.manuscript().entries[self.desk.cursor.cell].is_some() {
            "it is a given"
        } else {
            "it is mine"
        }
    }
}
