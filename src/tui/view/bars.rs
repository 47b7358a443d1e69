//! The header and the footer.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::buttons::ButtonRows;
use super::panel::draw_cut;
use crate::tui::keymap::{Action, Mode, SYMBOLS};
use crate::tui::page::Page;
use crate::tui::theme::Theme;

/// A heading that is cut shorter than this says nothing, and is left out.
const SHORTEST_HEADING: usize = 8;

pub fn header(page: &Page, spinner: Option<usize>, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let mut right = Line::default();
    if let Some(note) =
        page.diagram.as_ref().and_then(|diagram| diagram.overlay.note(diagram.symbols))
    {
        right.push_span(Span::styled(note + "  ", theme.notice()));
    }
    if let Some(ticks) = spinner {
        right.push_span(Span::styled(["| ", "/ ", "- ", "\\ "][ticks / 3 % 4], theme.accent()));
    }
    right.push_span(&page.progress);
    let room = usize::from(area.width).saturating_sub(right.width() + 2);
    right.right_aligned().render(area, buffer);
    if room < page.heading.width().min(SHORTEST_HEADING) {
        return;
    }

    let joined = (0..=page.facts.len()).rev().map(|count| page.facts[..count].iter().join(" · "));
    let facts = joined.into_iter().find(|facts| page.heading.width() + 2 + facts.width() <= room);
    let mut left = Line::from(Span::styled(&page.heading, Style::new().bold()));
    left.extend(facts.map(|facts| Span::styled(format!("  {facts}"), theme.faint())));
    draw_cut(&left, Rect { width: room as u16, ..area }, buffer);
}

/// As many of the page's keys as fit, then always the way to help and the way out.
pub fn footer(page: &Page, mode: Mode, area: Rect, theme: Theme) -> ButtonRows {
    let entry = |&action: &Action| {
        let binding = mode.binding(action)?;
        let label = page
            .labels
            .iter()
            .rfind(|label| label.0 == action)
            .map_or(binding.label, |label| label.1);
        let shown = match &page.diagram {
            Some(diagram) if action == SYMBOLS => diagram.symbols.keys(diagram.board.shape()),
            _ => theme.spell(binding.keys()).into_owned(),
        };
        let key = Span::styled(shown, theme.accent());
        Some((action, Line::from(vec![key, Span::styled(format!(" {label}"), theme.faint())])))
    };
    let rows = |count: usize, gap| {
        let actions = page.keys[..count].iter().chain(&[Action::Help, Action::Quit]);
        ButtonRows::flow(actions.filter_map(entry), gap, area)
    };
    let mut choices =
        (0..=page.keys.len()).rev().flat_map(|count| [rows(count, 3), rows(count, 2)]);
    choices.find(|rows| rows.height() <= area.height).unwrap_or_default().at_foot_of(area)
}
