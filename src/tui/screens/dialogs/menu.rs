//! A list to choose from, with a preview on the grid.

use super::{OnChoice, refuse};
use crate::explain::{Diagram, Prose};
use crate::tui::keymap::{Action, MOVE, Mode};
use crate::tui::page::{Page, Panel};
use crate::tui::screens::{Nav, Reply, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::ChoiceList;

type Preview = Box<dyn Fn(&Session) -> Diagram>;
type Rebuild = Box<dyn Fn(&Session) -> Menu>;

pub struct MenuItem {
    label: String,
    text: Prose,
    choose: OnChoice,
    preview: Option<Preview>,
}

impl MenuItem {
    pub fn preview(&mut self, diagram: impl Fn(&Session) -> Diagram + 'static) {
        self.preview = Some(Box::new(diagram));
    }
}

#[derive(Default)]
pub struct Menu {
    title: String,
    pub headline: Prose,
    /// For the header, if the previews are not of the open puzzle.
    pub heading: Option<String>,
    /// Shown above the first item.
    pub intro: Option<Prose>,
    items: ChoiceList<MenuItem>,
    closes_on_choice: bool,
    /// Makes the menu afresh, if what it lists can change while it is covered.
    pub rebuild: Option<Rebuild>,
}

impl Menu {
    /// A menu that stays open until a choice closes or replaces it.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// A menu that asks a question for the screen underneath. It closes as soon as something is
    /// chosen, and the choice's `Nav` then speaks of that screen.
    pub fn picker(title: impl Into<String>) -> Self {
        Self { closes_on_choice: true, ..Self::new(title) }
    }

    pub fn add(
        &mut self,
        label: impl Into<String>,
        text: impl Into<Prose>,
        choose: impl Fn(&mut Session) -> Nav + 'static,
    ) -> &mut MenuItem {
        let (label, text) = (label.into(), text.into());
        self.items.push(MenuItem { label, text, choose: Box::new(choose), preview: None })
    }

    /// Puts the cursor on the item that was added last.
    pub fn point_at_last(&mut self) {
        self.items.point_at_last();
    }
}

impl Screen for Menu {
    fn mode(&self) -> Mode {
        Mode::Menu
    }

    fn page(&self, session: &Session) -> Page {
        let mut panel = Panel { headline: self.headline.clone(), ..Panel::titled(&self.title) };
        panel.intro = self.intro.clone();
        self.items.show(&mut panel, |item| (item.label.clone(), item.text.clone()));
        let item = self.items.current();
        // Only a menu that shows the puzzle is about it.
        let diagram = item.and_then(|item| item.preview.as_ref()).map(|preview| preview(session));
        let page = match self.heading.as_deref() {
            None if diagram.is_some() => session.page(),
            own => {
                Page { heading: own.unwrap_or(env!("CARGO_PKG_NAME")).into(), ..Page::default() }
            }
        };
        let keys = vec![MOVE, Action::Accept, Action::Close];
        Page { progress: self.items.place(), diagram, panel, keys, ..page }
    }

    fn act(&mut self, action: Action, session: &mut Session) -> Nav {
        match action {
            Action::Accept => {
                let Some(item) = self.items.current() else { return Nav::Pop };
                let nav = (item.choose)(session);
                if self.closes_on_choice { Nav::PopThen(Box::new(nav)) } else { nav }
            }
            Action::Close => Nav::Pop,
            _ if self.items.follow(action) => Nav::Stay,
            _ => refuse(action, session),
        }
    }

    fn resume(&mut self, _reply: Reply, session: &mut Session) -> Nav {
        if let Some(rebuild) = self.rebuild.take() {
            let cursor = self.items.index();
            *self = rebuild(session);
            self.items.point_at(cursor);
        }
        Nav::Stay
    }
}
