//! Typing a puzzle in, with its rules and any entries that were made on paper, and correcting one
//! that is open or was read from a picture.

mod accepting;
mod beginning;
mod count;
mod desk;
mod flaw;
mod how_to;
mod manuscript;
mod menus;
mod outlines;
mod page;
mod pasting;
mod pen;
mod proofreading;
mod standing;

pub use accepting::ASK_ABOUT_ENTRIES;
pub use beginning::{edit, sort_out_entries, type_in};
pub use menus::boxes;
pub use proofreading::proofread;

use std::mem;
use std::sync::Arc;

use count::Count;
use desk::{Desk, Layer};
use manuscript::Manuscript;

use crate::explain::Tracing;
use crate::grid::{CellSet, Rule, Shape};
use crate::tui::keymap::{Action, Click, Gesture, Mode};
use crate::tui::page::Page;
use crate::tui::screens::{Nav, Reply, Screen, export};
use crate::tui::session::Session;

const NAME: &str = "typed puzzle";

/// Whose digits are being edited.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Editing {
    NewPuzzle,
    OpenPuzzle,
    /// The open puzzle, which has just been read from a picture.
    Picture,
}

pub struct Editor {
    editing: Editing,
    desk: Desk,
    /// The desk before each change, and before each change was undone.
    undo: Vec<Desk>,
    redo: Vec<Desk>,
    /// The cells of a picture that are still to be checked.
    doubts: CellSet,
    tracing: Option<Arc<Tracing>>,
    count: Count,
    /// Whether the user has said that there are no other rules, so that none are offered.
    is_classic: bool,
    /// Whether Enter came before the solutions were counted.
    is_accepted: bool,
}

impl Editor {
    fn new(editing: Editing, desk: Desk, session: &Session) -> Self {
        let mut count = Count::default();
        count.follow(desk.settled_puzzle(), &session.waker);
        Self {
            editing,
            desk,
            undo: Vec::new(),
            redo: Vec::new(),
            doubts: CellSet::EMPTY,
            tracing: None,
            count,
            is_classic: false,
            is_accepted: false,
        }
    }

    fn manuscript(&self) -> &Manuscript {
        &self.desk.manuscript
    }

    fn has_corrections(&self, session: &Session) -> bool {
        self.editing != Editing::NewPuzzle
            && *self.manuscript() != Manuscript::of_game(&session.game)
    }

    /// Every change goes through here, so that it is saved and counted, and can be undone.
    fn change<T>(
        &mut self,
        session: &mut Session,
        work: impl FnOnce(&mut Self, &mut Session) -> T,
    ) -> T {
        let before = self.desk.clone();
        let outcome = work(self, session);
        if before.manuscript != *self.manuscript() {
            self.undo.push(before);
            self.redo.clear();
            self.keep_draft(session);
        }
        self.count.follow(self.desk.settled_puzzle(), &session.waker);
        outcome
    }

    fn keep_draft(&self, session: &mut Session) {
        let (typed, variant) = (self.manuscript().digits(), self.manuscript().variant());
        match self.editing {
            Editing::NewPuzzle => session.drafts.typing.keep_drawn(&typed, variant),
            _ if self.has_corrections(session) => {
                session.drafts.corrections.keep_drawn(&typed, variant)
            }
            _ => session.drafts.corrections.keep(None),
        }
    }

    /// Undoes or redoes a change. The cursor and the pen go back to where they were then.
    fn retrace(&mut self, action: Action, session: &mut Session) {
        let (from, to) = match action {
            Action::Redo => (&mut self.redo, &mut self.undo),
            _ => (&mut self.undo, &mut self.redo),
        };
        // A Backspace that is held down must not run on into other work.
        let is_meant =
            |desk: &mut Desk| action != Action::Backspace || desk.layer == self.desk.layer;
        let Some(desk) = from.pop_if(is_meant) else {
            return session.say("There is no change that way.");
        };
        to.push(mem::replace(&mut self.desk, desk));
        self.keep_draft(session);
        self.count.follow(self.desk.settled_puzzle(), &session.waker);
    }

