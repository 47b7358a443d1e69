//! Asks for the path of a file.

use std::path::PathBuf;

use super::{Nav, Screen};
use crate::logic::Role;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::session::Session;

type Then = Box<dyn Fn(PathBuf, &mut Session) -> Nav>;

struct Prompt {
    title: &'static str,
    text: String,
    then: Then,
}

pub fn path(title: &'static str, then: impl Fn(PathBuf, &mut Session) -> Nav + 'static) -> Nav {
    Nav::push(Prompt { title, text: String::new(), then: Box::new(then) })
}

impl Prompt {
    /// No shell has seen the text, so `~` is expanded here.
    fn path(&self) -> PathBuf {
        let text = self.text.trim();
        let at_home = text.strip_prefix("~/").zip(std::env::home_dir());
        at_home.map_or_else(|| text.into(), |(rest, home)| home.join(rest))
    }
}

impl Screen for Prompt {
    fn mode(&self) -> Mode {
        Mode::Type
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel::titled(self.title);
        panel.add("File", format!("{}{}", self.text, Role::Assumed.tag("_")));
        let folder = std::env::current_dir().unwrap_or_default();
        panel.add("In", crate::format::clean(&folder.to_string_lossy()));
        Page {
            panel,
            keys: vec![Action::Accept, Action::Close],
            labels: vec![(Action::Accept, "done")],
            ..session.page()
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Symbol(c) => self.text += &crate::format::clean(&c.to_string()),
            Action::Backspace => _ = self.text.pop(),
            Action::Accept if self.text.trim().is_empty() => {
                session.say("Type the name of a file first.")
            }
            Action::Accept => return (self.then)(self.path(), session),
            Action::Close => return Nav::Pop,
            _ => {}
        }
        Nav::Unchanged
    }
}
