//! The player's own game: entries, pencil marks, hints and mistakes.

mod hint;
mod page;
mod tool;

use hint::Hint;
pub use tool::Tool;

use crate::budget::Cancel;
use crate::explain::counted;
use crate::grid::{Candidate, Cell};
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::learn::{course, lessons};
use crate::tui::screens::open::editor;
use crate::tui::screens::search::Finish;
use crate::tui::screens::solve::Ask;
use crate::tui::screens::{Nav, Reply, Screen, diagnose, export};
use crate::tui::session::Session;
use crate::tui::widgets::{GridCursor, Job};
use crate::tutor::game::Marking;

use crate::tutor::{Advice, Claim, Game, Lesson, Walkthrough};

pub struct Play {
    cursor: GridCursor,
    tool: Tool,
    hint: Hint,
    /// The mistakes on show, when they are checked for as they are made.
    wrong: Vec<Claim>,
    checking: Job<Vec<Claim>>,
}

impl Play {
    pub fn new(session: &Session) -> Self {
        let cursor = GridCursor::first_empty(&session.game.board());
        let mut play = Self {
            cursor,
            tool: Tool::Pen,
            hint: Hint::None,
            wrong: Vec::new(),
            checking: Job::idle(),
        };
        play.moved(session);
        play
    }

    /// Drops what was known about the position before.
    fn moved(&mut self, session: &Session) -> Nav {
        self.hint = Hint::None;
        self.wrong.clear();
        self.checking.stop();
        if session.settings.checking {
            let position = session.game_position();
            self.checking =
                Job::once(&session.waker, move |cancel| Some(position.mistakes(cancel)?.to_vec()));
        }
        Nav::Stay
    }

    fn write(&mut self, key: char, session: &mut Session) -> Nav {
        let cell = self.cursor.cell;
        let puzzle = &session.game.puzzle;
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

    fn last_right(&self, session: &Session) -> Nav {
        let position = session.game_position();
        let game = session.game.clone();
        let work = move |cancel: &Cancel| position.last_right(game, cancel);
        let waiting = Waiting::new(
            "Looking for the last right position…",
            session,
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
                Nav::Reply(Reply::Played)
            },
        );
        Nav::push(waiting.over(self.diagram(session)))
    }

    /// Undoes or redoes a move, and takes the cursor there.
    fn retrace(&mut self, change: fn(&mut Game) -> Option<Cell>, session: &mut Session) -> Nav {
        let mut game = session.game.clone();
        match change(&mut game) {
            Some(cell) => {
                self.cursor.cell = cell;
                *session.play() = game;
            }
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
                session.play().erase(self.cursor.cell);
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
            Action::Accept if session.game.is_solved() && session.chapter().is_some() => {
                Nav::RestartWith(Box::new(course::home(session)))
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
                self.diagram(session),
                Walkthrough::starting(session.game.board()),
            )),
            Action::Solve => Nav::push(Finish::new(
                &session.game.board(),
                self.diagram(session).entries,
                session,
            )),
            Action::Lesson => {
                lessons::open_or_list(self.hint.named_technique().map(Lesson::Technique), session)
            }
            Action::Diagnose => diagnose::open(session),
            Action::Edit => Nav::push(editor::edit(session)),
            Action::Export => Nav::push(export::menu(session.game.snapshot())),
            _ => {
                self.cursor.follow(action);
                Nav::Unchanged
            }
        }
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        match (reply, &self.hint) {
            (Reply::Accepted, Hint::Given { advice: Advice { remedy: Some(remedy), .. }, .. }) => {
                remedy.apply(session.play());
                if let Some(cell) = remedy.cell() {
                    self.cursor.cell = cell;
                }
                self.moved(session)
            }
            (_, Hint::Given { advice, .. }) if advice.nudges.is_empty() => self.moved(session),
            (_, Hint::None) => self.moved(session),
            _ => Nav::Stay,
        }
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        if let Some(wrong) = self.checking.take() {
            self.wrong = wrong;
        }
        self.receive_hint(session)
    }

    fn is_busy(&self) -> bool {
        self.checking.is_busy() || matches!(self.hint, Hint::Coming(_))
    }
}
