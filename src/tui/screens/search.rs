//! Backtracking, one event at a time.

use super::compare::Compare;
use super::finish::Finish;
use super::menu::Menu;
use super::{Nav, Screen, lessons};
use crate::grid::{Board, CellSet};
use crate::logic::{Role, figure};
use crate::search::backtracker::{Backtracker, Event, Strategy};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel, Room, Scene};
use crate::tui::session::Session;
use crate::tui::task::Task;
use crate::tutor::{Lesson, Replay, Solutions};

/// Events a second.
const SPEEDS: [usize; 6] = [1, 4, 20, 100, 500, 2_000];
const TICKS_A_SECOND: usize = 20;
/// A long run shows where it has got to after each batch of this many events.
const BATCH: usize = 50_000;

pub struct Search {
    replay: Replay,
    entries: CellSet,
    speed: usize,
    /// While playing: the twentieths of an event that have built up.
    playing: Option<usize>,
    running: Option<Task<Replay>>,
}

impl Search {
    pub fn new(from: &Board, entries: CellSet, strategy: Strategy) -> Self {
        Self {
            replay: Replay::new(from, strategy),
            entries,
            speed: 1,
            playing: None,
            running: None,
        }
    }

    /// Goes on in the background until `arrived`, or the end.
    fn run(&mut self, session: &Session, arrived: impl Fn(&Backtracker) -> bool + Send + 'static) {
        let mut replay = self.replay.clone();
        self.running = Some(Task::spawn(&session.waker, move |emit, cancel| {
            let mut done = false;
            while !done && !cancel.is_raised() {
                done = (0..BATCH).any(|_| {
                    replay.forward();
                    replay.now().is_over() || arrived(replay.now())
                });
                emit(replay.clone());
            }
        }));
    }

    fn stack(&self, session: &Session) -> Panel {
        let (search, symbols) = (self.replay.now(), session.subject.puzzle.symbols);
        let mut panel = Panel::titled(format!("Stack, depth {}", search.stack().len()));
        for (depth, frame) in search.stack().iter().enumerate() {
            let standing = search.grid()[frame.cell];
            let show = |digit| {
                let role = if standing == Some(digit) { Role::Assumed } else { Role::Cleared };
                format!(" {}", role.tag(symbols.show(digit)))
            };
            let tried = frame.tried.iter().map(show).collect::<String>();
            let left = frame
                .left
                .iter()
                .map(|digit| format!(" {}", symbols.show(digit)))
                .collect::<String>();
            let parts =
                [(" tried", tried), (" left", left)].into_iter().filter(|part| !part.1.is_empty());
            let text: String = parts.map(|(label, digits)| format!("{label}{digits}")).collect();
            panel.add((depth + 1).to_string(), format!("{}{text}", frame.cell));
        }
        panel.current = search.stack().len().checked_sub(1);
        panel
    }

    fn strategies(&self) -> Nav {
        let mut menu = Menu::new("How is the next cell chosen?");
        let notes =
            ["As in the textbook", "Finds dead ends sooner", "Deduces what it can between guesses"];
        for (strategy, note) in Strategy::ALL.into_iter().zip(notes) {
            let (start, entries) = (self.replay.now().start().clone(), self.entries);
            menu.add(strategy.name(), note, move |_| {
                Nav::push(Self::new(&start, entries, strategy)).instead().instead()
            });
            if strategy == self.replay.now().strategy() {
                menu.point_at_last();
            }
        }
        Nav::push(menu)
    }
}

impl Screen for Search {
    fn mode(&self) -> Mode {
        Mode::Search
    }

    fn page(&self, session: &Session) -> Page {
        let (search, board) = (self.replay.now(), self.replay.board());
        let mut page =
            Page { progress: format!("event {}", figure(search.events())), ..session.page() };
        page.facts = vec![search.strategy().name().to_lowercase()];
        page.facts.extend(
            self.playing.map(|_| format!("{} a second", figure(SPEEDS[self.speed] as u64))),
        );
        let scene = Scene {
            entries: self.entries,
            guesses: search.start().empty(),
            ..session.scene(&board)
        };
        let explanation = self.replay.explain(&board, scene.symbols);
        Bookmark::Overview.show(&explanation, scene, session, &mut page);
        if search.event() == Event::Solved
            && session.subject.solutions() == Some(Solutions::Several)
        {
            page.panel.add(
                "Also",
                "It stops at its first solution. This puzzle has others: Esc, then d, shows one.",
            );
        }
        let effort = search.effort();
        page.panel.headline =
            format!("guesses {} · dead ends {}", figure(effort.guesses), figure(effort.dead_ends))
                .into();
        (page.aside, page.room) = (Some(self.stack(session)), Room::ForAside);
        page.keys = match self.playing {
            _ if self.is_busy() => vec![Action::Close],
            Some(_) => vec![Action::PlayPause, Action::Faster, Action::Close],
            None => vec![
                Action::Forward,
                Action::PlayPause,
                Action::Methods,
                Action::All,
                Action::Close,
                Action::SkipForward,
                Action::Accept,
            ],
        };
        page.labels.extend(self.playing.map(|_| (Action::PlayPause, "pause")));
        page.labels.extend(self.is_busy().then_some((Action::Close, "stop")));
        page
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match (action, &mut self.playing) {
            (Action::Tick, Some(built_up)) => {
                *built_up += SPEEDS[self.speed];
                (0..*built_up / TICKS_A_SECOND).for_each(|_| self.replay.forward());
                *built_up %= TICKS_A_SECOND;
                self.playing.take_if(|_| self.replay.now().is_over());
            }
            (Action::Tick, None) => return Nav::Unchanged,
            (Action::Faster, _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Action::Slower, _) => self.speed = self.speed.saturating_sub(1),
            _ => return self.interrupt(action, session),
        }
        Nav::Stay
    }

    fn poll(&mut self, _desk: &mut Session) -> Nav {
        while let Some(replay) = self.running.as_mut().and_then(Task::take) {
            self.replay = replay;
        }
        self.running.take_if(|task| !task.is_running());
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    fn is_playing(&self) -> bool {
        self.playing.is_some()
    }
}

impl Search {
    /// The keys that first stop whatever is moving.
    fn interrupt(&mut self, action: Action, session: &mut Session) -> Nav {
        let was_moving = self.playing.take().is_some() | self.running.take().is_some();
        let now = self.replay.now();
        match action {
            Action::Close | Action::PlayPause if was_moving => {}
            Action::Close => return Nav::Pop,
            Action::PlayPause => self.playing = Some(0),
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
            Action::Methods => return self.strategies(),
            Action::All => return Nav::push(Compare::new(now.start(), session)),
            Action::Solve => return Nav::push(Finish::new(now.start(), self.entries, session)),
            Action::Lesson => return lessons::open(Lesson::Backtracking, session),
            _ => {}
        }
        Nav::Stay
    }
}
