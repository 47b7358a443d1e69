//! Stands in for a screen whose content is still being worked out.

use super::{Nav, Screen};
use crate::budget::Cancel;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::{Page, Panel, Scene};
use crate::tui::session::Session;
use crate::tui::task::Task;

enum Update<T> {
    Progress(String),
    Done(T),
}

type Then<T> = Box<dyn FnOnce(T, &mut Session) -> Nav>;

pub struct Waiting<T> {
    title: &'static str,
    progress: String,
    scene: Option<Scene>,
    task: Task<Update<T>>,
    then: Option<Then<T>>,
}

/// Runs `work` in the background, then closes and goes where `then` says. The work can report its
/// progress, and returns `None` if it is cancelled.
pub fn wait<T: Send + 'static>(
    session: &Session,
    title: &'static str,
    scene: Option<Scene>,
    work: impl FnOnce(&Cancel, &dyn Fn(String)) -> Option<T> + Send + 'static,
    then: impl FnOnce(T, &mut Session) -> Nav + 'static,
) -> Nav {
    let task = Task::spawn(&session.waker, |emit, cancel| {
        let result = work(cancel, &|progress| emit(Update::Progress(progress)));
        result.map(Update::Done).into_iter().for_each(emit);
    });
    Nav::push(Waiting { title, progress: String::new(), scene, task, then: Some(Box::new(then)) })
}

impl<T> Screen for Waiting<T> {
    fn mode(&self) -> Mode {
        Mode::Wait
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel::titled(self.title);
        panel.add("", format!("{}Esc stops it.", self.progress));
        Page { scene: self.scene.clone(), panel, keys: vec![Action::Close], ..session.page() }
    }

    fn act(&mut self, action: Action, _desk: &mut Session) -> Nav {
        match action {
            Action::Close => Nav::Pop,
            Action::Solve => Nav::Pass(action),
            _ => Nav::Unchanged,
        }
    }

    fn poll(&mut self, session: &mut Session) -> Nav {
        while let Some(update) = self.task.take() {
            match update {
                Update::Progress(progress) => self.progress = progress + " ",
                Update::Done(result) => {
                    return self
                        .then
                        .take()
                        .map_or(Nav::Pop, |then| then(result, session).instead());
                }
            }
        }
        if self.task.is_running() { Nav::Unchanged } else { Nav::Pop }
    }

    fn is_busy(&self) -> bool {
        true
    }
}