    fn work(&mut self, action: Action, session: &mut Session) -> Nav {
        let desk = &mut self.desk;
        match action {
            Action::Rules => return Nav::push(self.rules_menu(session)),
            Action::AddRule(rule) => desk.add_rule(rule),
            Action::DropRule(rule) => desk.drop_rule(rule),
            Action::Classic => self.is_classic = true,
            Action::Size => return Nav::push(menus::sizes(desk)),
            Action::StartOn(shape) => desk.start_on(shape),
            Action::StartAgain => *desk = Desk::at_its_clues(Manuscript::of_game(&session.game)),
            Action::Export if self.points_out_a_fault(session) => {}
            Action::Export => return Nav::push(export::menu(self.manuscript().typed(), None)),
            Action::Close if !self.desk.has_way_back() => {
                if self.has_corrections(session) {
                    session.say(
                        "The corrections are kept for later. Press e, then Enter, to use them.",
                    );
                } else if self.editing == Editing::NewPuzzle && !self.manuscript().is_classic() {
                    session.say("Your puzzle is kept for later. Press o, then Type, to go on.");
                }
                return Nav::Pop;
            }
            _ if self.desk.layer.is_drawn() => {
                if let Some(remark) = self.desk.draw(action) {
                    session.say(remark);
                }
            }
            _ if self.editing == Editing::Picture => self.correct_reading(action),
            _ => self.desk.write(action),
        }
        Nav::Unchanged
    }
}

impl Screen for Editor {
    fn mode(&self) -> Mode {
        match self.desk.layer {
            Layer::Givens | Layer::Entries => Mode::Edit,
            Layer::Regions => Mode::Regions,
            Layer::Cages => Mode::Cages,
        }
    }

    fn page(&self, session: &Session) -> Page {
        self.describe(session)
    }

    fn applies(&self, action: Action, session: &Session) -> bool {
        let manuscript = self.manuscript();
        match action {
            Action::Size => self.editing == Editing::NewPuzzle,
            Action::NextDoubt => !self.doubts.is_empty(),
            Action::Switch if self.editing == Editing::Picture && !self.desk.layer.is_drawn() => {
                manuscript.filled().contains(self.desk.cursor.cell)
            }
            Action::StartAgain => self.has_corrections(session),
            Action::AddRule(Rule::Diagonal) => !manuscript.diagonals,
            Action::AddRule(Rule::Windoku) => {
                !manuscript.windows && manuscript.shape() == Shape::USUAL
            }
            Action::DropRule(Rule::Jigsaw) if !manuscript.shape().has_boxes() => false,
            Action::DropRule(rule) => manuscript.variant().has(rule),
            Action::Classic => self.rules_on_offer().is_some(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        if action == Action::Tick {
            self.count.forget_if_stale();
            return Nav::Unchanged;
        } else if !self.applies(action, session) {
            return Nav::Unchanged;
        }
        let was_accepted = mem::take(&mut self.is_accepted);
        match action {
            Action::Undo | Action::Redo => self.retrace(action, session),
            Action::Backspace if self.desk.layer.is_drawn() => self.retrace(action, session),
            Action::Accept if self.desk.is_ready_to_open() => {
                return self
                    .change(session, |editor, session| editor.accept(was_accepted, session));
            }
            _ => return self.change(session, |editor, session| editor.work(action, session)),
        }
        Nav::Unchanged
    }

    fn click(&mut self, Click { cell, gesture, .. }: Click, session: &mut Session) -> Nav {
        match gesture {
            Gesture::Left => self.act(Action::Point(cell), session),
            _ if !self.desk.layer.is_drawn() => Nav::Unchanged,
            Gesture::Drag => self.act(Action::DragTo(cell), session),
            Gesture::Right => {
                self.act(Action::Point(cell), session);
                self.act(Action::Erase, session)
            }
        }
    }

    fn paste(&self, text: String, session: &Session) -> Nav {
        match self.editing {
            Editing::NewPuzzle => pasting::read(text, self.manuscript().clone(), session),
            _ => super::paste(text, session),
        }
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        self.change(session, |editor, session| match reply {
            Reply::Accepted => editor.sort_out_entries(session),
            Reply::Pasted(puzzle) => {
                if let Some(both) = editor.manuscript().with(&puzzle) {
                    editor.desk = Desk::at_its_clues(both);
                }
            }
            _ => {}
        });
        Nav::Stay
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        self.count.poll();
        // Rules are never taken before their offer has been on the screen.
        if !self.count.is_busy()
            && mem::take(&mut self.is_accepted)
            && self.rules_on_offer().is_none()
        {
            return self.act(Action::Accept, session);
        }
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.count.is_busy()
    }
}
