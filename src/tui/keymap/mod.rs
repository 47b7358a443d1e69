//! What each key does on each screen.

mod action;
mod command;
mod keyboards;
mod table;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

pub use action::{Action, Click, Direction, Gesture, MOVE, SYMBOLS};
pub use command::Command;
pub use keyboards::plain;
use table::BINDINGS;

/// A family of screens that share their keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The walkthrough.
    Watch,
    /// The grid after `s`.
    Finish,
    Search,
    Play,
    Edit,
    /// The editor, while a jigsaw's regions are drawn.
    Regions,
    /// The editor, while a killer's cages are drawn.
    Cages,
    Ask,
    /// Practice, or a quiz.
    Drill,
    /// A few explanations in a row.
    Tour,
    /// The review of a game.
    Review,
    Lesson,
    /// The page of what is learned and due, and of best times.
    Progress,
    Menu,
    /// The list of all steps.
    Steps,
    /// The same, while a cell is being picked to narrow it to.
    StepsAt,
    /// The browser of puzzles and games.
    Browse,
    /// A line of text is being typed.
    Type,
    /// The menu of actions.
    Find,
    /// Work is going on, or has left a page of text.
    Wait,
    Help,
}

/// What a key is for. The help is grouped by it, under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyGroup {
    /// Plain movement, which the menu of actions leaves to the help.
    Move,
    Write,
    Solve,
    Show,
    Learn,
    Puzzle,
    /// What a beginner can do without, which the help leaves to the menu.
    Rare,
    Always,
}

/// A row of the key table: an action, or a few that belong together.
pub struct Binding {
    pub purpose: KeyGroup,
    modes: &'static [Mode],
    shortcuts: &'static [Shortcut],
    /// The keys as they are written. It is empty if only the menu leads to the action.
    shown: &'static str,
    /// For the footer and the help.
    pub label: &'static str,
    /// A line for each of the first actions.
    help: &'static [&'static str],
}

struct Shortcut {
    key: Option<KeyCode>,
    action: Action,
}

impl Binding {
    pub fn has_key(&self) -> bool {
        !self.shown.is_empty()
    }

    /// What to press. An action without a key is typed into the menu.
    pub fn keys(&self) -> &'static str {
        if self.has_key() { self.shown } else { "/ then" }
    }

    pub fn has(&self, action: Action) -> bool {
        self.shortcuts.iter().any(|shortcut| shortcut.action == action)
    }

    /// Its keys as they are written, given those of the grid's digits, such as `1-6`.
    pub fn written<'a>(&self, digits: Option<&'a str>) -> &'a str {
        digits.filter(|_| self.shown == "1-9").unwrap_or(self.shown)
    }
}

impl Mode {
    /// Every mode that has a key.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        BINDINGS.iter().flat_map(|binding| binding.modes).copied()
    }

    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.modes.contains(&self))
    }

    pub fn binding(self, action: Action) -> Option<&'static Binding> {
        self.bindings().find(|binding| binding.has(action))
    }

    /// Whether letters are text here, rather than commands.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Type | Self::Find | Self::Browse)
    }

    /// Whether a digit's key does nothing here but show that digit.
    pub fn only_lights_digits(self) -> bool {
        self.binding(SYMBOLS).is_some_and(|binding| binding.purpose == KeyGroup::Show)
    }

    pub fn has_cursor(self) -> bool {
        self.binding(Action::Move(Direction::Left)).is_some()
    }

    /// Shift with an arrow selects, and Alt with a digit marks, where the screen can do so.
    fn modified(self, key: KeyEvent) -> Option<Action> {
        if ![KeyModifiers::SHIFT, KeyModifiers::ALT].contains(&key.modifiers) {
            return None;
        }
        match (key.modifiers, self.action(key.code.into())?) {
            (KeyModifiers::SHIFT, Action::Move(direction)) => {
                self.binding(Action::Select).map(|_| Action::Extend(direction))
            }
            (KeyModifiers::ALT, Action::Symbol(symbol)) => {
                self.binding(Action::ToggleMark).map(|_| Action::Mark(symbol))
            }
            _ => None,
        }
    }

    pub fn action(self, key: KeyEvent) -> Option<Action> {
        // The browser is searched as one types, but its own keys come first.
        if self.takes_text()
            && !(self == Self::Browse && self.shortcut(key.code).is_some())
            && let Some(action) = line_action(key)
        {
            return Some(action);
        }
        if let Some(action) = self.modified(key) {
            return Some(action);
        }
        // AltGr, which types `[` on many keyboards, arrives on Windows as Ctrl and Alt together.
        if key.modifiers.contains(KeyModifiers::CONTROL)
            != key.modifiers.contains(KeyModifiers::ALT)
        {
            return None;
        }
        let action = match key.code {
            KeyCode::Char(c @ ('0'..='9' | 'A'..='P')) => {
                self.binding(SYMBOLS).map(|_| Action::Symbol(c))
            }
            pressed => self.shortcut(pressed),
        };
        action.or(self.is_aside().then_some(Action::Stray))
    }

    /// Whether it opens over a puzzle, whose keys people go on pressing.
    fn is_aside(self) -> bool {
        use Mode::*;
        matches!(self, Finish | Search | Ask | Tour | Menu | Steps | StepsAt | Wait | Help)
    }

    /// What the table has for a key, apart from the digits.
    fn shortcut(self, key: KeyCode) -> Option<Action> {
        let mut shortcuts = self.bindings().flat_map(|binding| binding.shortcuts);
        let action = shortcuts.find(|shortcut| shortcut.key == Some(key))?.action;
        (action != SYMBOLS).then_some(action)
    }
}

