//! The player's own game: entries, pencil marks, colours, hints and mistakes.

mod awaited;
mod checker;
mod combinations;
mod ending;
mod go_to;
mod hand;
mod hint;
mod history;
mod notes;
mod page;
mod review;
mod selection;
mod status;
mod writing;

use awaited::Awaited;
use checker::Checker;
pub use ending::clock_face;
pub use go_to::GoTo;
use hand::{Hand, Tool};
use hint::Hint;

use crate::course::Lesson;
use crate::grid::{Progress, Rule};
use crate::play::Game;
use crate::play::game::Marking;
use crate::solve::Walkthrough;
use crate::tui::keymap::{Action, Click, Mode};
use crate::tui::page::Page;
use crate::tui::screens::open::editor;
use crate::tui::screens::search::Finish;
use crate::tui::screens::solve::{Ask, all_steps};
use crate::tui::screens::{Nav, Reply, Screen, diagnose, export};
use crate::tui::session::Session;
use crate::tui::widgets::Job;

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

/// What only a killer has keys for.
const WITH_CAGES: [Action; 2] = [Action::Combinations, Action::SelectGroup];

pub struct Play {
    hand: Hand,
    /// What the next key is taken for, if the last one asked for more.
    awaited: Option<Awaited>,
    hint: Hint,
    checker: Checker,
    /// What the hint and the checker are about.
    seen: Snapshot,
    /// Finds out whether the puzzle is proper, in case no screen before this one has.
    counting: Job<()>,
}

/// All of a game that a hint or a mistake depends on. The flag says that a trial is under way.
type Snapshot = (Progress, Marking, bool);

fn snapshot(game: &Game) -> Snapshot {
    (game.in_hand().progress.clone(), game.in_hand().marking, game.trial.is_some())
}

/// Whether the action would show the player answers that they may want to find themselves.
fn spoils(action: Action, game: &Game) -> bool {
    match action {
        Action::Solve => !game.is_solved(),
        Action::All | Action::Switch => game.is_under_way(),
        Action::FillSingles => game.in_hand().is_given_away_by_singles(),
        _ => false,
    }
}

impl Play {
    pub fn new(session: &mut Session) -> Self {
        notes::begin_as_remembered(session);
        let start = session.subject.start.clone();
        let counting = match session.subject.solutions() {
            Some(_) => Job::idle(),
            None => Job::once(&session.waker, move |cancel| start.solutions(cancel).map(drop)),
        };
        Self {
            hand: Hand::new(&session.game.in_hand().board()),
            awaited: None,
            hint: Hint::None,
            checker: Checker::of(session),
            seen: snapshot(&session.game),
            counting,
        }
    }

    /// Puts away one thing, the latest first. It never leaves the game.
    fn close(&mut self, session: &mut Session) {
        if !matches!(self.hint, Hint::None) && !self.hand.selection.is_sum() {
            self.hint = Hint::None;
        } else if !self.hand.selection.cells().is_empty() {
            self.hand.selection.clear();
        } else if session.settings.overlay.filter.take().is_none() {
            self.hand.tool = Tool::Pen;
        }
    }

    /// Does what was asked for, without asking back.
    fn perform(&mut self, action: Action, session: &mut Session) -> Nav {
        let hand = &mut self.hand;
        // A sum gives way to its result, which is written at the cursor, and to a hint.
        let is_result = writing::writes(action, session) && hand.is_past_sum(session);
        if is_result || (action == Action::Hint && hand.selection.is_sum()) {
            hand.selection.clear();
        }
        match action {
            Action::Symbol(key) => writing::write(key, hand, session),
            Action::Mark(key) => {
                _ = Awaited::MarkToToggle.answer(Action::Symbol(key), hand, session)
            }
            Action::Erase | Action::Backspace => writing::erase(hand.targets(), session),
            Action::Undo => history::retrace(Game::undo, hand, session),
            Action::Redo => history::retrace(Game::redo, hand, session),
            Action::Pencil => {
                hand.tool = if hand.tool == Tool::Pen { Tool::Pencil } else { Tool::Pen };
                session.settings.overlay.marks |= hand.tool == Tool::Pencil;
            }
            Action::ToggleMark => self.awaited = Some(Awaited::MarkToToggle),
            Action::Combinations => self.awaited = combinations::begin(hand.cell(), session),
            Action::Strike(combination) => combinations::strike(&[combination], session),
            Action::Light => self.awaited = Some(Awaited::DigitToLight),
            Action::ColourCells => self.awaited = Some(Awaited::CellColour),
            Action::ColourMarks => self.awaited = Some(Awaited::MarkToColour),
            Action::ClearColours => session.edit(Game::clear_colours),
            Action::Trial if session.game.trial.is_some() => {
                self.awaited = Some(Awaited::TrialsEnd)
            }
            Action::Trial => session.play().begin_trial(),
            Action::FillSingles => writing::fill_in_singles(session),
            Action::ByHand => notes::change_marking(session),
            Action::FillCandidates => notes::fill_in_candidates(session),
            Action::Checking => self.checker.toggle(session),
            Action::Clock => session.choose(|settings| settings.clock_hidden ^= true),
            Action::Close => self.close(session),
            _ => return self.go(action, session),
        }
        Nav::Stay
    }

