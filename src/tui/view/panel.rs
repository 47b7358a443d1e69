//! Wraps a panel's text to its area, and draws the part that is in view.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::buttons::ButtonRows;
use super::wrap::{styled, wrap};
use crate::explain::Prose;
use crate::tui::page::{Panel, Paragraph, Weight};
use crate::tui::theme::Theme;

/// Text that a gutter of labels would squeeze below this width runs under its label instead.
const NARROWEST_COLUMN: usize = 30;
/// A panel of more lines than this can afford empty ones, and a headline on lines of its own.
const SHORT_PANEL: u16 = 12;
/// A panel of more columns than this can afford a second space after its labels.
const NARROW_PANEL: usize = 60;
const FEWEST_LISTED: u16 = 6;

/// A panel, wrapped.
pub struct Column {
    area: Rect,
    theme: Theme,
    /// The title and any notice. They do not scroll.
    head: Vec<Line<'static>>,
    body: Vec<Line<'static>>,
    /// The line of the body on which each paragraph starts.
    starts: Vec<usize>,
    /// How many of them come before the foot, which is not worth scrolling for.
    text_lines: usize,
    /// The lines that the reader has to be able to reach.
    wanted: Range<usize>,
    /// Their rows are lines of the body.
    buttons: ButtonRows,
}

/// Whether there are empty lines between paragraphs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    Airy,
    Tight,
}

impl Column {
    pub fn new(panel: &Panel, notice: Option<&str>, area: Rect, theme: Theme) -> Self {
        let mut column = Self {
            area,
            theme,
            head: Vec::new(),
            body: Vec::new(),
            starts: Vec::new(),
            text_lines: 0,
            wanted: 0..0,
            buttons: ButtonRows::default(),
        };
        column.set_head(panel, notice);
        if panel.current.is_some() && column.is_tall() {
            column.head.push(Line::default());
        }
        // A list that is being moved through keeps one spacing however long it gets.
        let is_list = panel.current.is_some() || panel.is_table;
        if !is_list {
            column.set_body(panel, Spacing::Airy);
        }
        if is_list || column.body.len() > column.height() {
            column.set_body(panel, Spacing::Tight);
        }
        column
    }

    fn is_tall(&self) -> bool {
        self.area.height > SHORT_PANEL
    }

    fn width(&self) -> usize {
        self.area.width.into()
    }

    fn height(&self) -> usize {
        usize::from(self.area.height).saturating_sub(self.head.len())
    }

