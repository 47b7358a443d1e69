//! Finds pastes that arrive as keys. Windows never marks a paste, and nor do old terminals.

use std::mem;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use itertools::Itertools;

use super::Event;
use crate::tui::widgets::path;
use crate::tutor::{Input, load};

/// How long a key is held back to see whether it begins a burst. Nobody types this fast.
const FIRST_GAP: Duration = Duration::from_millis(if cfg!(windows) { 15 } else { 1 });
/// The silence that ends a burst. It is shorter than the repeat of a key that is held down.
const LAST_GAP: Duration = Duration::from_millis(25);
/// A key or two that are repeated can spell an empty or a senseless grid.
const FEWEST_DIFFERENT_KEYS: usize = 3;

/// Keys that stand for text, and came faster than anyone types.
#[derive(Default)]
pub struct Burst {
    keys: Vec<KeyEvent>,
}

impl Burst {
    /// A paste if the keys hold a puzzle or a file's path, and else the keys.
    pub fn interpret(self) -> Vec<event::Event> {
        let text: String = self.keys.iter().filter_map(character).collect();
        if is_paste(&text) { vec![event::Event::Paste(text)] } else { self.into_keys() }
    }

    pub fn into_keys(self) -> Vec<event::Event> {
        self.keys.into_iter().map(event::Event::Key).collect()
    }

    /// How long to wait for a further key. `None` if no key is being held back.
    fn patience(&self) -> Option<Duration> {
        match self.keys[..] {
            [] => None,
            // A Unix terminal hands a paste over in large pieces, so a lone command need not wait.
            [KeyEvent { code: KeyCode::Char('a'..='z'), .. }] if cfg!(unix) => Some(Duration::ZERO),
            [_] => Some(FIRST_GAP),
            _ => Some(LAST_GAP),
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

fn is_paste(text: &str) -> bool {
    if text.chars().unique().nth(FEWEST_DIFFERENT_KEYS - 1).is_none() {
        return false;
    }
    // A few commands could spell the bare name of a file.
    let is_path = text.contains(['/', '\\', '.']) && path::dropped_file(text).is_some();
    is_path || load(&Input::Text(text.into()), Default::default()).any(|puzzle| puzzle.is_ok())
}

/// Passes input on in its order, with keys that stand for text gathered into bursts. Each arrival
/// is what the terminal gave at one time. When there can be no more, the tutor ends.
pub fn relay(arrivals: &Receiver<Vec<event::Event>>, events: &Sender<Event>) {
    let mut burst = Burst::default();
    loop {
        let arrival = match receive(arrivals, burst.patience()) {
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
                // Capture reports every movement of the mouse, which is not worth waking for.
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

/// Waits for the next message, without end if `patience` is `None`.
pub fn receive<T>(from: &Receiver<T>, patience: Option<Duration>) -> Result<T, RecvTimeoutError> {
    from.recv_timeout(patience.unwrap_or(Duration::MAX))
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
    fn a_puzzle_or_a_path_is_one_paste() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let dropped = format!("\"{}\"", file.path().display());
        for text in ["1..4.41.2..3.32.", "1 .|. 4\r\n. 4|1 .\r\n2 .|. 3\r\n. 3|2 .\r\n", &dropped] {
            assert_eq!(pasted_as_keys(text), [event::Event::Paste(text.into())]);
        }
    }

    #[test]
    fn any_other_keys_stay_keys_in_their_order() {
        for text in ["q", "c7s", "12→3", "missing/file.txt", "0000000000000000", "1212121212121212"]
        {
            let codes = pasted_as_keys(text).into_iter().map(|it| it.as_key_event().unwrap().code);
            let typed: String = codes.map(|code| code.as_char().unwrap_or('→')).collect();
            assert_eq!(typed, text);
        }
    }
}
