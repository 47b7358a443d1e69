//! Wraps a panel's text to its area, and draws the part that is in view.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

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
}

/// What is given up, in this order, until the text fits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Density {
    /// With empty lines between paragraphs.
    Airy,
    Full,
    /// With a summary in place of the details, which may leave room for the empty lines again.
    AiryBrief,
    Brief,
}

/// What all the paragraphs of a panel have in common.
#[derive(Clone, Copy)]
struct Typesetting {
    /// The width of the widest label.
    gutter: usize,
    density: Density,
    /// Whether there is room on the left for a pointer.
    has_margin: bool,
}

impl Density {
    fn is_airy(self) -> bool {
        matches!(self, Self::Airy | Self::AiryBrief)
    }

    fn is_brief(self) -> bool {
        matches!(self, Self::AiryBrief | Self::Brief)
    }

    fn shows(self, paragraph: &Paragraph) -> bool {
        paragraph.weight != if self.is_brief() { Weight::Detail } else { Weight::Summary }
    }
}

impl Column {
    /// The `legend` follows the text.
    pub fn new(
        panel: &Panel,
        notice: Option<&str>,
        legend: &[Line<'static>],
        area: Rect,
        theme: Theme,
    ) -> Self {
        let mut column = Self {
            area,
            theme,
            head: Vec::new(),
            body: Vec::new(),
            starts: Vec::new(),
            text_lines: 0,
            wanted: 0..0,
        };
        column.set_head(panel, notice);
        if panel.current.is_some() && column.is_tall() {
            column.head.push(Line::default());
        }
        let densities: &[Density] = match panel.current {
            // A list that is being moved through keeps one spacing however long it gets.
            Some(_) => &[Density::Full],
            // The others could not fit, and a long net is slow to set.
            None if panel.paragraphs.len() > column.height() + 1 => {
                &[Density::AiryBrief, Density::Brief]
            }
            None => &[Density::Airy, Density::Full, Density::AiryBrief, Density::Brief],
        };
        for &density in densities {
            column.set_body(panel, density);
            column.add_foot(panel, legend);
            if column.body.len() <= column.height() {
                break;
            }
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
            title.push_span(Span::styled(
                format!("   {}", self.theme.spell(more)),
                self.theme.faint(),
            ));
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

    fn set_body(&mut self, panel: &Panel, density: Density) {
        let shown = panel.paragraphs.iter().enumerate().filter(|(_, p)| density.shows(p));
        let label = |paragraph: &Paragraph| self.theme.spell(&paragraph.label).width();
        let gutter = shown.clone().map(|(_, paragraph)| label(paragraph)).max().unwrap_or(0);
        // An argument's pointer takes a bullet's place, so that the text does not shift under it.
        let is_argument = panel.paragraphs.iter().any(|p| p.weight == Weight::Detail);
        let typesetting =
            Typesetting { gutter, density, has_margin: panel.current.is_some() && !is_argument };
        self.body.clear();
        self.starts.clear();
        let mut previous = Weight::Normal;
        for (index, paragraph) in shown {
            if density.is_airy() && [previous, paragraph.weight] != [Weight::Detail; 2] {
                self.body.push(Line::default());
            }
            previous = paragraph.weight;
            let start = *self.starts.push_mut(self.body.len());
            let is_current = panel.current == Some(index);
            self.body.extend(self.paragraph(paragraph, typesetting, is_current));
            if is_current {
                self.wanted = start..self.body.len();
            }
        }
        self.text_lines = self.body.len();
        if panel.current.is_none() {
            self.wanted = 0..self.body.len();
        }
    }

    /// The hint that there is more, where the title has no room for it, and then the legend.
    fn add_foot(&mut self, panel: &Panel, legend: &[Line<'static>]) {
        let more = panel.more.filter(|_| self.is_tall());
        let more =
            more.map(|more| Line::styled(self.theme.spell(more).into_owned(), self.theme.faint()));
        if self.is_tall() && (more.is_some() || !legend.is_empty()) {
            self.body.push(Line::default());
        }
        self.body.extend(more.into_iter().chain(legend.iter().cloned()));
    }

    fn paragraph(
        &self,
        paragraph: &Paragraph,
        typesetting: Typesetting,
        is_current: bool,
    ) -> Vec<Line<'static>> {
        let Typesetting { gutter, density, has_margin } = typesetting;
        let (theme, width) = (self.theme, self.width());
        let mut lead = Line::default();
        if has_margin {
            lead.push_span(Span::styled(if is_current { "› " } else { "  " }, theme.notice()));
        }
        let margin = lead.width();
        let label = theme.spell(&paragraph.label);
        let style = if is_current { theme.notice() } else { theme.accent() };
        let in_gutter = gutter + NARROWEST_COLUMN <= width;
        let bulleted = paragraph.weight == Weight::Detail;
        let room = if in_gutter {
            gutter + usize::from(gutter > 0 && width > NARROW_PANEL)
        } else {
            label.width()
        };
        if bulleted {
            let (bullet, style) =
                if is_current { ("›", style) } else { (&*label, theme.faint()) };
            lead.push_span(Span::styled(format!("{bullet:>0$} ", room + paragraph.indent), style));
        } else if room > 0 {
            lead.push_span(Span::styled(
                format!("{label}{}", " ".repeat(room + 1 - label.width())),
                style,
            ));
        }
        let mut indent = if in_gutter || bulleted { lead.width() } else { margin };
        // A strip means nothing without those of the details.
        let strip = match density.is_brief() {
            true => Line::default(),
            false => Line::from(styled(&paragraph.strip, theme.faint(), theme)),
        };
        let mut under = None;
        if strip.width() > 0 && lead.width() + strip.width() + NARROWEST_COLUMN <= width {
            lead.extend(strip.into_iter().chain([Span::raw("  ")]));
            indent = lead.width();
        } else if strip.width() > 0 {
            // The strips of one panel line up, whatever their labels.
            let start = if in_gutter { indent } else { margin + 2 }
                .min(width.saturating_sub(strip.width()));
            under = Some([Span::raw(" ".repeat(start))].into_iter().chain(strip).collect());
        }
        let plain = if paragraph.weight == Weight::Faint { theme.faint() } else { Style::new() };
        let mut lines = wrap(&styled(&paragraph.text, plain, theme), lead.spans, indent, width);
        lines.extend(under);
        lines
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
        let height = self
            .area
            .height
            .checked_sub(u16::try_from(used).ok()?)
            .filter(|&h| h >= FEWEST_LISTED)?;
        Some(Rect { y: self.area.bottom() - height, height: height - 1, ..self.area })
    }

    pub fn draw(&self, scroll: usize, buffer: &mut Buffer) {
        let first = self.home() + scroll.min(self.scroll_range().0);
        let hidden = self.text_lines.saturating_sub(first + self.height());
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
