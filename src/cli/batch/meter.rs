//! The progress bar. It shows only on a terminal, and only once the work has taken a moment.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const MOMENT: Duration = Duration::from_millis(500);

const WITH_TOTAL: &str = "{wide_bar} {human_pos} of {human_len}, {eta} left";
const WITHOUT_TOTAL: &str = "{spinner} {human_pos} done";

/// Works out how many jobs there are. That may mean reading a file, so it waits until it is needed.
pub type Total = Box<dyn FnOnce() -> Option<usize> + Send>;

pub enum Meter {
    Hidden,
    Pending { start: Instant, total: Total },
    Shown(ProgressBar),
}

impl Meter {
    pub fn new(total: impl FnOnce() -> Option<usize> + Send + 'static) -> Self {
        if io::stderr().is_terminal() {
            Self::Pending { start: Instant::now(), total: Box::new(total) }
        } else {
            Self::Hidden
        }
    }

    pub fn update(&mut self, done: u64) {
        *self = match std::mem::replace(self, Self::Hidden) {
            Self::Pending { start, total } if start.elapsed() >= MOMENT => {
                Self::Shown(show(done, total))
            }
            unchanged => unchanged,
        };
        if let Self::Shown(bar) = self {
            bar.set_position(done);
        }
    }

    /// Takes the bar off the screen while `write` writes to it.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match self {
            Self::Shown(bar) => bar.suspend(write),
            _ => write(),
        }
    }

    pub fn clear(&self) {
        if let Self::Shown(bar) = self {
            bar.finish_and_clear();
        }
    }
}

/// Starts as a spinner, and becomes a bar when the total is known.
fn show(done: u64, total: Total) -> ProgressBar {
    let style = |template| ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style(WITHOUT_TOTAL)).with_position(done);
    // Otherwise the jobs so far would seem to have taken no time.
    bar.reset_eta();
    let handle = bar.downgrade();
    // If there is no thread to be had, the spinner will do.
    let _ = std::thread::Builder::new().spawn(move || {
        if let Some((total, bar)) = total().zip(handle.upgrade()) {
            bar.set_length(total as u64);
            bar.set_style(style(WITH_TOTAL));
        }
    });
    bar
}
