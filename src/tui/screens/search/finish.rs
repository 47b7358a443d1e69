//! The grid after `s`: finished at once by backtracking.

use super::SearchScreen;
use crate::explain::Explanation;

use crate::grid::{Board, CellSet};
use crate::search::backtracker::Strategy;
use crate::solve::{Solutions, Verdict, commentary};
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::open::files;
use crate::tui::screens::{Nav, Screen, diagnose};
use crate::tui::session::Session;
use crate::tui::widgets::Job;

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
        diagram.guesses = self.from.empty();
        diagram.overlay.filter = None;
        let explanation = match &self.verdict {
            Some(verdict) => commentary::search_result(&self.from, verdict),
            None if self.job.is_busy() => Explanation::titled("Searching…"),
            None => commentary::search_gave_up(),
        };
        let mut page = Page {
            progress: "backtracking".into(),
            keys: vec![Action::Back, Action::Backtrack],
            ..session.page()
        };
        Bookmark::Overview.show(&explanation, diagram, session, &mut page);
        match (self.verdict.as_ref().map(Verdict::solutions), session.subject.solutions()) {
            (Some(Solutions::None), Some(Solutions::One | Solutions::Several)) => {
                page.panel.add("But", "The puzzle itself can be solved, so this position has a mistake. A hint finds it.");
            }
            (Some(Solutions::None | Solutions::Several), _) => page.keys.push(Action::Diagnose),
            _ => {}
        }
        if solution.is_some() {
            // A crowded grid has no room for the braces that mark a guessed digit.
            page.panel.headline = "new digits in italics".into();
        }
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
            Action::Start => Nav::Pass(action),
            _ => Nav::Unchanged,
        }
    }

    fn poll(&mut self, _session: &mut Session) -> Nav {
        if let Some(verdict) = self.job.take() {
            self.verdict = Some(verdict);
        }
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.job.is_busy()
    }
}
