//! Checking what was read from a picture. The cursor goes from doubt to doubt, not from cell to cell.

use super::{Editing, Editor, Typing, entries_of};
use crate::budget::{Flow, GO_ON, STOP};
use crate::explain::{Prose, Role, counted, prose};
use crate::grid::Digit;
use crate::solve::Solutions;
use crate::tui::keymap::Action;
use crate::tui::session::Session;

/// The editor for the open puzzle, if that was read from a picture.
pub fn proofread(session: &mut Session) -> Option<Editor> {
    let transcript = session.collection.as_ref()?.transcript()?.clone();
    let read = &transcript.puzzle;
    let begun = session.corrections.puzzle().cloned();
    if begun.is_some() {
        session.say("The corrections that you had begun are here. Press / to start again.");
    } else if transcript.has_rivals {
        session.say("The picture has several grids. Crop it if this is the wrong one.");
    }
    let puzzle = begun.unwrap_or_else(|| read.clone());
    let entries = entries_of(&puzzle);
    let mut editor = Editor::new(Editing::Picture, puzzle, entries, session);
    editor.doubts = transcript.doubts;
    editor.tracing = Some(transcript.tracing().into());
    if let Some(cell) = editor.doubts.first() {
        editor.cursor.cell = cell;
    }
    Some(editor)
}

impl Editor {
    /// Takes the actions that mean something else here than in typing row by row.
    pub(super) fn correct_reading(&mut self, action: Action, session: &mut Session) -> Flow {
        let cell = self.cursor.cell;
        match action {
            Action::Symbol('0') | Action::Blank | Action::Erase | Action::Backspace => {
                self.settle(None, session)
            }
            Action::Symbol(key) => {
                if let Some(digit) = self.puzzle.symbols.typed(key, self.puzzle.shape()) {
                    self.settle(Some(digit), session);
                }
            }
            Action::Switch => {
                std::mem::swap(&mut self.puzzle.givens[cell], &mut self.entries[cell]);
                self.changed(session);
            }
            Action::NextDoubt => self.go_to_next_doubt(),
            _ => return GO_ON,
        }
        STOP
    }

    /// A digit stays what it was, given or entered. A new one is a given only if one is missing.
    fn settle(&mut self, digit: Option<Digit>, session: &mut Session) {
        let cell = self.cursor.cell;
        let is_given = self.puzzle.givens[cell].is_some()
            || (self.entries[cell].is_none() && self.solutions != Some(Solutions::One));
        self.typing = if is_given { Typing::Givens } else { Typing::Entries };
        self.set(digit, session);
        if self.doubts.contains(cell) {
            self.doubts.remove(cell);
            self.go_to_next_doubt();
        }
    }

    fn go_to_next_doubt(&mut self) {
        let later = self.doubts.iter().find(|&cell| cell > self.cursor.cell);
        self.cursor.cell = later.or(self.doubts.first()).unwrap_or(self.cursor.cell);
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
        if self.entries[self.cursor.cell].is_some() { "it is a given" } else { "it is mine" }
    }
}
