//! The actions of the key table one by one, as the menu lists and finds them.

use crossterm::event::KeyCode;
use itertools::Itertools;

use super::{Action, Binding, MOVE, SYMBOLS};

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
    /// Its help, or a label that is its alone, begins with the search.
    Beginning,
    /// Each word of the search begins one of its words.
    Words,
    /// Each word of the search is somewhere in its words.
    Inside,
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
    /// Whether it stands for several keys, so that choosing it does not say which is meant.
    pub fn needs_its_key(self) -> bool {
        [SYMBOLS, MOVE].contains(&self.action)
    }

    /// The key as it is written, or nothing if there is none.
    pub fn key(self) -> String {
        match self.key {
            Some(KeyCode::Char(key)) if self.binding.help.len() > 1 => key.into(),
            _ => {
                let keys = self.binding.shown.split('/').collect_vec();
                let index = self.binding.commands().position(|other| other.action == self.action);
                let own = index.filter(|_| keys.len() == self.binding.help.len());
                own.map_or(self.binding.shown, |index| keys[index]).into()
            }
        }
    }

    /// `None` if the search does not find this command.
    pub fn fit(self, search: &str) -> Option<Fit> {
        let search = search.trim().to_lowercase();
        let help = self.help.to_lowercase();
        let label = self.binding.label;
        let has_own_label = self.binding.help.len() == 1;
        let text = format!("{label} {help}");
        let begins_a_word = |part: &str| {
            text.split(|c: char| !c.is_alphanumeric()).any(|word| word.starts_with(part))
        };
        if search.is_empty() || search == self.key().to_lowercase() || search == label {
            Some(Fit::Exact)
        } else if help.starts_with(&search) || (has_own_label && label.starts_with(&search)) {
            Some(Fit::Beginning)
        } else if search.split_whitespace().all(begins_a_word) {
            Some(Fit::Words)
        } else {
            search.split_whitespace().all(|part| text.contains(part)).then_some(Fit::Inside)
        }
    }
}
