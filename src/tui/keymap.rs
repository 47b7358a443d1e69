//! The one table of keys. It drives dispatch, the footer and the help.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A family of screens that share their keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    /// The grid after `s`.
    Finish,
    /// A page of text.
    Read,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Back,
    /// On through the text and the links of an explanation.
    ReadOn,
    ReadBack,
    SkipForward,
    SkipBack,
    Start,
    End,
    Solve,
    ToggleMarks,
    /// A digit's key: `0`-`9` or a capital.
    Symbol(char),
    NextDigit,
    PreviousDigit,
    TogglePairs,
    NextPuzzle,
    PreviousPuzzle,
    Theme,
    Help,
    Close,
    Quit,
}

/// Stands for every digit's key.
pub const SYMBOLS: Action = Action::Symbol('1');

pub struct Binding {
    modes: &'static [Mode],
    keys: &'static [(KeyCode, Action)],
    /// The keys as they are written.
    pub shown: &'static str,
    /// For the footer.
    pub label: &'static str,
    pub help: &'static str,
}

const fn bind(
    modes: &'static [Mode],
    keys: &'static [(KeyCode, Action)],
    shown: &'static str,
    label: &'static str,
    help: &'static str,
) -> Binding {
    Binding { modes, keys, shown, label, help }
}

#[rustfmt::skip]
static BINDINGS: &[Binding] = {
    use {Action as A, KeyCode::*, Mode::*};
    const ALL: &[Mode] = &[Watch, Finish, Read];
    &[
        bind(&[Watch], &[(Right, A::Forward), (Left, A::Back)], "←/→", "step", "One deduction back or forward"),
        bind(&[Finish], &[(Left, A::Back)], "←", "take it back", "Take the search back"),
        bind(&[Watch], &[(Down, A::ReadOn), (Up, A::ReadBack)], "↑/↓", "links", "Through a long explanation, link by link"),
        bind(&[Read, Finish], &[(Down, A::ReadOn), (Up, A::ReadBack), (PageDown, A::ReadOn), (PageUp, A::ReadBack)], "↑/↓", "scroll", "Scroll"),
        bind(&[Watch], &[(PageDown, A::SkipForward), (PageUp, A::SkipBack)], "PgUp/PgDn", "skip singles", "To the previous or next step beyond singles"),
        bind(&[Watch, Finish], &[(Home, A::Start), (End, A::End)], "Home/End", "ends", "To the start or the end"),
        bind(&[Watch], &[(Char('s'), A::Solve)], "s", "solve", "Finish at once by backtracking"),
        bind(&[Watch], &[(Char('c'), A::ToggleMarks)], "c", "marks", "All pencil marks on or off"),
        bind(&[Watch], &[(Char('1'), SYMBOLS)], "1-9", "one digit", "Only one digit's marks; again to clear"),
        bind(&[Watch], &[(Char(']'), A::NextDigit), (Char('['), A::PreviousDigit)], "[ ]", "one digit", "The previous or next digit's marks"),
        bind(&[Watch], &[(Char('v'), A::TogglePairs)], "v", "two marks", "Only the cells with two marks"),
        bind(&[Watch, Finish], &[(Char('>'), A::NextPuzzle), (Char('<'), A::PreviousPuzzle)], "< >", "puzzle", "The file's previous or next puzzle"),
        bind(ALL, &[(Char('t'), A::Theme)], "t", "theme", "Change the colours"),
        bind(ALL, &[(Char('?'), A::Help)], "?", "help", "The keys of this screen"),
        bind(ALL, &[(Esc, A::Close)], "Esc", "back", "Close what is open, or stop slow work"),
        bind(ALL, &[(Char('q'), A::Quit)], "q", "quit", "Quit (also Ctrl-C)"),
    ]
};

impl Mode {
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.modes.contains(&self))
    }

    pub fn binding(self, action: Action) -> Option<&'static Binding> {
        self.bindings().find(|binding| binding.keys.iter().any(|key| key.1 == action))
    }

    pub fn action(self, key: KeyEvent) -> Option<Action> {
        // AltGr, which types `[` on many keyboards, arrives on Windows as Ctrl and Alt together.
        if key.modifiers.contains(KeyModifiers::CONTROL)
            != key.modifiers.contains(KeyModifiers::ALT)
        {
            return None;
        }
        match key.code {
            KeyCode::Char(c @ ('0'..='9' | 'A'..='P')) => {
                self.binding(SYMBOLS).map(|_| Action::Symbol(c))
            }
            code => self.bindings().flat_map(|b| b.keys).find(|key| key.0 == code).map(|key| key.1),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn no_key_has_two_meanings_on_one_screen() {
        for mode in BINDINGS.iter().flat_map(|binding| binding.modes) {
            let keys = mode.bindings().flat_map(|binding| binding.keys).map(|key| key.0);
            assert_eq!(keys.duplicates().collect_vec(), [], "{mode:?}");
        }
    }
}
