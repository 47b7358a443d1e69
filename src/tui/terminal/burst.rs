//! Finds pastes that arrive as keys. Windows never marks a paste, and nor do old terminals.

use std::mem;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use itertools::Itertools;

use super::Event;
use crate::tui::path;

/// How long a key is held back to see whether it begins a burst. Nobody types this fast.
const FIRST_GAP: Duration = Duration::from_millis(if cfg!(windows) { 15 } else { 1 });
/// The silence that ends a burst. It is shorter than the repeat of a key that is held down.
const LAST_GAP: Duration = Duration::from_millis(25);
/// The silence that ends what may be a paste, which a slow link delivers in pieces.
const STALL: Duration = Duration::from_millis(300);
/// This many keys at once may be the first piece of a paste.
const SHORTEST_PIECE: usize = 3;
/// This many are a paste: a row of a grid, even with a cell missing.
const SHORTEST_PASTE: usize = 8;

/// Keys that stand for text, and came faster than anyone types.
#[derive(Default)]
pub struct Burst {
    keys: Vec<KeyEvent>,
}

impl Burst {
    /// One paste, or else the keys.
    pub fn interpret(self) -> Vec<event::Event> {
        let text = self.text();
        if is_paste(&text) { vec![event::Event::Paste(text)] } else { self.into_keys() }
    }

    /// The keys, for a line of text. A paste stops at Enter, or its rest would go to the next screen.
    pub fn into_line(mut self) -> Vec<event::Event> {
        let text = self.text();
        if let Some(end) = text.chars().position(|typed| matches!(typed, '\r' | '\n'))
            && is_paste(&text)
        {
            self.keys.truncate(end + 1);
        }
        self.into_keys()
    }

    fn into_keys(self) -> Vec<event::Event> {
        self.keys.into_iter().map(event::Event::Key).collect()
    }

    fn text(&self) -> String {
        self.keys.iter().filter_map(character).collect()
    }

    /// How long to wait for a further key.
    fn patience(&self) -> Duration {
        match self.keys[..] {
            [] => Duration::MAX,
            // A Unix terminal hands a paste over in large pieces, so a lone command need not wait.
            [KeyEvent { code: KeyCode::Char('a'..='z'), .. }] if cfg!(unix) => Duration::ZERO,
            [_] => FIRST_GAP,
            _ if self.keys.len() >= SHORTEST_PIECE && !is_typing(&self.text()) => STALL,
            _ => LAST_GAP,
        }
    }

    fn release(&mut self, events: &Sender<Event>) {
        if !self.keys.is_empty() {
            let _ = events.send(Event::Burst(mem::take(self)));
        }
    }
}

/// The character that a key stands for in pasted text.
fn character(key: &KeyEvent) -> Option<char> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let alt = key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        // On Windows, AltGr arrives as both.
        KeyCode::Char(typed) if control == alt => Some(typed),
        KeyCode::Char('j') | KeyCode::Enter if control => Some('\n'),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

/// Whether or not it can be read as a puzzle: one with a slip in it must not become moves either.
fn is_paste(text: &str) -> bool {
    // A few commands could spell the bare name of a file.
    let is_path = text.contains(['/', '\\', '.']) && path::dropped_file(text).is_some();
    is_path || (text.chars().count() >= SHORTEST_PASTE && !is_typing(text))
}

/// Whether keys that came together were more likely typed, and held up on their way: a key that is
/// held down, a command or two over and over, or a search in the menu of actions.
fn is_typing(text: &str) -> bool {
    let is_command = |key: char| key.is_ascii_lowercase() || key.is_ascii_whitespace();
    let is_search = text.strip_prefix('/').is_some_and(|words| words.chars().all(is_command));
    let is_repetition = text.chars().all(is_command) && text.chars().unique().count() <= 2;
    text.chars().all_equal() || is_repetition || is_search
}

/// Passes input on in its order, with keys that stand for text gathered into bursts. Each arrival
/// is what the terminal gave at one time. When there can be no more, the tutor ends.
pub fn relay(arrivals: &Receiver<Vec<event::Event>>, events: &Sender<Event>) {
    let mut burst = Burst::default();
    loop {
        let arrival = match arrivals.recv_timeout(burst.patience()) {
            Ok(arrival) => arrival,
            Err(RecvTimeoutError::Timeout) => {
                burst.release(events);
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => break,
        };
        for input in arrival {
            match input {
                event::Event::Key(key) if key.is_release() => {}
                event::Event::Key(key) if character(&key).is_some() => burst.keys.push(key),
                // Windows reports every movement of the mouse, which is not worth waking for.
                event::Event::Mouse(mouse) if mouse.kind.is_moved() || mouse.kind.is_up() => {}
                _ => {
                    burst.release(events);
                    let _ = events.send(Event::Input(input));
                }
            }
        }
    }
    burst.release(events);
    let _ = events.send(Event::Ended);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use crossterm::event::KeyEventKind;

    use super::*;

    /// What the tutor makes of text that is pasted as on Windows: each key pressed, then released.
    fn pasted_as_keys(text: &str) -> Vec<event::Event> {
        let (keyboard, arrivals) = mpsc::channel();
        for typed in text.chars() {
            let (code, modifiers) = match typed {
                '\r' => (KeyCode::Enter, KeyModifiers::NONE),
                '\n' => (KeyCode::Enter, KeyModifiers::CONTROL),
                '→' => (KeyCode::Right, KeyModifiers::NONE),
                '|' => (KeyCode::Char('|'), KeyModifiers::CONTROL | KeyModifiers::ALT),
                _ => (KeyCode::Char(typed), KeyModifiers::NONE),
            };
            for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                let key = KeyEvent::new_with_kind(code, modifiers, kind);
                keyboard.send(vec![event::Event::Key(key)]).unwrap();
            }
        }
        drop(keyboard);
        let (sender, events) = mpsc::channel();
        relay(&arrivals, &sender);
        let inputs = events.try_iter().flat_map(|event| match event {
            Event::Burst(burst) => burst.interpret(),
            Event::Input(input) => vec![input],
            _ => Vec::new(),
        });
        inputs.collect()
    }

    #[test]
    fn a_puzzle_a_path_or_other_text_is_one_paste() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let dropped = format!("\"{}\"", file.path().display());
        let puzzles = ["1..4.41.2..3.32.", "1 .|. 4\r\n. 4|1 .\r\n2 .|. 3\r\n. 3|2 .\r\n"];
        let slips = ["1..4.41.2..3.32", "000000000\r", "１２３４５６７８", "is it 5 or 7?"];
        for text in [&dropped, "missing/file.txt"].into_iter().chain(puzzles).chain(slips) {
            assert_eq!(pasted_as_keys(text), [event::Event::Paste(text.into())]);
        }
    }

    #[test]
    fn a_paste_into_a_line_ends_with_the_line() {
        let keys = "grid.txt\r1234".chars().map(|typed| match typed {
            '\r' => KeyCode::Enter.into(),
            _ => KeyCode::Char(typed).into(),
        });
        let typed = Burst { keys: keys.collect() }.into_line();
        assert_eq!(typed.last(), Some(&event::Event::Key(KeyCode::Enter.into())));
    }

    #[test]
    fn any_other_keys_stay_keys_in_their_order() {
        for text in ["q", "c7s", "12→3", "/digit sizes", "0000000000000000", "uuuuuyyyyy"] {
            let codes = pasted_as_keys(text).into_iter().map(|it| it.as_key_event().unwrap().code);
            let typed: String = codes.map(|code| code.as_char().unwrap_or('→')).collect();
            assert_eq!(typed, text);
        }
    }
}
