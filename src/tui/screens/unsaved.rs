//! Asks before the tutor ends with work that could not be saved.

use super::dialogs::{Menu, PathPrompt};
use super::{Nav, Screen};
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::session::{Session, housekeeping};

pub struct Unsaved(Menu);

impl Unsaved {
    /// Saving is the first choice, so that a stray Enter loses nothing.
    pub fn new(trouble: &str) -> Self {
        let mut menu = Menu::new("Quit without saving?");
        menu.intro = Some(trouble.into());
        menu.add("Save", "Save in another folder", |_| {
            let prompt = PathPrompt::new("Save in which folder?", |folder, session| {
                if housekeeping::save_in(&folder, session) { Nav::Pop } else { Nav::Stay }
            });
            Nav::replace(prompt.suggesting("sudoku-saves"))
        });
        menu.add("Stay", "Go back", |_| Nav::Pop);
        menu.add("Quit", "Lose what is not saved", |session| {
            session.keeper.is_given_up = true;
            Nav::Pass(Action::Quit)
        });
        Self(menu)
    }
}

impl Screen for Unsaved {
    fn mode(&self) -> Mode {
        self.0.mode()
    }

    fn page(&self, session: &Session) -> Page {
        Page { labels: vec![(Action::Quit, "quit anyway")], ..self.0.page(session) }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        self.0.act(action, session)
    }

    fn warns_of_quitting(&self) -> bool {
        true
    }
}
