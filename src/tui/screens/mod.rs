//! The screens. Each owns its state, takes actions, and describes itself as a page.

pub mod daily;
mod diagnose;
pub(super) mod dialogs;
mod export;
mod greeting;
pub mod learn;
mod nav;
pub mod open;
mod play;
mod print;
pub mod progress;
pub mod search;
mod solve;
mod unsaved;

pub use dialogs::{ActionMenu, Help};
pub use greeting::Greeting;
pub use nav::{Nav, Reply};
pub use play::Play;
pub use solve::WalkthroughScreen;
pub use unsaved::Unsaved;

use super::keymap::{Action, Binding, Click, Command, Gesture, Mode};
use super::page::Page;
use super::session::Session;
use crate::explain::Overlay;

pub trait Screen {
    /// Which keys it takes.
    fn mode(&self) -> Mode;

    fn page(&self, session: &Session) -> Page;

    fn act(&mut self, action: Action, session: &mut Session) -> Nav;

    /// Whether one of its mode's actions has any use now. The menu and the help list only those.
    fn applies(&self, _action: Action, _session: &Session) -> bool {
        true
    }

    /// The actions that apply, in the order of the key table.
    fn commands(&self, session: &Session) -> Vec<Command> {
        let commands = self.mode().bindings().flat_map(Binding::commands);
        commands.filter(|command| self.applies(command.action, session)).collect()
    }

    /// Whether it has a line of text to type or paste into.
    fn takes_text(&self) -> bool {
        self.mode().takes_text()
    }

    /// Its own overlay, if the keys that light marks are to leave the user's setting alone.
    fn overlay(&mut self) -> Option<&mut Overlay> {
        None
    }

    fn click(&mut self, click: Click, session: &mut Session) -> Nav {
        match click.gesture {
            Gesture::Left => self.act(Action::Point(click.cell), session),
            Gesture::Right | Gesture::Drag => Nav::Unchanged,
        }
    }

    fn paste(&self, text: String, session: &Session) -> Nav {
        open::paste(text, session)
    }

    /// The screen above has closed.
    fn resume(&mut self, _reply: Reply, _session: &mut Session) -> Nav {
        Nav::Stay
    }

    /// Collects the results of background work.
    fn poll(&mut self, _session: &mut Session) -> Nav {
        Nav::Unchanged
    }

    /// Whether background work is going on.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether the game's clock runs while it is on top.
    fn is_timed(&self) -> bool {
        false
    }

    /// Whether it says that work would be lost, so that quitting from it needs no question.
    fn warns_of_quitting(&self) -> bool {
        false
    }

    /// Whether it wants `Action::Tick`.
    fn is_playing(&self) -> bool {
        false
    }
}
