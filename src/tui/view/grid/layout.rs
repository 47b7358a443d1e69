//! Where the grid's cells and marks lie. It serves both drawing and the mouse.

use itertools::{Itertools, iproduct};
use ratatui::layout::{Position, Rect, Size};

use crate::explain::{Borders, Diagram, Scene};
use crate::grid::{Candidate, Cell, CellSet, HouseKind, Rule, Shape};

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
    /// With a rule on each side, it is as good as a narrow one.
    pub const WALLED: Self = Self::Line(4);
    pub const NARROWEST: Self = Self::Line(3);
    /// Room for little but a digit.
    pub const BARE: Self = Self::Line(2);

    pub fn is_narrowest(self) -> bool {
        matches!(self, Self::Line(..=3))
    }
}

/// Which lines get a row or column of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    AroundCells,
    AroundBoxes,
    /// Also left and right of the grid, but not above and below it.
    BetweenBoxes,
    /// For a walled grid that has too many rows for a rule under each. Underlines stand in.
    Underlined,
}

pub struct GridLayout {
    pub cells: MarkLayout,
    pub rules: Rules,
    /// Whether there is room for a rule between any two cells, as regions and cages need.
    pub is_walled: bool,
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

/// Whether lines have to run where the boxes of a classic grid have none.
pub fn needs_walls(diagram: &Diagram) -> bool {
    diagram.variant().has(Rule::Jigsaw) || diagram.variant().has(Rule::Killer)
}

/// The places for marks across and down a cell. They are laid out like a box, if there is one.
fn places(shape: Shape) -> Size {
    let across = if shape.has_boxes() { shape.box_cols() } else { shape.side().isqrt() + 1 };
    Size::new(across as u16, shape.side().div_ceil(across) as u16)
}

/// What a row or column of the screen runs through.
#[derive(Clone, Copy)]
pub enum Track {
    Cells(usize),
    /// The rule before these cells.
    Rule(usize),
}

impl Track {
    fn at(at: u16, starts: &[u16], length: u16) -> Self {
        let index = starts.partition_point(|&start| start + length <= at);
        if starts.get(index).is_some_and(|&start| start <= at) {
            Self::Cells(index)
        } else {
            Self::Rule(index)
        }
    }

