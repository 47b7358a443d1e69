//! The interactive tutor: event → `Action` → `Screen::act` → `Page` → `view`.

mod app;
mod bookmark;
mod detect;
mod graphics;
mod grid_choice;
mod keymap;
mod page;
mod path;
mod screens;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod widgets;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

pub use graphics::GridStyle;
pub use session::Collection;

use crate::course::Lesson;
use crate::generate::fresh_seed;
use crate::grid::CellSet;
use crate::logic::Repertoire;
use crate::replay::Algorithm;
use crate::search::backtracker::Strategy;
use crate::store::Store;
use crate::verify::Assignment;
use app::{App, TerminalRequest};
use screens::learn::{course, lessons};
use screens::search::SearchScreen;
use screens::{Greeting, Nav, open};
use session::{Host, Session, housekeeping};
use terminal::{Clipboard, Event, Tty};
use widgets::Waker;

/// How often the screen moves while something is going on. An idle tutor never wakes.
const TICK: Duration = Duration::from_millis(50);

/// What the user came for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The puzzle that they named.
    Puzzle,
    /// Nothing in particular, so someone who comes back is offered the next thing.
    Browse,
    /// One lesson, or the course from where they stopped.
    Learn(Option<Lesson>),
    /// The algorithm of an assignment, running on the puzzle.
    Watch(Assignment),
}

fn start(session: Session, purpose: Purpose) -> App {
    let mut app = App::new(session);
    if let Purpose::Browse = purpose
        && let Some(greeting) = Greeting::of(&mut app.session)
    {
        app.navigate(Nav::push(greeting));
    }
    if let Purpose::Watch(assignment) = purpose {
        let algorithm = match assignment {
            Assignment::Singles => Algorithm::SinglesLoop,
            Assignment::Backtracking => Strategy::Textbook.into(),
        };
        let start = app.session.subject.puzzle().start();
        app.navigate(Nav::push(SearchScreen::new(&start, CellSet::EMPTY, algorithm)));
    }
    if let Some(screen) = open::arrival(&mut app.session) {
        app.navigate(Nav::Push(screen));
    }
    if let Purpose::Learn(lesson) = purpose {
        app.navigate(Nav::push(course::around(lesson, &app.session)));
        if let Some(lesson) = lesson {
            app.navigate(Nav::push(lessons::open(lesson, &app.session)));
        } else if app.session.skills.course.has_begun() {
            let next = course::next(app.session.skills.course.track(), &mut app.session);
            app.navigate(Nav::Push(next));
        }
    }
    app
}

/// Runs the tutor until the user leaves it. A style of `grid` is remembered.
pub fn run(
    collection: Collection,
    repertoire: Repertoire,
    purpose: Purpose,
    grid: Option<GridStyle>,
) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let mut tty = Tty::enter(sender.clone())?;
    tty.inquire()?;
    let host = Host::new(tty.theme(), fresh_seed());
    let mut session = Session::new(collection, Store::usual(), host, Waker::new(sender));
    session.settings.repertoire = repertoire;
    let mut app = start(session, purpose);
    if let Some(style) = grid {
        grid_choice::choose(style, &mut app.session);
    }
    let ended = event_loop(&mut app, &mut tty, &events);
    let last_words = housekeeping::close(&mut app.session);
    drop(tty);
    if let Some(words) = last_words {
        // The terminal may be gone.
        let _ = writeln!(io::stderr(), "{words}");
    }
    ended
}

fn event_loop(app: &mut App, tty: &mut Tty, events: &Receiver<Event>) -> io::Result<()> {
    let mut next_tick = Instant::now();
    let mut clipboard = Clipboard::default();
    loop {
        tty.capture_mouse(app.mouse())?;
        let delay = tty.draw(|buffer| app.draw(buffer))?;
        let was_saved = app.session.keeper.trouble().is_none();
        app.session.save();
        if app.session.keeper.trouble().is_none() != was_saved {
            continue;
        }
        let first = if let Some(longest) = delay {
            events.recv_timeout(longest).unwrap_or(Event::Wake)
        } else if app.is_moving() {
            let wait = next_tick.checked_duration_since(Instant::now());
            wait.and_then(|wait| events.recv_timeout(wait).ok()).unwrap_or(Event::Tick)
        } else {
            events.recv().unwrap_or(Event::Ended)
        };
        // All that has piled up is drawn once, but each move is saved before the next is made.
        let mut piled_up = VecDeque::from([first]);
        while let Some(event) = piled_up.pop_front().or_else(|| events.try_recv().ok()) {
            app.session.save();
            match event {
                Event::Input(input) => {
                    if input.is_resize() {
                        tty.note_resize();
                        app.session.host.theme = tty.theme();
                    } else {
                        tty.note_use();
                    }
                    app.handle(input);
                }
                Event::Burst(burst) => {
                    let inputs =
                        if app.takes_text() { burst.into_line() } else { burst.interpret() };
                    piled_up.extend(inputs.into_iter().map(Event::Input));
                }
                Event::Answered => app.session.host.theme = tty.theme(),
                Event::Wake => app.poll(),
                Event::Tick => {
                    next_tick = Instant::now() + TICK;
                    app.tick();
                }
                Event::Resumed if tty.resume()?.is_continue() => {}
                Event::Resumed | Event::Ended => return Ok(()),
            }
            if let Some(text) = app.session.outbox.copied.take() {
                app.session.say(clipboard.copy(&text)?);
            }
            match app.take_request() {
                Some(TerminalRequest::Suspend) if tty.suspend()?.is_continue() => {}
                Some(TerminalRequest::Suspend | TerminalRequest::Quit) => return Ok(()),
                None => {}
            }
        }
    }
}
