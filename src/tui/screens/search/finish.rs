//! The grid after `s`: finished at once by backtracking.

use super::SearchScreen;
use crate::explain::Explanation;
use crate::grid::{Board, CellSet};
use crate::search::backtracker::Strategy;
use crate::solve::{Solutions, Verdict, commentary};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::dialogs::refuse;
use crate::tui::screens::open::files;
use crate::tui::screens::{Nav, Screen, diagnose};
use crate::tui::session::Session;
use crate::tui::widgets::Job;

pub const AFTER_SOLVING: &str = "Press n for a new puzzle, o to open one, or l for the course.";

pub struct Finish {
    from: Board,
    entries: CellSet,
    job: Job<Verdict>,
    verdict: Option<Verdict>,
}

impl Finish {
    pub fn new(from: &Board, entries: CellSet, session: &Session) -> Self {
        let position = session.position_at(from);
        let job = Job::once(&session.waker, move |cancel| position.finish_by_search(cancel));
        Self { from: from.clone(), entries, job, verdict: None }
    }
}

impl Screen for Finish {
    fn mode(&self) -> Mode {
        Mode::Finish
    }

    fn page(&self, session: &Session) -> Page {
        let solution = self.verdict.as_ref().and_then(|verdict| verdict.found.first());
        let board = solution.map_or_else(|| self.from.clone(), Board::new);
        let mut diagram = session.diagram(&board);
        diagram.entries = self.entries;
        let has_guessed = self.verdict.as_ref().is_none_or(|verdict| verdict.effort.guesses > 0);
        if has_guessed {
            diagram.guesses = self.from.empty();
        }
        diagram.overlay.filter = None;
        let mut explanation = match &self.verdict {
            Some(verdict) => commentary::search_result(&self.from, verdict),
            None if self.job.is_busy() => Explanation::titled("Searching…"),
            None => commentary::search_gave_up(),
        };
        let is_solvable = session.subject.solutions().is_some_and(|it| it != Solutions::None);
        let (next, keys) = match self.verdict.as_ref().map(Verdict::solutions) {
            None => (None, vec![]),
            Some(Solutions::One) => {
                (Some(AFTER_SOLVING), vec![Action::New, Action::Open, Action::Lesson])
            }
            Some(Solutions::None) if is_solvable => (
                Some("The puzzle itself can be solved. Press h to have your mistake found."),
                vec![Action::Hint],
            ),
            Some(_) => (Some("Press d to look for the reason."), vec![Action::Diagnose]),
        };
        if let Some(next) = next {
            explanation = explanation.line("Next", next);
        }
        let mut page = session.page();
        Bookmark::Overview.show(&explanation, diagram, session, &mut page);
        let watch = has_guessed.then_some(Action::Backtrack);
        page.keys = [Action::Back].into_iter().chain(watch).chain(keys).collect();
        page.labels = vec![(Action::Lesson, "learn"), (Action::Backtrack, "watch it")];
        page
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Back | Action::Close => Nav::Pop,
            Action::Backtrack => {
                Nav::replace(SearchScreen::new(&self.from, self.entries, Strategy::Textbook))
            }
            Action::Diagnose => diagnose::open(session),
            Action::NextPuzzle => files::turn(1, session),
            Action::PreviousPuzzle => files::turn(-1, session),
            Action::Lesson => Nav::Lesson(None),
            Action::Tick | Action::ReadOn | Action::ReadBack | Action::Stray => {
                refuse(action, session)
            }
            // The other keys are about the position before, so they take the solution back.
            _ => Nav::Pass(action),
        }
    }

    fn poll(&mut self, _session: &mut Session) -> Nav {
        self.verdict = self.verdict.take().or_else(|| self.job.take());
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.job.is_busy()
    }
}
