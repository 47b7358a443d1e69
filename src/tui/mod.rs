//! The interactive tutor: event → `Action` → `Screen::act` → `Page` → `view`.

mod app;
mod bookmark;
mod detect;
mod keymap;
mod page;
mod screens;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

pub use session::Collection;

use crate::logic::Repertoire;
use crate::tutor::Lesson;
use crate::tutor::store::Store;
use app::{App, TerminalRequest};
use screens::Nav;
use screens::learn::lessons;
use session::Session;
use terminal::{Event, Tty};
use theme::Theme;
use widgets::Waker;

/// How often the screen moves while something is going on. An idle tutor never wakes.
const TICK: Duration = Duration::from_millis(50);

/// What the user came for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The puzzle that they named.
    Puzzle,
    /// Nothing in particular, so their latest game is offered.
    Browse,
    /// One lesson, or the list.
    Learn(Option<Lesson>),
}

fn start(mut session: Session, purpose: Purpose) -> App {
    if let Purpose::Browse = purpose {
        session.offer_latest(None);
    }
    let mut app = App::new(session);
    if let Purpose::Learn(lesson) = purpose {
        app.navigate(Nav::push(lessons::list(&app.session)));
        if let Some(lesson) = lesson {
            app.navigate(Nav::push(lessons::open(lesson, &app.session)));
        }
    }
    app
}

/// Runs the tutor until the user leaves it.
pub fn run(collection: Collection, repertoire: Repertoire, purpose: Purpose) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    terminal::watch_signals(sender.clone())?;
    let mut session =
        Session::new(collection, Store::usual(), Theme::detect(), Waker::new(sender.clone()));
    session.repertoire = repertoire;
    let mut tty = Tty::enter(sender)?;
    let mut app = start(session, purpose);
    let ended = event_loop(&mut app, &mut tty, &events);
    app.session.save();
    ended
}

fn event_loop(app: &mut App, tty: &mut Tty, events: &Receiver<Event>) -> io::Result<()> {
    let mut next_tick = Instant::now();
    loop {
        tty.capture_mouse(app.wants_mouse())?;
        tty.draw(|frame| app.draw(frame.buffer_mut()))?;
        let notice = app.session.notice.clone();
        app.session.save();
        if app.session.notice != notice {
            continue;
        }
        let first = if app.is_moving() {
            let wait = next_tick.checked_duration_since(Instant::now());
            wait.and_then(|wait| events.recv_timeout(wait).ok()).unwrap_or(Event::Tick)
        } else {
            events.recv().unwrap_or(Event::Ended)
        };
        // A burst of keys is drawn once, but each move is saved before the next is made.
        for event in [first].into_iter().chain(events.try_iter()) {
            app.session.save();
            match event {
                Event::Input(input) => app.handle(input),
                Event::Wake => app.poll(),
                Event::Tick => {
                    next_tick = Instant::now() + TICK;
                    app.tick();
                }
                Event::Resumed => tty.repaint()?,
                Event::Ended => return Ok(()),
            }
            if let Some(text) = app.session.copied.take() {
                tty.copy(&text)?;
            }
            match app.take_request() {
                Some(TerminalRequest::Quit) => return Ok(()),
                Some(TerminalRequest::Suspend) => tty.suspend()?,
                None => {}
            }
        }
    }
}
