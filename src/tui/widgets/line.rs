//! A line of text that is being typed.

use tui_input::{Input, InputRequest};

use crate::explain::{Prose, Role, prose};
use crate::format::clean;
use crate::tui::keymap::Action;

// The caret is a character of its own, so that it shows on a space and without colour.
const CARET_INSIDE: char = '│';
const CARET_AT_END: char = '_';

#[derive(Default)]
pub struct LineInput(Input);

impl LineInput {
    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Replaces the text, and puts the caret at its end.
    pub fn set(&mut self, text: &str) {
        self.0 = Input::new(clean(text));
    }

    /// Follows a typed character or an editing key, and ignores other actions.
    pub fn follow(&mut self, action: Action) {
        match action {
            Action::Symbol(typed) => {
                for shown in clean(&typed.to_string()).chars() {
                    self.0.handle(InputRequest::InsertChar(shown));
                }
            }
            Action::EditLine(edit) => {
                self.0.handle(edit);
            }
            _ => {}
        }
    }

    /// The text as it is shown.
    pub fn with_caret(&self) -> Prose {
        let mut chars = self.text().chars();
        let before: String = chars.by_ref().take(self.0.cursor()).collect();
        let after: String = chars.collect();
        let caret = if after.is_empty() { CARET_AT_END } else { CARET_INSIDE };
        prose!(before {Role::Assumed.tag(caret.to_string())} after)
    }
}
