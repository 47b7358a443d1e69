//! Typing a puzzle in, with its rules and any entries that were made on paper, and correcting one
//! that is open or was read from a picture.

mod canvas;
mod count;
mod draft;
mod flaw;
mod menus;
mod page;
mod pen;
mod proofreading;
mod start;
mod words;

pub use draft::Draft;
pub use menus::{Answer, POINT_OUT_ENTRIES, boxes};
pub use start::{edit, proofread, type_in};

use std::mem;
use std::sync::Arc;

use canvas::Canvas;
use count::Count;
use draft::Layer;
use flaw::{Flaw, flaws};

use crate::diagnose::OtherRules;
use crate::explain::Tracing;
use crate::grid::{Cell, CellSet, Puzzle, Rule, Shape};
use crate::solve::Solutions;
use crate::tui::keymap::{Action, Click, Gesture, Mode};
use crate::tui::page::Page;
use crate::tui::screens::open::saved;
use crate::tui::screens::{Nav, Reply, Screen, diagnose, export};
use crate::tui::session::Session;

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
    canvas: Canvas,
    /// The canvas before each change, and before each change was undone.
    undo: Vec<Canvas>,
    redo: Vec<Canvas>,
    /// The cells of a picture that are still to be checked.
    doubts: CellSet,
    tracing: Option<Arc<Tracing>>,
    count: Count,
    /// Whether the user has said that there are no other rules, so that none are offered.
    is_classic: bool,
    /// The key that asked to open the puzzle before its solutions were counted.
    waiting: Option<Action>,
}

impl Editor {
    fn new(editing: Editing, canvas: Canvas, session: &Session) -> Self {
        let mut count = Count::default();
        count.follow(canvas.settled_puzzle(), &session.waker);
        Self {
            editing,
            canvas,
            undo: Vec::new(),
            redo: Vec::new(),
            doubts: CellSet::EMPTY,
            tracing: None,
            count,
            is_classic: false,
            waiting: None,
        }
    }

    fn draft(&self) -> &Draft {
        &self.canvas.draft
    }

    fn name(&self, session: &Session) -> String {
        match self.editing {
            Editing::NewPuzzle => "typed puzzle".into(),
            _ => session.subject.name.clone(),
        }
    }

    fn has_corrections(&self, session: &Session) -> bool {
        self.editing != Editing::NewPuzzle && *self.draft() != Draft::of(&session.game.snapshot())
    }

    /// Whether the player may have typed their own digits as givens, since they have named none.
    fn may_hide_entries(&self) -> bool {
        self.draft().entries.filled().is_empty() && !self.draft().filled().is_empty()
    }

    /// Half of a classic grid often has one solution under other rules by chance, so those are
    /// offered only once all of it is typed.
    fn rules_on_offer(&self) -> Option<&OtherRules> {
        let is_open = !self.is_classic && !self.canvas.layer.is_drawn();
        self.count.other_rules().filter(|_| is_open && self.canvas.is_typed())
    }

    /// Every change ends here, so that it is saved and counted, and can be undone.
    fn note_change(&mut self, before: Canvas, session: &mut Session) {
        if before.draft != *self.draft() {
            self.undo.push(before);
            self.redo.clear();
            self.keep_draft(session);
        }
        self.count.follow(self.canvas.settled_puzzle(), &session.waker);
    }

