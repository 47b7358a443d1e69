//! Typing a puzzle in, with any entries that were made on paper, and correcting one that
//! is open or was read from a picture.

mod page;
mod proofreading;

pub use proofreading::proofread;

use std::sync::Arc;

use crate::explain::Tracing;
use crate::grid::{CellSet, Digit, Grid, MAX_SIDE, Progress, Puzzle, Rules, Shape};
use crate::solve::{Position, Solutions};
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::Menu;
use crate::tui::screens::{Nav, Reply, Screen, diagnose, export};
use crate::tui::session::Session;
use crate::tui::widgets::{GridCursor, Job};

const SMALLEST_SIDE: usize = 4;
const NAME: &str = "typed puzzle";
pub const ASK_ABOUT_ENTRIES: &str = "Were some of its digits your own entries?";

/// Whose digits are being edited.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Editing {
    NewPuzzle,
    OpenPuzzle,
    /// The open puzzle, which has just been read from a picture.
    Picture,
}

/// What a typed digit becomes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Givens,
    Entries,
}

pub struct Editor {
    editing: Editing,
    typing: Typing,
    /// It has no progress: that is `entries`.
    puzzle: Puzzle,
    entries: Grid,
    /// The cells of a picture that are still to be checked.
    doubts: CellSet,
    tracing: Option<Arc<Tracing>>,
    cursor: GridCursor,
    counting: Job<Solutions>,
    /// Of the givens alone, so that a wrong entry is not given away.
    solutions: Option<Solutions>,
    /// Whether Enter came before the solutions were counted.
    is_accepted: bool,
}

/// The usual shape of every size.
pub fn shapes() -> impl Iterator<Item = Shape> {
    (SMALLEST_SIDE..=MAX_SIDE).filter_map(|side| Shape::with_side(side).first().copied())
}

pub fn boxes(shape: Shape) -> String {
    format!("Boxes of {} rows and {} columns", shape.box_rows(), shape.box_cols())
}

fn entries_of(puzzle: &Puzzle) -> Grid {
    let entries = puzzle.progress.as_ref().map(|progress| progress.entries.clone());
    entries.unwrap_or_else(|| Grid::empty(puzzle.rules()))
}

/// Goes on with the puzzle that was begun, or starts a 9×9.
pub fn type_in(session: &mut Session) -> Editor {
    session.resume_typing();
    let begun = session.typing.puzzle().cloned();
    let puzzle = begun.unwrap_or_else(|| Puzzle::new(Grid::empty(Rules::classic(Shape::USUAL))));
    let entries = entries_of(&puzzle);
    let last = (puzzle.givens.filled() | entries.filled()).iter().last();
    let next = puzzle.shape().cells().iter().find(|&cell| Some(cell) > last);
    let mut editor = Editor::new(Editing::NewPuzzle, puzzle, entries, session);
    if let Some(cell) = next {
        editor.cursor.cell = cell;
    }
    if !editor.is_blank() {
        session.say("This is the puzzle that you had begun to type. Press / to start again.");
    }
    editor
}

fn sizes(current: Shape) -> Menu {
    let mut menu = Menu::picker("Start again on an empty grid of which size?");
    for shape in shapes() {
        menu.add(shape.to_string(), boxes(shape), move |session| {
            session.typing.keep(Some(Puzzle::new(Grid::empty(Rules::classic(shape)))));
            Nav::replace(type_in(session))
        });
        if shape == current {
            menu.point_at_last();
        }
    }
    menu
}

/// Goes on with the corrections that were begun, or starts from the open game.
pub fn edit(session: &Session) -> Editor {
    let mut puzzle = session.game.puzzle.clone();
    let mut entries = session.game.progress.entries.clone();
    if let Some(begun) = session.corrections.puzzle()
        && begun.shape() == puzzle.shape()
    {
        puzzle.givens = begun.givens.clone();
        // The game may have gone on since, so its own entries come first.
        let drafted = entries_of(begun);
        for cell in puzzle.shape().cells() {
            entries[cell] =
                entries[cell].or(drafted[cell]).filter(|_| puzzle.givens[cell].is_none());
        }
    }
    Editor::new(Editing::OpenPuzzle, puzzle, entries, session)
}

