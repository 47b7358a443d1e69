//! How one screen leads to another. The screens form a stack, and each speaks only of itself.

use super::solve::ShortRoute;
use super::{Play, Screen};
use crate::course::Lesson;
use crate::logic::{Step, Technique};
use crate::tui::keymap::Action;
use crate::tui::session::Session;

/// Where an action leads.
pub enum Nav {
    /// The same text, so the reader keeps their place in it.
    Unchanged,
    /// The same screen, with something new to read.
    Stay,
    /// Show a screen over this one.
    Push(Box<dyn Screen>),
    /// Show a screen in place of this one.
    Replace(Box<dyn Screen>),
    /// Close this screen.
    Pop,
    /// Close this screen, and tell the one underneath what came of it.
    Reply(Reply),
    /// Close this screen, and let the one underneath take the action.
    Pass(Action),
    /// Close this screen, and go on as if the one underneath had asked. `Menu::picker` does this.
    PopThen(Box<Nav>),
    /// Show this lesson over the screen, or without one the course.
    Lesson(Option<Lesson>),
    /// Go there, and let that screen take the action.
    Then(Box<Nav>, Action),
    /// Close everything, and start the walkthrough of the session's puzzle.
    Restart,
    /// Restart, and show a screen over the walkthrough.
    RestartWith(Box<dyn Screen>),
    /// Restart, but a user who was playing goes on playing.
    Reopen,
}

impl Nav {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub fn then(self, action: Action) -> Self {
        Self::Then(Box::new(self), action)
    }

    /// Restart, and play the session's game.
    pub fn playing(session: &mut Session) -> Self {
        Self::RestartWith(Box::new(Play::new(session)))
    }
}

/// What a screen that closes tells the one underneath.
pub enum Reply {
    Nothing,
    /// The user took what was offered.
    Accepted,
    /// The game may have moved on.
    Played,
    /// The walkthrough is to go on with this step.
    Step(Step),
    /// The list of steps is to keep to this technique, or to none.
    Technique(Option<&'static Technique>),
    /// The walkthrough is to show this short route.
    Route(Box<ShortRoute>),
    /// The editor is to do this.
    Editor(super::open::editor::Answer),
}
