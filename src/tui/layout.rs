//! Where everything goes in a window. It serves both drawing and the mouse.

use ratatui::layout::{Rect, Size};

use super::page::{Page, Room};
use crate::explain::Diagram;
use crate::grid::{Cell, Geometry};

/// The row labels, to the left of the frame.
const GUTTER: u16 = 2;
const WIDEST_TEXT: u16 = 78;

/// How a cell shows its pencil marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Each in its own place, as on paper, with thin rules between cells.
    Ruled,
    /// Each in its own place, with every other cell shaded.
    Shaded,
    /// Side by side on one line.
    Listed,
    /// There is room for one digit only.
    Values,
}

/// A stretch of screen along one axis.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: u16,
    pub length: u16,
}

pub struct GridLayout {
    pub look: Look,
    pub geometry: Geometry,
    /// With its labels.
    pub area: Rect,
    /// From the corner of `area`.
    pub cols: Vec<Span>,
    pub rows: Vec<Span>,
}

pub struct Layout {
    pub header: Rect,
    pub footer: Rect,
    pub grid: Option<GridLayout>,
    pub panel: Rect,
    /// Room that neither the grid nor the explanation needs.
    pub aside: Option<Rect>,
}

/// Lays the grid out in one look, if that look is possible.
type Fit<'a> = &'a dyn Fn() -> Option<GridLayout>;

/// Where the text goes.
#[derive(Clone, Copy)]
enum Text {
    /// With at least this many columns.
    Beside(u16),
    /// With at least this many lines.
    Below(u16),
}

impl GridLayout {
    fn new(look: Look, geometry: Geometry, widths: &[u16], height: u16) -> Self {
        let spans = |lengths: &[u16], per_box: usize, mut at: u16| {
            let span = |(index, &length): (usize, &u16)| {
                at += u16::from(look == Look::Ruled || index.is_multiple_of(per_box)) + length;
                Span { start: at - length, length }
            };
            lengths.iter().enumerate().map(span).collect::<Vec<_>>()
        };
        let gutter = GUTTER + u16::from(geometry.side() > 9 && look != Look::Values);
        let cols = spans(widths, geometry.box_cols(), gutter);
        let rows = spans(&vec![height; geometry.side()], geometry.box_rows(), 1);
        let end = |spans: &[Span]| spans.last().map_or(0, |last| last.start + last.length + 1);
        Self { look, geometry, area: Rect::new(0, 0, end(&cols), end(&rows)), cols, rows }
    }

    /// Marks in the shape of a box. A `spread` of 2 leaves a line between their rows.
    fn in_place(look: Look, diagram: &Diagram, spread: u16) -> Self {
        let geometry = diagram.board.geometry();
        let pitch = diagram.symbols.width(geometry) as u16 + spread;
        let width = geometry.box_cols() as u16 * pitch + spread;
        let height = (geometry.box_rows() as u16 - 1) * spread + 1;
        Self::new(look, geometry, &vec![width; geometry.side()], height)
    }

    /// Columns as wide as their fullest cell, evened out or cut down to suit `room`.
    fn listed(diagram: &Diagram, room: u16) -> Option<Self> {
        let geometry = diagram.board.geometry();
        let (side, symbol) = (geometry.side(), diagram.symbols.width(geometry));
        let needs = |col| {
            let cells = (0..side).map(|row| diagram.fullest[Cell::new(row, col)]);
            let length = |digit| diagram.symbols.show(digit).len() + symbol - 1;
            let most = cells.map(|marks| marks.iter().map(length).sum::<usize>()).max();
            most.unwrap_or(0).max(symbol + 2) as u16
        };
        let needs: Vec<u16> = (0..side).map(needs).collect();
        let sized = |least: u16, most: u16| {
            let last_in_box = |col: usize| u16::from((col + 1).is_multiple_of(geometry.box_cols()));
            let width =
                |(col, &need): (usize, &u16)| need.clamp(least, most) + 1 + last_in_box(col);
            let widths: Vec<u16> = needs.iter().enumerate().map(width).collect();
            Self::new(Look::Listed, geometry, &widths, 1)
        };
        let evened = (3..=6).rev().map(|least| sized(least, u16::MAX));
        let cut = (5..40).rev().map(|most| sized(3, most));
        evened.chain(cut).find(|grid| grid.area.width <= room)
    }

    fn values(diagram: &Diagram) -> Self {
        let geometry = diagram.board.geometry();
        Self::new(Look::Values, geometry, &vec![3; geometry.side()], 1)
    }

    /// The characters that a column's cells can hold on one line, inside their padding.
    pub fn room(&self, col: usize) -> usize {
        let last_in_box = (col + 1).is_multiple_of(self.geometry.box_cols());
        let padding = if self.look == Look::Listed { 1 + usize::from(last_in_box) } else { 0 };
        usize::from(self.cols[col].length) - padding
    }

