//! The walkthrough: one deduction at a time.

mod page;

use std::cell::OnceCell;

use super::ask::Ask;
use super::drill::{Drill, Kind};
use super::finish::Finish;
use super::play::Play;
use super::search::Search;
use super::waiting::wait;
use super::{Nav, Reply, Screen, choices, diagnose, editor, lessons, opening, share};
use crate::budget::Budget;
use crate::grid::{Board, CellSet};
use crate::logic::{Explanation, Repertoire, Step};
use crate::search::backtracker::Strategy;
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Filter, Page, Scene};
use crate::tui::session::Session;
use crate::tui::task::Task;
use crate::tutor::practice::Exercise;
use crate::tutor::{Ending, Game, Lesson, Solutions, Walker, Walkthrough, mistakes};

/// What the worker finds.
enum Finding {
    /// This many, in the position that the walkthrough starts from.
    Mistakes(usize),
    Next(Result<Step, Ending>),
}

pub struct Watch {
    walk: Walkthrough,
    /// The whole walkthrough, while `walk` is the short route.
    full: Option<Walkthrough>,
    repertoire: Repertoire,
    /// The player's digits in the starting position, and how many mistakes it has.
    entries: CellSet,
    mistakes: usize,
    /// Finds the rest of the steps.
    task: Option<Task<Finding>>,
    /// 0 is the opening, then come the steps, and anything further is the ending.
    at: usize,
    bookmark: Bookmark,
    /// The step on show, in words. A long net is too slow to tell again for every frame.
    told: OnceCell<Explanation>,
    quizzing: bool,
    /// Whether the user stopped the hunt for steps.
    interrupted: bool,
    /// Whether the user chose a step, so that the walkthrough no longer tells the puzzle's level.
    diverted: bool,
}

impl Watch {
    /// Starts from the position of the session's game.
    pub fn new(session: &Session) -> Self {
        let mut watch = Self {
            walk: Walkthrough::starting(session.game.board()),
            full: None,
            repertoire: session.repertoire,
            entries: session.game.progress.entries.filled(),
            mistakes: 0,
            task: None,
            at: 0,
            bookmark: Bookmark::Overview,
            told: OnceCell::new(),
            quizzing: false,
            interrupted: false,
            diverted: false,
        };
        watch.find_steps(session);
        watch
    }

    fn find_steps(&mut self, session: &Session) {
        let (subject, repertoire) = (session.subject.clone(), session.repertoire);
        let (start, from) = (self.walk.board(0).clone(), self.walk.last_board().clone());
        (self.repertoire, self.full) = (repertoire, None);
        self.show(self.at);
        self.interrupted = false;
        self.task = Some(Task::spawn(&session.waker, move |emit, cancel| {
            let (puzzle, Some(verdict)) = (&subject.puzzle, subject.verdict(cancel)) else {
                return;
            };
            let progress = Game::at(puzzle, &start).progress;
            let Some(wrong) = mistakes::find(puzzle, verdict, &progress, &Budget::until(cancel))
            else {
                return;
            };
            emit(Finding::Mistakes(wrong.len()));
            let solutions = if wrong.is_empty() { verdict.solutions() } else { Solutions::None };
            let mut walker = Walker::new(puzzle, solutions, &from, repertoire, cancel);
            loop {
                let next = walker.advance();
                let last = next.is_err() || cancel.is_raised();
                emit(Finding::Next(next));
                if last {
                    break;
                }
            }
        }));
    }

    fn end(&self) -> usize {
        self.walk.steps().len() + 1
    }

    /// How many steps lie behind the board on screen.
    fn done(&self) -> usize {
        self.at.clamp(1, self.end()) - 1
    }

    fn board(&self) -> &Board {
        self.walk.board(self.done())
    }

    fn step(&self) -> Option<&Step> {
        self.walk.steps().get(self.at.checked_sub(1)?)
    }

    fn scene(&self, session: &Session) -> Scene {
        Scene { entries: self.entries, ..session.scene(self.board()) }
    }

    fn show(&mut self, at: usize) {
        (self.at, self.bookmark, self.told) = (at, Bookmark::Overview, OnceCell::new());
    }

    fn go(&mut self, at: usize) -> Nav {
        let same_page = at.min(self.end()) == self.at.min(self.end());
        self.at = at;
        if same_page {
            return Nav::Unchanged;
        }
        self.show(at);
        Nav::Stay
    }

    /// On to the next step, or to a question about it.
    fn forward(&mut self, session: &Session) -> Nav {
        match (self.walk.steps().get(self.at), session.subject.solutions()) {
            (Some(step), Some(solutions)) if self.quizzing => {
                let exercise = Exercise::quiz(
                    &session.subject.puzzle,
                    solutions,
                    self.walk.board(self.at),
                    step,
                );
                Nav::push(Drill::new(Kind::Quiz, exercise))
            }
            _ => self.go(self.at.saturating_add(1).min(self.end())),
        }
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
        self.show(done + 1);
    }

    fn play(&self, session: &mut Session) -> Nav {
        // From a later step it is a new game, and the saved one stays as it is.
        let resuming = self.at == 0 && session.offer_is_for_subject();
        match session.offer.take_if(|_| resuming) {
            Some(saved) => session.resume(saved),
            None => session.game.take_over(self.board()),
        }
        Nav::push(Play::new(session))
    }

