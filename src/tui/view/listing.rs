//! Sets pseudocode, with its running line marked and its values in a column.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::panel::{draw_cut, first_around};
use super::wrap::{styled, wrap};
use crate::replay::{CodeLine, Listing};
use crate::tui::theme::Theme;

/// Where the values start, if there is room. It is fixed, so that they do not jump about.
const VALUE_COLUMN: usize = 31;
/// The lines that are left for the list under it: a gap, a title and the latest entry.
const LIST_LINES: usize = 3;

/// Draws it at the top of the area, and returns the room that is left under it. If it is too long,
/// it shows the part around the running line.
pub fn draw(listing: &Listing, area: Rect, theme: Theme, buffer: &mut Buffer) -> Rect {
    let mut lines = Vec::new();
    let mut running = 0;
    for line in &listing.lines {
        if line.is_running {
            running = lines.len();
        }
        lines.extend(set(line, area.width.into(), theme));
    }
    let height = usize::from(area.height).saturating_sub(LIST_LINES).clamp(1, lines.len().max(1));
    let first = first_around(running, lines.len(), height);
    for (line, row) in lines.iter().skip(first).take(height).zip(area.rows()) {
        draw_cut(line, row, buffer);
    }
    let used = area.height.min(height as u16 + 1);
    Rect { y: area.y + used, height: area.height - used, ..area }
}

/// The line with its value. In a narrow column, either may need a further line.
fn set(line: &CodeLine, width: usize, theme: Theme) -> Vec<Line<'static>> {
    let is_narrow = width <= VALUE_COLUMN;
    let margin = if is_narrow { line.depth } else { 2 * line.depth + 1 };
    let (pointer, style) =
        if line.is_running { ("›", theme.notice().reversed()) } else { (" ", Style::new()) };
    let lead = vec![Span::styled(pointer, theme.notice()), " ".repeat(margin).into()];
    let mut lines = wrap(&[Span::styled(line.code, style)], lead, margin + 3, width);
    let mut code = lines.pop().unwrap_or_default();
    let value = Line::from(styled(&line.value, theme.accent(), theme));
    let column = VALUE_COLUMN.min(width.saturating_sub(value.width()));
    if is_narrow && value.width() > 0 && column <= code.width() {
        lines.extend([code, value.right_aligned()]);
        return lines;
    }
    if value.width() > 0 {
        code.push_span(" ".repeat(column.saturating_sub(code.width()).max(1)));
        code.extend(value);
    }
    lines.push(code);
    lines
}
