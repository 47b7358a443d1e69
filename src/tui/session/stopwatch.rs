//! Times a game while the player is at it.

use std::thread;
use std::time::{Duration, Instant};

use super::Session;
use crate::tui::widgets::Job;

/// A player who has pressed nothing for this long is taken to be away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(180);
const SECOND: Duration = Duration::from_secs(1);

pub struct Stopwatch {
    /// Tests bring a time of their own.
    pub now: Box<dyn Fn() -> Instant>,
    /// When the game's clock was last brought up to date. `None` while it is stopped.
    since: Option<Instant>,
    /// Wakes the screen when the clock has a new second to show.
    alarm: Job<()>,
}

impl Stopwatch {
    pub fn new() -> Self {
        Self { now: Box::new(Instant::now), since: None, alarm: Job::idle() }
    }

    /// The time that the game's clock does not have yet.
    fn lap(&self) -> Duration {
        self.since.map_or(Duration::ZERO, |since| ((self.now)() - since).min(LONGEST_THOUGHT))
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some() && self.lap() < LONGEST_THOUGHT
    }
}

impl Session {
    /// What the game's clock shows.
    pub fn time_played(&self) -> Duration {
        self.game.clock + self.stopwatch.lap()
    }

    /// Brings the game's clock up to date, because the player has shown that they are there.
    pub fn note_presence(&mut self) {
        self.game.add_time(self.stopwatch.lap());
        if let Some(since) = &mut self.stopwatch.since {
            *since = (self.stopwatch.now)();
        }
    }

    pub fn stop_clock(&mut self) {
        self.note_presence();
        if self.stopwatch.since.take().is_some() {
            self.game.note_clock_stopped();
        }
    }

    pub fn run_clock(&mut self) {
        self.stopwatch.since.get_or_insert_with(&self.stopwatch.now);
        self.stopwatch.alarm.take();
        let is_watched = self.stopwatch.is_running() && !self.settings.clock_hidden;
        if is_watched && !self.stopwatch.alarm.is_busy() {
            let rest = SECOND - Duration::from_nanos(self.time_played().subsec_nanos().into());
            self.stopwatch.alarm = Job::once(&self.waker, move |_| {
                thread::sleep(rest);
                Some(())
            });
        }
    }
}