    /// Goes to another screen, or else to another cell.
    fn go(&mut self, action: Action, session: &mut Session) -> Nav {
        let diagram = page::diagram(&self.hand, session);
        match action {
            Action::Accept if session.game.is_solved() => review::open(diagram, session),
            Action::Review => review::open(diagram, session),
            Action::Hint => self.hint.go_on(&self.hand, session),
            Action::All => all_steps::open(session.game_position(), diagram, session),
            Action::LastRight => {
                self.hint = Hint::None;
                history::last_right(diagram, session)
            }
            Action::StartAgain => history::start_again(session),
            Action::Switch => Nav::Reply(Reply::Played),
            Action::GoTo => Nav::push(GoTo::new(diagram)),
            Action::Why => {
                let past = Walkthrough::starting(session.game_position().board().clone());
                Nav::push(Ask::new(diagram, past))
            }
            Action::Solve => {
                Nav::push(Finish::new(&session.game.board(), diagram.entries, session))
            }
            Action::Lesson => Nav::Lesson(self.hint.technique().map(Lesson::Technique)),
            Action::Diagnose => diagnose::open(session),
            Action::Edit => Nav::push(editor::edit(session)),
            Action::Export => Nav::push(export::menu(session.game.snapshot(), None)),
            _ => {
                self.hand.travel(action, session);
                Nav::Unchanged
            }
        }
    }
}

impl Screen for Play {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn page(&self, session: &Session) -> Page {
        page::describe(self, session)
    }

    fn applies(&self, action: Action, session: &Session) -> bool {
        match action {
            Action::ClearColours => !session.game.in_hand().progress.colours.is_empty(),
            _ if WITH_CAGES.contains(&action) => session.game.puzzle.rules().has(Rule::Killer),
            _ => session.game.trial.is_none() || !NOT_IN_A_TRIAL.contains(&action),
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        if action == Action::Tick
            || (WITH_CAGES.contains(&action) && !self.applies(action, session))
        {
            return Nav::Unchanged;
        }
        if let Some(awaited) = self.awaited.take()
            && awaited.is_answered_by(action)
        {
            if let (Awaited::Consent(asked), Action::Accept) = (awaited, action) {
                return self.perform(asked, session);
            }
            self.awaited = awaited.answer(action, &mut self.hand, session);
            return Nav::Stay;
        }
        if session.game.trial.is_some() && NOT_IN_A_TRIAL.contains(&action) {
            session.say("Keep or drop your trial first: press t.");
            return Nav::Stay;
        }
        if spoils(action, &session.game) {
            self.awaited = Some(Awaited::Consent(action));
            return Nav::Stay;
        }
        self.perform(action, session)
    }

    fn click(&mut self, click: Click, session: &mut Session) -> Nav {
        self.awaited = self.hand.follow_mouse(click, self.awaited, session);
        Nav::Unchanged
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        match (reply, &self.hint) {
            (Reply::Accepted, Hint::Given { .. }) => self.hint.take(&mut self.hand, session),
            (Reply::Step(step), _) => return self.hint.show_step(&step, &self.hand, session),
            (_, Hint::Given { advice, .. }) if advice.nudges.is_empty() => self.hint = Hint::None,
            _ => {}
        }
        Nav::Stay
    }

    /// It follows every key, so this is the one place that notices a move, whoever made it.
    fn poll(&mut self, session: &mut Session) -> Nav {
        let now = snapshot(&session.game);
        if now != self.seen {
            (self.seen, self.hint, self.checker) = (now, Hint::None, Checker::of(session));
        }
        self.counting.take();
        self.checker.poll();
        self.hint.poll(&self.hand, session)
    }

    fn is_busy(&self) -> bool {
        self.counting.is_busy() || self.checker.is_busy() || matches!(self.hint, Hint::Coming(_))
    }

    fn is_timed(&self) -> bool {
        true
    }
}
