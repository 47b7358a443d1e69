//! Where things lie in a drawing, and how large they are. It serves both drawing and the mouse.

use zeno::Point;

use crate::grid::{Candidate, Cell, Digit, Shape, Symbols};

/// How much of a cell's side its marks take up.
const MARKED_SIDE: f32 = 0.94;
/// The marks of a small grid are no further apart than this share of a cell.
const WIDEST_SLOT: f32 = 0.31;

/// Whether rows and columns are named along the edges. They are where a text refers to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axes {
    /// In letters of this height.
    Named(u16),
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measures {
    shape: Shape,
    symbols: Symbols,
    /// The grid's top left corner. The names of the axes lie before it.
    origin: Point,
    /// The side of a cell.
    pub pitch: f32,
    pub(super) axes: Axes,
}

impl Measures {
    /// Whole pixels keep the lines sharp, and every cell like the others.
    pub fn new(shape: Shape, symbols: Symbols, origin: [u16; 2], pitch: u16, axes: Axes) -> Self {
        Self { shape, symbols, origin: origin.map(f32::from).into(), pitch: pitch.into(), axes }
    }

    /// The width and height of the drawing, with the outer half of the frame.
    pub fn size(&self) -> [u16; 2] {
        let side = self.shape.side();
        let far = self.corner(side, side) + (self.border() / 2.0).ceil().into();
        [far.x as u16, far.y as u16]
    }

    pub(super) fn hairline(&self) -> f32 {
        (self.pitch / 60.0).round().max(1.0)
    }

    pub(super) fn border(&self) -> f32 {
        (self.pitch / 28.0).round().max(2.0)
    }

    /// The width of arrows and outlines. It grows more slowly than the cells.
    pub(super) fn stroke(&self) -> f32 {
        0.6 + self.pitch / 44.0
    }

    /// Where the lines before a row and a column cross.
    pub(super) fn corner(&self, row: usize, col: usize) -> Point {
        self.origin + Point::new(col as f32, row as f32) * self.pitch
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.corner(cell.row(), cell.col()) + (self.pitch / 2.0).ceil().into()
    }

    /// The marks in each row of a cell.
    fn across(&self) -> usize {
        (self.shape.side() - 1).isqrt() + 1
    }

    /// The distance between neighbouring marks.
    pub fn slot(&self) -> f32 {
        let even = self.pitch * MARKED_SIDE / self.across() as f32;
        even.round().min((self.pitch * WIDEST_SLOT).floor())
    }

    /// The share of the usual height that leaves room for the longest symbol.
    pub(super) fn symbol_scale(&self) -> f32 {
        if self.symbols.width(self.shape) > 1 { 0.8 } else { 1.0 }
    }

    /// The middle of a mark's own place.
    pub(super) fn mark(&self, Candidate { cell, digit }: Candidate) -> Point {
        let (across, index) = (self.across(), digit.index());
        let offset = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
        let down = self.shape.side().div_ceil(across);
        let slots = Point::new(offset(index % across, across), offset(index / across, down));
        (self.centre(cell) + slots * self.slot()).floor()
    }

    pub fn cell_at(&self, point: impl Into<Point>) -> Option<Cell> {
        let Point { x, y } = (point.into() - self.origin) / self.pitch;
        let inside = 0.0..self.shape.side() as f32;
        (inside.contains(&x) && inside.contains(&y)).then(|| Cell::new(y as usize, x as usize))
    }

    /// The digit whose place in a cell holds the point, whether or not it is marked there.
    pub fn mark_at(&self, point: impl Into<Point>) -> Option<Digit> {
        let point = point.into();
        let cell = self.cell_at(point)?;
        self.shape.digits().iter().find(|&digit| {
            let offset = point - self.mark(Candidate::new(cell, digit));
            offset.x.abs().max(offset.y.abs()) <= self.slot() / 2.0
        })
    }
}