/// Lets the player say which of the open puzzle's givens were really their entries.
pub fn sort_out_entries(session: &mut Session) -> Editor {
    let mut editor = edit(session);
    editor.sort_out_entries(session);
    editor
}

/// Opens what was typed.
fn finish(editing: Editing, typed: Puzzle, session: &mut Session) -> Nav {
    if editing != Editing::OpenPuzzle {
        let (draft, name) = match editing {
            Editing::Picture => (&mut session.corrections, session.subject.name.clone()),
            _ => (&mut session.typing, NAME.into()),
        };
        draft.keep(None);
        let has_entries = typed.progress.is_some();
        session.open(&name, typed);
        if session.offer().is_some() && !has_entries {
            return Nav::Restart;
        }
        // It exists nowhere else, so it is saved even before a move is made.
        session.play();
        return Nav::RestartPlaying;
    }
    session.corrections.keep(None);
    let entries = entries_of(&typed);
    if typed.givens == session.game.puzzle.givens {
        session.play().retype_entries(&entries);
    } else {
        session.correct(Puzzle { progress: None, ..typed }, Some(entries));
        if session.offer().is_none() {
            session.play();
        }
    }
    Nav::Reopen
}

impl Editor {
    fn new(editing: Editing, puzzle: Puzzle, entries: Grid, session: &Session) -> Self {
        let mut editor = Self {
            editing,
            typing: Typing::Givens,
            cursor: GridCursor::top_left(puzzle.shape()),
            puzzle: Puzzle { progress: None, ..puzzle },
            entries,
            doubts: CellSet::EMPTY,
            tracing: None,
            counting: Job::idle(),
            solutions: None,
            is_accepted: false,
        };
        editor.count(session);
        editor
    }

    /// The puzzle, with the entries as a game in progress.
    fn typed(&self) -> Puzzle {
        let progress =
            Progress { entries: self.entries.clone(), ..Progress::none(self.puzzle.rules()) };
        let progress = (!self.entries.filled().is_empty()).then(|| Box::new(progress));
        Puzzle { progress, ..self.puzzle.clone() }
    }

    fn is_blank(&self) -> bool {
        (self.puzzle.givens.filled() | self.entries.filled()).is_empty()
    }

    fn count(&mut self, session: &Session) {
        let position = Position::new(self.puzzle.clone());
        self.counting = Job::once(&session.waker, move |cancel| position.solutions(cancel));
    }

    /// Replaces whatever the cursor's cell holds.
    fn set(&mut self, digit: Option<Digit>, session: &mut Session) {
        let cell = self.cursor.cell;
        self.puzzle.givens[cell] = digit.filter(|_| self.typing == Typing::Givens);
        self.entries[cell] = digit.filter(|_| self.typing == Typing::Entries);
        self.changed(session);
    }

    /// Passes over a digit of the other kind, so that a second pass spoils nothing of the first.
    fn leave_blank(&mut self, session: &mut Session) {
        let own = if self.typing == Typing::Givens { &self.puzzle.givens } else { &self.entries };
        if own[self.cursor.cell].is_some() {
            self.set(None, session);
        }
        self.cursor.advance();
    }

    fn changed(&mut self, session: &mut Session) {
        let draft = Some(self.typed());
        match self.editing {
            Editing::NewPuzzle => session.typing.keep(draft),
            _ if self.has_corrections(session) => session.corrections.keep(draft),
            _ => session.corrections.keep(None),
        }
        self.count(session);
    }

    fn has_corrections(&self, session: &Session) -> bool {
        let game = &session.game;
        self.editing != Editing::NewPuzzle
            && (self.puzzle != game.puzzle || self.entries != game.progress.entries)
    }

    fn sort_out_entries(&mut self, session: &mut Session) {
        self.typing = Typing::Entries;
        self.cursor = GridCursor::top_left(self.puzzle.shape());
        let how = if self.editing == Editing::Picture { "press Tab" } else { "type it again" };
        session.say(format!("Go to each digit that you wrote yourself, and {how}."));
    }

