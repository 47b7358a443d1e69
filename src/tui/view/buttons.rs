//! Words that can be clicked: a page's buttons, and the keys in the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::wrap::styled;
use crate::tui::keymap::Action;
use crate::tui::page::Button;
use crate::tui::theme::Theme;

const GAP: u16 = 2;

/// Buttons in their places on the screen.
#[derive(Default)]
pub struct ButtonRows(Vec<PlacedButton>);

struct PlacedButton {
    area: Rect,
    line: Line<'static>,
    action: Action,
}

impl ButtonRows {
    /// From the top of the area, as far as they fit.
    pub fn of(buttons: &[Button], area: Rect, theme: Theme) -> Self {
        Self::spaced(buttons, GAP, area, theme)
    }

    pub fn spaced(buttons: &[Button], gap: u16, area: Rect, theme: Theme) -> Self {
        let line = |button: &Button| Line::from(styled(&button.label, theme.faint(), theme));
        let mut rows = Self::flow(buttons.iter().map(|b| (b.action, line(b))), gap, area);
        rows.0.retain(|button| button.area.y < area.bottom());
        rows
    }

    /// Sets them side by side, and starts a new row where the next does not fit whole. The rows
    /// may run past the bottom of the area.
    pub fn flow(
        buttons: impl IntoIterator<Item = (Action, Line<'static>)>,
        gap: u16,
        area: Rect,
    ) -> Self {
        let mut at = area.as_position();
        let place = |(action, line): (Action, Line<'static>)| {
            let width = area.width.min(line.width() as u16);
            if at.x + width > area.right() {
                at = Position::new(area.x, at.y + 1);
            }
            let area = Rect::new(at.x, at.y, width, 1);
            at.x += width + gap;
            PlacedButton { area, line, action }
        };
        Self(buttons.into_iter().map(place).collect())
    }

    pub fn height(&self) -> u16 {
        self.0.first().zip(self.0.last()).map_or(0, |(first, last)| last.area.y - first.area.y + 1)
    }

    pub fn lowered(mut self, rows: u16) -> Self {
        for button in &mut self.0 {
            button.area.y += rows;
        }
        self
    }

    /// Those that are in view, once row `first` has been moved to the top of the area.
    pub fn scrolled(&self, first: u16, area: Rect) -> Self {
        let moved = self.0.iter().filter_map(|button| {
            let y = area.y + button.area.y.checked_sub(first).filter(|&row| row < area.height)?;
            Some(PlacedButton {
                area: Rect { y, ..button.area },
                line: button.line.clone(),
                ..*button
            })
        });
        Self(moved.collect())
    }

    pub fn action_at(&self, position: Position) -> Option<Action> {
        self.0.iter().find(|button| button.area.contains(position)).map(|button| button.action)
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        for button in &self.0 {
            (&button.line).render(button.area, buffer);
        }
    }
}