    fn wrapped(&self, text: &Prose, style: Style) -> Vec<Line<'static>> {
        wrap(&styled(text, style, self.theme), Vec::new(), 0, self.width())
    }

    fn set_head(&mut self, panel: &Panel, notice: Option<&str>) {
        if let Some(notice) = notice {
            self.head = self.wrapped(&notice.into(), self.theme.notice());
            self.head.truncate(usize::from(self.area.height).saturating_sub(3));
        }
        let mut title =
            Line::from(styled(&panel.title.as_str().into(), Style::new().bold(), self.theme));
        if let Some(more) = panel.more.filter(|_| !self.is_tall()) {
            let more = format!("   {}", self.theme.spell(more));
            title.push_span(Span::styled(more, self.theme.faint()));
        }
        let headline = Line::from(styled(&panel.headline, self.theme.faint(), self.theme));
        let both = title.width() + headline.width();
        if both + 2 <= self.width() {
            title.push_span(" ".repeat(self.width() - both));
            title.extend(headline);
            self.head.push(title);
        } else {
            self.head.extend(wrap(&title.spans, Vec::new(), 0, self.width()));
            // It repeats the conclusion, so a short panel does without it.
            if self.is_tall() && !panel.headline.is_empty() {
                self.head
                    .extend(self.wrapped(&panel.headline, self.theme.faint()).into_iter().take(3));
            }
        }
        if let Some(intro) = &panel.intro {
            self.head.extend(self.wrapped(intro, Style::new()));
        }
    }

    fn set_body(&mut self, panel: &Panel, spacing: Spacing) {
        let label = |paragraph: &Paragraph| self.theme.spell(&paragraph.label).width();
        let gutter = panel.paragraphs.iter().map(label).max().unwrap_or(0);
        self.body.clear();
        self.starts.clear();
        for (index, paragraph) in panel.paragraphs.iter().enumerate() {
            // A short panel sets its lines together, so that they keep their place from step to step.
            if spacing == Spacing::Airy && (index == 0 || self.is_tall()) {
                self.body.push(Line::default());
            }
            let start = *self.starts.push_mut(self.body.len());
            let pointer = panel.current.map(|current| current == index);
            self.body.extend(self.paragraph(paragraph, gutter, pointer));
            if !paragraph.buttons.is_empty() {
                let area = Rect { y: self.body.len() as u16, ..self.area };
                self.buttons = ButtonRows::of(&paragraph.buttons, 1, area, self.theme);
                self.body.extend((0..self.buttons.height()).map(|_| Line::default()));
            }
            if pointer == Some(true) {
                self.wanted = start..self.body.len();
            }
        }
        self.text_lines = self.body.len();
        if panel.current.is_none() {
            self.wanted = 0..self.body.len();
        }
        // A short panel has this beside its title.
        if let Some(more) = panel.more.filter(|_| self.is_tall()) {
            let more = Line::styled(self.theme.spell(more).into_owned(), self.theme.faint());
            self.body.extend([Line::default(), more]);
        }
    }

    /// The `gutter` is the width of the widest label. In a list, `is_current` places the pointer.
    fn paragraph(
        &self,
        paragraph: &Paragraph,
        gutter: usize,
        is_current: Option<bool>,
    ) -> Vec<Line<'static>> {
        let (theme, width) = (self.theme, self.width());
        let mut lead = Line::default();
        if let Some(is_current) = is_current {
            lead.push_span(Span::styled(if is_current { "› " } else { "  " }, theme.notice()));
        }
        let (margin, mut label) = (lead.width(), theme.spell(&paragraph.label).to_string());
        let in_gutter = gutter + NARROWEST_COLUMN <= width;
        // Without a gutter, a label would read as the sentence's first word.
        if !in_gutter && is_current.is_none() && label.ends_with(char::is_alphabetic) {
            label.push(':');
        }
        let second_space = usize::from(gutter > 0 && width > NARROW_PANEL);
        let room = if in_gutter { gutter + second_space } else { label.width() };
        if room > 0 {
            let style = if is_current == Some(true) { theme.notice() } else { theme.accent() };
            let padding = " ".repeat(room + 1 - label.width());
            lead.push_span(Span::styled(format!("{label}{padding}"), style));
        }
        let indent = if in_gutter { lead.width() } else { margin };
        let plain = if paragraph.weight == Weight::Faint { theme.faint() } else { Style::new() };
        wrap(&styled(&paragraph.text, plain, theme), lead.spans, indent, width)
    }

    /// The first line in view before any scrolling.
    fn home(&self) -> usize {
        let lookahead = (self.wanted.end + self.height() / 3).min(self.body.len());
        let line = lookahead.saturating_sub(self.height()).min(self.wanted.start);
        // The end of a sentence at the top would read as something else.
        self.starts.iter().copied().find(|&start| start >= line).filter(|_| line > 0).unwrap_or(0)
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
        let free = self.area.height.checked_sub(u16::try_from(used).ok()?);
        let height = free.filter(|&free| free >= FEWEST_LISTED)?;
        Some(Rect { y: self.area.bottom() - height, height: height - 1, ..self.area })
    }

    /// The lines of the body that are in view, and whether a sign says that text follows them.
    fn in_view(&self, scroll: usize) -> (Range<usize>, bool) {
        let first = self.home() + scroll.min(self.scroll_range().0);
        let has_more = self.text_lines > first + self.height();
        (first..first + self.height().saturating_sub(has_more.into()), has_more)
    }

    /// A paragraph's buttons, as far as they are in view.
    pub fn buttons(&self, scroll: usize) -> ButtonRows {
        let (lines, y) = (self.in_view(scroll).0, self.area.y + self.head.len() as u16);
        let area = Rect { y, height: lines.len() as u16, ..self.area };
        self.buttons.clone().moved(i32::from(y) - lines.start as i32, area)
    }

    pub fn draw(&self, scroll: usize, buffer: &mut Buffer) {
        self.buttons(scroll).draw(buffer);
        let (lines, has_more) = self.in_view(scroll);
        let sign = Line::styled(self.theme.spell("↓ more lines"), self.theme.notice());
        let more = has_more.then_some(sign.right_aligned());
        let body = self.body.iter().take(lines.end).skip(lines.start);
        for (line, row) in self.head.iter().chain(body).chain(&more).zip(self.area.rows()) {
            line.render(row, buffer);
        }
    }
}

/// The first of so many lines in view, if the current one is as near the middle as it can be.
pub fn first_around(current: usize, lines: usize, in_view: usize) -> usize {
    current.saturating_sub(in_view / 2).min(lines.saturating_sub(in_view))
}

/// Draws one line a paragraph, around the current one.
pub fn list(panel: &Panel, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let mut rows = area.rows();
    if let Some(row) = rows.next() {
        Line::styled(&panel.title, Style::new().bold()).render(row, buffer);
    }
    let height = usize::from(area.height).saturating_sub(1);
    let first = first_around(panel.current.unwrap_or(0), panel.paragraphs.len(), height);
    for ((index, paragraph), row) in panel.paragraphs.iter().enumerate().skip(first).zip(rows) {
        let (pointer, style) = match panel.current == Some(index) {
            true => ("›", theme.notice()),
            false => (" ", theme.faint()),
        };
        let label = Span::styled(format!("{pointer}{:>3} ", paragraph.label), style);
        let line: Line = [label].into_iter().chain(styled(&paragraph.text, style, theme)).collect();
        draw_cut(&line, row, buffer);
    }
}

/// Draws as much of the line as fits, and shows whether there is more.
pub fn draw_cut(line: &Line, row: Rect, buffer: &mut Buffer) {
    line.render(row, buffer);
    if line.width() > usize::from(row.width) && !row.is_empty() {
        buffer[(row.right() - 1, row.y)].set_char('…');
    }
}
