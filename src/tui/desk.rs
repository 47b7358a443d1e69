//! What outlasts any one screen: the open puzzle and the user's choices.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::Collection;
use super::page::{Overlay, Page};
use super::task::Waker;
use super::theme::Theme;
use crate::budget::{Budget, Cancel};
use crate::grid::Puzzle;
use crate::logic::Repertoire;
use crate::tutor::{Loaded, Solutions, Verdict};

/// The open puzzle. Workers share it, and the first that needs its verdict finds it.
pub struct Subject {
    pub name: String,
    pub puzzle: Puzzle,
    verdict: OnceLock<Verdict>,
}

impl Subject {
    pub fn new(name: &str, puzzle: Puzzle) -> Arc<Self> {
        Arc::new(Self { name: name.into(), puzzle, verdict: OnceLock::new() })
    }

    fn loaded(loaded: &Loaded) -> Arc<Self> {
        let file = Path::new(&*loaded.source).file_name().unwrap_or_default().to_string_lossy();
        Self::new(&file, loaded.puzzle.clone())
    }

    /// May be slow, so only workers call it. `None` if cancelled.
    pub fn verdict(&self, cancel: &Cancel) -> Option<&Verdict> {
        self.verdict.get().or_else(|| {
            let verdict = Verdict::of(&self.puzzle.start(), &Budget::until(cancel))?;
            Some(self.verdict.get_or_init(|| verdict))
        })
    }

    /// `None` until a worker has found out.
    pub fn solutions(&self) -> Option<Solutions> {
        self.verdict.get().map(Verdict::solutions)
    }
}

pub struct Desk {
    pub collection: Collection,
    pub subject: Arc<Subject>,
    pub repertoire: Repertoire,
    pub overlay: Overlay,
    pub theme: Theme,
    pub waker: Waker,
    /// A message that stays until the next key.
    pub notice: Option<String>,
}

impl Desk {
    pub fn new(collection: Collection, repertoire: Repertoire, theme: Theme, waker: Waker) -> Self {
        let subject = Subject::loaded(collection.current());
        let notice = collection.skipped().map(ToString::to_string);
        let overlay = Overlay::default();
        let mut desk = Self { collection, subject, repertoire, overlay, theme, waker, notice };
        desk.take_current();
        desk
    }

    pub fn say(&mut self, notice: impl ToString) {
        self.notice = Some(notice.to_string());
    }

    /// Makes the collection's current puzzle the subject.
    pub fn take_current(&mut self) {
        let loaded = self.collection.current();
        self.subject = Subject::loaded(loaded);
        self.overlay.filter = Default::default();
        self.notice = self.notice.take().or_else(|| loaded.remark.clone());
    }

    /// An empty page under the open puzzle's name.
    pub fn page(&self) -> Page {
        let mut facts = vec![self.subject.puzzle.geometry().to_string()];
        facts.extend(self.subject.solutions().map(|solutions| solutions.to_string()));
        let position = self.collection.position().map(|at| format!(" {at}")).unwrap_or_default();
        Page { heading: format!("{}{position}", self.subject.name), facts, ..Page::default() }
    }
}
