//! The stack of screens, and the keys that mean the same on all of them.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::desk::Desk;
use super::keymap::Action;
use super::page::Filter;
use super::screens::{Help, Nav, Screen, Watch};
use super::view::View;

/// What only the event loop can do.
pub enum Request {
    Quit,
    Suspend,
}

pub struct App {
    pub desk: Desk,
    /// The walkthrough is at the bottom; the top one is shown.
    screens: Vec<Box<dyn Screen>>,
    area: Rect,
    /// Lines that the reader has scrolled the panel by.
    scroll: usize,
    ticks: usize,
    request: Option<Request>,
}

impl App {
    pub fn new(desk: Desk) -> Self {
        let screens = Vec::new();
        let mut app = Self { desk, screens, area: Rect::ZERO, scroll: 0, ticks: 0, request: None };
        app.navigate(Nav::Restart);
        app.poll();
        app
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the walkthrough is never closed").as_ref()
    }

    fn with_top(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Desk) -> Nav) {
        if let Some(screen) = self.screens.last_mut() {
            let nav = call(screen.as_mut(), &mut self.desk);
            self.navigate(nav);
        }
    }

    fn view(&self) -> View<'_> {
        let screen = self.top();
        let spinner = screen.is_busy().then_some(self.ticks);
        View::new(
            screen.page(&self.desk),
            screen.mode(),
            &self.desk,
            self.area,
            self.scroll,
            spinner,
        )
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.area = buffer.area;
        self.view().draw(buffer);
    }

    pub fn is_busy(&self) -> bool {
        self.top().is_busy()
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Collects the results of background work.
    pub fn poll(&mut self) {
        self.desk.waker.rearm();
        self.desk.collection.poll(&self.desk.waker);
        self.with_top(|screen, desk| screen.poll(desk));
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Resize(width, height) => self.area = Rect::new(0, 0, width, height),
            _ => return,
        }
        self.poll();
    }

    fn press(&mut self, key: KeyEvent) {
        match (key.modifiers, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => self.request = Some(Request::Quit),
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => self.request = Some(Request::Suspend),
            _ => {
                self.desk.notice = None;
                if let Some(action) = self.top().mode().action(key) {
                    self.act(action);
                }
            }
        }
    }

    fn act(&mut self, action: Action) {
        let geometry = self.desk.subject.puzzle.geometry();
        let overlay = &mut self.desk.overlay;
        match action {
            Action::Quit => self.request = Some(Request::Quit),
            Action::Theme => self.desk.theme = self.desk.theme.next(),
            Action::ToggleMarks => (overlay.marks, overlay.filter) = (!overlay.marks, None),
            Action::TogglePairs => overlay.toggle(Filter::Pairs),
            Action::NextDigit => overlay.cycle(1, geometry),
            Action::PreviousDigit => overlay.cycle(-1, geometry),
            Action::Help if !self.top().is_help() => {
                self.navigate(Nav::push(Help::new(self.top().mode())));
            }
            Action::ReadOn | Action::ReadBack if self.scroll(action) => {}
            _ => self.with_top(|screen, desk| screen.act(action, desk)),
        }
    }

    /// Text that does not fit is scrolled through before the screen hears of the key.
    fn scroll(&mut self, action: Action) -> bool {
        let (most, stride) = self.view().scroll_range();
        let before = self.scroll.min(most);
        self.scroll = match action {
            Action::ReadOn => (before + stride).min(most),
            _ => before.saturating_sub(stride),
        };
        self.scroll != before
    }

    fn navigate(&mut self, nav: Nav) {
        match nav {
            Nav::Unchanged => return,
            Nav::Stay => {}
            Nav::Push(screen) => self.screens.push(screen),
            Nav::Pop => self.screens.truncate((self.screens.len() - 1).max(1)),
            Nav::Pass(action) => {
                self.navigate(Nav::Pop);
                self.act(action);
            }
            Nav::Restart => self.screens = vec![Box::new(Watch::new(&self.desk))],
        }
        self.scroll = 0;
    }
}
