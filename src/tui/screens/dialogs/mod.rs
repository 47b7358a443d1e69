//! Screens of general use, which the others fill with their own content.

mod actions;
mod help;
mod menu;
mod prompt;
mod tour;
mod waiting;

pub use actions::ActionMenu;
pub use help::Help;
pub use menu::Menu;
pub use prompt::PathPrompt;
pub use tour::Tour;
pub use waiting::{StatusLine, Waiting};

use super::Nav;
use crate::tui::keymap::Action;
use crate::tui::session::Session;

/// What happens when something is chosen.
type OnChoice = Box<dyn Fn(&mut Session) -> Nav>;

/// The answer to an action that a screen has no use for, so that no key seems broken.
pub fn refuse(action: Action, session: &mut Session) -> Nav {
    // These come without a key, or ask to scroll past the end.
    if !matches!(action, Action::Tick | Action::Point(_) | Action::ReadOn | Action::ReadBack) {
        session.say("That key does nothing here. Esc goes back.");
    }
    Nav::Unchanged
}
