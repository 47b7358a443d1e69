//! Input on Windows, whose console gives whole events and has no job control.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event;

use super::Event;
use crate::tui::detect::Background;

/// The thread that listens to the console. It ends with the process.
pub struct Host;

impl Host {
    pub fn listen(arrivals: Sender<Vec<event::Event>>, _events: Sender<Event>) -> io::Result<Self> {
        thread::spawn(move || {
            while let Ok(input) = event::read() {
                let _ = arrivals.send(vec![input]);
            }
        });
        Ok(Self)
    }

    /// The console hands a reply over as keys, so it is not asked. Its default is dark.
    pub fn ask_background(&mut self) -> io::Result<Option<Background>> {
        Ok(Some(Background::Dark))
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
