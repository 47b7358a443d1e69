//! What the terminal and the computer supply, and tests replace.

use std::cell::Cell;
use std::rc::Rc;
use std::time::SystemTime;

use rand::RngExt;

use crate::generate::{self, Random};
use crate::tui::theme::Theme;

pub struct Host {
    /// The theme that suits the terminal, whatever the user has chosen.
    pub theme: Theme,
    pub clock: Clock,
    pub random: Random,
}

impl Host {
    pub fn new(theme: Theme, seed: u64) -> Self {
        Self { theme, clock: Clock::default(), random: generate::random(seed, 0) }
    }

    /// Randomness that a worker can take away.
    pub fn fork_random(&mut self) -> Random {
        generate::random(self.random.random(), 0)
    }
}

/// The system's time, unless a test has stopped it. Its clones tell the same.
#[derive(Clone, Default)]
pub struct Clock(Rc<Cell<Option<SystemTime>>>);

impl Clock {
    pub fn now(&self) -> SystemTime {
        self.0.get().unwrap_or_else(SystemTime::now)
    }

    #[cfg(test)]
    pub fn set(&self, time: SystemTime) {
        self.0.set(Some(time));
    }
}
