//! The interactive tutor: event → `Action` → `Screen::act` → `Page` → `view`.

mod app;
mod collection;
mod desk;
mod keymap;
mod layout;
mod page;
mod reading;
mod screens;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub use collection::Collection;

use crate::logic::Repertoire;
use app::App;
use desk::Desk;
use task::Waker;
use terminal::{Event, Tty};
use theme::Theme;

/// How often the screen moves while something is going on. An idle tutor never wakes.
const TICK: Duration = Duration::from_millis(50);

/// Runs the tutor until the user leaves it.
pub fn run(collection: Collection, repertoire: Repertoire) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    terminal::watch_signals(sender.clone())?;
    let theme = Theme::detect();
    let mut tty = Tty::enter(sender.clone())?;
    let mut app = App::new(Desk::new(collection, repertoire, theme, Waker::new(sender)));
    loop {
        tty.draw(|frame| app.draw(frame.buffer_mut()))?;
        // A burst of keys is drawn once.
        for event in next_event(&events, app.is_busy()).into_iter().chain(events.try_iter()) {
            match event {
                Event::Input(input) => app.handle(input),
                Event::Wake => app.poll(),
                Event::Tick => app.tick(),
                Event::Resumed => tty.repaint()?,
                Event::Ended => return Ok(()),
            }
            match app.take_request() {
                Some(app::Request::Quit) => return Ok(()),
                Some(app::Request::Suspend) => tty.suspend()?,
                None => {}
            }
        }
    }
}

fn next_event(events: &Receiver<Event>, busy: bool) -> Option<Event> {
    if busy { Some(events.recv_timeout(TICK).unwrap_or(Event::Tick)) } else { events.recv().ok() }
}
