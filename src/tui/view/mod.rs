//! Draws a page. Nothing here knows a technique, or which screen the page came from.

mod bars;
mod buttons;
mod catalogue;
mod grid;
mod layout;
mod listing;
mod panel;
mod picture;
mod wrap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::graphics::Plate;
use super::keymap::{Action, Click, Gesture, MOVE, Mode, SYMBOLS};
use super::page::Page;
use super::session::Session;
use super::theme::{self, Charset};
use crate::explain::Scene;
use buttons::ButtonRows;
use grid::Brief;
use layout::{Grid, Layout};
use panel::Column;
pub use picture::Pointer;

/// What a frame has besides its characters.
#[derive(Default)]
pub struct Trimmings {
    /// Where the terminal's own cursor belongs.
    pub cursor: Option<Position>,
    pub plate: Option<Plate>,
}

/// A page, fitted to a window.
pub struct View<'a> {
    page: Page,
    scene: Option<Scene>,
    mode: Mode,
    session: &'a Session,
    layout: Result<Layout, Size>,
    scroll: usize,
    /// Counts up while work goes on.
    spinner: Option<usize>,
}

impl<'a> View<'a> {
    pub fn new(
        mut page: Page,
        mode: Mode,
        session: &'a Session,
        window: Rect,
        scroll: usize,
        spinner: Option<usize>,
    ) -> Self {
        let theme = session.theme();
        let layout = Layout::new(window, &page, theme.graphics, mode.has_cursor());
        let scene = page.diagram.as_ref().map(Scene::new);
        if let (Ok(Layout { grid: Some(Grid::Characters(grid)), .. }), Some(scene)) =
            (&layout, &scene)
            && page.listing.is_none()
            && let Some(marks) = grid::crowded_marks(Brief { scene, grid, theme })
        {
            page.panel.add("", marks);
        }
        Self { page, scene, mode, session, layout, scroll, spinner }
    }

    fn column(&self, layout: &Layout) -> Column {
        let notice = self.session.outbox.notice.as_deref();
        let gap = u16::from(!self.page.buttons.is_empty() && !layout.is_stacked);
        let taken = self.buttons(layout).height() + gap;
        let above = if layout.is_stacked { 0 } else { taken };
        let area =
            Rect { y: layout.panel.y + above, height: layout.panel.height - taken, ..layout.panel };
        Column::new(&self.page.panel, notice, area, self.session.theme())
    }

    /// They take the top of the panel, but no more than half of it. Under the grid they take its
    /// bottom, which leaves the next line to the words.
    fn buttons(&self, layout: &Layout) -> ButtonRows {
        let area = Rect { height: layout.panel.height / 2, ..layout.panel };
        let rows = ButtonRows::of(&self.page.buttons, 2, area, self.session.theme());
        if layout.is_stacked { rows.at_foot_of(layout.panel) } else { rows }
    }

    /// The cell in play. Screen readers follow the terminal's cursor, so that goes there too.
    fn cursor(&self) -> Option<Position> {
        let layout = self.layout.as_ref().ok()?;
        let cell = self.page.diagram.as_ref()?.cursor.filter(|_| self.mode.has_cursor())?;
        Some(match layout.grid.as_ref()? {
            Grid::Characters(grid) => grid.pointer(cell),
            Grid::Pixels(picture) => picture.position_of(cell),
        })
    }

    /// What a gesture of the mouse points at, if it is on the grid.
    pub fn click_at(&self, pointer: Pointer, gesture: Gesture) -> Option<Click> {
        let (layout, scene) = (self.layout.as_ref().ok()?, self.scene.as_ref()?);
        let (cell, mark) = match layout.grid.as_ref()? {
            Grid::Pixels(picture) => picture.aim(scene, pointer)?,
            Grid::Characters(grid) => {
                let (at, theme) = (pointer.position, self.session.theme());
                let cell = grid.shape.cells().iter().find(|&cell| grid.cell(cell).contains(at))?;
                (cell, grid::mark_at(Brief { scene, grid, theme }, cell, at))
            }
        };
        let overlay = self.page.diagram.as_ref()?.overlay;
        Some(Click { cell, mark: mark.filter(|_| overlay.marks), gesture })
    }

    /// The action of the button, or of the key in the footer, at a position.
    pub fn action_at(&self, position: Position) -> Option<Action> {
        let layout = self.layout.as_ref().ok()?;
        let footer = bars::footer(&self.page, self.mode, layout.footer, self.session.theme());
        let key = footer.action_at(position).filter(|action| ![SYMBOLS, MOVE].contains(action));
        key.or_else(|| self.buttons(layout).action_at(position))
            .or_else(|| self.column(layout).buttons(self.scroll).action_at(position))
    }

    /// How far the panel can scroll, and how far one key takes it.
    pub fn scroll_range(&self) -> (usize, usize) {
        self.layout.as_ref().map_or((0, 0), |layout| self.column(layout).scroll_range())
    }

    pub fn draw(&self, buffer: &mut Buffer) -> Trimmings {
        let theme = self.session.theme();
        buffer.set_style(buffer.area, theme.canvas());
        let plate = match &self.layout {
            Ok(layout) => self.draw_page(layout, buffer),
            Err(Size { width, height }) => {
                let message =
                    format!("Too small: this needs a window of {width}×{height}. q quits.");
                Paragraph::new(message).wrap(Wrap { trim: true }).render(buffer.area, buffer);
                None
            }
        };
        if theme.charset == Charset::Ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', theme::ascii));
            }
        }
        Trimmings { cursor: self.cursor(), plate }
    }

    fn draw_page(&self, layout: &Layout, buffer: &mut Buffer) -> Option<Plate> {
        let theme = self.session.theme();
        bars::header(&self.page, self.spinner, layout.header, theme, buffer);
        bars::footer(&self.page, self.mode, layout.footer, theme).draw(buffer);
        self.buttons(layout).draw(buffer);
        if let Some(table) = &self.page.catalogue {
            let area = Rect { width: layout.header.width, ..layout.panel };
            let notice = self.session.outbox.notice.as_deref();
            return catalogue::draw(table, &self.page.panel, notice, area, theme, buffer);
        }
        let text = self.column(layout);
        text.draw(self.scroll, buffer);
        let may_list = self.page.listing.is_some() || !layout.is_for_words_alone();
        if let Some(aside) = &self.page.aside
            && let Some(area) = layout.aside.or_else(|| text.room_below().filter(|_| may_list))
        {
            let area = match &self.page.listing {
                Some(code) => listing::draw(code, area, theme, buffer),
                None => area,
            };
            panel::list(aside, area, theme, buffer);
        }
        let scene = self.scene.as_ref()?;
        match layout.grid.as_ref()? {
            Grid::Pixels(picture) => return Some(picture.draw(scene, theme, buffer)),
            Grid::Characters(grid) => grid::draw(Brief { scene, grid, theme }, buffer),
        }
        None
    }
}
