//! The player's own game: entries, pencil marks, hints and mistakes.

mod page;

use super::ask::Ask;
use super::finish::Finish;
use super::tour::Tour;
use super::waiting::wait;
use super::{Nav, Reply, Screen, diagnose, editor, lessons, share};
use crate::budget::Budget;
use crate::grid::{Candidate, Cell};
use crate::logic::counted;
use crate::tui::keymap::{Action, Mode, SYMBOLS};
use crate::tui::page::Page;
use crate::tui::session::Session;
use crate::tui::task::Task;
use crate::tutor::game::Marking;
use crate::tutor::mistakes::{self, Claim};
use crate::tutor::{Advice, Game, Lesson, Remedy, Walkthrough};

/// What a digit's key writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Pencil,
}

impl Tool {
    pub fn other(self) -> Self {
        if self == Self::Pen { Self::Pencil } else { Self::Pen }
    }

    /// What the footer calls the digits' keys, and the key that changes tools.
    pub fn labels(self) -> [(Action, &'static str); 2] {
        match self {
            Self::Pen => [(SYMBOLS, "write"), (Action::Pencil, "pencil")],
            Self::Pencil => [(SYMBOLS, "mark"), (Action::Pencil, "pen")],
        }
    }
}

enum Hint {
    None,
    Coming(Task<Advice>),
    /// With the nudge that is on show.
    Given(Advice, usize),
}

pub struct Play {
    cursor: Cell,
    tool: Tool,
    hint: Hint,
    /// The mistakes on show, when they are checked for as they are made.
    wrong: Vec<Claim>,
    checking: Option<Task<Vec<Claim>>>,
}

impl Play {
    pub fn new(session: &Session) -> Self {
        let cursor = session.game.board().empty().first().unwrap_or(Cell::new(0, 0));
        let mut play =
            Self { cursor, tool: Tool::Pen, hint: Hint::None, wrong: Vec::new(), checking: None };
        play.moved(session);
        play
    }

    /// Drops what was known about the position before.
    fn moved(&mut self, session: &Session) -> Nav {
        let (subject, progress) = (session.subject.clone(), session.game.progress.clone());
        (self.hint, self.wrong) = (Hint::None, Vec::new());
        self.checking = session.settings.checking.then(|| {
            Task::once(&session.waker, move |cancel| {
                mistakes::find(
                    &subject.puzzle,
                    subject.verdict(cancel)?,
                    &progress,
                    &Budget::until(cancel),
                )
            })
        });
        Nav::Stay
    }

    fn write(&mut self, key: char, session: &mut Session) -> Nav {
        let (cell, puzzle) = (self.cursor, &session.game.puzzle);
        let digit = puzzle.symbols.typed(key, puzzle.geometry());
        if puzzle.givens[cell].is_some() {
            session.say(format!("{cell} is a given. To correct a given, press e."));
            return Nav::Stay;
        }
        let progress = &session.game.progress;
        match (digit.map(|digit| Candidate::new(cell, digit)), self.tool) {
            (None, _) if key == '0' => session.play().erase(cell),
            (None, _) => return Nav::Unchanged,
            (Some(entry), Tool::Pen) => session.play().enter(entry),
            (Some(_), Tool::Pencil) if progress.entries[cell].is_some() => {
                session.say(format!("{cell} is filled. Del empties it."))
            }
            (Some(mark), Tool::Pencil) => {
                let blocked =
                    !session.game.board().has(mark) && !progress.crossed[cell].contains(mark.digit);
                if blocked && session.game.marking == Marking::Automatic {
                    session.say(format!(
                        "That digit is already ruled out in {cell}. Press w to ask why."
                    ));
                } else {
                    session.play().toggle_mark(mark);
                }
            }
        }
        self.moved(session)
    }

    /// The next stage of the hint.
    fn hint(&mut self, session: &mut Session) -> Nav {
        match &mut self.hint {
            Hint::None if session.game.is_solved() => {}
            Hint::None => {
                let (subject, game, repertoire) =
                    (session.subject.clone(), session.game.clone(), session.repertoire);
                session.game.hints = session.game.hints.saturating_add(1);
                self.hint = Hint::Coming(Task::once(&session.waker, move |cancel| {
                    Advice::for_game(&game, subject.verdict(cancel)?, repertoire, cancel)
                }));
            }
            Hint::Coming(_) => {}
            Hint::Given(advice, nudge) if *nudge + 1 < advice.nudges.len() => *nudge += 1,
            Hint::Given(advice, _) => {
                let Advice { slides, remedy, .. } = advice.clone();
                let tour = Tour::over(&self.scene(session), "Hint", session, slides);
                return Nav::push(match remedy {
                    Some(Remedy::Take(_)) => {
                        tour.then(Action::Hint, "apply it", |_| Nav::Reply(Reply::Accepted))
                    }
                    Some(Remedy::Retract(_)) => {
                        tour.then(Action::Hint, "mend it", |_| Nav::Reply(Reply::Accepted))
                    }
                    None => tour,
                });
            }
        }
        Nav::Stay
    }

