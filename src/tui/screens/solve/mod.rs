//! The walkthrough: one deduction at a time.

pub mod all_steps;
mod ask;
mod methods;
mod page;
mod route;
mod travel;

use std::cell::OnceCell;

pub use ask::Ask;
use route::Departure;
pub use route::ShortRoute;
use travel::Stop;

use crate::course::Lesson;
use crate::diagnose::OtherRules;
use crate::explain::{Diagram, Explanation};
use crate::grid::CellSet;
use crate::logic::{Repertoire, Step};
use crate::play::Game;
use crate::replay::Algorithm;
use crate::search::backtracker::Strategy;
use crate::solve::{Ending, Walkthrough};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::open::{editor, files, saved};
use crate::tui::screens::search::{Finish, SearchScreen};
use crate::tui::screens::{Nav, Play, Reply, Screen, diagnose, export};
use crate::tui::session::Session;
use crate::tui::widgets::Job;

/// What the worker finds.
enum Discovery {
    /// How many mistakes the starting position has. It comes before any step.
    Mistakes(usize),
    OtherRules(OtherRules),
    Next(Result<Step, Ending>),
}

pub struct WalkthroughScreen {
    walk: Walkthrough,
    /// Where the reader left the plain walkthrough, while `walk` is the short route.
    departure: Option<Departure>,
    repertoire: Repertoire,
    /// The player's digits in the starting position.
    entries: CellSet,
    /// How many mistakes the starting position has.
    mistakes: usize,
    /// Rules that the puzzle seems to have been typed without.
    other_rules: Option<OtherRules>,
    /// Finds the rest of the steps.
    hunt: Job<Discovery>,
    stage: Stop,
    bookmark: Bookmark,
    /// The step on show, in words. A long net is too slow to tell again for every frame.
    told: OnceCell<Explanation>,
    quizzing: bool,
    /// Whether the user stopped the hunt for steps.
    interrupted: bool,
    /// Whether the user chose a step, so that the walkthrough no longer tells the puzzle's level.
    diverted: bool,
    /// Whether the user has yet to play a game or begin the course.
    is_newcomer: bool,
}

impl WalkthroughScreen {
    /// Starts from the position of the session's game.
    pub fn new(session: &Session) -> Self {
        let mut screen = Self {
            walk: Walkthrough::starting(session.game.board()),
            departure: None,
            repertoire: session.settings.repertoire,
            entries: session.game.progress.entries.filled(),
            mistakes: 0,
            other_rules: None,
            hunt: Job::idle(),
            stage: Stop::Opening,
            bookmark: Bookmark::Overview,
            told: OnceCell::new(),
            quizzing: false,
            interrupted: false,
            diverted: false,
            is_newcomer: !session.skills.course.has_begun()
                && session.keeper.store().games(None).next().is_none(),
        };
        screen.find_steps(session);
        screen
    }

    /// Starts the hunt for the steps that follow those already known.
    fn find_steps(&mut self, session: &Session) {
        let start = session.position_at(self.walk.board(0));
        let last = self.walk.last_board().clone();
        let subject = session.subject.start.clone();
        self.repertoire = session.settings.repertoire;
        self.departure = None;
        self.show(self.stage);
        self.interrupted = false;
        self.hunt = Job::stream(&session.waker, move |emit, cancel| {
            let Some(mistakes) = start.mistakes(cancel) else { return };
            emit(Discovery::Mistakes(mistakes.len()));
            if let Some(verdict) = subject.verdict(cancel)
                && let Some(other) = OtherRules::of(subject.puzzle(), verdict.solutions(), cancel)
            {
                emit(Discovery::OtherRules(other));
            }
            let Some(steps) = start.steps_from(&last, cancel) else { return };
            for next in steps.take_while(|_| !cancel.is_raised()) {
                emit(Discovery::Next(next));
            }
        });
    }

    /// Forgets the steps from the board on screen onwards, and looks for them again.
    fn find_steps_again(&mut self, session: &Session) {
        self.stage = self.stage.min(self.frontier());
        self.walk.truncate(self.steps_done());
        self.find_steps(session);
    }

    fn rules_on_offer(&self) -> Option<&OtherRules> {
        self.other_rules.as_ref().filter(|_| self.stage == Stop::Opening)
    }

    fn diagram(&self, session: &Session) -> Diagram {
        Diagram { entries: self.entries, ..session.diagram(self.board()) }
    }

    /// Makes `step` the one that follows the first `done`, and shows it.
    fn take(&mut self, done: usize, step: Step, session: &Session) {
        let same = |planned: &Step| {
            planned.technique.id == step.technique.id && planned.conclusion == step.conclusion
        };
        if !self.walk.steps().get(done).is_some_and(same) {
            self.walk.truncate(done);
            self.walk.extend(Ok(step));
            self.diverted = true;
            self.find_steps(session);
        }
        self.show(Stop::Step(done));
    }

