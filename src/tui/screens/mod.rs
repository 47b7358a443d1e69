//! The screens. Each owns its state, takes actions, and describes itself as a page.

mod finish;
mod help;
mod watch;

pub use help::Help;
pub use watch::Watch;

use super::desk::Desk;
use super::keymap::{Action, Mode};
use super::page::Page;

pub trait Screen {
    fn mode(&self) -> Mode;

    fn page(&self, desk: &Desk) -> Page;

    fn act(&mut self, action: Action, desk: &mut Desk) -> Nav;

    /// Collects the results of background work.
    fn poll(&mut self, _desk: &mut Desk) -> Nav {
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn is_help(&self) -> bool {
        false
    }
}

/// Where an action leads.
pub enum Nav {
    /// The same text, so the reader keeps their place in it.
    Unchanged,
    /// The same screen, with something new to read.
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    /// Close this screen, and let the one underneath take the action.
    Pass(Action),
    /// Close everything, and start on the desk's puzzle.
    Restart,
}

impl Nav {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}
