//! Where things lie in a drawing, and how large they are. It serves both drawing and the mouse.

use zeno::Point;

use crate::grid::{Candidate, Cell, Digit, Rule, Shape, Symbols, Variant};

/// How much of a cell's side its marks take up.
const MARKED_SIDE: f32 = 0.94;
/// The marks of a small grid are no further apart than this share of a cell.
const WIDEST_SLOT: f32 = 0.31;
/// The same two shares inside a cage's outline.
const CAGED_SIDE: f32 = 0.8;
const WIDEST_CAGED_SLOT: f32 = 0.28;
/// Under a sum, rows of marks close up to this share of a slot, and sink by this share of a cell.
const CAGED_LEADING: f32 = 0.84;
const CAGED_DROP: f32 = 0.07;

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
    /// Whether cells keep room for a cage's outline and sum.
    pub(super) is_caged: bool,
    is_jigsaw: bool,
}

impl Measures {
    /// Whole pixels keep the lines sharp, and every cell like the others.
    pub fn new(shape: Shape, symbols: Symbols, origin: [u16; 2], pitch: u16, axes: Axes) -> Self {
        let (origin, pitch) = (origin.map(f32::from).into(), pitch.into());
        Self { shape, symbols, origin, pitch, axes, is_caged: false, is_jigsaw: false }
    }

    /// The same, with room for what these rules draw.
    pub fn under(self, variant: &Variant) -> Self {
        Self { is_caged: variant.has(Rule::Killer), is_jigsaw: variant.has(Rule::Jigsaw), ..self }
    }

    /// The width and height of the drawing, with the outer half of the frame.
    pub fn size(&self) -> [u16; 2] {
        let side = self.shape.side();
        let far = self.corner(side, side) + (self.wall() / 2.0).ceil().into();
        [far.x as u16, far.y as u16]
    }

    pub(super) fn hairline(&self) -> f32 {
        (self.pitch / 60.0).round().max(1.0)
    }

    pub(super) fn border(&self) -> f32 {
        (self.pitch / 28.0).round().max(2.0)
    }

    /// The width of the lines round boxes or regions. The eye knows where to find a box, but has
    /// to follow a region's border.
    pub(super) fn wall(&self) -> f32 {
        self.border() + if self.is_jigsaw { self.hairline() } else { 0.0 }
    }

    /// The width of arrows and outlines. It grows more slowly than the cells.
    pub(super) fn stroke(&self) -> f32 {
        0.6 + self.pitch / 44.0
    }

    /// How far inside its cells a cage's outline runs.
    pub(super) fn cage_inset(&self) -> f32 {
        (self.pitch * 0.08).round()
    }

    pub(super) fn sum_height(&self) -> f32 {
        (self.pitch * 0.185).round()
    }

    /// Where the lines before a row and a column cross.
    pub(super) fn corner(&self, row: usize, col: usize) -> Point {
        self.origin + Point::new(col as f32, row as f32) * self.pitch
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.corner(cell.row(), cell.col()) + (self.pitch / 2.0).ceil().into()
    }

    /// The middle of what is written in a cell.
    pub(super) fn focus(&self, cell: Cell) -> Point {
        let drop = if self.is_caged { (self.pitch * CAGED_DROP).round() } else { 0.0 };
        self.centre(cell) + Point::new(0.0, drop)
    }

    /// The marks in each row of a cell.
    fn across(&self) -> usize {
        (self.shape.side() - 1).isqrt() + 1
    }

    /// The distance between neighbouring marks.
    pub fn slot(&self) -> f32 {
        let [side, widest] = if self.is_caged {
            [CAGED_SIDE, WIDEST_CAGED_SLOT]
        } else {
            [MARKED_SIDE, WIDEST_SLOT]
        };
        let even = self.pitch * side / self.across() as f32;
        even.round().min((self.pitch * widest).floor())
    }

    /// The same, across and down.
    fn spacing(&self) -> Point {
        let leading = if self.is_caged { CAGED_LEADING } else { 1.0 };
        Point::new(self.slot(), (self.slot() * leading).round())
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
        (self.focus(cell) + slots * self.spacing()).floor()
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
            let reach = self.spacing() / 2.0;
            offset.x.abs() <= reach.x && offset.y.abs() <= reach.y
        })
    }
}
