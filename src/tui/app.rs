//! The stack of screens, and the keys that mean the same on all of them.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::grid_choice;
use super::keymap::{self, Action, Gesture, Mode, SYMBOLS};
use super::screens::learn::{course, lessons};
use super::screens::open::{self, editor, new_puzzle};
use super::screens::{ActionMenu, Help, Nav, Reply, Screen, Unsaved, WalkthroughScreen};
use super::screens::{daily, progress};
use super::session::{Session, housekeeping};
use super::terminal::Mouse;
use super::theme::Palette;
use super::view::{Pointer, Trimmings, View};
use crate::explain::{Diagram, Filter, Overlay};
use crate::grid::Digit;

/// What only the event loop can do.
pub enum TerminalRequest {
    Quit,
    Suspend,
}

pub struct App {
    pub session: Session,
    /// The walkthrough is at the bottom; the top one is shown.
    screens: Vec<Box<dyn Screen>>,
    area: Rect,
    /// Lines that the reader has scrolled the panel by.
    scroll: usize,
    ticks: usize,
    /// The notice that was last drawn. One that has not been seen outlasts the next key.
    noticed: Option<String>,
    request: Option<TerminalRequest>,
    /// Whether the user has turned to another window or program since their last key.
    is_away: bool,
    /// Whether the mouse has been on a cell since its button went down.
    has_hit_cell: bool,
}

impl App {
    pub fn new(session: Session) -> Self {
        let mut app = Self {
            session,
            screens: Vec::new(),
            area: Rect::ZERO,
            scroll: 0,
            ticks: 0,
            noticed: None,
            request: None,
            is_away: false,
            has_hit_cell: false,
        };
        app.navigate(Nav::Restart);
        app.poll();
        app
    }

    fn top(&self) -> &dyn Screen {
        self.screens.last().expect("the walkthrough is never closed").as_ref()
    }

