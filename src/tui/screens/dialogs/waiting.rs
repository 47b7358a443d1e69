//! Stands in for a screen whose content is still being worked out.

use std::sync::{Arc, Mutex};

use crate::budget::Cancel;
use crate::explain::Diagram;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::{Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::Job;

/// A sentence in which a worker says how far it has got. Clones share the sentence.
#[derive(Clone, Default)]
pub struct StatusLine(Arc<Mutex<Option<String>>>);

impl StatusLine {
    pub fn set(&self, sentence: String) {
        if let Ok(mut shared) = self.0.lock() {
            *shared = Some(sentence);
        }
    }

    fn get(&self) -> Option<String> {
        self.0.lock().ok()?.clone()
    }
}

type OnDone<T> = Box<dyn Fn(T, &mut Session) -> Nav>;

pub struct Waiting<T> {
    title: &'static str,
    heading: Option<String>,
    status: StatusLine,
    diagram: Option<Diagram>,
    job: Job<T>,
    on_done: OnDone<T>,
}

impl<T: Send + 'static> Waiting<T> {
    /// Runs `work` in the background; it returns `None` if it is cancelled. `on_done` then says
    /// what becomes of this screen, which is usually `Nav::replace`.
    pub fn new(
        title: &'static str,
        session: &Session,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
        on_done: impl Fn(T, &mut Session) -> Nav + 'static,
    ) -> Self {
        let job = Job::once(&session.waker, work);
        let (status, on_done) = (StatusLine::default(), Box::new(on_done));
        Self { title, heading: None, status, diagram: None, job, on_done }
    }

    /// Keeps a grid on screen meanwhile.
    pub fn over(self, diagram: Diagram) -> Self {
        Self { diagram: Some(diagram), ..self }
    }

    /// For work that is not about the open puzzle, whose name would mislead.
    pub fn headed(self, heading: String) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub fn showing(self, status: StatusLine) -> Self {
        Self { status, ..self }
    }
}

impl<T: Send + 'static> Screen for Waiting<T> {
    fn mode(&self) -> Mode {
        Mode::Wait
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel::titled(self.title);
        let status = self.status.get().map(|sentence| sentence + " ").unwrap_or_default();
        panel.add("", format!("{status}Esc stops it."));
        let headed = |heading| Page { heading, ..Page::default() };
        let page = self.heading.clone().map_or_else(|| session.page(), headed);
        Page { diagram: self.diagram.clone(), panel, keys: vec![Action::Close], ..page }
    }

    fn act(&mut self, action: Action, _session: &mut Session) -> Nav {
        match action {
            Action::Close => Nav::Pop,
            Action::Solve => Nav::Pass(action),
            _ => Nav::Unchanged,
        }
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        match self.job.take() {
            Some(result) => (self.on_done)(result, session),
            None if self.job.is_busy() => Nav::Unchanged,
            None => Nav::Pop,
        }
    }

    fn is_busy(&self) -> bool {
        true
    }
}