    fn last_right(&self, session: &Session) -> Nav {
        let (subject, game) = (session.subject.clone(), session.game.clone());
        let work = move |cancel: &_, _: &dyn Fn(_)| {
            mistakes::last_right(game, subject.verdict(cancel)?, &Budget::until(cancel))
        };
        wait(
            session,
            "Looking for the last right position…",
            Some(self.scene(session)),
            work,
            |game, session| {
                session.say(match session.game.undo.len().checked_sub(game.undo.len()) {
                    Some(0) => "There is no mistake so far.".into(),
                    Some(undone) => {
                        format!("Back {}, to the last right position.", counted(undone, "move"))
                    }
                    None => "No earlier position was right, so the mistakes are taken out.".into(),
                });
                *session.play() = game;
                Nav::Tell(Reply::Played)
            },
        )
    }

    fn retrace(&mut self, change: fn(&mut Game) -> Option<Cell>, session: &mut Session) -> Nav {
        let mut game = session.game.clone();
        match change(&mut game) {
            Some(cell) => (self.cursor, *session.play()) = (cell, game),
            None => session.say("There is no move that way."),
        }
        self.moved(session)
    }
}

impl Screen for Play {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn page(&self, session: &Session) -> Page {
        self.describe(session)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Symbol(key) => self.write(key, session),
            Action::Erase | Action::Backspace => {
                session.play().erase(self.cursor);
                self.moved(session)
            }
            Action::Undo => self.retrace(Game::undo, session),
            Action::Redo => self.retrace(Game::redo, session),
            Action::Pencil => {
                self.tool = self.tool.other();
                session.settings.overlay.marks |= self.tool == Tool::Pencil;
                Nav::Stay
            }
            Action::ByHand => {
                let by_hand = session.game.marking == Marking::Automatic;
                session.play().marking = if by_hand { Marking::ByHand } else { Marking::Automatic };
                session.say(if by_hand {
                    "The marks are now yours to write, with p."
                } else {
                    "The marks are kept for you again."
                });
                Nav::Stay
            }
            Action::Checking => {
                session.say(if session.settings.checking {
                    "Mistakes now show only when you ask."
                } else {
                    "Mistakes now show as you make them."
                });
                session.choose(|settings| settings.checking ^= true);
                self.moved(session)
            }
            Action::Hint => self.hint(session),
            Action::LastRight => {
                self.hint = Hint::None;
                self.wrong.clear();
                self.last_right(session)
            }
            Action::Close if !matches!(self.hint, Hint::None) => self.moved(session),
            Action::Close | Action::Switch => Nav::Reply(Reply::Played),
            Action::Why => Nav::push(Ask::new(
                self.scene(session),
                Walkthrough::starting(session.game.board()),
            )),
            Action::Solve => {
                Nav::push(Finish::new(&session.game.board(), self.scene(session).entries, session))
            }
            Action::Lesson => {
                let hinted = if let Hint::Given(advice, 1..) = &self.hint {
                    advice.slides[0].technique
                } else {
                    None
                };
                lessons::open_or_list(hinted.map(Lesson::Technique), session)
            }
            Action::Diagnose => diagnose::open(session),
            Action::Edit => editor::edit(session),
            Action::Share => share::menu(session.game.snapshot()),
            _ => {
                self.cursor = action.moves(self.cursor, session.game.puzzle.geometry());
                Nav::Unchanged
            }
        }
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        match (reply, &self.hint) {
            (Reply::Accepted, Hint::Given(Advice { remedy: Some(remedy), .. }, _)) => {
                remedy.apply(session.play());
                self.cursor = remedy.cell().unwrap_or(self.cursor);
                self.moved(session)
            }
            (_, Hint::Given(advice, _)) if advice.nudges.is_empty() => self.moved(session),
            (_, Hint::None) => self.moved(session),
            _ => Nav::Stay,
        }
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        if let Some(wrong) = self.checking.as_mut().and_then(Task::take) {
            (self.wrong, self.checking) = (wrong, None);
        }
        let Hint::Coming(task) = &mut self.hint else { return Nav::Unchanged };
        let Some(advice) = task.take() else { return Nav::Unchanged };
        let at_once = advice.nudges.is_empty();
        self.hint = Hint::Given(advice, 0);
        if at_once { self.hint(session) } else { Nav::Stay }
    }

    fn is_busy(&self) -> bool {
        self.checking.is_some() || matches!(self.hint, Hint::Coming(_))
    }
}