    /// A full grid leaves an algorithm nothing to do, so it then starts from the givens.
    fn watch(&self, algorithm: Algorithm, session: &Session) -> Nav {
        Nav::push(match self.is_full() {
            true => SearchScreen::new(session.subject.start.board(), CellSet::EMPTY, algorithm),
            false => SearchScreen::new(self.board(), self.entries, algorithm),
        })
    }

    fn is_full(&self) -> bool {
        self.board().empty().is_empty()
    }

    /// Makes the position on screen that of the game.
    fn hand_over(&self, session: &mut Session) {
        // From a later step it is a new game, and the saved one stays as it is.
        let offer = session.welcome.offer_of(session.subject.puzzle());
        match offer.filter(|_| self.stage == Stop::Opening).cloned() {
            Some(saved) => session.resume(saved),
            None if session.game.board() == *self.board() => {}
            None => session.game.change().take_over(self.board()),
        }
    }
}

impl Screen for WalkthroughScreen {
    fn mode(&self) -> Mode {
        Mode::Watch
    }

    fn page(&self, session: &Session) -> Page {
        self.describe(session)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Solve | Action::All | Action::Hint if !self.applies(action, session) => {
                session.say("The grid is full. Home goes back to the start.");
                Nav::Stay
            }
            Action::Solve => Nav::push(Finish::new(self.board(), self.entries, session)),
            Action::Backtrack => self.watch(Strategy::Textbook.into(), session),
            Action::SinglesLoop => self.watch(Algorithm::SinglesLoop, session),
            Action::All | Action::Quiz if self.mistakes > 0 => {
                session.say("This position has a mistake, which comes first: press h.");
                Nav::Stay
            }
            Action::Forward if self.interrupted && self.stage >= self.frontier() => {
                self.find_steps_again(session);
                Nav::Stay
            }
            Action::Switch => {
                self.hand_over(session);
                Nav::push(Play::new(session))
            }
            Action::Hint => {
                self.hand_over(session);
                Nav::push(Play::new(session)).then(action)
            }
            Action::Accept => match (session.welcome.offer().cloned(), self.rules_on_offer()) {
                (Some(game), _) => saved::resume(game, session),
                (None, Some(other)) => diagnose::adopt(other, session),
                (None, None) => {
                    session.say("Enter does nothing here. → steps on, and ← back.");
                    Nav::Unchanged
                }
            },
            Action::Methods => Nav::push(methods::menu(session)),
            Action::All => {
                self.quizzing = false;
                all_steps::open(session.position_at(self.board()), self.diagram(session), session)
            }
            Action::ShortRoute => self.toggle_route(session),
            Action::Diagnose => diagnose::open(session),
            Action::Lesson => {
                Nav::Lesson(self.step().map(|step| Lesson::Technique(step.technique)))
            }
            Action::Why => {
                let mut past = self.walk.clone();
                past.truncate(self.steps_done());
                Nav::push(Ask::new(self.diagram(session), past))
            }
            Action::Quiz => {
                self.quizzing ^= true;
                if self.quizzing { self.forward(session) } else { Nav::Stay }
            }
            Action::Edit => Nav::push(editor::edit(session)),
            Action::Export => {
                let position = Game::at(&session.game.puzzle, self.board()).snapshot();
                Nav::push(export::menu(position, Some(&self.explanation(session))))
            }
            Action::NextPuzzle => files::turn(1, session),
            Action::PreviousPuzzle => files::turn(-1, session),
            Action::Close => {
                if session.settings.overlay.filter.take().is_none() && self.hunt.is_busy() {
                    self.hunt.stop();
                    self.walk.extend(Err(Ending::GaveUp));
                    self.interrupted = true;
                }
                Nav::Unchanged
            }
            _ => self.travel(action, session),
        }
    }

    fn applies(&self, action: Action, session: &Session) -> bool {
        match action {
            Action::Solve | Action::All => !self.is_full(),
            Action::Hint => !self.is_full() || self.mistakes > 0,
            Action::Accept => session.welcome.offer().is_some() || self.rules_on_offer().is_some(),
            Action::NextPuzzle | Action::PreviousPuzzle => session.subject.has_more_puzzles(),
            _ => true,
        }
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        match reply {
            Reply::Played if session.game.board() != *self.board() => *self = Self::new(session),
            // A quiz asks about the step after the one on show.
            Reply::Step(step) => self.take(
                if self.quizzing { self.steps_seen() } else { self.steps_done() },
                step,
                session,
            ),
            Reply::Route(route) => self.show_route(*route),
            _ if self.repertoire != session.settings.repertoire => self.find_steps_again(session),
            _ => {}
        }
        Nav::Stay
    }

    fn poll(&mut self, _session: &mut Session) -> Nav {
        while let Some(discovery) = self.hunt.take() {
            match discovery {
                Discovery::Mistakes(count) => self.mistakes = count,
                Discovery::OtherRules(other) => self.other_rules = Some(other),
                Discovery::Next(next) => self.walk.extend(next),
            }
        }
        if self.walk.ending.is_some() {
            self.hunt.stop();
        }
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.hunt.is_busy()
    }
}
