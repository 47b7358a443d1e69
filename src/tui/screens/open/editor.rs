//! Typing a puzzle in, and correcting its givens.

use crate::explain::{Diagram, Explanation, Highlight, Narrator, Overlay, Role, counted, prose};
use crate::grid::{Digit, Geometry, Grid, MAX_SIDE, Progress, Puzzle};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, MOVE, Mode, SYMBOLS};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::Menu;
use crate::tui::screens::{Nav, Play, Screen, export};
use crate::tui::session::Session;
use crate::tui::widgets::{GridCursor, Job};
use crate::tutor::{Position, Solutions, commentary};

const SMALLEST_SIDE: usize = 4;
const NAME: &str = "typed puzzle";

/// Whose givens are being edited.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Editing {
    NewPuzzle,

    OpenPuzzle,
}

pub struct Editor {
    editing: Editing,
    puzzle: Puzzle,
    cursor: GridCursor,
    counting: Job<Solutions>,
    solutions: Option<Solutions>,
}

/// The usual shape of every size.
pub fn shapes() -> impl Iterator<Item = Geometry> {
    (SMALLEST_SIDE..=MAX_SIDE).filter_map(|side| Geometry::with_side(side).first().copied())
}

pub fn boxes(geometry: Geometry) -> String {
    format!("Boxes of {} rows and {} columns", geometry.box_rows(), geometry.box_cols())
}

/// Goes on with the puzzle that was begun, or starts a 9×9.
pub fn type_in(session: &mut Session) -> Editor {
    session.resume_typing();
    let begun = session.typing.puzzle().cloned();
    let puzzle = begun.unwrap_or_else(|| Puzzle::new(Grid::empty(Geometry::classic())));
    let last_given = puzzle.givens.filled().iter().last();
    let next = puzzle.geometry().cells().iter().find(|&cell| Some(cell) > last_given);
    let mut editor = Editor::new(Editing::NewPuzzle, puzzle, session);
    if let Some(cell) = next {
        editor.cursor.cell = cell;
    }
    editor
}

fn sizes(current: Geometry) -> Menu {
    let mut menu = Menu::picker("Start again on an empty grid of which size?");
    for geometry in shapes() {
        menu.add(geometry.to_string(), boxes(geometry), move |session| {
            session.typing.keep(Some(Puzzle::new(Grid::empty(geometry))));
            Nav::replace(type_in(session))
        });
        if geometry == current {
            menu.point_at_last();
        }
    }
    menu
}

/// Goes on with the corrections that were begun, or starts from the open puzzle's givens.
pub fn edit(session: &Session) -> Editor {
    let mut puzzle = session.game.puzzle.clone();
    if let Some(begun) = session.corrections.puzzle()
        && begun.geometry() == puzzle.geometry()
    {
        puzzle.givens = begun.givens.clone();
    }
    Editor::new(Editing::OpenPuzzle, puzzle, session)
}

/// Opens the puzzle with corrected givens. The player's entries and notes come along.
pub fn correct(puzzle: Puzzle, session: &mut Session) -> Nav {
    let name = session.subject.name.clone();
    let old = session.game.clone();
    session.open(&name, puzzle);
    if old.progress != Progress::none(old.puzzle.geometry()) {
        *session.play() = old.with_givens(&session.game.puzzle);
    }
    Nav::Reopen
}

impl Editor {
    fn new(editing: Editing, puzzle: Puzzle, session: &Session) -> Self {
        let cursor = GridCursor::top_left(puzzle.geometry());
        let mut editor = Self { editing, puzzle, cursor, counting: Job::idle(), solutions: None };
        editor.count(session);
        editor
    }

    fn count(&mut self, session: &Session) {
        let position = Position::new(self.puzzle.clone());
        self.counting = Job::once(&session.waker, move |cancel| position.solutions(cancel));
    }

    fn set(&mut self, digit: Option<Digit>, session: &mut Session) {
        self.puzzle.givens[self.cursor.cell] = digit;
        self.changed(session);
    }

    fn changed(&mut self, session: &mut Session) {
        let draft = Some(self.puzzle.clone());
        match self.editing {
            Editing::NewPuzzle => session.typing.keep(draft),
            Editing::OpenPuzzle if self.has_corrections(session) => session.corrections.keep(draft),
            Editing::OpenPuzzle => session.corrections.keep(None),
        }
        self.count(session);
    }

