//! The one table of keys. It drives dispatch, the footer and the help.

mod action;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

pub use action::{Action, Direction, MOVE, SYMBOLS};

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
    Ask,
    /// Practice, or a quiz.
    Drill,
    /// A few explanations in a row.
    Tour,
    Lesson,
    Menu,
    /// A line of text is being typed.
    Type,
    /// Work is going on, or has left a page of text.
    Wait,
    Help,
}

pub struct Binding {
    modes: &'static [Mode],
    keys: &'static [(KeyCode, Action)],
    /// The keys as they are written.
    pub shown: &'static str,
    /// For the footer.
    pub label: &'static str,
    pub help: &'static str,
}

/// Each entry reads `[modes] key => action, …; "keys as shown" "footer label" "line of help"`.
macro_rules! bindings {
    ($([$($mode:ident)*] $($key:expr => $action:expr),+; $shown:literal $label:literal $help:literal)*) => {{
        use {Action::*, Direction as D, KeyCode as K, KeyCode::Char};
        &[$(Binding {
            modes: &[$(Mode::$mode),*],
            keys: &[$(($key, $action)),+],
            shown: $shown,
            label: $label,
            help: $help,
        }),*]
    }};
}

static BINDINGS: &[Binding] = bindings! {
    [Watch Search Tour Lesson] K::Right => Forward, K::Left => Back;
        "←/→" "step" "One step back or forward"
    [Finish] K::Left => Back;
        "←" "take it back" "Take the search back"
    [Watch Search Tour Lesson] K::Down => ReadOn, K::Up => ReadBack;
        "↑/↓" "links" "Through a long explanation, link by link"
    [Finish Wait Help] K::Down => ReadOn, K::Up => ReadBack, K::PageDown => ReadOn, K::PageUp => ReadBack;
        "↑/↓" "scroll" "Scroll the text"
    [Play Edit Ask Drill] K::Down => MOVE, K::Up => Move(D::Up), K::Left => Move(D::Left), K::Right => Move(D::Right);
        "Arrows" "move" "Move the cursor; a click does too"
    [Menu] K::Down => MOVE, K::Up => Move(D::Up);
        "↑/↓" "move" "Move through the list"
    [Watch] K::PageDown => SkipForward, K::PageUp => SkipBack;
        "PgUp/PgDn" "skip singles" "To the previous or next step beyond singles"
    [Search] K::PageDown => SkipForward;
        "PgDn" "dead end" "On to the next dead end"
    [Menu] K::PageDown => SkipForward, K::PageUp => SkipBack;
        "PgUp/PgDn" "page" "Ten lines at a time"
    [Play Edit Ask Drill] K::PageDown => ReadOn, K::PageUp => ReadBack;
        "PgUp/PgDn" "scroll" "Scroll the text"
    [Watch Finish Search Tour Lesson Menu] K::Home => Start, K::End => End;
        "Home/End" "ends" "To the start or the end"

    [Play Edit Drill] Char('1') => SYMBOLS;
        "1-9" "write" "Write a digit, or change its mark; A is 10, B is 11, …"
    [Ask] Char('1') => SYMBOLS;
        "1-9" "why not this digit?" "Why is this digit not in the cell?"
    [Ask] K::Enter => Accept;
        "Enter" "how do I get it?" "Only the steps that this cell depends on"
    [Play Edit] K::Delete => Erase, K::Backspace => Backspace;
        "Del" "erase" "Erase; also Backspace or 0"
    [Edit] Char(' ') => Blank, Char('.') => Blank;
        "Space" "blank" "Leave the cell blank and move on; also . or 0"
    [Edit] K::Enter => Accept;
        "Enter" "done" "Open the puzzle"
    [Edit] K::Tab => Switch;
        "Tab" "size" "Start again at any size, or drop your corrections"
    [Play Drill] Char('p') => Pencil;
        "p" "pencil" "Digits change pencil marks, or fill cells again"
    [Play Drill Tour] Char('h') => Hint;
        "h" "hint" "A hint: where, which technique, why, and the move"
    [Play] Char('u') => Undo, Char('y') => Redo;
        "u/y" "undo/redo" "Undo or redo a move"
    [Play] Char('g') => LastRight;
        "g" "go back" "Go back to the last position without a mistake"
    [Play] Char('k') => Checking;
        "k" "check" "Show mistakes as you make them, or stop"
    [Play] Char('j') => ByHand;
        "j" "jot marks" "Jot your own pencil marks, or have them kept for you"

    [Search] Char(' ') => PlayPause;
        "Space" "play" "Play or pause"
    [Search] Char('+') => Faster, Char('=') => Faster, Char('-') => Slower;
        "-/+" "speed" "Slower or faster"
    [Search] K::Enter => Accept;
        "Enter" "skip" "Skip all that follows from the latest guess"
    [Search] Char('m') => Methods;
        "m" "method" "Change the way in which cells are chosen"
    [Search] Char('a') => All;
        "a" "compare" "Compare all three methods on this puzzle"
    [Lesson] K::Enter => Accept;
        "Enter" "practise" "Practise this technique"
    [Lesson] Char('a') => Lessons;
        "a" "all lessons" "All the lessons"
    [Tour Menu Type] K::Enter => Accept;
        "Enter" "choose" "Choose this"
    [Type] K::Tab => Complete;
        "Tab" "complete" "Complete the name of a file or folder"

    [Watch Search Play Wait] Char('s') => Solve;
        "s" "solve" "Finish at once by backtracking"
    [Watch Finish] Char('b') => Backtrack;
        "b" "watch backtracking" "Watch backtracking from here, guess by guess"
    [Watch] K::Tab => Switch;
        "Tab" "play" "Play this position yourself"
    [Play] K::Tab => Switch;
        "Tab" "watch" "Watch the tutor go on from your position"
    [Watch] K::Enter => Accept;
        "Enter" "resume" "Take up the saved game that is offered"
    [Watch Search Play Drill Tour Lesson] Char('l') => Lesson;
        "l" "lesson" "The lesson for this step, and back; else all lessons"
    [Watch Play] Char('w') => Why;
        "w" "ask why" "Ask why not this digit, or how to get this cell"
    [Watch] Char('z') => Quiz;
        "z" "quiz" "Quiz me: try each step before it is shown"
    [Watch] Char('a') => All;
        "a" "all steps" "All steps that are available here, to choose from"
    [Watch] Char('m') => Methods;
        "m" "methods" "Limit the methods: elimination, singles or a level"
    [Watch] Char('r') => ShortRoute;
        "r" "short route" "The short route: only the steps that are needed"
    [Watch Finish Play] Char('d') => Diagnose;
        "d" "diagnose" "Diagnose a puzzle with no solution or several"

    [Watch Search Play Ask Drill Tour Lesson] Char('c') => ToggleMarks;
        "c" "marks" "All pencil marks on or off"
    [Watch] Char('1') => SYMBOLS;
        "1-9" "one digit" "Only one digit's marks; again to clear"
    [Watch Search Play Ask Drill Tour Lesson] Char(']') => NextDigit, Char('[') => PreviousDigit;
        "[ ]" "one digit" "Only the previous or next digit's marks"
    [Watch Search Play Ask Drill Tour Lesson] Char('v') => TogglePairs;
        "v" "two marks" "Only the cells with two marks"
    [Watch Tour Lesson] Char('f') => Notation;
        "f" "notation" "Forum notation on or off"

    [Watch Finish] Char('>') => NextPuzzle, Char('<') => PreviousPuzzle;
        "< >" "puzzle" "The file's previous or next puzzle"
    [Watch Finish Play] Char('o') => Open;
        "o" "open" "Open a file, a bundled puzzle or a saved game"
    [Watch Finish Play] Char('n') => New;
        "n" "new puzzle" "A new puzzle, by level or technique"
    [Watch Finish Play] Char('i') => TypeIn;
        "i" "type one in" "Type a puzzle in; pasting one works too"
    [Watch Play] Char('e') => Edit;
        "e" "edit" "Edit the givens"
    [Watch Play Edit] Char('x') => Export;
        "x" "export" "Copy the position, or write it to a file"
    [Watch Finish Search Play Edit Ask Drill Tour Lesson Menu Wait Help] Char('t') => Theme;
        "t" "theme" "Change the colours"
    [Watch Finish Search Play Edit Ask Drill Tour Lesson Menu Wait Help] Char('?') => Help;
        "?" "help" "The keys of this screen"
    [Watch Finish Search Play Edit Ask Drill Tour Lesson Menu Type Wait Help] K::Esc => Close;
        "Esc" "back" "Close what is open, or stop slow work"
    [Watch Finish Search Play Edit Ask Drill Tour Lesson Menu Wait Help] Char('q') => Quit;
        "q" "quit" "Quit; also Ctrl-C"
};

