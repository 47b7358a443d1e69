//! Times a game while the player is at it.

use std::thread;
use std::time::{Duration, SystemTime};

use crate::tui::widgets::{Job, Waker};

/// A player who has pressed nothing for this long is taken to be away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(180);
const SECOND: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Stopwatch {
    /// When the game's clock was last brought up to date. `None` while it is stopped.
    pub since: Option<SystemTime>,
    alarm: Job<()>,
}

impl Stopwatch {
    /// The time that the game's clock does not have yet.
    pub fn lap(&self, now: SystemTime) -> Duration {
        let lap = self.since.and_then(|since| now.duration_since(since).ok());
        lap.unwrap_or_default().min(LONGEST_THOUGHT)
    }

    pub fn is_running(&self, now: SystemTime) -> bool {
        self.since.is_some() && self.lap(now) < LONGEST_THOUGHT
    }

    /// Wakes the screen when a clock that shows this time has a new second to show.
    pub fn wake_after(&mut self, shown: Duration, waker: &Waker) {
        self.alarm.take();
        if !self.alarm.is_busy() {
            let rest = SECOND - Duration::from_nanos(shown.subsec_nanos().into());
            self.alarm = Job::once(waker, move |_| {
                thread::sleep(rest);
                Some(())
            });
        }
    }
}