    /// Where text of this length starts when it is centred in a column.
    pub fn indent(&self, col: usize, length: usize) -> u16 {
        u16::from(self.look == Look::Listed) + (self.room(col).saturating_sub(length) / 2) as u16
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let (col, row) = (self.cols[cell.col()], self.rows[cell.row()]);
        Rect::new(self.area.x + col.start, self.area.y + row.start, col.length, row.length)
    }
}

impl Layout {
    /// The richest layout that fits, or else the size of window that is needed.
    pub fn new(window: Rect, page: &Page, can_shade: bool) -> Result<Self, Size> {
        let body = Rect::new(0, 1, window.width, window.height.saturating_sub(2));
        let Some(diagram) = &page.diagram else {
            let needed = Size::new(36, 10);
            let fits = window.width >= needed.width && window.height >= needed.height;
            return if fits { Ok(Self::text_only(body)) } else { Err(needed) };
        };
        let paper = |look| GridLayout::in_place(look, diagram, 1);
        let small = diagram.board.geometry().side() < 9;
        let beside = Text::Beside(if small { 26 } else { 34 });
        let choices: [(Fit, &[Text]); 6] = [
            (
                &|| {
                    (diagram.board.geometry().side() == 4)
                        .then(|| GridLayout::in_place(Look::Ruled, diagram, 2))
                },
                &[beside],
            ),
            (&|| Some(paper(Look::Ruled)), &[beside, Text::Below(8)]),
            (&|| can_shade.then(|| paper(Look::Shaded)), &[beside, Text::Below(8)]),
            (&|| GridLayout::listed(diagram, body.width), &[Text::Below(8), beside]),
            (&|| GridLayout::listed(diagram, body.width), &[Text::Below(6)]),
            (&|| Some(GridLayout::values(diagram)), &[Text::Beside(23), Text::Below(6)]),
        ];
        let fitting = || {
            choices.iter().flat_map(|(grid, texts)| {
                texts.iter().filter_map(|&text| Self::arrange(body, grid()?, text))
            })
        };
        let roomy = |layout: &Self| {
            let in_place = layout
                .grid
                .as_ref()
                .is_some_and(|grid| matches!(grid.look, Look::Ruled | Look::Shaded));
            page.room == Room::ForMarks
                || layout.aside.is_some()
                || (in_place && layout.panel.height > 20)
        };
        fitting().find(roomy).or_else(|| fitting().next()).ok_or_else(|| {
            let least = GridLayout::values(diagram).area;
            Size::new(least.width + 25, least.height + 2)
        })
    }

    fn text_only(body: Rect) -> Self {
        let width = (body.width - 2).min(WIDEST_TEXT);
        Self::around(body, None, Rect::new(1, 2, width, body.height - 1), None)
    }

    fn around(body: Rect, grid: Option<GridLayout>, panel: Rect, aside: Option<Rect>) -> Self {
        let line = |y| Rect::new(1, y, body.width - 2, 1);
        Self { header: line(0), footer: line(body.bottom()), grid, panel, aside }
    }

    fn arrange(body: Rect, mut grid: GridLayout, text: Text) -> Option<Self> {
        let spare_width = body.width.checked_sub(grid.area.width)?;
        let spare_height = body.height.checked_sub(grid.area.height)?;
        grid.area.y = body.y;
        let (panel, aside) = match text {
            Text::Beside(least) => {
                let room = spare_width.checked_sub(2).filter(|&room| room >= least)?;
                let margin = u16::from(room > least + 4);
                grid.area.x = margin;
                let (x, room) = (grid.area.right() + 1 + margin, room - 2 * margin);
                let column = Rect::new(x, body.y + 1, room, body.height - 1);
                if room >= 90 {
                    let width = (room - 34).min(WIDEST_TEXT);
                    let aside = Rect { x: x + width + 3, width: room - width - 3, ..column };
                    (Rect { width, ..column }, Some(aside))
                } else {
                    (column, None)
                }
            }
            Text::Below(least) => {
                let height = Some(spare_height).filter(|&lines| lines >= least)?;
                let width = (body.width - 2).min(WIDEST_TEXT.max(grid.area.width));
                let gap = u16::from(height > 10);
                grid.area.x = spare_width.min(1);
                let aside = (spare_width >= 34).then(|| {
                    Rect::new(
                        grid.area.right() + 3,
                        body.y + 1,
                        spare_width - 5,
                        grid.area.height - 1,
                    )
                });
                (Rect::new(1, grid.area.bottom() + gap, width, height - gap), aside)
            }
        };
        Some(Self::around(body, Some(grid), panel, aside))
    }
}
