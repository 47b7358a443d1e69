//! Input on Windows, whose console gives whole events and has no job control.

use std::io::{self, stdout};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::{event, execute};
use ratatui::layout::Size;
use terminal_colorsaurus::{QueryOptions, ThemeMode};

use super::Event;
use super::answers::Answer;
use super::inquiry::Informant;
use crate::render::drawing::Rgb;
use crate::tui::detect::{background_matters, is_windows_terminal};
use crate::tui::theme::Palette;

/// The thread that listens to the console. It ends with the process.
pub struct Host;

impl Host {
    pub fn listen(
        arrivals: Sender<Vec<event::Event>>,
        _events: Sender<Event>,
        informant: Informant,
    ) -> io::Result<Self> {
        // The query reads the console itself, and would swallow keys that were typed ahead.
        while event::poll(Duration::ZERO)? {
            let _ = arrivals.send(vec![event::read()?]);
        }
        known_answers().into_iter().for_each(|answer| _ = informant.replies.send(answer));
        thread::spawn(move || {
            while let Ok(input) = event::read() {
                let _ = arrivals.send(vec![input]);
            }
        });
        Ok(Self)
    }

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

/// Windows Terminal scales sixels as if its characters had one size. Only its later versions show
/// them, and nothing tells which this is, so they are used only on request.
fn known_answers() -> [Answer; 3] {
    let (palette, ground) =
        if is_light() { (Palette::Light, Rgb::WHITE) } else { (Palette::Dark, Rgb([12; 3])) };
    [
        Answer::Background(palette, ground),
        Answer::CharacterSize(Size::new(10, 20)),
        Answer::Attributes { has_sixel: is_windows_terminal() },
    ]
}

/// Only Windows Terminal answers. The older console is dark by default.
fn is_light() -> bool {
    let mode = || terminal_colorsaurus::theme_mode(QueryOptions::default());
    is_windows_terminal() && background_matters() && matches!(mode(), Ok(ThemeMode::Light))
}
