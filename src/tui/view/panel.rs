//! Wraps a panel's text to its area, and draws the part that is in view.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::explain::{Prose, Role};
use crate::tui::page::{Panel, Paragraph, Weight};
use crate::tui::theme::Theme;

/// Text that a gutter of labels would squeeze below this width runs under its label instead.
const NARROWEST_COLUMN: usize = 30;

/// Keeps `row 5` on one line.
const UNBROKEN: &str = "\u{a0}";

/// A panel, wrapped.
pub struct Text {
    area: Rect,
    theme: Theme,
    /// The title and any notice. They do not scroll.
    head: Vec<Line<'static>>,
    body: Vec<Line<'static>>,
    /// The lines that the reader has to be able to reach.
    wanted: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Density {
    /// With empty lines between paragraphs.
    Airy,
    Full,
    /// Without the optional paragraphs.
    Brief,
}

fn styled(prose: &Prose, plain: Style, theme: Theme) -> Vec<Span<'static>> {
    let span = |span: &crate::explain::Span| {
        let space = if span.role == Some(Role::House) { UNBROKEN } else { " " };
        Span::styled(
            theme.spell(&span.beside_grid()).replace(' ', space),
            span.role.map_or(plain, |role| theme.phrase(role)),
        )
    };
    prose.spans().iter().map(span).collect()
}

/// Breaks spans into lines at spaces. The first line starts with `first`, the rest with `indent`.
fn wrap(
    spans: &[Span<'static>],
    first: Vec<Span<'static>>,
    indent: usize,
    width: usize,
) -> Vec<Line<'static>> {
    let mut words: Vec<Vec<Span>> = vec![Vec::new()];
    for span in spans {
        for piece in span.content.split_inclusive([' ', '\n']) {
            words
                .last_mut()
                .into_iter()
                .for_each(|word| word.push(Span::styled(piece.to_string(), span.style)));
            if piece.ends_with([' ', '\n']) {
                words.push(Vec::new());
            }
        }
    }
    let (mut lines, mut line) = (Vec::new(), Line::from(first));
    let mut used = line.width();
    let mut break_line = |line: &mut Line<'static>, used: &mut usize| {
        lines.push(std::mem::replace(line, Line::from(" ".repeat(indent))));
        *used = indent;
    };
    for word in words {
        let length: usize = word.iter().map(|piece| piece.content.trim_end().width()).sum();
        if used + length > width && used > indent && length > 0 {
            break_line(&mut line, &mut used);
        }
        for piece in word {
            // Only a word that is wider than the panel is broken in the middle.
            let room = width.saturating_sub(indent).max(1);
            for (index, part) in textwrap::core::Word::from(piece.content.trim_end_matches('\n'))
                .break_apart(room)
                .enumerate()
            {
                if index > 0 {
                    break_line(&mut line, &mut used);
                }
                used += part.word.width();
                line.push_span(Span::styled(part.word.replace(UNBROKEN, " "), piece.style));
            }
            if piece.content.ends_with(' ') {
                used += 1;
                line.push_span(Span::styled(" ", piece.style));
            } else if piece.content.ends_with('\n') {
                break_line(&mut line, &mut used);
            }
        }
    }
    lines.push(line);
    lines
}

impl Text {
    pub fn new(panel: &Panel, notice: Option<&str>, area: Rect, theme: Theme) -> Self {
        let mut text = Self { area, theme, head: Vec::new(), body: Vec::new(), wanted: 0..0 };
        text.set_head(panel, notice);
        panel.intro.iter().for_each(|intro| text.set_intro(intro));
        if panel.current.is_some() && area.height > 12 {
            text.head.push(Line::default());
        }
        let densities: &[Density] = match panel.current {
            // A list that is being moved through keeps one spacing however long it gets.
            Some(_) => &[Density::Full],
            // The others could not fit, and a long net is slow to set.
            None if panel.paragraphs.len() > text.height() => &[Density::Brief],
            None => &[Density::Airy, Density::Full, Density::Brief],
        };
        for &density in densities {
            text.set_body(panel, density);
            if text.body.len() <= text.height() {
                break;
            }
        }
        text
    }

    fn height(&self) -> usize {
        usize::from(self.area.height).saturating_sub(self.head.len())
    }

    fn set_head(&mut self, panel: &Panel, notice: Option<&str>) {
        let width = usize::from(self.area.width);
        if let Some(notice) = notice {
            let spans = styled(&notice.into(), self.theme.notice(), self.theme);
            self.head = wrap(&spans, Vec::new(), 0, width);
            self.head.truncate(usize::from(self.area.height).saturating_sub(3));
        }
        let title = Span::styled(self.theme.spell(&panel.title).into_owned(), Style::new().bold());
        let headline = styled(&panel.headline, self.theme.faint(), self.theme);
        let both = title.width() + headline.iter().map(Span::width).sum::<usize>();
        if both + 2 <= width {
            let gap = " ".repeat(width - both).into();
            self.head.push([title, gap].into_iter().chain(headline).collect());
        } else {
            self.head.extend(wrap(&[title], Vec::new(), 0, width));
            // It repeats the conclusion, so a short panel does without it.
            if self.area.height > 12 && !headline.is_empty() {
                self.head.extend(wrap(&headline, Vec::new(), 0, width).into_iter().take(3));
            }
        }
    }

