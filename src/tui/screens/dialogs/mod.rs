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
use crate::tui::session::Session;

/// What happens when something is chosen.
type OnChoice = Box<dyn Fn(&mut Session) -> Nav>;
