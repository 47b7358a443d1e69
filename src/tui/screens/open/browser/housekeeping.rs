//! Renaming a saved game, and deleting one.

use super::{Browser, Source};
use crate::store::Saved;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::dialogs::Menu;
use crate::tui::screens::open::saved;
use crate::tui::screens::{Nav, Reply, Screen};
use crate::tui::session::{Session, housekeeping};
use crate::tui::widgets::LineInput;

/// Asks first. Keeping the game is the first choice, so that a stray Enter loses nothing.
pub fn delete(game: &Saved, session: &Session) -> Menu {
    let mut menu = Menu::new("Delete this game?");
    menu.intro = Some(format!("{}.", saved::describe(game)).into());
    menu.add("Keep", "Leave it as it is", |_| Nav::Pop);
    let is_open = session.game.is(game);
    let game = game.clone();
    menu.add("Delete", "Remove it with its history, for good", move |session| {
        housekeeping::delete(&game, session);
        if is_open {
            // The screens underneath still show the game.
            Nav::RestartWith(Box::new(Browser::new(Source::Saved, session)))
        } else {
            Nav::Reply(Reply::Accepted)
        }
    });
    menu
}

pub struct RenamePrompt {
    game: Saved,
    name: LineInput,
}

pub fn rename(game: &Saved) -> RenamePrompt {
    RenamePrompt { game: game.clone(), name: LineInput::default() }
}

impl Screen for RenamePrompt {
    fn mode(&self) -> Mode {
        Mode::Type
    }

    fn page(&self, _session: &Session) -> Page {
        let mut panel = Panel::titled("Rename this game");
        panel.add("From", self.game.name.as_str());
        panel.add("To", self.name.with_caret());
        Page {
            heading: super::page::HEADING.into(),
            panel,
            keys: vec![Action::Accept, Action::Complete, Action::Close],
            labels: vec![(Action::Accept, "done"), (Action::Complete, "old name")],
            ..Page::default()
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let name = self.name.text().trim();
        match action {
            Action::Accept if name.is_empty() => session.say("Type a name first."),
            Action::Accept => {
                housekeeping::rename(&self.game, name, session);
                return Nav::Reply(Reply::Accepted);
            }
            Action::Complete => self.name.set(&self.game.name),
            Action::Close => return Nav::Pop,
            _ => self.name.follow(action),
        }
        Nav::Unchanged
    }
}