    fn short_route(&mut self, session: &mut Session) -> Nav {
        if let Some(full) = self.full.take() {
            self.walk = full;
            self.show(0);
            return Nav::Stay;
        }
        if self.is_busy() {
            session.say("The short route can be found once all the steps are.");
            return Nav::Stay;
        }
        let (walk, repertoire) = (self.walk.clone(), self.repertoire);
        let work = move |_: &_, _: &dyn Fn(_)| Some(walk.short_route(repertoire));
        wait(session, "Finding the short route…", Some(self.scene(session)), work, |route, _| {
            Nav::Tell(Reply::Route(route))
        })
    }

    fn links(&self, session: &Session) -> usize {
        self.explanation(session).links.len()
    }

    /// The keys that move along the walkthrough.
    fn travel(&mut self, action: Action, session: &Session) -> Nav {
        let here = self.at.min(self.end());
        let beyond_singles = |at: &usize| !self.walk.steps()[at - 1].technique.is_single();
        match action {
            Action::ReadOn | Action::ReadBack
                if self.bookmark.follow(action, self.links(session)) =>
            {
                Nav::Stay
            }
            Action::Forward | Action::ReadOn => self.forward(session),
            Action::Back | Action::ReadBack => self.go(here.saturating_sub(1)),
            Action::SkipForward => {
                let next = (here + 1..self.end()).find(beyond_singles).unwrap_or(self.end());
                // A quiz stops just short, and asks.
                if self.quizzing && next < self.end() {
                    self.show(next - 1);
                    self.forward(session)
                } else {
                    self.go(next)
                }
            }
            Action::SkipBack => self.go((1..here).rev().find(beyond_singles).unwrap_or(0)),
            Action::Start => self.go(0),
            // Past any step that is still to be found.
            Action::End => self.go(usize::MAX),
            _ => Nav::Unchanged,
        }
    }
}

impl Screen for Watch {
    fn mode(&self) -> Mode {
        Mode::Watch
    }

    fn page(&self, session: &Session) -> Page {
        self.describe(session)
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let unfinished = !self.board().empty().is_empty();
        match action {
            Action::Solve if unfinished => {
                Nav::push(Finish::new(self.board(), self.entries, session))
            }
            Action::Backtrack if unfinished => {
                Nav::push(Search::new(self.board(), self.entries, Strategy::Textbook))
            }
            Action::All | Action::Quiz if self.mistakes > 0 => {
                session.say("This position has a mistake, which comes first: press Tab, then h.");
                Nav::Stay
            }
            Action::Forward if self.interrupted && self.at >= self.end() => {
                self.at = self.end();
                self.walk.truncate(self.done());
                self.find_steps(session);
                Nav::Stay
            }
            Action::Switch => self.play(session),
            Action::Accept => {
                session.offer.take().map_or(Nav::Unchanged, |saved| opening::resume(saved, session))
            }
            Action::Methods => choices::methods(session),
            Action::All => {
                self.quizzing = false;
                choices::steps(self.scene(session), session)
            }
            Action::ShortRoute => self.short_route(session),
            Action::Diagnose => diagnose::open(session),
            Action::Lesson => lessons::open_or_list(
                self.step().map(|step| Lesson::Technique(step.technique)),
                session,
            ),
            Action::Why => {
                let mut past = self.walk.clone();
                past.truncate(self.done());
                Nav::push(Ask::new(self.scene(session), past))
            }
            Action::Quiz => {
                self.quizzing ^= true;
                if self.quizzing { self.forward(session) } else { Nav::Stay }
            }
            Action::Edit => editor::edit(session),
            Action::Share => share::menu(Game::at(&session.game.puzzle, self.board()).snapshot()),
            Action::NextPuzzle => opening::turn(1, session),
            Action::PreviousPuzzle => opening::turn(-1, session),
            Action::Symbol(key) => {
                let puzzle = &session.subject.puzzle;
                if let Some(digit) = puzzle.symbols.typed(key, puzzle.geometry()) {
                    session.settings.overlay.toggle(Filter::Digit(digit));
                }
                Nav::Unchanged
            }
            Action::Close => {
                if session.settings.overlay.filter.take().is_none() && self.task.take().is_some() {
                    self.walk.extend(Err(Ending::GaveUp));
                    self.interrupted = true;
                }
                Nav::Unchanged
            }
            _ => self.travel(action, session),
        }
    }

    fn resume(&mut self, reply: Reply, session: &mut Session) -> Nav {
        match reply {
            Reply::Played if session.game.board() != *self.board() => *self = Self::new(session),
            // A quiz asks about the step after the one on show.
            Reply::Step(step) => {
                self.take(if self.quizzing { self.at } else { self.done() }, step, session)
            }
            Reply::Route(route) => {
                self.full = Some(std::mem::replace(&mut self.walk, route));
                self.show(0);
            }
            _ if self.repertoire != session.repertoire => {
                self.at = self.at.min(self.end());
                self.walk.truncate(self.done());
                self.find_steps(session);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn poll(&mut self, _desk: &mut Session) -> Nav {
        while let Some(finding) = self.task.as_mut().and_then(Task::take) {
            match finding {
                Finding::Mistakes(count) => self.mistakes = count,
                Finding::Next(next) => self.walk.extend(next),
            }
        }
        self.task.take_if(|task| !task.is_running() || self.walk.ending.is_some());
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.task.is_some()
    }
}
