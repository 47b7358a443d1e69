//! Draws a table of puzzles, with a small picture of one of them beside it.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table, Widget};
use unicode_width::UnicodeWidthStr;

use super::grid::{self, Brief, GridLayout};
use super::panel::{Column, first_around};
use super::picture::PictureLayout;
use super::wrap::{styled, wrap};
use crate::explain::{Diagram, Ink, Overlay, Role, Scene};
use crate::grid::Cell;
use crate::tui::graphics::Plate;
use crate::tui::page::{Catalogue, CatalogueRow, Panel};
use crate::tui::theme::Theme;

/// The picture and its caption get at least this many columns.
const NARROWEST_PREVIEW: u16 = 26;
/// The lines that a picture leaves to its caption, if it can.
const SHORTEST_CAPTION: u16 = 2;
/// The picture is left out if the table would get fewer columns than this.
const NARROWEST_TABLE: u16 = 30;
const WIDEST_TABLE: u16 = 76;
const GAP: u16 = 2;
/// Fields are left out until names have this many columns.
const NARROWEST_NAME: u16 = 15;
/// The pointer and the tick.
const MARGIN: u16 = 3;

/// A column of the table after the name.
struct Field {
    title: &'static str,
    width: u16,
    is_number: bool,
    /// The field with the lowest is the first to go when room is short.
    priority: u8,
    text: fn(&CatalogueRow) -> &str,
}

const FIELDS: [Field; 5] = [
    Field { title: "Level", width: 8, is_number: false, priority: 5, text: |row| row.level },
    Field { title: "", width: 4, is_number: true, priority: 1, text: |row| &row.rating },
    Field { title: "Takes", width: 6, is_number: true, priority: 3, text: |row| &row.time },
    Field { title: "Done", width: 5, is_number: true, priority: 4, text: |row| &row.done },
    Field { title: "Played", width: 8, is_number: true, priority: 2, text: |row| &row.date },
];

/// `caption` goes under the picture.
pub fn draw(
    catalogue: &Catalogue,
    caption: &Panel,
    notice: Option<&str>,
    area: Rect,
    theme: Theme,
    buffer: &mut Buffer,
) -> Option<Plate> {
    let lines = area.height.saturating_sub(SHORTEST_CAPTION);
    let overlay = Overlay { marks: false, filter: None };
    let preview = catalogue.preview.clone().map(|diagram| Diagram { overlay, ..diagram });
    let picture =
        preview.as_ref().map(|diagram| picture(diagram, lines, theme)).unwrap_or_default();
    let side = (picture.width() as u16).max(NARROWEST_PREVIEW);
    let width = area.width.saturating_sub(side + GAP).min(WIDEST_TABLE);
    if width < NARROWEST_TABLE {
        list(catalogue, notice, area, theme, buffer);
        return None;
    }
    list(catalogue, notice, Rect { width, ..area }, theme, buffer);
    let beside = Rect { x: area.x + width + GAP, width: area.width - width - GAP, ..area };
    let top = Rect { height: beside.height.min(picture.height() as u16), ..beside };
    let plate = preview.zip(theme.graphics).and_then(|(diagram, graphics)| {
        let layout = PictureLayout::preview(&diagram, top, graphics)?;
        Some(layout.draw(&Scene::new(&diagram), theme, buffer))
    });
    if plate.is_none() {
        picture.render(top, buffer);
    }
    let y = plate.as_ref().map_or(top.bottom(), |it| top.bottom().min(it.area.bottom() + 1));
    let rest = Rect { y, height: beside.bottom() - y, ..beside };
    if !rest.is_empty() {
        Column::new(caption, None, rest, theme).draw(0, buffer);
    }
    plate
}

fn list(
    catalogue: &Catalogue,
    notice: Option<&str>,
    area: Rect,
    theme: Theme,
    buffer: &mut Buffer,
) {
    let (note, style) =
        notice.map_or((catalogue.note, theme.faint()), |notice| (notice, theme.notice()));
    let note = wrap(&styled(&note.into(), style, theme), Vec::new(), 0, area.width.into());
    let heights = [2, 1, note.len() as u16].map(Constraint::Length);
    let [tabs, search, under_search, rows] =
        Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)])).areas(area);

    let tab = |(index, name): (usize, &String)| {
        let style =
            if catalogue.tab == Some(index) { theme.accent().reversed() } else { theme.faint() };
        Span::styled(format!(" {} ", theme.spell(name)), style)
    };
    Line::from_iter(catalogue.tabs.iter().enumerate().map(tab)).render(tabs, buffer);
    let typed = Line::from(styled(&catalogue.search, Style::new(), theme));
    if typed.width() + catalogue.order.width() < search.width.into() {
        Line::styled(catalogue.order, theme.faint()).right_aligned().render(search, buffer);
    }
    typed.render(search, buffer);
    Text::from(note).render(under_search, buffer);
    if !catalogue.rows.is_empty() {
        table(catalogue, rows, theme, buffer);
    }
}

