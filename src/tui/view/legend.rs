//! Names the colours and lines that are on the grid, each beside a sample.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::grid;
use crate::explain::{EdgeKind, Ink, Meaning, Role};
use crate::tui::theme::{Palette, Theme};

const GAP: &str = "  ";
const EVIDENT: [Meaning; 4] = [
    Meaning::Role(Role::Removed),
    Meaning::Removal,
    Meaning::Role(Role::Placed),
    Meaning::Struck(Role::Cleared),
];

fn sample(meaning: Meaning, theme: Theme) -> Vec<Span<'static>> {
    let swatch = |role| match theme.palette {
        Palette::Mono => Span::styled("123", theme.mark(Ink::Latest(role))),
        _ => Span::styled("■", theme.phrase(role)),
    };
    let arrow = |kind, role| {
        Span::styled(grid::arrow_sample(kind, theme.charset), theme.line(Ink::Latest(role)))
    };
    match meaning {
        Meaning::Role(role) | Meaning::OneOf(role) => vec![swatch(role)],
        Meaning::Struck(_) if theme.palette == Palette::Mono => vec![Span::raw("×")],
        Meaning::Struck(role) => vec![Span::styled("123", theme.mark(Ink::Struck(role)))],
        Meaning::Blocked => vec![Span::styled("×", theme.phrase(Role::Blocker))],
        Meaning::Edge(kind) => vec![arrow(kind, Role::Pattern)],
        Meaning::Removal => vec![arrow(EdgeKind::Weak, Role::Removed), swatch(Role::Removed)],
    }
}

fn entry(meaning: Meaning, theme: Theme) -> Line<'static> {
    let name = Span::styled(format!(" {}", meaning.name()), theme.faint());
    sample(meaning, theme).into_iter().chain([name]).collect()
}

/// The entries, on as many lines of this width as they take.
pub fn lines(legend: &[Meaning], width: usize, theme: Theme) -> Vec<Line<'static>> {
    let entries = legend.iter().map(|&meaning| entry(meaning, theme));
    super::wrap::flow(entries, GAP, width)
}

/// Lays the entries on the right end of a rule. Where they do not all fit, those go first that
/// the conclusion's own words explain.
pub fn draw_on_rule(legend: &[Meaning], rule: Rect, theme: Theme, buffer: &mut Buffer) {
    let width = usize::from(rule.width).saturating_sub(2);
    let mut shown = legend.to_vec();
    for evident in EVIDENT {
        if lines(&shown, width, theme).len() > 1 {
            shown.retain(|&meaning| meaning != evident);
        }
    }
    if let Some(line) = lines(&shown, width, theme).into_iter().next() {
        let padded = [Span::raw(" ")].into_iter().chain(line).chain([Span::raw(" ")]);
        Line::from_iter(padded).right_aligned().render(rule, buffer);
    }
}
