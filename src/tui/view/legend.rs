//! Names the colours and lines that are on the grid, each beside a sample.

use ratatui::text::{Line, Span};

use super::grid;
use crate::explain::{Ink, Meaning, Role};
use crate::tui::theme::{Palette, Theme};

const GAP: &str = "  ";

fn entry(meaning: Meaning, theme: Theme) -> [Span<'static>; 2] {
    let sample = match meaning {
        Meaning::Role(role) if theme.palette == Palette::Mono => {
            Span::styled("123", theme.mark(Ink::Latest(role)))
        }
        Meaning::Role(role) => Span::styled("■", theme.phrase(role)),
        Meaning::Struck(_) if theme.palette == Palette::Mono => Span::raw("×"),
        Meaning::Struck(role) => Span::styled("123", theme.mark(Ink::Struck(role))),
        Meaning::Blocked => Span::styled("×", theme.phrase(Role::Blocker)),
        Meaning::Edge(kind) => Span::styled(
            grid::arrow_sample(kind, theme.charset),
            theme.line(Ink::Latest(Role::Pattern)),
        ),
    };
    [sample, Span::styled(format!(" {}", meaning.name()), theme.faint())]
}

/// The entries, on as many lines of this width as they take.
pub fn lines(legend: &[Meaning], width: usize, theme: Theme) -> Vec<Line<'static>> {
    let entries = legend.iter().map(|&meaning| Line::from(entry(meaning, theme).to_vec()));
    super::wrap::flow(entries, GAP, width)
}
