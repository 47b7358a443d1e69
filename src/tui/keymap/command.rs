//! The actions of the key table one by one, as the menu lists and finds them.

use crossterm::event::KeyCode;
use itertools::Itertools;

use super::{Action, Binding};
use crate::logic::Technique;

/// One action of a row of the key table.
#[derive(Clone, Copy)]
pub struct Command {
    pub action: Action,
    pub binding: &'static Binding,
    pub help: &'static str,
    key: Option<KeyCode>,
}

/// How well a search fits a command. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// The search is the command's key or its label.
    Exact,
    /// Its help begins with the search.
    Beginning,
    /// Each word of the search begins one of its words.
    Words,
    /// The same, with the help of words that it does not show.
    Synonyms,
}

impl Binding {
    pub fn commands(&'static self) -> impl Iterator<Item = Command> {
        self.shortcuts.iter().zip(self.help).map(move |(shortcut, &help)| Command {
            action: shortcut.action,
            binding: self,
            help,
            key: shortcut.key,
        })
    }
}

impl Command {
    /// The key as it is written, or nothing if there is none.
    pub fn key(self, digits: Option<&str>) -> String {
        match self.key {
            Some(KeyCode::Char(key)) if self.binding.help.len() > 1 => key.into(),
            _ => self.binding.written(digits).into(),
        }
    }

    /// `None` if the search does not find this command.
    pub fn fit(self, search: &str) -> Option<Fit> {
        let search = search.trim().to_lowercase();
        let (label, help) = (self.binding.label, self.help.to_lowercase());
        let is_in = |text: String| {
            let is_found = |part| words(&text).any(|word| word.starts_with(part));
            words(&search).next().is_some() && words(&search).all(is_found)
        };
        if search.is_empty() || search == self.key(None).to_lowercase() || search == label {
            Some(Fit::Exact)
        } else if help.starts_with(&search) {
            Some(Fit::Beginning)
        } else if is_in(format!("{label} {help}")) {
            Some(Fit::Words)
        } else {
            is_in(format!("{label} {help} {}", self.synonyms())).then_some(Fit::Synonyms)
        }
    }

    /// Words that people type for it, and that its line has no room for.
    fn synonyms(self) -> String {
        match self.action {
            Action::Start | Action::StartAgain => "reset over".into(),
            Action::Lessons => {
                Technique::all().iter().map(|technique| technique.id).join(" ") + " 45 rule sums"
            }
            _ => String::new(),
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
