//! The player's own game: entries, pencil marks, colours, hints and mistakes.

mod awaited;
mod ending;
mod go_to;
mod hint;
mod notes;
mod page;
mod pointing;
mod review;
mod selection;
mod tool;
mod writing;

use awaited::Awaited;
use go_to::GoTo;
use hint::Hint;
use selection::Selection;
pub use tool::Tool;

use crate::budget::Cancel;
use crate::explain::counted;
use crate::grid::{Cell, CellSet};
use crate::tui::keymap::{Action, Click, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::Waiting;
use crate::tui::screens::learn::{course, lessons};
use crate::tui::screens::open::editor;
use crate::tui::screens::search::Finish;
use crate::tui::screens::solve::{Ask, all_steps};
use crate::tui::screens::{Nav, Reply, Screen, diagnose, export};
use crate::tui::session::Session;
use crate::tui::widgets::{GridCursor, Job};
use crate::tutor::{Claim, Game, Lesson, Walkthrough};

/// What the tutor does only for a game in ink: in a trial, it would give the outcome away.
const NOT_IN_A_TRIAL: [Action; 7] = [
    Action::Hint,
    Action::Review,
    Action::LastRight,
    Action::Why,
    Action::All,
    Action::Solve,
    Action::Switch,
];

pub struct Play {
    cursor: GridCursor,
    selection: Selection,
    tool: Tool,
    /// What the next key is taken for, if the last one asked for more.
    awaited: Option<Awaited>,
    hint: Hint,
    /// The mistakes on show, when they are checked for as they are made.
    wrong: Vec<Claim>,
    checking: Job<Vec<Claim>>,
    /// Finds out whether the puzzle is proper, in case no screen before this one has.
    counting: Job<()>,
}

impl Play {
    pub fn new(session: &mut Session) -> Self {
        notes::begin_as_remembered(session);
        let mut play = Self {
            cursor: GridCursor::first_empty(&session.game.in_hand().board()),
            selection: Selection::default(),
            tool: Tool::Pen,
            awaited: None,
            hint: Hint::None,
            wrong: Vec::new(),
            checking: Job::idle(),
            counting: Job::idle(),
        };
        if session.subject.solutions().is_none() {
            let start = session.subject.start.clone();
            play.counting =
                Job::once(&session.waker, move |cancel| start.solutions(cancel).map(drop));
        }
        play.moved(session);
        play
    }

    /// Drops what was known about the position before.
    fn moved(&mut self, session: &Session) -> Nav {
        self.hint = Hint::None;
        self.wrong.clear();
        self.checking.stop();
        if session.settings.checking && session.game.trial.is_none() {
            let position = session.game_position();
            self.checking =
                Job::once(&session.waker, move |cancel| Some(position.mistakes(cancel)?.to_vec()));
        }
        Nav::Stay
    }

    /// Makes a move, in pencil if a trial is going on. Only a move that changes something is saved.
    fn edit<T>(&mut self, session: &mut Session, change: impl FnOnce(&mut Game) -> T) -> T {
        let mut game = session.game.in_hand().clone();
        let outcome = change(&mut game);
        if game != *session.game.in_hand() {
            *session.play().in_hand_mut() = game;
            self.moved(session);
        }
        outcome
    }

    /// The cells that a key is about to work on.
    fn targets(&mut self) -> CellSet {
        self.selection.work_on().unwrap_or(self.cursor.cell.into())
    }

    fn last_right(&mut self, session: &Session) -> Nav {
        self.hint = Hint::None;
        self.wrong.clear();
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
        match self.edit(session, change) {
            Some(cell) => self.cursor.cell = cell,
            None if session.game.trial.is_some() => {
                session.say("The trial has no move that way. Press t to keep it or drop it.")
            }
            None => session.say("There is no move that way."),
        }
        Nav::Stay
    }

    /// Puts away one thing, the latest first. It never leaves the game.
    fn close(&mut self, session: &mut Session) -> Nav {
        if !matches!(self.hint, Hint::None) {
            self.hint = Hint::None;
        } else if !self.selection.cells().is_empty() {
            self.selection = Selection::default();
        } else if session.settings.overlay.filter.take().is_none() {
            self.tool = Tool::Pen;
        }
        Nav::Stay
    }

    /// Whether the action would show the player answers that they may want to find themselves.
    fn spoils(action: Action, game: &Game) -> bool {
        match action {
            Action::Solve => !game.is_solved(),
            Action::All => game.is_under_way(),
            Action::Switch => game.is_under_way(),
            Action::FillSingles => game.in_hand().is_given_away_by_singles(),
            _ => false,
        }
    }

    /// Does what was asked for, without asking back.
    fn perform(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Symbol(key) => self.write(key, session),
            Action::Mark(key) => self.answer(Awaited::MarkToToggle, Action::Symbol(key), session),
            Action::Erase | Action::Backspace => self.erase(session),
            Action::Undo => self.retrace(Game::undo, session),
            Action::Redo => self.retrace(Game::redo, session),
            Action::Pencil => {
                self.tool = self.tool.other();
                session.settings.overlay.marks |= self.tool == Tool::Pencil;
                Nav::Stay
            }
            Action::ToggleMark => self.wait_for(Awaited::MarkToToggle),
            Action::Light => self.wait_for(Awaited::DigitToLight),
            Action::ColourCells => self.wait_for(Awaited::CellColour),
            Action::ColourMarks => self.wait_for(Awaited::MarkToColour),
            Action::ClearColours => {
                self.edit(session, Game::clear_colours);
                Nav::Stay
            }
            Action::Trial if session.game.trial.is_some() => self.wait_for(Awaited::TrialsEnd),
            Action::Trial => {
                session.play().begin_trial();
                self.moved(session)
            }
            Action::FillSingles => self.fill_in_singles(session),
            Action::ByHand => self.change_marking(session),
            Action::FillCandidates => self.fill_in_candidates(session),
            Action::Checking => {
                session.say(if session.settings.checking {
                    "Mistakes now show only when you ask."
                } else {
                    "Mistakes now show as you make them."
                });
                session.choose(|settings| settings.checking ^= true);
                self.moved(session)
            }
            Action::Clock => {
                session.choose(|settings| settings.clock_hidden ^= true);
                Nav::Unchanged
            }
            Action::Accept if session.game.is_solved() && session.chapter().is_some() => {
                Nav::RestartWith(Box::new(course::home(session)))
            }
            Action::Accept if session.game.is_solved() => self.perform(Action::Review, session),
            Action::Hint => self.hint(session),
            Action::All => all_steps::open(session.game_position(), self.diagram(session), session),
            Action::LastRight => self.last_right(session),
            Action::Close => self.close(session),
            Action::Switch => Nav::Reply(Reply::Played),
            Action::GoTo => Nav::push(GoTo::new(self.diagram(session))),
            Action::Why => Nav::push(Ask::new(
                self.diagram(session),
                Walkthrough::starting(session.game_position().board().clone()),
            )),
            Action::Solve => Nav::push(Finish::new(
                &session.game.board(),
                self.diagram(session).entries,
                session,
            )),
            Action::Lesson => {
                lessons::open_or_list(self.hint.technique().map(Lesson::Technique), session)
            }
            Action::Review => review::open(self.diagram(session), session),
            Action::Diagnose => diagnose::open(session),
            Action::Edit => Nav::push(editor::edit(session)),
            Action::Export => Nav::push(export::menu(session.game.snapshot(), None)),
            _ => self.travel(action, session),
        }
    }
}

