//! Where the grid's cells and marks lie. It serves both drawing and the mouse.

use ratatui::layout::{Position, Rect, Size};

use crate::explain::{Borders, Diagram};
use crate::grid::{Candidate, Cell, HouseKind, Shape};

/// The row labels, to the left of the frame.
const GUTTER: u16 = 2;
/// Room for a large digit, with a lane for lines on each side.
const SMALLEST_IN_PLACE: Size = Size::new(7, 3);
/// Wider one-line cells would only spread the grid out.
const WIDEST_LINE: u16 = 9;

/// How a cell shows its pencil marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkLayout {
    /// Each in its own place, as on paper.
    InPlace,
    /// Side by side on one line, of at least this many columns.
    Line(u16),
}

impl MarkLayout {
    pub const WIDE: Self = Self::Line(7);
    pub const NARROW: Self = Self::Line(5);
    pub const NARROWEST: Self = Self::Line(3);
}

/// Which lines get a row or column of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    AroundCells,
    AroundBoxes,
    /// Also left and right of the grid, but not above and below it.
    BetweenBoxes,
}

pub struct GridLayout {
    pub cells: MarkLayout,
    pub rules: Rules,
    pub shape: Shape,
    /// With its labels.
    pub area: Rect,
    pub cell_size: Size,
    /// The columns that a digit's symbol takes.
    symbol_width: u16,
    /// Where each column and row starts, from the corner of `area`.
    cols: Vec<u16>,
    rows: Vec<u16>,
}

impl GridLayout {
    /// One-line cells are widened to fill `room`.
    pub fn new(diagram: &Diagram, cells: MarkLayout, rules: Rules, room: u16) -> Self {
        let (shape, symbols) = (diagram.board.shape(), diagram.symbols);
        let borders = Borders::of(diagram.board.rules());
        let (side, symbol_width) = (shape.side() as u16, symbols.width(shape) as u16);
        let gutter = GUTTER + u16::from(side > 9 && cells != MarkLayout::NARROWEST);
        let ruled = |index, kind| rules == Rules::AroundCells || borders.before(kind, index);
        let upright = (0..=shape.side()).filter(|&col| ruled(col, HouseKind::Column)).count();
        let cell_size = match cells {
            MarkLayout::InPlace => Size::new(
                SMALLEST_IN_PLACE.width.max(shape.box_cols() as u16 * (symbol_width + 1) + 1),
                SMALLEST_IN_PLACE.height.max(shape.box_rows() as u16),
            ),
            MarkLayout::Line(least) => {
                let fitting = room.saturating_sub(gutter + upright as u16) / side;
                Size::new(fitting.clamp(least, WIDEST_LINE), 1)
            }
        };
        let starts = |mut at: u16, length: u16, kind| {
            let start = |index| {
                at += u16::from(ruled(index, kind)) + length;
                at - length
            };
            (0..shape.side()).map(start).collect::<Vec<_>>()
        };
        let framed = u16::from(rules != Rules::BetweenBoxes);
        let cols = starts(gutter, cell_size.width, HouseKind::Column);
        let rows = starts(framed, cell_size.height, HouseKind::Row);
        let last = shape.side() - 1;
        let area = Rect::new(
            0,
            0,
            cols[last] + cell_size.width + 1,
            rows[last] + cell_size.height + framed,
        );
        Self { cells, rules, shape, area, cell_size, symbol_width, cols, rows }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let corner =
            Position::new(self.area.x + self.cols[cell.col()], self.area.y + self.rows[cell.row()]);
        (corner, self.cell_size).into()
    }

    /// A mark's own place in its cell, if marks have places.
    pub fn mark(&self, Candidate { cell, digit }: Candidate) -> Option<Rect> {
        let (area, pitch) = (self.cell(cell), self.symbol_width + 1);
        let (rows, cols) = (self.shape.box_rows() as u16, self.shape.box_cols() as u16);
        let (row, col) = (digit.index() as u16 / cols, digit.index() as u16 % cols);
        (self.cells == MarkLayout::InPlace).then(|| {
            let x = area.x + (area.width + 1 - cols * pitch) / 2 + col * pitch;
            Rect::new(x, area.y + row * (area.height - 1) / (rows - 1), self.symbol_width, 1)
        })
    }

    /// A stretch of this width in the middle of a cell.
    pub fn centre(&self, cell: Cell, width: usize) -> Rect {
        let area = self.cell(cell);
        let width = area.width.min(width as u16);
        Rect::new(
            area.x + (area.width - width).div_ceil(2),
            area.y + (area.height - 1) / 2,
            width,
            1,
        )
    }

    /// The cells and their rules, without the labels.
    pub fn inside(&self) -> Rect {
        let (x, y) = (self.area.x + self.cols[0] - 1, self.area.y + 1);
        Rect::new(x, y, self.area.right() - x, self.area.bottom() - y)
    }
}
