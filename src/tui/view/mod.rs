//! Draws a page. Nothing here knows a technique, or which screen the page came from.

mod bars;
mod cells;
mod frame;
mod panel;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::keymap::Mode;
use super::layout::Layout;
use super::page::Page;
use super::session::Session;
use super::theme::{self, Charset};
use crate::grid::Cell;
use panel::Text;

/// A page, fitted to a window.
pub struct View<'a> {
    page: Page,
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
        let layout = Layout::new(window, &page, session.theme().can_shade());
        if let (Ok(Layout { grid: Some(grid), .. }), Some(diagram)) = (&layout, &page.diagram)
            && let Some(marks) = cells::hidden_marks(diagram, grid)
        {
            page.panel.add("Cells", marks);
        }
        Self { page, mode, session, layout, scroll, spinner }
    }

    fn text(&self, area: Rect) -> Text {
        Text::new(&self.page.panel, self.session.notice.as_deref(), area, self.session.theme())
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        let grid = self.layout.as_ref().ok()?.grid.as_ref()?;
        grid.geometry.cells().iter().find(|&cell| grid.cell(cell).contains(position))
    }

    /// How far the panel can scroll, and how far one key takes it.
    pub fn scroll_range(&self) -> (usize, usize) {
        self.layout.as_ref().map_or((0, 0), |layout| self.text(layout.panel).scroll_range())
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let theme = self.session.theme();
        buffer.set_style(buffer.area, theme.canvas());
        match &self.layout {
            Ok(layout) => self.draw_page(layout, buffer),
            Err(Size { width, height }) => {
                let message =
                    format!("Too small: this needs a window of {width}×{height}. q quits.");
                Paragraph::new(message).wrap(Wrap { trim: true }).render(buffer.area, buffer);
            }
        }
        if theme.charset == Charset::Ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', theme::ascii));
            }
        }
    }

    fn draw_page(&self, layout: &Layout, buffer: &mut Buffer) {
        let theme = self.session.theme();
        bars::header(&self.page, self.spinner, layout.header, theme, buffer);
        bars::footer(&self.page, self.mode, layout.footer, theme, buffer);
        if let (Some(diagram), Some(grid)) = (&self.page.diagram, &layout.grid) {
            frame::draw(diagram, grid, theme, buffer);
            cells::draw(diagram, grid, theme, buffer);
        }
        let text = self.text(layout.panel);
        text.draw(self.scroll, buffer);
        if let Some(aside) = &self.page.aside
            && let Some(area) = layout.aside.or_else(|| text.room_below())
        {
            panel::list(aside, area, theme, buffer);
        }
    }
}
