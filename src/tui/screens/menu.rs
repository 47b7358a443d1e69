//! A list to choose from, with a preview on the grid.

use super::{Nav, Reply, Screen, Sequel};
use crate::logic::Prose;
use crate::tui::keymap::{Action, Direction, MOVE, Mode};
use crate::tui::page::{Page, Panel, Scene, Weight};
use crate::tui::session::Session;

/// Items put on the page on each side of the cursor: more than any window shows.
const LISTED: usize = 70;
const PAGE: usize = 10;

type Preview = Box<dyn Fn(&Session) -> Scene>;

pub struct Item {
    label: String,
    text: Prose,
    choose: Sequel,
    preview: Option<Preview>,
}

impl Item {
    pub fn preview(&mut self, scene: impl Fn(&Session) -> Scene + 'static) {
        self.preview = Some(Box::new(scene));
    }
}

#[derive(Default)]
pub struct Menu {
    title: String,
    pub headline: Prose,
    /// Shown above the first item.
    pub intro: Option<Prose>,
    items: Vec<Item>,
    pub cursor: usize,
    /// Makes the menu afresh, if what it lists can change while it is covered.
    pub rebuild: Option<fn(&Session) -> Self>,
}

impl Menu {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn add(
        &mut self,
        label: impl Into<String>,
        text: impl Into<Prose>,
        choose: impl Fn(&mut Session) -> Nav + 'static,
    ) -> &mut Item {
        self.items.push_mut(Item {
            label: label.into(),
            text: text.into(),
            choose: Box::new(choose),
            preview: None,
        })
    }

    /// Puts the cursor on the item that was added last.
    pub fn point_at_last(&mut self) {
        self.cursor = self.items.len().saturating_sub(1);
    }
}

impl Screen for Menu {
    fn mode(&self) -> Mode {
        Mode::Menu
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel { headline: self.headline.clone(), ..Panel::titled(&self.title) };
        panel.intro = self.intro.clone();
        let first = self.cursor.saturating_sub(LISTED);
        for (index, item) in self.items.iter().enumerate().skip(first).take(2 * LISTED) {
            if index == self.cursor {
                panel.current = Some(panel.paragraphs.len());
            }
            panel.add(&item.label, item.text.clone()).weight =
                if index == self.cursor { Weight::Normal } else { Weight::Faint };
        }
        let item = self.items.get(self.cursor);
        // Only a menu that shows the puzzle is about it.
        let scene = item.and_then(|item| item.preview.as_ref()).map(|preview| preview(session));
        let page = if scene.is_some() {
            session.page()
        } else {
            Page { heading: env!("CARGO_PKG_NAME").into(), ..Page::default() }
        };
        Page {
            progress: item
                .map(|_| format!("{} of {}", self.cursor + 1, self.items.len()))
                .unwrap_or_default(),
            scene,
            panel,
            keys: vec![MOVE, Action::Accept, Action::Close],
            ..page
        }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        let cursor = match action {
            Action::Accept => {
                return self.items.get(self.cursor).map_or(Nav::Pop, |item| (item.choose)(session));
            }
            Action::Close => return Nav::Pop,
            Action::Move(Direction::Up) => self.cursor.saturating_sub(1),
            Action::Move(_) => self.cursor + 1,
            Action::SkipBack => self.cursor.saturating_sub(PAGE),
            Action::SkipForward => self.cursor + PAGE,
            Action::Start => 0,
            Action::End => usize::MAX,
            _ => return Nav::Unchanged,
        };
        self.cursor = cursor.min(self.items.len().saturating_sub(1));
        Nav::Stay
    }

    fn resume(&mut self, _reply: Reply, session: &mut Session) -> Nav {
        if let Some(rebuild) = self.rebuild {
            *self = Self { cursor: self.cursor, ..rebuild(session) };
        }
        Nav::Stay
    }
}