    /// The rows or columns just before and after its middle, in a grid of this side.
    pub fn sides(self, side: usize) -> [Option<usize>; 2] {
        match self {
            Self::Cells(index) => [Some(index); 2],
            Self::Rule(index) => [index.checked_sub(1), (index < side).then_some(index)],
        }
    }
}

impl GridLayout {
    /// One-line cells are widened to fill `room`.
    pub fn new(diagram: &Diagram, cells: MarkLayout, rules: Rules, room: u16) -> Self {
        let (shape, symbols) = (diagram.board.shape(), diagram.symbols);
        let borders = Borders::of(shape, diagram.variant());
        let is_walled = needs_walls(diagram);
        let (side, symbol_width) = (shape.side() as u16, symbols.width(shape) as u16);
        let gutter = GUTTER + u16::from(side > 9 && !cells.is_narrowest());
        let ruled = |index, kind| match rules {
            Rules::Underlined if kind == HouseKind::Row => {
                let has_few_bands = !diagram.variant().has(Rule::Jigsaw) && shape.box_rows() > 2;
                index == 0 || (has_few_bands && borders.before(kind, index))
            }
            _ => is_walled || rules == Rules::AroundCells || borders.before(kind, index),
        };
        let upright = (0..=shape.side()).filter(|&col| ruled(col, HouseKind::Column)).count();
        let places = places(shape);
        let cell_size = match cells {
            MarkLayout::InPlace => Size::new(
                SMALLEST_IN_PLACE.width.max(places.width * (symbol_width + 1) + 1),
                SMALLEST_IN_PLACE.height.max(places.height),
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
        let (right, bottom) = (cols[last] + cell_size.width, rows[last] + cell_size.height);
        let area = Rect::new(0, 0, right + 1, bottom + framed);
        Self { cells, rules, is_walled, shape, area, cell_size, symbol_width, cols, rows }
    }

    /// A small grid for a preview, which shows only the part that is [`Self::inside`]. That has at
    /// most so many lines, if it can.
    pub fn thumbnail(diagram: &Diagram, lines: u16) -> Self {
        let cells = if needs_walls(diagram) { MarkLayout::BARE } else { MarkLayout::NARROWEST };
        let ruled = Self::new(diagram, cells, Rules::AroundBoxes, 0);
        if ruled.inside().height <= lines || !ruled.is_walled {
            return ruled;
        }
        Self::new(diagram, cells, Rules::Underlined, 0)
    }

    /// Whether a row of the screen lies free above each row of cells, for sums and letters.
    pub fn has_headroom(&self) -> bool {
        self.is_walled && self.rules != Rules::Underlined
    }

    /// Whether cells need help to stay apart: no rules part them, and most marks are shown.
    pub fn runs_together(&self, scene: &Scene) -> bool {
        let is_sparse = scene.is_sparse && self.cells != MarkLayout::InPlace;
        self.rules != Rules::AroundCells && scene.solo.is_none() && !is_sparse
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let (x, y) = (self.area.x + self.cols[cell.col()], self.area.y + self.rows[cell.row()]);
        (Position::new(x, y), self.cell_size).into()
    }

    pub fn around(&self, cells: CellSet) -> Rect {
        cells.iter().map(|cell| self.cell(cell)).reduce(Rect::union).unwrap_or_default()
    }

    /// Where the sign of the cursor stands. A cell between walls has no column to spare for it.
    pub fn pointer(&self, cell: Cell) -> Position {
        let area = self.cell(cell);
        let outside = u16::from(self.is_walled && self.cells != MarkLayout::InPlace);
        Position::new(area.x - outside, area.y + (area.height - 1) / 2)
    }

    /// Each character of the cells and their rules, with the tracks of its row and its column.
    pub fn tracks(&self) -> impl Iterator<Item = (Position, [Track; 2])> {
        self.inside().positions().map(|at| {
            let row = Track::at(at.y - self.area.y, &self.rows, self.cell_size.height);
            (at, [row, Track::at(at.x - self.area.x, &self.cols, self.cell_size.width)])
        })
    }

    /// Each character that lies between cells, with the two or four that it lies between.
    pub fn seams(&self) -> impl Iterator<Item = (Position, Vec<Cell>)> {
        self.tracks().filter_map(|(at, tracks)| {
            let [rows, cols] = tracks.map(|track| track.sides(self.shape.side()));
            let cells =
                iproduct!(rows, cols).unique().map(|(row, col)| Some(Cell::new(row?, col?)));
            Some((at, cells.collect::<Option<Vec<_>>>().filter(|cells| cells.len() > 1)?))
        })
    }

    /// A mark's own place in its cell, where marks have places.
    pub fn mark(&self, Candidate { cell, digit }: Candidate) -> Rect {
        let (area, pitch) = (self.cell(cell), self.symbol_width + 1);
        let Size { width: cols, height: rows } = places(self.shape);
        let (row, col) = (digit.index() as u16 / cols, digit.index() as u16 % cols);
        let x = area.x + (area.width + 1 - cols * pitch) / 2 + col * pitch;
        Rect::new(x, area.y + row * (area.height - 1) / (rows - 1), self.symbol_width, 1)
    }

    /// A stretch of this width in the middle of a cell.
    pub fn centre(&self, cell: Cell, width: u16) -> Rect {
        let Rect { x, y, width: room, height } = self.cell(cell);
        let width = room.min(width);
        Rect::new(x + (room - width).div_ceil(2), y + (height - 1) / 2, width, 1)
    }

    /// The cells and their rules, without the labels.
    pub fn inside(&self) -> Rect {
        let (x, y) = (self.area.x + self.cols[0] - 1, self.area.y + 1);
        Rect::new(x, y, self.area.right() - x, self.area.bottom() - y)
    }
}
