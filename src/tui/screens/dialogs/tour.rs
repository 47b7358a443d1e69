//! A few explanations in a row: a hint, an answer or a proof.

use super::{OnChoice, refuse};
use crate::course::Lesson;
use crate::explain::{Diagram, Overlay};
use crate::grid::{CellSet, Puzzle};
use crate::play::Game;
use crate::solve::Slide;
use crate::tui::bookmark::Bookmark;
use crate::tui::keymap::{Action, Mode};
use crate::tui::page::Page;
use crate::tui::screens::{Nav, Screen, export};
use crate::tui::session::Session;

pub struct Tour {
    heading: String,
    puzzle: Puzzle,
    entries: CellSet,
    slides: Vec<Slide>,
    /// The index of the slide on show.
    at: usize,
    bookmark: Bookmark,
    sequel: Option<Exit>,
}

/// A key that leads on from a tour.
struct Exit {
    key: Action,
    /// What the footer calls the key.
    label: &'static str,
    follow: OnChoice,
}

impl Tour {
    /// There has to be at least one slide.
    pub fn new(heading: impl Into<String>, puzzle: &Puzzle, slides: Vec<Slide>) -> Self {
        Self {
            heading: heading.into(),
            puzzle: puzzle.clone(),
            entries: CellSet::EMPTY,
            slides,
            at: 0,
            bookmark: Bookmark::Overview,
            sequel: None,
        }
    }

    /// On the open puzzle, whose grid stays as it was on the screen underneath.
    pub fn over(
        diagram: &Diagram,
        heading: impl Into<String>,
        session: &Session,
        slides: Vec<Slide>,
    ) -> Self {
        Self { entries: diagram.entries, ..Self::new(heading, session.subject.puzzle(), slides) }
    }

    /// Offers a key that leads on from the tour. Enter does the same.
    pub fn then(
        self,
        key: Action,
        label: &'static str,
        follow: impl Fn(&mut Session) -> Nav + 'static,
    ) -> Self {
        Self { sequel: Some(Exit { key, label, follow: Box::new(follow) }), ..self }
    }

    fn go(&mut self, at: usize) -> Nav {
        let at = at.min(self.slides.len() - 1);
        if at == self.at {
            return Nav::Unchanged;
        }
        self.at = at;
        self.bookmark = Bookmark::Overview;
        Nav::Stay
    }
}

impl Screen for Tour {
    fn mode(&self) -> Mode {
        Mode::Tour
    }

    fn page(&self, session: &Session) -> Page {
        let Slide { board, explanation, overlay, .. } = &self.slides[self.at];
        let mut page = Page { heading: self.heading.clone(), ..Page::default() };
        let overlay = overlay.unwrap_or(session.settings.overlay);
        let diagram = Diagram::new(&self.puzzle, board, overlay);
        let diagram = Diagram { entries: self.entries, ..diagram };
        self.bookmark.show(explanation, diagram, session, &mut page);
        if self.slides.len() > 1 {
            page.progress = format!("{} of {}", self.at + 1, self.slides.len());
            page.keys.push(Action::Forward);
        }
        if explanation.frame_count() > 0 {
            page.keys.push(Action::ReadOn);
        }
        if let Some(Exit { key, label, .. }) = self.sequel {
            page.keys.push(key);
            page.labels.push((key, label));
        }
        page.keys.push(Action::Close);
        page
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let slide = &self.slides[self.at];
        if let Some(Exit { key, follow, .. }) = &self.sequel
            && (action == *key || action == Action::Accept)
        {
            return follow(session);
        }
        if self.bookmark.follow(action, &slide.explanation) {
            return Nav::Stay;
        }
        match action {
            Action::Forward | Action::ReadOn => self.go(self.at + 1),
            Action::Back | Action::ReadBack => self.go(self.at.saturating_sub(1)),
            Action::Start => self.go(0),
            Action::End => self.go(self.slides.len() - 1),
            Action::Export => {
                let position = Game::at(&self.puzzle, &slide.board).snapshot();
                Nav::push(export::menu(position, Some(&slide.explanation)))
            }
            Action::Lesson => Nav::Lesson(slide.technique.map(Lesson::Technique)),
            Action::Close | Action::Accept => Nav::Pop,
            _ => refuse(action, session),
        }
    }

    fn applies(&self, action: Action, _session: &Session) -> bool {
        action != Action::Hint || self.sequel.as_ref().is_some_and(|exit| exit.key == action)
    }

    fn overlay(&mut self) -> Option<&mut Overlay> {
        self.slides[self.at].overlay.as_mut()
    }
}
