//! Asks for the path of a file.

use std::path::PathBuf;

use itertools::Itertools;

use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::path;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::LineInput;

/// The most names that are listed after Tab.
const MOST_NAMES: usize = 24;

type OnPath = Box<dyn Fn(PathBuf, &mut Session) -> Nav>;

pub struct PathPrompt {
    title: &'static str,
    line: LineInput,
    /// The names between which Tab could not decide.
    rivals: Vec<String>,
    on_path: OnPath,
}

impl PathPrompt {
    pub fn new(
        title: &'static str,
        on_path: impl Fn(PathBuf, &mut Session) -> Nav + 'static,
    ) -> Self {
        Self { title, line: LineInput::default(), rivals: Vec::new(), on_path: Box::new(on_path) }
    }

    pub fn suggesting(mut self, name: &str) -> Self {
        self.line.set(name);
        self
    }

    fn complete(&mut self, session: &mut Session) {
        let Some(completion) = path::complete(self.line.text()) else {
            session.say("No file's name begins like that.");
            return;
        };
        self.line.set(&completion.text);
        if completion.names.len() > 1 {
            self.rivals = completion.names;
        }
    }
}

impl Screen for PathPrompt {
    fn mode(&self) -> Mode {
        Mode::Type
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel::titled(self.title);
        panel.add("File", self.line.with_caret());
        let folder = std::env::current_dir().unwrap_or_default();
        panel.add("In", crate::format::clean(&folder.to_string_lossy()));
        if !self.rivals.is_empty() {
            let mut names = self.rivals.iter().take(MOST_NAMES).join("  ");
            if self.rivals.len() > MOST_NAMES {
                names += &format!("  and {} more", self.rivals.len() - MOST_NAMES);
            }
            panel.add("Fits", names);
        }
        let keys = vec![Action::Accept, Action::Complete, Action::Close];
        Page { panel, keys, labels: vec![(Action::Accept, "done")], ..session.page() }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        self.rivals.clear();
        match action {
            Action::Complete => self.complete(session),
            Action::Accept if self.line.text().trim().is_empty() => {
                session.say("Type the name of a file first.")
            }
            Action::Accept => return (self.on_path)(path::parse(self.line.text()), session),
            Action::Close => return Nav::Pop,
            _ => self.line.follow(action),
        }
        Nav::Unchanged
    }
}
