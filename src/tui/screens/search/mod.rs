//! Backtracking, one event at a time.

mod compare;
mod finish;
mod page;

use compare::Compare;
pub use finish::Finish;

use crate::grid::{Board, CellSet};
use crate::search::backtracker::{Backtracker, Event, Strategy};
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::Menu;
use crate::tui::screens::learn::lessons;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::Job;
use crate::tutor::{Lesson, Replay};

/// Events a second.
const SPEEDS: [usize; 6] = [1, 4, 20, 100, 500, 2_000];
/// An index into `SPEEDS`.
const STARTING_SPEED: usize = 1;
const TICKS_A_SECOND: usize = 20;
/// A long run shows where it has got to after each batch of this many events.
const BATCH: usize = 50_000;

/// Turns ticks into events. At slow speeds, most ticks bring only a part of one.
#[derive(Default)]
struct Playback {
    /// The part of an event that is left over, in units of `1 / TICKS_A_SECOND`.
    remainder: usize,
}

impl Playback {
    /// How many events are due after one more tick.
    fn tick(&mut self, events_a_second: usize) -> usize {
        let due = self.remainder + events_a_second;
        self.remainder = due % TICKS_A_SECOND;
        due / TICKS_A_SECOND
    }
}

pub struct SearchScreen {
    replay: Replay,
    entries: CellSet,
    /// An index into `SPEEDS`.
    speed: usize,
    playing: Option<Playback>,
    running: Job<Replay>,
}

impl SearchScreen {
    pub fn new(from: &Board, entries: CellSet, strategy: Strategy) -> Self {
        Self {
            replay: Replay::new(from, strategy),
            entries,
            speed: STARTING_SPEED,
            playing: None,
            running: Job::idle(),
        }
    }

    /// Goes on in the background until `arrived`, or the end.
    fn run(&mut self, session: &Session, arrived: impl Fn(&Backtracker) -> bool + Send + 'static) {
        let mut replay = self.replay.clone();
        self.running = Job::stream(&session.waker, move |emit, cancel| {
            let mut done = false;
            while !done && !cancel.is_raised() {
                done = (0..BATCH).any(|_| {
                    replay.forward();
                    replay.now().is_over() || arrived(replay.now())
                });
                emit(replay.clone());
            }
        });
    }

    fn strategies(&self) -> Menu {
        let mut menu = Menu::picker("How is the next cell chosen?");
        let notes =
            ["As in the textbook", "Finds dead ends sooner", "Deduces what it can between guesses"];
        for (strategy, note) in Strategy::ALL.into_iter().zip(notes) {
            let start = self.replay.now().start().clone();
            let entries = self.entries;
            menu.add(strategy.name(), note, move |_| {
                Nav::replace(Self::new(&start, entries, strategy))
            });
            if strategy == self.replay.now().strategy() {
                menu.point_at_last();
            }
        }
        menu
    }

    /// The keys that first stop whatever is moving.
    fn interrupt(&mut self, action: Action, session: &mut Session) -> Nav {
        let was_moving = self.is_playing() || self.is_busy();
        self.playing = None;
        self.running.stop();
        let now = self.replay.now();
        match action {
            Action::Close | Action::PlayPause if was_moving => {}
            Action::Close => return Nav::Pop,
            Action::PlayPause => self.playing = Some(Playback::default()),
            Action::Forward | Action::ReadOn => self.replay.forward(),
            Action::Back | Action::ReadBack if now.events() == 0 => return Nav::Pop,
            Action::Back | Action::ReadBack => self.replay.back(),
            Action::Start => self.replay = Replay::new(now.start(), now.strategy()),
            Action::End => self.run(session, |_| false),
            Action::SkipForward => {
                self.run(session, |search| matches!(search.event(), Event::DeadEnd(_)))
            }
            Action::Accept => {
                let depth = now.stack().len().max(1);
                self.run(session, move |search| {
                    matches!(search.event(), Event::Undo(..)) && search.stack().len() <= depth
                });
            }
            Action::Methods => return Nav::push(self.strategies()),
            Action::Compare => return Nav::push(Compare::new(now.start(), session)),
            Action::Solve => return Nav::push(Finish::new(now.start(), self.entries, session)),
            Action::Lesson => return Nav::push(lessons::open(Lesson::Backtracking, session)),
            _ => {}
        }
        Nav::Stay
    }
}

impl Screen for SearchScreen {
    fn mode(&self) -> Mode {
        Mode::Search
    }

    fn page(&self, session: &Session) -> Page {
        self.describe(session)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match (action, &mut self.playing) {
            (Action::Tick, Some(playback)) => {
                for _ in 0..playback.tick(SPEEDS[self.speed]) {
                    self.replay.forward();
                }
                self.playing.take_if(|_| self.replay.now().is_over());
            }
            (Action::Tick, None) => return Nav::Unchanged,
            (Action::Faster, _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Action::Slower, _) => self.speed = self.speed.saturating_sub(1),
            _ => return self.interrupt(action, session),
        }
        Nav::Stay
    }

    fn poll(&mut self, _session: &mut Session) -> Nav {
        if let Some(replay) = self.running.take_latest() {
            self.replay = replay;
        }
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.running.is_busy()
    }

    fn is_playing(&self) -> bool {
        self.playing.is_some()
    }
}