    fn done(&self, session: &mut Session) -> Nav {
        if self.editing == Editing::OpenPuzzle && !self.has_corrections(session) {
            Nav::Pop
        } else if self.solutions == Some(Solutions::None) && !self.counting.is_busy() {
            Nav::push(self.doubt())
        } else {
            finish(self.editing, self.typed(), session)
        }
    }

    /// One wrong entry, typed as a given, is enough to leave a puzzle without a solution.
    fn doubt(&self) -> Menu {
        let editing = self.editing;
        let mut menu = Menu::new("This puzzle has no solution");
        menu.intro = Some(ASK_ABOUT_ENTRIES.into());
        let diagram = self.diagram();
        let preview = move |_: &Session| diagram.clone();
        menu.add("Yes", "Let me point them out", |_| Nav::Reply(Reply::Accepted))
            .preview(preview.clone());
        let typed = self.typed();
        menu.add("No", "All were printed, so look for a typo", move |session| {
            finish(editing, typed.clone(), session);
            Nav::RestartWith(Box::new(diagnose::examination(session)))
        })
        .preview(preview.clone());
        let typed = self.typed();
        menu.add("Open", "Open it as it is", move |session| {
            finish(editing, typed.clone(), session)
        })
        .preview(preview);
        menu.heading = Some(NAME.into()).filter(|_| editing == Editing::NewPuzzle);
        menu
    }
}

impl Screen for Editor {
    fn mode(&self) -> Mode {
        Mode::Edit
    }

    fn page(&self, session: &Session) -> Page {
        self.describe(session)
    }

    fn applies(&self, action: Action, session: &Session) -> bool {
        match action {
            Action::Size => self.editing == Editing::NewPuzzle,
            Action::NextDoubt => !self.doubts.is_empty(),
            Action::Switch if self.editing == Editing::Picture => {
                self.puzzle.givens[self.cursor.cell].or(self.entries[self.cursor.cell]).is_some()
            }
            Action::StartAgain => self.has_corrections(session),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        if action == Action::Tick || !self.applies(action, session) {
            return Nav::Unchanged;
        }
        let was_accepted = std::mem::take(&mut self.is_accepted);
        if self.editing == Editing::Picture && self.correct_reading(action, session).is_break() {
            return Nav::Unchanged;
        }
        let shape = self.puzzle.shape();
        let cell = self.cursor.cell;
        match action {
            Action::Symbol(key) => match self.puzzle.symbols.typed(key, shape) {
                Some(digit) => {
                    self.set(Some(digit), session);
                    self.cursor.advance();
                }
                None if key == '0' => self.leave_blank(session),
                None => {}
            },
            Action::Blank => self.leave_blank(session),
            Action::Backspace => {
                if self.puzzle.givens[cell].or(self.entries[cell]).is_none() {
                    self.cursor.retreat();
                }
                self.set(None, session);
            }
            Action::Erase => self.set(None, session),
            Action::Accept if self.is_blank() => session.say("Type the puzzle's digits first."),
            Action::Accept if self.counting.is_busy() && !was_accepted => self.is_accepted = true,
            Action::Accept => return self.done(session),
            Action::Export => return Nav::push(export::menu(self.typed(), None)),
            Action::Switch if self.typing == Typing::Givens => {
                self.typing = Typing::Entries;
                // After the last given, the entries make a second pass.
                if shape.cells().iter().last() == Some(cell) {
                    self.cursor = GridCursor::top_left(shape);
                }
            }
            Action::Switch => self.typing = Typing::Givens,
            Action::Size => return Nav::push(sizes(shape)),
            Action::StartAgain => {
                self.puzzle = session.game.puzzle.clone();
                self.entries = session.game.progress.entries.clone();
                self.changed(session);
            }
            Action::Close => {
                if self.has_corrections(session) {
                    session.say(
                        "The corrections are kept for later. Press e, then Enter, to use them.",
                    );
                }
                return Nav::Pop;
            }
            _ => self.cursor.follow(action),
        }
        Nav::Unchanged
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        if let Reply::Accepted = reply {
            self.sort_out_entries(session);
        }
        Nav::Stay
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        if let Some(solutions) = self.counting.take() {
            self.solutions = Some(solutions);
        }
        if !self.counting.is_busy() && std::mem::take(&mut self.is_accepted) {
            return self.done(session);
        }
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.counting.is_busy()
    }
}