    fn has_corrections(&self, session: &Session) -> bool {
        self.editing == Editing::OpenPuzzle && self.puzzle != session.game.puzzle
    }

    fn done(&self, session: &mut Session) -> Nav {
        match self.editing {
            Editing::OpenPuzzle if self.puzzle == session.game.puzzle => Nav::Pop,
            Editing::OpenPuzzle => {
                session.corrections.keep(None);
                let nav = correct(self.puzzle.clone(), session);
                if session.offer.is_none() {
                    session.play();
                }
                nav
            }
            Editing::NewPuzzle => {
                session.typing.keep(None);
                session.open(NAME, self.puzzle.clone());
                if session.offer.is_some() {
                    return Nav::Restart;
                }
                // It exists nowhere else, so it is saved even before a move is made.
                session.play();
                Nav::RestartWith(Box::new(Play::new(session)))
            }
        }
    }
}

impl Screen for Editor {
    fn mode(&self) -> Mode {
        Mode::Edit
    }

    fn page(&self, session: &Session) -> Page {
        let board = self.puzzle.start();
        let givens = &self.puzzle.givens;
        let mut n = Narrator::new(&board, self.puzzle.symbols);
        for cell in givens.clashes().flat_map(|clash| clash.cells) {
            n.highlight(Highlight::Cell(cell, Role::Conflict));
        }
        let state = match (givens.clashes().next(), self.solutions) {
            (Some(clash), _) => prose!({commentary::clash(&mut n, clash)} "."),
            (None, Some(Solutions::One)) => {
                prose!({Role::Placed.tag("Exactly one solution.")} " Press Enter when all the givens are in.")
            }
            (None, Some(Solutions::None)) => {
                prose!({Role::Conflict.tag("No solution.")} " Look for a typo, or press Enter and then d to have it found.")
            }
            (None, _) => "Too few givens yet for a single solution.".into(),
        };
        let title = if self.editing == Editing::NewPuzzle {
            "Type the givens"
        } else {
            "Correct the givens"
        };
        let explanation = Explanation::titled(format!("{title}: {}", self.cursor.cell))
            .section(
                "Type",
                "Row by row, with Space, 0 or a dot for a blank. The cursor moves on by itself.",
            )
            .section("So far", state);
        let mut page = Page {
            heading: if self.editing == Editing::NewPuzzle {
                NAME.into()
            } else {
                session.subject.name.clone()
            },
            facts: vec![givens.geometry().to_string()],
            progress: counted(givens.filled().len(), "given"),
            keys: vec![SYMBOLS, Action::Blank, Action::Accept],
            ..Page::default()
        };
        if self.editing == Editing::NewPuzzle {
            page.keys.push(Action::Switch);
        } else if self.has_corrections(session) {
            page.keys.push(Action::Switch);
            page.labels.push((Action::Switch, "start again"));
        }
        page.keys.extend([Action::Close, Action::Erase, MOVE]);
        let diagram = Diagram::new(&self.puzzle, &board, Overlay::default());
        let diagram =
            Diagram { marks: Default::default(), cursor: Some(self.cursor.cell), ..diagram };
        Bookmark::Overview.show(&n.illustrate(explanation), diagram, session, &mut page);
        page
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let geometry = self.puzzle.geometry();
        match action {
            Action::Symbol(key) => {
                let digit = self.puzzle.symbols.typed(key, geometry);
                if digit.is_some() || key == '0' {
                    self.set(digit, session);
                    self.cursor.advance();
                }
            }
            Action::Blank => {
                self.set(None, session);
                self.cursor.advance();
            }
            Action::Backspace => {
                if self.puzzle.givens[self.cursor.cell].is_none() {
                    self.cursor.retreat();
                }
                self.set(None, session);
            }
            Action::Erase => self.set(None, session),
            Action::Accept => return self.done(session),
            Action::Export => return Nav::push(export::menu(self.puzzle.clone())),
            Action::Switch if self.editing == Editing::NewPuzzle => {
                return Nav::push(sizes(geometry));
            }
            Action::Switch => {
                self.puzzle = session.game.puzzle.clone();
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

    fn poll(&mut self, _session: &mut Session) -> Nav {
        if let Some(solutions) = self.counting.take() {
            self.solutions = Some(solutions);
        }
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.counting.is_busy()
    }
}
