//! Backtracking, or the loop of singles, one event at a time.

mod compare;
mod finish;
mod page;

use compare::Compare;
pub use finish::{AFTER_SOLVING, Finish};

use crate::course::Lesson;
use crate::grid::{Board, CellSet};
use crate::logic::Technique;
use crate::replay::{Algorithm, Replay, Run};
use crate::search::backtracker::Strategy;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::{Menu, refuse};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::Job;

/// Events a second.
const SPEEDS: [usize; 6] = [1, 4, 20, 100, 500, 2_000];
/// An index into `SPEEDS`.
const STARTING_SPEED: usize = 1;
const TICKS_A_SECOND: usize = 20;
/// A long run shows where it has got to after each batch of this many events.
const BATCH: usize = 50_000;

pub struct SearchScreen {
    replay: Replay,
    entries: CellSet,
    /// An index into `SPEEDS`.
    speed: usize,
    /// While it plays: the part of an event that is due already, in `1 / TICKS_A_SECOND`.
    playing: Option<usize>,
    running: Job<Replay>,
}

impl SearchScreen {
    pub fn new(from: &Board, entries: CellSet, algorithm: impl Into<Algorithm>) -> Self {
        Self {
            replay: Replay::new(from, algorithm),
            entries,
            speed: STARTING_SPEED,
            playing: None,
            running: Job::idle(),
        }
    }

    /// Goes on in the background until `arrived`, or the end.
    fn run(&mut self, session: &Session, arrived: impl Fn(&Run) -> bool + Send + 'static) {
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

    fn algorithms(&self) -> Menu {
        let mut menu = Menu::picker("Which algorithm do you want to watch?");
        for algorithm in Algorithm::all() {
            let start = self.replay.now().start().clone();
            let entries = self.entries;
            menu.add(algorithm.name(), algorithm.about(), move |_| {
                Nav::replace(Self::new(&start, entries, algorithm))
            });
            if algorithm == self.replay.now().algorithm() {
                menu.point_at_last();
            }
        }
        menu
    }

    fn lesson(&self) -> Lesson {
        match self.replay.now() {
            Run::Search(_) => Lesson::Backtracking,
            Run::Loop(_) => Lesson::Technique(Technique::elimination()),
        }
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
            Action::PlayPause => self.playing = Some(0),
            Action::Forward | Action::ReadOn => self.replay.forward(),
            Action::Back | Action::ReadBack if now.events() == 0 => return Nav::Pop,
            Action::Back | Action::ReadBack => self.replay.back(),
            Action::Start => self.replay = Replay::new(now.start(), now.algorithm()),
            Action::End => self.run(session, |_| false),
            Action::SkipForward => self.run(session, Run::is_at_landmark),
            Action::Accept => {
                let before = now.clone();
                self.run(session, move |run| run.has_left_block(&before));
            }
            Action::Backtrack if matches!(now, Run::Loop(_)) => {
                let board = self.replay.board();
                return Nav::push(Self::new(&board, self.entries, Strategy::Textbook));
            }
            Action::Methods => return Nav::push(self.algorithms()),
            Action::Compare => return Nav::push(Compare::new(now.start(), session)),
            Action::Solve => return Nav::push(Finish::new(now.start(), self.entries, session)),
            Action::Lesson => return Nav::Lesson(Some(self.lesson())),
            _ => return refuse(action, session),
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
            (Action::Tick, Some(part)) => {
                let due = *part + SPEEDS[self.speed];
                *part = due % TICKS_A_SECOND;
                for _ in 0..due / TICKS_A_SECOND {
                    self.replay.forward();
                    if self.replay.now().is_over() {
                        self.playing = None;
                        break;
                    }
                }
            }
            (Action::Tick, None) => return Nav::Unchanged,
            (Action::Stray, _) => return refuse(action, session),
            (Action::Faster, _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Action::Slower, _) => self.speed = self.speed.saturating_sub(1),
            _ => return self.interrupt(action, session),
        }
        Nav::Stay
    }

    fn applies(&self, action: Action, _session: &Session) -> bool {
        action != Action::Backtrack || matches!(self.replay.now(), Run::Loop(_))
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
