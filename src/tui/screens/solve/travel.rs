//! Where the reader is in a walkthrough, and the keys that move along it.

use std::cell::OnceCell;

use super::WalkthroughScreen;
use crate::course::Exercise;
use crate::grid::Board;
use crate::logic::Step;
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::Action;
use crate::tui::screens::Nav;
use crate::tui::screens::learn::drill::{Drill, Occasion};
use crate::tui::session::Session;

/// A page of the walkthrough. They are ordered as they are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stop {
    Opening,
    /// The step with this index. While there is no such step, the ending's page stands in for it.
    Step(usize),
    /// Past every step, however many more are found.
    Ending,
}

impl Stop {
    /// The page before that of the step with this index.
    fn before_step(index: usize) -> Self {
        index.checked_sub(1).map_or(Self::Opening, Self::Step)
    }
}

impl WalkthroughScreen {
    /// The page of the next step to be found.
    pub(super) fn frontier(&self) -> Stop {
        Stop::Step(self.walk.steps().len())
    }

    /// The page that is on screen at a stage, given the steps that have been found so far.
    pub(super) fn page_at(&self, stage: Stop) -> Stop {
        if stage < self.frontier() { stage } else { Stop::Ending }
    }

    /// How many steps lie behind the board on screen.
    pub(super) fn steps_done(&self) -> usize {
        match self.page_at(self.stage) {
            Stop::Opening => 0,
            Stop::Step(index) => index,
            Stop::Ending => self.walk.steps().len(),
        }
    }

    /// The steps that are done, and the one on show.
    pub(super) fn steps_seen(&self) -> usize {
        self.steps_done() + usize::from(self.step().is_some())
    }

    pub(super) fn board(&self) -> &Board {
        self.walk.board(self.steps_done())
    }

    pub(super) fn step(&self) -> Option<&Step> {
        match self.stage {
            Stop::Step(index) => self.walk.steps().get(index),
            Stop::Opening | Stop::Ending => None,
        }
    }

    /// Shows a page from its beginning.
    pub(super) fn show(&mut self, stage: Stop) {
        self.stage = stage;
        self.bookmark = Bookmark::Overview;
        self.told = OnceCell::new();
    }

    /// Like `show`, but the reader keeps their place if the page is the same.
    fn go(&mut self, stage: Stop) -> Nav {
        if self.page_at(stage) == self.page_at(self.stage) {
            self.stage = stage;
            return Nav::Unchanged;
        }
        self.show(stage);
        Nav::Stay
    }

    /// Goes on to the next step, or to a question about it.
    pub(super) fn forward(&mut self, session: &Session) -> Nav {
        let next = self.steps_seen();
        match self.walk.steps().get(next) {
            Some(step) if self.quizzing => {
                let exercise = Exercise::of_step(&session.position_at(self.walk.board(next)), step);
                Nav::push(Drill::new(Occasion::Quiz, exercise, session))
            }
            _ => self.go(Stop::Step(next)),
        }
    }

    pub(super) fn travel(&mut self, action: Action, session: &Session) -> Nav {
        if matches!(action, Action::ReadOn | Action::ReadBack | Action::SkipForward) {
            let mut bookmark = self.bookmark;
            if bookmark.follow(action, &self.explanation(session)) {
                self.bookmark = bookmark;
                return Nav::Stay;
            }
        }
        let steps = self.walk.steps();
        let beyond_singles = |&index: &usize| !steps[index].technique.is_single();
        match action {
            Action::Forward | Action::ReadOn => self.forward(session),
            Action::Back | Action::ReadBack => self.go(Stop::before_step(self.steps_done())),
            Action::SkipForward => match (self.steps_seen()..steps.len()).find(beyond_singles) {
                // A quiz stops just short of the step, and asks for it.
                Some(index) if self.quizzing => {
                    self.show(Stop::before_step(index));
                    self.forward(session)
                }
                Some(index) => self.go(Stop::Step(index)),
                None => self.go(self.frontier()),
            },
            Action::SkipBack => {
                let previous = (0..self.steps_done()).rfind(beyond_singles);
                self.go(previous.map_or(Stop::Opening, Stop::Step))
            }
            Action::Start => self.go(Stop::Opening),
            Action::End => self.go(Stop::Ending),
            _ => Nav::Unchanged,
        }
    }
}
