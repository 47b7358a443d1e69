//! Typing a puzzle in, and correcting its givens.

use super::menu::Menu;
use super::play::Play;
use super::{Nav, Screen, share};
use crate::budget::Budget;
use crate::grid::{Cell, Digit, Geometry, Grid, MAX_SIDE, Progress, Puzzle};
use crate::logic::{Explanation, Highlight, Narrator, Role, counted};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, MOVE, Mode, SYMBOLS};
use crate::tui::page::{Overlay, Page, Scene};
use crate::tui::session::Session;
use crate::tui::task::Task;
use crate::tutor::{Solutions, Verdict, commentary};

const NAME: &str = "typed puzzle";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    TypingIn,
    /// The open puzzle's givens.
    Correcting,
}

struct Editor {
    job: Job,
    puzzle: Puzzle,
    cursor: Cell,
    counting: Option<Task<Verdict>>,
    solutions: Option<Solutions>,
}

/// The usual shape of every size.
pub fn shapes() -> impl Iterator<Item = Geometry> {
    (4..=MAX_SIDE).filter_map(|side| Geometry::with_side(side).first().copied())
}

pub fn boxes(geometry: Geometry) -> String {
    format!("Boxes of {} rows and {} columns", geometry.box_rows(), geometry.box_cols())
}

/// Goes on with the puzzle that was begun, or starts a 9×9.
pub fn type_in(session: &Session) -> Nav {
    let puzzle =
        session.draft().cloned().unwrap_or_else(|| Puzzle::new(Grid::empty(Geometry::classic())));
    let (last, cells) = (puzzle.givens.filled().iter().last(), puzzle.geometry().cells());
    let mut editor = Editor::new(Job::TypingIn, puzzle, session);
    editor.cursor = cells.iter().find(|&cell| Some(cell) > last).unwrap_or(editor.cursor);
    Nav::push(editor)
}

fn sizes(current: Geometry) -> Nav {
    let mut menu = Menu::new("Start again on an empty grid of which size?");
    for geometry in shapes() {
        menu.add(geometry.to_string(), boxes(geometry), move |session| {
            session.keep_draft(Some(Puzzle::new(Grid::empty(geometry))));
            type_in(session).instead().instead()
        });
        if geometry == current {
            menu.point_at_last();
        }
    }
    Nav::push(menu)
}

pub fn edit(session: &Session) -> Nav {
    Nav::push(Editor::new(Job::Correcting, session.game.puzzle.clone(), session))
}

/// Opens the puzzle with corrected givens. The player's entries and notes come along.
pub fn correct(puzzle: Puzzle, session: &mut Session) -> Nav {
    let (name, old) = (session.subject.name.clone(), session.game.clone());
    session.open(&name, puzzle);
    if old.progress != Progress::none(old.puzzle.geometry()) {
        let game = session.play();
        game.play(|progress| *progress = old.progress);
        (game.marking, game.hints, game.undo) = (old.marking, old.hints, Vec::new());
    }
    Nav::Reopen
}

impl Editor {
    fn new(job: Job, puzzle: Puzzle, session: &Session) -> Self {
        let mut editor =
            Self { job, puzzle, cursor: Cell::new(0, 0), counting: None, solutions: None };
        editor.count(session);
        editor
    }

    fn count(&mut self, session: &Session) {
        let board = self.puzzle.start();
        self.counting = Some(Task::once(&session.waker, move |cancel| {
            Verdict::of(&board, &Budget::until(cancel))
        }));
    }

    fn set(&mut self, digit: Option<Digit>, session: &mut Session) {
        self.puzzle.givens[self.cursor] = digit;
        if self.job == Job::TypingIn {
            session.keep_draft(Some(self.puzzle.clone()));
        }
        self.count(session);
    }

    fn done(&self, session: &mut Session) -> Nav {
        match self.job {
            Job::Correcting if self.puzzle == session.game.puzzle => Nav::Pop,
            Job::Correcting => {
                let nav = correct(self.puzzle.clone(), session);
                if session.offer.is_none() {
                    session.play();
                }
                nav
            }
            Job::TypingIn => {
                session.keep_draft(None);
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
        let (board, givens) = (self.puzzle.start(), &self.puzzle.givens);
        let mut n = Narrator::new(&board, self.puzzle.symbols, &[]);
        givens
            .clashes()
            .flat_map(|clash| clash.cells)
            .for_each(|cell| n.highlight(Highlight::Cell(cell, Role::Conflict)));
        let state = match (givens.clashes().next(), self.solutions) {
            (Some(clash), _) => commentary::clash(&mut n, clash) + ".",
            (None, Some(Solutions::One)) => format!(
                "{} Press Enter when all the givens are in.",
                Role::Placed.tag("Exactly one solution.")
            ),
            (None, Some(Solutions::None)) => format!(
                "{} Look for a typo, or press Enter and then d to have it found.",
                Role::Conflict.tag("No solution.")
            ),
            (None, _) => "Too few givens yet for a single solution.".into(),
        };
        let title =
            if self.job == Job::TypingIn { "Type the givens" } else { "Correct the givens" };
        let explanation = Explanation::titled(format!("{title}: {}", self.cursor))
            .section(
                "Type",
                "Row by row, with Space, 0 or a dot for a blank. The cursor moves on by itself.",
            )
            .section("So far", state);
        let mut page = Page {
            heading: if self.job == Job::TypingIn {
                NAME.into()
            } else {
                session.subject.name.clone()
            },
            facts: vec![givens.geometry().to_string()],
            progress: counted(givens.filled().len(), "given"),
            keys: vec![SYMBOLS, Action::Blank, Action::Accept, Action::Close, Action::Erase, MOVE],
            ..Page::default()
        };
        if self.job == Job::TypingIn {
            page.keys.insert(3, Action::Switch);
        }
        let scene = Scene::new(&self.puzzle, &board, Overlay::default());
        let scene = Scene {
            marks: Default::default(),
            fullest: Default::default(),
            cursor: Some(self.cursor),
            ..scene
        };
        Bookmark::Overview.show(&n.illustrate(explanation), scene, session, &mut page);
        page
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let geometry = self.puzzle.geometry();
        let (cursor, cells) = (self.cursor, geometry.cells().iter());
        let typed = match action {
            Action::Symbol(key) => {
                self.puzzle.symbols.typed(key, geometry).map(Some).or((key == '0').then_some(None))
            }
            Action::Blank => Some(None),
            _ => None,
        };
        match action {
            _ if typed.is_some() => {
                self.set(typed.flatten(), session);
                self.cursor = cells.into_iter().find(|&cell| cell > cursor).unwrap_or(cursor);
            }
            Action::Backspace => {
                if self.puzzle.givens[cursor].is_none() {
                    self.cursor = cells.take_while(|&cell| cell < cursor).last().unwrap_or(cursor);
                }
                self.set(None, session);
            }
            Action::Erase => self.set(None, session),
            Action::Accept => return self.done(session),
            Action::Share => return share::menu(self.puzzle.clone()),
            Action::Switch if self.job == Job::TypingIn => return sizes(geometry),
            Action::Close => return Nav::Pop,
            _ => self.cursor = action.moves(cursor, geometry),
        }
        Nav::Unchanged
    }

    fn poll(&mut self, _desk: &mut Session) -> Nav {
        if let Some(verdict) = self.counting.as_mut().and_then(Task::take) {
            (self.solutions, self.counting) = (Some(verdict.solutions()), None);
        }
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.counting.is_some()
    }
}