fn table(catalogue: &Catalogue, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let mut fields = FIELDS.iter().collect_vec();
    let name_width = |fields: &[&Field]| {
        area.width
            .saturating_sub(MARGIN + 1 + fields.iter().map(|field| field.width + 1).sum::<u16>())
    };
    while name_width(&fields) < NARROWEST_NAME
        && let Some(least) = fields.iter().position_min_by_key(|field| field.priority)
    {
        fields.remove(least);
    }
    let name_width = name_width(&fields);
    let aligned = |field: &Field, text: &str| {
        let line = Line::from(text.to_owned());
        if field.is_number { line.right_aligned() } else { line }
    };
    let row = |(index, row): (usize, &CatalogueRow)| {
        let is_current = catalogue.current == Some(index);
        let margin = Line::from(vec![
            Span::styled(if is_current { "› " } else { "  " }, theme.notice()),
            Span::styled(if row.is_solved { "✓" } else { "" }, theme.phrase(Role::Placed)),
        ]);
        let name = Line::from(shortened(&row.name, name_width.into()));
        let rest = fields.iter().map(|field| aligned(field, (field.text)(row)));
        let style = if is_current { theme.notice() } else { Style::new() };
        Row::new([margin, name].into_iter().chain(rest)).style(style)
    };
    let height = usize::from(area.height).saturating_sub(1);
    let first = first_around(catalogue.current.unwrap_or(0), catalogue.rows.len(), height);
    let rows = catalogue.rows.iter().enumerate().skip(first).take(height).map(row);
    let titles = fields.iter().map(|field| aligned(field, field.title));
    let header = Row::new([Line::default(), "Puzzle".into()].into_iter().chain(titles));
    let widths = [MARGIN, name_width].into_iter().chain(fields.iter().map(|field| field.width));
    Table::new(rows, widths).header(header.style(theme.accent())).render(area, buffer);
}

/// The text, with an ellipsis in place of what does not fit.
fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let ends = text.char_indices().map(|(end, _)| end);
    let end = ends.take_while(|&end| text[..end].width() < width).last().unwrap_or(0);
    format!("{}…", &text[..end])
}

fn picture(diagram: &Diagram, lines: u16, theme: Theme) -> Text<'static> {
    if diagram.board.rules().as_classic().is_some() {
        return framed_digits(diagram, theme);
    }
    let diagram = &Diagram { symbols: diagram.symbols.compact(), ..diagram.clone() };
    let layout = GridLayout::thumbnail(diagram, lines);
    let mut buffer = Buffer::empty(layout.area);
    buffer.set_style(layout.area, theme.canvas());
    grid::draw(Brief { scene: &Scene::new(diagram), grid: &layout, theme }, &mut buffer);
    let span = |at: Position| Span::styled(buffer[at].symbol().to_owned(), buffer[at].style());
    layout.inside().rows().map(|row| Line::from_iter(row.positions().map(span))).collect()
}

/// The grid's digits in a frame, two columns to a cell.
fn framed_digits(diagram: &Diagram, theme: Theme) -> Text<'static> {
    let (shape, symbols) = (diagram.board.shape(), diagram.symbols.compact());
    let (side, cols) = (shape.side(), shape.box_cols());
    let rule = |left, joint, right| {
        let middle = vec!["─".repeat(2 * cols + 1); side / cols].join(joint);
        Line::styled(format!("{left}{middle}{right}"), theme.frame())
    };
    let (mut lines, bar) = (vec![rule("┌", "┬", "┐")], Span::styled("│", theme.frame()));
    for row in 0..side {
        lines.extend((row > 0 && row % shape.box_rows() == 0).then(|| rule("├", "┼", "┤")));
        let line = lines.push_mut(Line::from(bar.clone()));
        for cell in (0..side).map(|col| Cell::new(row, col)) {
            let style = theme.value(diagram.origin(cell), Ink::Plain);
            let digit = diagram.board.value(cell).map(|it| Span::styled(symbols.show(it), style));
            line.extend([" ".into(), digit.unwrap_or(Span::styled("·", theme.hairline()))]);
            if (cell.col() + 1) % cols == 0 {
                line.extend([" ".into(), bar.clone()]);
            }
        }
    }
    lines.push(rule("└", "┴", "┘"));
    lines.into()
}
