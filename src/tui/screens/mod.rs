//! The screens. Each owns its state, takes actions, and describes itself as a page.

mod ask;
mod choices;
mod compare;
mod diagnose;
mod drill;
pub mod editor;
mod finish;
mod help;
pub mod lessons;
mod menu;
pub mod opening;
mod play;
mod prompt;
mod search;
mod share;
mod tour;
mod waiting;
mod watch;

pub use help::Help;
pub use play::Play;
pub use watch::Watch;

use super::keymap::{Action, Mode};
use super::page::Page;
use super::session::Session;
use crate::logic::Step;
use crate::tutor::Walkthrough;

pub trait Screen {
    fn mode(&self) -> Mode;

    fn page(&self, session: &Session) -> Page;

    fn act(&mut self, action: Action, session: &mut Session) -> Nav;

    /// The screen above has closed.
    fn resume(&mut self, _reply: Reply, _desk: &mut Session) -> Nav {
        Nav::Stay
    }

    /// Collects the results of background work.
    fn poll(&mut self, _desk: &mut Session) -> Nav {
        Nav::Unchanged
    }

    /// Whether background work is going on.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it wants `Action::Tick`.
    fn is_playing(&self) -> bool {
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
    /// Close this screen, and tell the one underneath what came of it.
    Reply(Reply),
    /// Tell the top screen something.
    Tell(Reply),
    /// Close this screen, and let the one underneath take the action.
    Pass(Action),
    /// Close this screen, and go there.
    Instead(Box<Nav>),
    /// Close everything, and start on the session's puzzle.
    Restart,
    /// The same, but a player goes on playing.
    Reopen,
    RestartWith(Box<dyn Screen>),
}

/// What happens when something is chosen.
type Sequel = Box<dyn Fn(&mut Session) -> Nav>;

pub enum Reply {
    Nothing,
    /// The user took what was offered.
    Accepted,
    /// The game may have moved on.
    Played,
    /// The walkthrough is to go on with this step.
    Step(Step),
    Route(Walkthrough),
}

impl Nav {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn instead(self) -> Self {
        Self::Instead(Box::new(self))
    }
}