    fn keep_draft(&self, session: &mut Session) {
        let (digits, variant) = (self.draft().digits(), self.draft().variant.clone());
        let (has_corrections, drafts) = (self.has_corrections(session), &mut session.drafts);
        match self.editing {
            Editing::NewPuzzle => drafts.typing.keep_drawn(&digits, variant),
            _ if has_corrections => drafts.corrections.keep_drawn(&digits, variant),
            _ => drafts.corrections.end(),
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
            |canvas: &mut Canvas| action != Action::Backspace || canvas.layer == self.canvas.layer;
        let Some(canvas) = from.pop_if(is_meant) else {
            return session.say("There is no change that way.");
        };
        to.push(mem::replace(&mut self.canvas, canvas));
        self.keep_draft(session);
        self.count.follow(self.canvas.settled_puzzle(), &session.waker);
    }

    fn work(&mut self, action: Action, session: &mut Session) -> Nav {
        let canvas = &mut self.canvas;
        match action {
            Action::Rules => return Nav::push(menus::rules(self, session)),
            Action::AddRule(rule) => canvas.add_rule(rule),
            Action::DropRule(rule) => canvas.drop_rule(rule),
            Action::Classic => self.is_classic = true,
            Action::Size => return Nav::push(menus::sizes(canvas)),
            Action::StartOn(shape) => canvas.start_on(shape),
            Action::StartAgain => {
                *canvas = Canvas::at_its_clues(Draft::of(&session.game.snapshot()))
            }
            Action::Export if let Some(remark) = canvas.point_out_a_fault() => session.say(remark),
            Action::Export => return Nav::push(export::menu(self.draft().typed(), None)),
            Action::Close if !self.canvas.has_way_back() => {
                if self.has_corrections(session) {
                    session.say(
                        "The corrections are kept for later. Press e, then Enter, to use them.",
                    );
                } else if self.editing == Editing::NewPuzzle && !self.draft().is_classic() {
                    session.say("Your puzzle is kept for later. Press o, then Type, to go on.");
                }
                return Nav::Pop;
            }
            _ if self.canvas.layer.is_drawn() => {
                if let Some(remark) = pen::draw(&mut self.canvas, action) {
                    session.say(remark);
                }
            }
            _ if self.editing == Editing::Picture => {
                // A new digit is a given only if one is missing.
                let is_whole = self.count.solutions() == Some(Solutions::One);
                let new = if is_whole { Layer::Entries } else { Layer::Givens };
                proofreading::correct(&mut self.canvas, &mut self.doubts, new, action);
            }
            _ => self.canvas.write(action),
        }
        Nav::Unchanged
    }

    /// Asks what the draft gives cause to ask, and otherwise opens it. `key` is Enter or the key for a
    /// hint. A second one `is_impatient`, and does not wait for the count.
    fn accept(&mut self, key: Action, is_impatient: bool, session: &mut Session) -> Nav {
        if let Some(remark) = self.canvas.point_out_a_fault() {
            session.say(remark);
            return Nav::Stay;
        } else if self.draft().is_blank() {
            let clues = if self.canvas.layer.is_drawn() { "sums" } else { "digits" };
            session.say(format!("Type the puzzle's {clues} first."));
            return Nav::Unchanged;
        } else if self.count.is_busy() && !is_impatient {
            self.waiting = Some(key);
            return Nav::Unchanged;
        }
        self.count.forget_if_stale();
        let mut oddities = flaws(self.draft());
        if self.editing == Editing::OpenPuzzle {
            if !self.has_corrections(session) && self.rules_on_offer().is_none() {
                return if key == Action::Hint { Nav::Pass(key) } else { Nav::Pop };
            }
            // The open puzzle's own oddities are not asked about again.
            let known = flaws(&Draft::of(&session.game.puzzle));
            oddities.retain(|flaw| !known.contains(flaw));
        }
        let Some(oddity) = oddities.into_iter().find(Flaw::is_oddity) else {
            return self.open_if_solvable(key, session);
        };
        self.canvas.go_to(oddity.layer, oddity.first());
        Nav::push(menus::oddity(oddity, self, session))
    }

    fn open_if_solvable(&self, key: Action, session: &mut Session) -> Nav {
        if self.count.solutions() == Some(Solutions::None) {
            return Nav::push(menus::no_solution(self, session));
        }
        let nav = self.open(session);
        if key == Action::Hint { nav.then(key) } else { nav }
    }

    fn open(&self, session: &mut Session) -> Nav {
        let mut typed = self.draft().typed();
        if let Some(other) = self.rules_on_offer() {
            typed = typed.under(&other.0);
        }
        match self.editing {
            Editing::NewPuzzle => session.drafts.typing.end(),
            _ => session.drafts.corrections.end(),
        }
        if self.editing != Editing::OpenPuzzle {
            return saved::play_own(&self.name(session), typed, session);
        }
        let entries = self.draft().entries.under(typed.rules());
        if typed.givens == session.game.puzzle.givens {
            session.play().retype_entries(&entries);
        } else {
            session.correct(Puzzle { progress: None, ..typed }, Some(entries));
            if session.welcome.offer().is_none() {
                session.play();
            }
        }
        Nav::Reopen
    }

    /// Lets the player say which of the givens were really their entries.
    pub fn sort_out_entries(&mut self, session: &mut Session) {
        self.canvas.go_to(Layer::Entries, Cell::new(0, 0));
        let how = if self.editing == Editing::Picture { "press Tab" } else { "type it again" };
        session.say(format!("Go to each digit that you wrote yourself, and {how}."));
    }
}

impl Screen for Editor {
    fn mode(&self) -> Mode {
        match self.canvas.layer {
            Layer::Givens | Layer::Entries => Mode::Edit,
            Layer::Regions => Mode::Regions,
            Layer::Cages => Mode::Cages,
        }
    }

