//! The three ways of backtracking, side by side.

use crate::explain::Role;
use crate::grid::Board;
use crate::render::comparison::{self, TableLine};
use crate::replay::MeasuredSearch;
use crate::search::backtracker::Strategy;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::dialogs::refuse;
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::Job;

pub struct Compare {
    runs: [MeasuredSearch; 3],
    race: Job<[MeasuredSearch; 3]>,
}

impl Compare {
    pub fn new(board: &Board, session: &Session) -> Self {
        let runs = Strategy::ALL.map(|strategy| MeasuredSearch::new(board, strategy));
        let mut racing = runs.clone();
        let race = Job::stream(&session.waker, move |emit, cancel| {
            while racing.iter().any(MeasuredSearch::can_go_on) && !cancel.is_raised() {
                racing.iter_mut().filter(|run| run.can_go_on()).for_each(MeasuredSearch::advance);
                emit(racing.clone());
            }
        });
        Self { runs, race }
    }
}

impl Screen for Compare {
    fn mode(&self) -> Mode {
        Mode::Wait
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel::titled("Three ways to backtrack");
        for TableLine { label, entries: line } in comparison::table(&self.runs) {
            let is_chart = !line.is_ascii();
            panel.add(label, if is_chart { Role::Pattern.tag(line) } else { line.into() });
        }
        panel.add("", "");
        panel.add("", "A chart shows the depth of the stack, from its first event to its last, however many there are. Every fall is a guess undone. The more is deduced, the less has to be guessed.");
        let labels = if self.is_busy() { vec![(Action::Close, "stop")] } else { Vec::new() };
        Page { panel, keys: vec![Action::Close], labels, ..session.page() }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Close if self.race.is_busy() => {
                self.race.stop();
                self.runs.iter_mut().for_each(MeasuredSearch::stop);
                Nav::Stay
            }
            Action::Close => Nav::Pop,
            Action::Solve => Nav::Pass(action),
            _ => refuse(action, session),
        }
    }

    fn poll(&mut self, _session: &mut Session) -> Nav {
        if let Some(runs) = self.race.take_latest() {
            self.runs = runs;
        }
        Nav::Unchanged
    }

    fn is_busy(&self) -> bool {
        self.race.is_busy()
    }
}