/// What a key does to a line of text: the usual keys of a shell's prompt.
fn line_action(key: KeyEvent) -> Option<Action> {
    // tui-input expects Meta for moving by words, but terminals send Alt.
    let request = match (key.modifiers, key.code) {
        (KeyModifiers::ALT, KeyCode::Char('b') | KeyCode::Left) => InputRequest::GoToPrevWord,
        (KeyModifiers::ALT, KeyCode::Char('f') | KeyCode::Right) => InputRequest::GoToNextWord,
        (KeyModifiers::ALT, KeyCode::Char('d')) => InputRequest::DeleteNextWord,
        _ => to_input_request(&Event::Key(key))?,
    };
    Some(match request {
        InputRequest::InsertChar(typed) => Action::Symbol(typed),
        edit => Action::EditLine(edit),
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_manual_lists_the_keys() {
        let screens = [Mode::Watch, Mode::Play, Mode::Search, Mode::Edit];
        for (index, mode) in screens.into_iter().enumerate() {
            // The later tables leave out what is the same as in the walkthrough.
            let own = mode
                .bindings()
                .filter(|binding| index == 0 || !binding.modes.contains(&Mode::Watch));
            let rows: String = own
                .filter(|binding| binding.has_key())
                .map(|binding| format!("| `{}` | {} |\n", binding.shown, binding.help.join(". ")))
                .collect();
            let table = format!("| Key | Does |\n|---|---|\n{rows}\n");
            assert!(
                include_str!("../../../docs/tutor.md").contains(&table),
                "docs/tutor.md should have:\n{table}"
            );
        }
    }

    #[test]
    fn every_action_of_a_letter_or_without_a_key_has_a_line_in_the_menu() {
        for binding in BINDINGS {
            let listed = binding.commands().map(|command| command.action).collect_vec();
            for Shortcut { key, action } in binding.shortcuts {
                let is_named = key.is_some_and(|key| key.as_char().is_none());
                assert!(listed.contains(action) || is_named, "{action:?} has no line of help");
                assert_eq!(key.is_some(), binding.has_key(), "{action:?}");
            }
        }
    }

    #[test]
    fn a_letter_means_the_same_on_every_screen() {
        let shortcuts = BINDINGS.iter().flat_map(|binding| binding.shortcuts);
        let letters = shortcuts.filter_map(|shortcut| match shortcut.key? {
            KeyCode::Char(letter @ 'a'..='z') => Some((letter, shortcut.action)),
            _ => None,
        });
        for (letter, actions) in letters.into_group_map() {
            assert!(actions.iter().all_equal(), "{letter}: {actions:?}");
        }
    }

    #[test]
    fn no_key_has_two_meanings_on_one_screen() {
        for mode in BINDINGS.iter().flat_map(|binding| binding.modes) {
            let shortcuts = mode.bindings().flat_map(|binding| binding.shortcuts);
            let keys = shortcuts.filter_map(|shortcut| shortcut.key);
            assert_eq!(keys.duplicates().collect_vec(), [], "{mode:?}");
        }
    }
}