impl Screen for Play {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn page(&self, session: &Session) -> Page {
        self.describe(session)
    }

    fn applies(&self, action: Action, session: &Session) -> bool {
        match action {
            Action::ClearColours => !session.game.in_hand().progress.colours.is_empty(),
            _ => session.game.trial.is_none() || !NOT_IN_A_TRIAL.contains(&action),
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        if action == Action::Tick {
            return Nav::Unchanged;
        }
        if let Some(awaited) = self.awaited.take()
            && awaited.is_answered_by(action)
        {
            return self.answer(awaited, action, session);
        }
        if session.game.trial.is_some() && NOT_IN_A_TRIAL.contains(&action) {
            session.say("Keep or drop your trial first: press t.");
            return Nav::Stay;
        }
        if Self::spoils(action, &session.game) {
            return self.wait_for(Awaited::Consent(action));
        }
        self.perform(action, session)
    }

    fn click(&mut self, click: Click, session: &mut Session) -> Nav {
        self.follow_mouse(click, session)
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        match (reply, &self.hint) {
            (Reply::Accepted, Hint::Given { .. }) => self.take_hint(session),
            (Reply::Step(step), _) => self.show_step(&step, session),
            (_, Hint::Given { advice, .. }) if advice.nudges.is_empty() => self.moved(session),
            (_, Hint::None) => self.moved(session),
            _ => Nav::Stay,
        }
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        self.counting.take();
        if let Some(wrong) = self.checking.take() {
            self.wrong = wrong;
        }
        self.receive_hint(session)
    }

    fn is_busy(&self) -> bool {
        self.counting.is_busy() || self.checking.is_busy() || matches!(self.hint, Hint::Coming(_))
    }

    fn is_timed(&self) -> bool {
        true
    }
}