    fn page(&self, session: &Session) -> Page {
        page::describe(self, session)
    }

    fn applies(&self, action: Action, session: &Session) -> bool {
        let draft = self.draft();
        match action {
            Action::Size => self.editing == Editing::NewPuzzle,
            Action::NextDoubt => !self.doubts.is_empty(),
            Action::Switch if self.editing == Editing::Picture && !self.canvas.layer.is_drawn() => {
                draft.filled().contains(self.canvas.cursor.cell)
            }
            Action::StartAgain => self.has_corrections(session),
            Action::AddRule(Rule::Diagonal) => !draft.variant.diagonals,
            Action::AddRule(Rule::Windoku) => {
                !draft.variant.windows && draft.shape() == Shape::USUAL
            }
            Action::DropRule(Rule::Jigsaw) if !draft.shape().has_boxes() => false,
            Action::DropRule(rule) => draft.variant.has(rule),
            Action::Hint => self.canvas.is_ready_to_open(),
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
        let was_waiting = self.waiting.take().is_some();
        match action {
            Action::Undo | Action::Redo => self.retrace(action, session),
            Action::Backspace if self.canvas.layer.is_drawn() => self.retrace(action, session),
            _ => {
                let before = self.canvas.clone();
                let nav = match action {
                    Action::Accept | Action::Hint if self.canvas.is_ready_to_open() => {
                        self.accept(action, was_waiting, session)
                    }
                    _ => self.work(action, session),
                };
                self.note_change(before, session);
                return nav;
            }
        }
        Nav::Unchanged
    }

    fn click(&mut self, Click { cell, gesture, .. }: Click, session: &mut Session) -> Nav {
        match gesture {
            Gesture::Left => self.act(Action::Point(cell), session),
            _ if !self.canvas.layer.is_drawn() => Nav::Unchanged,
            Gesture::Drag => self.act(Action::DragTo(cell), session),
            Gesture::Right => {
                self.act(Action::Point(cell), session);
                self.act(Action::Erase, session)
            }
        }
    }

    fn paste(&self, text: String, session: &Session) -> Nav {
        match self.editing {
            Editing::NewPuzzle => menus::paste(text, self.draft().clone(), session),
            _ => super::paste(text, session),
        }
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        let Reply::Editor(answer) = reply else { return Nav::Stay };
        let before = self.canvas.clone();
        match answer {
            Answer::GoOn => {}
            Answer::Take(draft) => self.canvas = Canvas::at_its_clues(*draft),
            Answer::Repair(repair) => {
                session.say(format!("Done: {}. Press u to take it back.", repair.describe()));
                self.canvas.draft = Draft::of(&repair.puzzle).with_entries(&before.draft.entries);
                self.canvas
                    .go_to(before.layer, repair.cells().first().unwrap_or(before.cursor.cell));
            }
            Answer::Diagnose => return diagnose::draft(self.draft(), self.name(session), session),
            Answer::SortOutEntries => self.sort_out_entries(session),
            Answer::KeepOddity => return self.open_if_solvable(Action::Accept, session),
            Answer::Open => return self.open(session),
        }
        self.note_change(before, session);
        Nav::Stay
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        self.count.poll();
        // Rules are never taken before their offer has been on the screen.
        if !self.count.is_busy()
            && let Some(key) = self.waiting.take()
            && self.rules_on_offer().is_none()
        {
            return self.act(key, session);
        }
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.count.is_busy()
    }
}