    fn set_intro(&mut self, intro: &Prose) {
        let spans = styled(intro, Style::new(), self.theme);
        self.head.extend(wrap(&spans, Vec::new(), 0, self.area.width.into()));
    }

    fn set_body(&mut self, panel: &Panel, density: Density) {
        let shown = |paragraph: &Paragraph| {
            density != Density::Brief || paragraph.weight != Weight::Optional
        };
        let label = |paragraph: &Paragraph| self.theme.spell(&paragraph.label).width();
        let gutter = panel.paragraphs.iter().filter(|p| shown(p)).map(label).max().unwrap_or(0);
        self.body.clear();
        for (index, paragraph) in panel.paragraphs.iter().enumerate().filter(|(_, p)| shown(p)) {
            let after_optional =
                index > 0 && panel.paragraphs[index - 1].weight == Weight::Optional;
            if density == Density::Airy && !(after_optional && paragraph.weight == Weight::Optional)
            {
                self.body.push(Line::default());
            }
            let start = self.body.len();
            let pointer = panel.current.map(|current| current == index);
            self.body.extend(self.paragraph(paragraph, gutter, pointer));
            if pointer == Some(true) {
                self.wanted = start..self.body.len();
            }
        }
        if panel.current.is_none() {
            self.wanted = 0..self.body.len();
        }
    }

    fn paragraph(
        &self,
        paragraph: &Paragraph,
        gutter: usize,
        pointer: Option<bool>,
    ) -> Vec<Line<'static>> {
        let (theme, width) = (self.theme, usize::from(self.area.width));
        let mut lead = Vec::new();
        if let Some(current) = pointer {
            lead.push(Span::styled(if current { "› " } else { "  " }, theme.notice()));
        }
        let margin = Line::from(lead.clone()).width();
        let hanging = gutter + NARROWEST_COLUMN <= width;
        let label = theme.spell(&paragraph.label);
        let gap = usize::from(gutter > 0 && width > 60);
        let padded = if hanging { gutter + gap + paragraph.indent } else { label.width() };
        let style = if pointer == Some(true) { theme.notice() } else { theme.accent() };
        if padded > 0 {
            lead.push(Span::styled(
                format!("{label}{}", " ".repeat(padded + 1 - label.width())),
                style,
            ));
        }
        let indent = if hanging { Line::from(lead.clone()).width() } else { margin };
        let plain = if paragraph.weight == Weight::Faint { theme.faint() } else { Style::new() };
        wrap(&styled(&paragraph.text, plain, theme), lead, indent, width)
    }

    /// The first line in view before any scrolling.
    fn home(&self) -> usize {
        let lookahead = (self.wanted.end + self.height() / 3).min(self.body.len());
        lookahead.saturating_sub(self.height()).min(self.wanted.start)
    }

    /// How far the reader can scroll, and how far one key goes.
    pub fn scroll_range(&self) -> (usize, usize) {
        let most = self.wanted.end.saturating_sub(self.home() + self.height());
        (most, self.height().saturating_sub(2).max(1))
    }

    /// What the text leaves free, if a list would fit there.
    pub fn room_below(&self) -> Option<Rect> {
        // The list starts at one height for all ordinary steps, so that it does not jump about.
        let used =
            (self.head.len() + self.body.len() + 1).max(usize::from(self.area.height) * 3 / 5);
        let height = self.area.height.checked_sub(u16::try_from(used).ok()?).filter(|&h| h >= 6)?;
        Some(Rect { y: self.area.bottom() - height, height: height - 1, ..self.area })
    }

    pub fn draw(&self, scroll: usize, buffer: &mut Buffer) {
        let first = self.home() + scroll.min(self.scroll_range().0);
        let hidden = self.body.len().saturating_sub(first + self.height());
        let more = (hidden > 0).then(|| {
            Line::styled(self.theme.spell("↓ more lines").into_owned(), self.theme.notice())
                .right_aligned()
        });
        let body =
            self.body.iter().skip(first).take(self.height().saturating_sub(more.iter().len()));
        for (line, row) in self.head.iter().chain(body).chain(&more).zip(self.area.rows()) {
            line.render(row, buffer);
        }
    }
}

/// Draws one line a paragraph, around the current one.
pub fn list(panel: &Panel, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let mut rows = area.rows();
    if let Some(row) = rows.next() {
        Line::styled(&panel.title, Style::new().bold()).render(row, buffer);
    }
    let height = usize::from(area.height).saturating_sub(1);
    let current = panel.current.unwrap_or(0);
    let first =
        current.saturating_sub(height / 2).min(panel.paragraphs.len().saturating_sub(height));
    for ((index, paragraph), row) in panel.paragraphs.iter().enumerate().skip(first).zip(rows) {
        let (pointer, style) = match panel.current == Some(index) {
            true => ("›", theme.notice()),
            false => (" ", theme.faint()),
        };
        let label = Span::styled(format!("{pointer}{:>3} ", paragraph.label), style);
        let line: Line = [label].into_iter().chain(styled(&paragraph.text, style, theme)).collect();
        let cut = line.width() > usize::from(row.width);
        line.render(row, buffer);
        if cut {
            buffer[(row.right() - 1, row.y)].set_char('…');
        }
    }
}
