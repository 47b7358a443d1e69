//! Words that can be clicked: a page's buttons, and the keys in the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::wrap::styled;
use crate::tui::keymap::Action;
use crate::tui::page::Button;
use crate::tui::theme::Theme;

/// Buttons in their places on the screen.
#[derive(Clone, Default)]
pub struct ButtonRows(Vec<PlacedButton>);

#[derive(Clone)]
struct PlacedButton {
    area: Rect,
    line: Line<'static>,
    action: Action,
}

impl ButtonRows {
    /// From the top of the area, as far as they fit.
    pub fn of(buttons: &[Button], gap: u16, area: Rect, theme: Theme) -> Self {
        let line = |button: &Button| Line::from(styled(&button.label, theme.faint(), theme));
        Self::flow(buttons.iter().map(|it| (it.action, line(it))), gap, area).moved(0, area)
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

    /// Those that lie in the area once they have moved down so many rows, or up.
    pub fn moved(mut self, down: i32, area: Rect) -> Self {
        self.0.retain_mut(|button| {
            button.area.y = (i32::from(button.area.y) + down).try_into().unwrap_or(u16::MAX);
            (area.y..area.bottom()).contains(&button.area.y)
        });
        self
    }

    pub fn at_foot_of(self, area: Rect) -> Self {
        let spare = area.height - self.height();
        self.moved(spare.into(), area)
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
