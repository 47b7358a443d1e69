//! Input on Windows, whose console gives whole events and has no job control.

use std::io::{self, stdout};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::{event, execute};
use terminal_colorsaurus::{QueryOptions, ThemeMode};

use super::Event;
use crate::tui::detect::{Background, background_matters, is_windows_terminal};

/// The thread that listens to the console. It ends with the process.
pub struct Host {
    background: Background,
}

impl Host {
    pub fn listen(arrivals: Sender<Vec<event::Event>>, _events: Sender<Event>) -> io::Result<Self> {
        // The query reads the console itself, and would swallow keys that were typed ahead.
        while event::poll(Duration::ZERO)? {
            let _ = arrivals.send(vec![event::read()?]);
        }
        let background = query_background();
        thread::spawn(move || {
            while let Ok(input) = event::read() {
                let _ = arrivals.send(vec![input]);
            }
        });
        Ok(Self { background })
    }

    pub fn ask_background(&mut self) -> io::Result<Option<Background>> {
        Ok(Some(self.background))
    }

    pub fn await_reply(&mut self) {}

    pub fn stop(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn await_foreground(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn is_ending(&self) -> bool {
        false
    }
}

pub fn is_in_background() -> bool {
    false
}

pub fn capture_mouse() -> io::Result<()> {
    execute!(stdout(), event::EnableMouseCapture)
}

pub fn reset_keypad() -> io::Result<()> {
    Ok(())
}

/// Only Windows Terminal answers. The older console is dark by default.
fn query_background() -> Background {
    let is_light = is_windows_terminal()
        && background_matters()
        && matches!(
            terminal_colorsaurus::theme_mode(QueryOptions::default()),
            Ok(ThemeMode::Light)
        );
    if is_light { Background::Light } else { Background::Dark }
}