impl Mode {
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.modes.contains(&self))
    }

    pub fn binding(self, action: Action) -> Option<&'static Binding> {
        self.bindings().find(|binding| binding.keys.iter().any(|&(_, bound)| bound == action))
    }

    pub fn has_cursor(self) -> bool {
        self.binding(Action::Move(Direction::Left)).is_some()
    }

    pub fn action(self, key: KeyEvent) -> Option<Action> {
        if self == Self::Type
            && let Some(action) = line_action(key)
        {
            return Some(action);
        }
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
            pressed => {
                let mut keys = self.bindings().flat_map(|binding| binding.keys);
                keys.find(|&&(code, _)| code == pressed).map(|&(_, action)| action)
            }
        }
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
                .map(|binding| format!("| `{}` | {} |\n", binding.shown, binding.help))
                .collect();
            let table = format!("| Key | Does |\n|---|---|\n{rows}\n");
            assert!(
                include_str!("../../../docs/tutor.md").contains(&table),
                "docs/tutor.md should have:\n{table}"
            );
        }
    }

    #[test]
    fn no_key_has_two_meanings_on_one_screen() {
        for mode in BINDINGS.iter().flat_map(|binding| binding.modes) {
            let keys = mode.bindings().flat_map(|binding| binding.keys).map(|key| key.0);
            assert_eq!(keys.duplicates().collect_vec(), [], "{mode:?}");
        }
    }
}
