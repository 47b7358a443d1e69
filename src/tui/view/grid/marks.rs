//! A cell's pencil marks: in their places, on one line, or listed beside the grid.

use itertools::Itertools;
use ratatui::layout::Position;
use ratatui::text::Span;

use super::canvas::{Canvas, Ground};
use super::cells::{Painter, width};
use super::{GridLayout, MarkLayout, large};
use crate::explain::{Face, Glyph, Ink, Phrase, Prose, Role, Scene, Tint, prose};
use crate::grid::{Candidate, Cell, Digit};
use crate::tui::theme::{Palette, Theme};

/// The most cells whose marks are listed beside a grid that has no room for them.
const MOST_LISTED: usize = 12;
/// Columns that a large grid's marks leave free. Cells that were full would make a wall of them.
const LARGE_GRID_PADDING: u16 = 2;

/// The marks of the cells under discussion, where the grid has no room for them.
pub fn crowded_marks(scene: &Scene, grid: &GridLayout, theme: Theme) -> Option<Prose> {
    let entry = |(cell, face): (Cell, &Face)| {
        let painter = Painter { scene, grid, theme, cell, face };
        let alive = || face.marks.iter().filter(|mark| !matches!(mark.ink, Ink::Struck(_)));
        let wanted = face.tint == Some(Tint::Cursor) || painter.is_subject();
        if grid.cells == MarkLayout::InPlace || !wanted {
            return None;
        }
        let shown = painter.fitting_marks();
        let mark = |mark: &Glyph| {
            let symbol = scene.symbols.show(mark.digit);
            mark.ink.role().map_or_else(|| symbol.into_prose(), |role| role.tag(symbol))
        };
        let name =
            face.labels.first().map_or_else(|| cell.into_prose(), |label| prose!(label "=" cell));
        let hidden = alive().any(|mark| !shown.contains(mark));
        hidden.then(|| prose!(name ":" {Prose::join(alive().map(mark), painter.separator())}))
    };
    let entries = scene.faces().filter_map(entry).take(MOST_LISTED).collect_vec();
    (!entries.is_empty()).then(|| Prose::join(entries, "  "))
}

/// The mark of an empty cell that is drawn at a position, or that has its place there.
pub fn mark_at(
    scene: &Scene,
    grid: &GridLayout,
    theme: Theme,
    cell: Cell,
    at: Position,
) -> Option<Digit> {
    let face = Some(scene.face(cell)).filter(|face| face.value.is_none())?;
    if grid.cells == MarkLayout::InPlace {
        let is_there = |&digit: &Digit| {
            grid.mark(Candidate::new(cell, digit)).is_some_and(|place| place.contains(at))
        };
        return scene.geometry.digits().iter().find(is_there);
    }
    let painter = Painter { scene, grid, theme, cell, face };
    let (start, lead) = painter.lead(&painter.listed_marks(), painter.tags());
    let mut x = usize::from(start) + width(&lead);
    let is_there = |&mark: &Glyph| {
        let columns = x..x + painter.mark(mark).width();
        x = columns.end + painter.separator().len();
        columns.contains(&at.x.into())
    };
    painter.fitting_marks().into_iter().find(is_there).map(|mark| mark.digit)
}

impl Painter<'_> {
    /// What parts marks on one line: symbols of two characters would run together.
    fn separator(&self) -> &'static str {
        if self.scene.symbols.width(self.scene.geometry) > 1 { "," } else { "" }
    }

    fn mark(&self, mark: Glyph) -> Span<'static> {
        // The reader has to count a group's digits, so they all keep their size.
        let in_group = self.face.labels.iter().any(|label| label.cells.len() > 1);
        let counted = in_group && mark.ink == Ink::Plain;
        let listed =
            self.grid.cells != MarkLayout::InPlace && self.theme.has_digit_sizes() && !counted;
        let text = match mark.ink {
            // Not every terminal can strike through.
            Ink::Struck(_) if self.theme.palette == Palette::Mono => "×".into(),
            ink if listed && !ink.is_discussed() && ink != Ink::Lit => {
                large::small(self.symbol(mark))
            }
            _ => self.symbol(mark).into(),
        };
        Span::styled(text, self.theme.mark(mark.ink))
    }

    /// All the marks if they fit on the line; otherwise those that matter most, or none.
    fn fitting_marks(&self) -> Vec<Glyph> {
        let (cell_width, gap) = (self.grid.cell_size.width, self.separator().len());
        let padding = match self.scene.geometry.side() {
            _ if self.is_subject() => 0,
            ..=9 => 1,
            _ => LARGE_GRID_PADDING.min(cell_width / 3),
        };
        let room = usize::from(self.room().width.min(cell_width - padding))
            .saturating_sub(width(&self.tags()));
        let choices: [fn(Ink) -> bool; 4] = [
            |_| true,
            |ink| !matches!(ink, Ink::Struck(_)),
            |ink| matches!(ink, Ink::Lit | Ink::Earlier(_) | Ink::Latest(_)),
            |ink| matches!(ink, Ink::Latest(Role::Placed | Role::Removed | Role::Follows)),
        ];
        let chosen = choices.into_iter().map(|keeps| {
            self.face.marks.iter().copied().filter(|mark| keeps(mark.ink)).collect_vec()
        });
        let length = |marks: &[Glyph]| {
            marks.iter().map(|&mark| self.symbol(mark).len() + gap).sum::<usize>()
        };
        chosen.into_iter().find(|marks| length(marks) <= room + gap).unwrap_or_default()
    }

    pub(super) fn listed_marks(&self) -> Vec<Span<'static>> {
        let marks = self.fitting_marks();
        match marks[..] {
            // Few cells this narrow have room for their marks, so a dot is calmer.
            [] if self.grid.cells == MarkLayout::NARROWEST => {
                vec![Span::styled("·", self.theme.hairline())]
            }
            [] => vec![Span::styled("⋯", self.theme.mark(Ink::Receded))],
            // It is about to be the cell's digit.
            [mark @ Glyph { ink: Ink::Latest(Role::Placed), .. }] => {
                let padded = format!(" {} ", self.symbol(mark));
                let fits = padded.len() + width(&self.tags()) <= self.grid.cell_size.width.into();
                vec![if fits {
                    Span::styled(padded, self.theme.mark(mark.ink))
                } else {
                    self.mark(mark)
                }]
            }
            // A lone mark at full size would pass for a filled cell.
            [mark] if mark.ink.role().is_none() && self.mark(mark).content.is_ascii() => {
                vec![self.mark(mark), Span::styled("?", self.theme.mark(Ink::Receded))]
            }
            _ => {
                let gap = Span::styled(self.separator(), self.theme.hairline());
                Itertools::intersperse(marks.into_iter().map(|mark| self.mark(mark)), gap).collect()
            }
        }
    }

    pub(super) fn marks_in_place(&self, canvas: &mut Canvas) {
        for &mark in &self.face.marks {
            let Some(place) = self.grid.mark(Candidate::new(self.cell, mark.digit)) else {
                continue;
            };
            let span = self.mark(mark);
            let at = Position::new(place.right() - span.width() as u16, place.y);
            let ground = if mark.ink.is_discussed() { Ground::Subject } else { Ground::Bystander };
            canvas.write(at, &span.content, span.style, ground);
        }
    }
}