    fn with_top(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Session) -> Nav) {
        if let Some(screen) = self.screens.last_mut() {
            let nav = call(screen.as_mut(), &mut self.session);
            self.navigate(nav);
        }
    }

    fn view(&self) -> View<'_> {
        let screen = self.top();
        let spinner = screen.is_busy().then_some(self.ticks);
        let mut page = screen.page(&self.session);
        if self.session.keeper.trouble().is_some() {
            page.progress = format!("NOT SAVED  {}", page.progress);
        }
        View::new(page, screen.mode(), &self.session, self.area, self.scroll, spinner)
    }

    pub fn draw(&mut self, buffer: &mut Buffer) -> Trimmings {
        self.area = buffer.area;
        self.noticed.clone_from(&self.session.outbox.notice);
        self.view().draw(buffer)
    }

    pub fn diagram(&self) -> Option<Diagram> {
        self.top().page(&self.session).diagram
    }

    pub fn mode(&self) -> Mode {
        self.top().mode()
    }

    #[cfg(test)]
    pub fn cursor(&self) -> Option<crate::grid::Cell> {
        self.diagram()?.cursor
    }

    pub fn is_busy(&self) -> bool {
        self.top().is_busy()
    }

    /// Whether the screen changes without a key being pressed.
    pub fn is_moving(&self) -> bool {
        self.is_busy() || self.top().is_playing()
    }

    /// Capturing the mouse stops the terminal from selecting text, so it is done only for a cursor.
    pub fn mouse(&self) -> Mouse {
        match self.session.theme().graphics {
            _ if !self.mode().has_cursor() => Mouse::Free,
            Some(graphics) if graphics.has_fine_mouse => Mouse::InPixels,
            _ => Mouse::InCharacters,
        }
    }

    /// Whether keys are the letters of a line of text, and not commands.
    pub fn takes_text(&self) -> bool {
        self.top().takes_text()
    }

    pub fn take_request(&mut self) -> Option<TerminalRequest> {
        self.request.take()
    }

    /// Collects the results of background work.
    pub fn poll(&mut self) {
        self.session.waker.rearm();
        if let Some(collection) = &mut self.session.subject.file {
            collection.poll(&self.session.waker);
        }
        self.with_top(|screen, session| screen.poll(session));
        self.is_away |= self.request.is_some();
        if self.top().is_timed() && !self.is_away && !self.session.game.is_solved() {
            let is_shown = !self.session.settings.clock_hidden;
            self.session.game.run_clock(is_shown.then_some(&self.session.waker));
        } else {
            self.session.game.stop_clock();
        }
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.with_top(|screen, session| screen.act(Action::Tick, session));
        self.poll();
    }

    pub fn handle(&mut self, event: Event) {
        if !matches!(event, Event::Resize(..)) {
            self.session.game.note_presence();
            self.is_away = event == Event::FocusLost;
        }
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Resize(width, height) => self.area = Rect::new(0, 0, width, height),
            Event::Paste(text) if self.takes_text() && self.mode() != Mode::Browse => {
                for typed in crate::format::clean(&text).chars() {
                    self.act(Action::Symbol(typed));
                }
            }
            Event::Paste(text) => self.navigate(self.top().paste(text, &self.session)),
            Event::Mouse(mouse) => self.point(mouse),
            Event::FocusGained | Event::FocusLost => {}
            _ => return,
        }
        self.poll();
    }

    fn point(&mut self, mouse: MouseEvent) {
        let gesture = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Gesture::Left,
            MouseEventKind::Down(MouseButton::Right) => Gesture::Right,
            MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
            _ => return,
        };
        let pointer =
            Pointer::new(Position::new(mouse.column, mouse.row), self.session.theme().graphics);
        let view = self.view();
        // A drag that began between cells begins at the first that it meets.
        let is_first = gesture == Gesture::Drag && !self.has_hit_cell;
        let click = view.click_at(pointer, if is_first { Gesture::Left } else { gesture });
        let action = view.action_at(pointer.position).filter(|_| gesture == Gesture::Left);
        self.has_hit_cell = click.is_some() || (gesture == Gesture::Drag && self.has_hit_cell);
        if gesture != Gesture::Drag {
            self.drop_seen_notice();
        }
        if let Some(click) = click {
            self.with_top(|screen, session| screen.click(click, session));
        } else if let Some(action) = action {
            self.act(action);
        }
    }

    fn drop_seen_notice(&mut self) {
        self.session.outbox.notice.take_if(|notice| Some(&*notice) == self.noticed.as_ref());
    }

    /// The digit that a key stands for in the grid on show.
    fn digit_of(&self, key: char) -> Option<Digit> {
        let diagram = self.diagram()?;
        diagram.symbols.typed(key, diagram.board.shape())
    }

    /// Whether the character is text here, or one of the grid's symbols.
    fn takes_as_typed(&self, typed: char) -> bool {
        let mode = self.mode();
        match mode.takes_text() {
            true => typed.is_ascii() || self.takes_text(),
            false => mode.binding(SYMBOLS).and_then(|_| self.digit_of(typed)).is_some(),
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let key = keymap::plain(key, |typed| self.takes_as_typed(typed));
        match (key.modifiers, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => self.quit(),
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => {
                self.request = Some(TerminalRequest::Suspend)
            }
            // Some terminals send Backspace so, and an Enter from before the start arrives so.
            (KeyModifiers::CONTROL, KeyCode::Char('h')) => self.press(KeyCode::Backspace.into()),
            (KeyModifiers::CONTROL, KeyCode::Char('j')) => self.press(KeyCode::Enter.into()),
            _ => {
                self.drop_seen_notice();
                if let Some(action) = self.mode().action(key) {
                    self.act(action);
                }
            }
        }
    }

    fn act(&mut self, action: Action) {
        let is_help = self.mode() == Mode::Help;
        let nav = match action {
            Action::Help if !is_help => Nav::push(Help::over(self.top(), &self.session)),
            Action::Find if !is_help => Nav::push(ActionMenu::over(self.top(), &self.session)),
            Action::Open => Nav::push(open::menu(&self.session)),
            Action::Browse => open::browse(&mut self.session),
            Action::New => Nav::push(new_puzzle::menu(&self.session)),
            Action::TypeIn => Nav::push(editor::type_in(&mut self.session)),
            Action::Daily => daily::open(&self.session),
            Action::Progress => progress::open(&mut self.session),
            Action::Lessons => Nav::Lesson(None),
            _ => return self.act_in_place(action),
        };
        self.navigate(nav);
    }

    /// Changes how things are shown, or else leaves the action to the top screen.
    fn act_in_place(&mut self, action: Action) {
        match action {
            Action::Quit => self.quit(),
            Action::Theme => {
                let palette = Palette::after(self.session.settings.palette);
                let name = palette.map_or("as the terminal", |palette| palette.name());
                self.session.say(format!("Theme: {name}."));
                self.session.choose(|settings| settings.palette = palette);
            }
            Action::ToggleDigitSizes => self.session.choose(|settings| settings.digits.toggle()),
            Action::TogglePixels => grid_choice::toggle(&mut self.session),
            Action::ToggleMarks => self.choose_overlay(Overlay::toggle_marks),
            Action::TogglePairs => self.choose_overlay(|overlay| overlay.toggle(Filter::Pairs)),
            Action::Notation => self.session.choose(|settings| settings.notation ^= true),
            Action::NextDigit | Action::PreviousDigit => {
                let shown = self.diagram().map(|diagram| diagram.board.shape());
                let shape = shown.unwrap_or(self.session.subject.puzzle().shape());
                self.overlay().cycle(if action == Action::NextDigit { 1 } else { -1 }, shape);
            }
            Action::Symbol(key) if self.mode().only_lights_digits() => {
                if let Some(digit) = self.digit_of(key) {
                    self.overlay().toggle(Filter::Digit(digit));
                }
            }
            Action::ReadOn | Action::ReadBack if self.scroll(action) => {}
            _ => self.with_top(|screen, session| screen.act(action, session)),
        }
    }

    fn quit(&mut self) {
        if self.top().warns_of_quitting() {
            self.session.keeper.is_given_up = true;
        }
        match housekeeping::reason_to_stay(&mut self.session) {
            Some(trouble) => {
                // The question says the same.
                self.session.outbox.notice = None;
                self.navigate(Nav::push(Unsaved::new(&trouble)));
            }
            None => self.request = Some(TerminalRequest::Quit),
        }
    }

    /// The top screen's own overlay, or else the user's.
    fn overlay(&mut self) -> &mut Overlay {
        let own = self.screens.last_mut().and_then(|screen| screen.overlay());
        own.unwrap_or(&mut self.session.settings.overlay)
    }

    /// Changes the overlay. The user's is remembered.
    fn choose_overlay(&mut self, change: impl FnOnce(&mut Overlay)) {
        let before = self.session.settings.overlay;
        change(self.overlay());
        let after = self.session.settings.overlay;
        self.session.subject.is_from_paper &= after.marks == before.marks;
        if after != before {
            self.session.choose(|choices| {
                if after.marks != before.marks {
                    choices.marks_hidden = !after.marks;
                }
                choices.two_mark_cells = after.filter == Some(Filter::Pairs);
            });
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

    /// The walkthrough at the bottom stays.
    fn close_top(&mut self) {
        if self.screens.len() > 1 && self.screens.pop().is_some_and(|it| it.mode() == Mode::Play) {
            self.session.restore_marks();
        }
    }

    pub fn navigate(&mut self, nav: Nav) {
        match nav {
            Nav::Unchanged => return,
            Nav::Stay => {}
            Nav::Push(screen) => {
                match screen.mode() {
                    // A tour brings a subject of its own, which one digit's overlay would hide.
                    Mode::Tour => self.session.settings.overlay.forget_digit(),
                    Mode::Play => self.session.withhold_marks(),
                    Mode::Finish => self.session.note_solution_shown(),
                    _ => {}
                }
                self.screens.push(screen);
            }
            Nav::Replace(screen) => {
                self.close_top();
                self.navigate(Nav::Push(screen));
            }
            Nav::Pop => self.navigate(Nav::Reply(Reply::Nothing)),
            Nav::Reply(reply) => {
                self.close_top();
                self.with_top(|screen, session| screen.resume(reply, session));
            }
            Nav::Pass(action) => {
                self.close_top();
                self.act(action);
            }
            Nav::PopThen(nav) => {
                self.close_top();
                self.navigate(*nav);
            }
            Nav::Restart => {
                self.session.restore_marks();
                self.screens = vec![Box::new(WalkthroughScreen::new(&self.session))];
            }
            Nav::Reopen if self.screens.iter().any(|screen| screen.mode() == Mode::Play) => {
                let nav = Nav::playing(&mut self.session);
                self.navigate(nav);
            }
            Nav::Lesson(Some(lesson)) => {
                self.navigate(Nav::push(lessons::open(lesson, &self.session)))
            }
            Nav::Lesson(None) => self.navigate(Nav::push(course::home(&self.session))),
            Nav::Then(nav, action) => {
                self.navigate(*nav);
                self.act(action);
            }
            Nav::Reopen => self.navigate(Nav::Restart),
            Nav::RestartWith(screen) => {
                self.navigate(Nav::Restart);
                self.navigate(Nav::Push(screen));
            }
        }
        self.scroll = 0;
    }
}
