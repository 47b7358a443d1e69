//! Where things lie in a drawing. The grid's top left corner is the origin.

use crate::explain::Scene;
use crate::grid::{Cell, Geometry, Symbols};

/// The side of a cell.
pub const CELL: f64 = 60.0;
/// How much of a cell's side its marks take up.
const MARKED_SIDE: f64 = 56.0;
/// The marks of a small grid are no further apart than this.
const WIDEST_PITCH: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn shifted(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    pub fn distance(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The point that lies `length` from here, on the way to `other`.
    pub fn towards(self, other: Self, length: f64) -> Self {
        let share = length / self.distance(other);
        self.shifted((other.x - self.x) * share, (other.y - self.y) * share)
    }

    /// The point that lies `length` from here, at right angles to the way to `other`.
    pub fn aside(self, other: Self, length: f64) -> Self {
        self.towards(self.shifted(other.y - self.y, self.x - other.x), length)
    }
}

/// Writes it as a path does.
impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:.1} {:.1}", self.x, self.y)
    }
}

pub fn corner(cell: Cell) -> Point {
    Point { x: cell.col() as f64 * CELL, y: cell.row() as f64 * CELL }
}

pub fn centre(cell: Cell) -> Point {
    corner(cell).shifted(CELL / 2.0, CELL / 2.0)
}

/// What depends on the size of the grid. Each cell is a square of slots, one for each mark.
pub struct Measures {
    pub geometry: Geometry,
    pub symbols: Symbols,
    /// The slots in each row of a cell.
    across: usize,
    /// The distance between neighbouring slots.
    pub pitch: f64,
}

impl Measures {
    pub fn new(scene: &Scene) -> Self {
        let across = (scene.geometry.side() - 1).isqrt() + 1;
        let pitch = (MARKED_SIDE / across as f64).floor().min(WIDEST_PITCH);
        Self { geometry: scene.geometry, symbols: scene.symbols, across, pitch }
    }

    pub fn width(&self) -> f64 {
        self.geometry.side() as f64 * CELL
    }

    pub fn holds(&self, point: Point) -> bool {
        [point.x, point.y].iter().all(|along| (0.0..self.width()).contains(along))
    }

    /// The size of a mark's type.
    pub fn mark_size(&self) -> f64 {
        let share = if self.symbols.width(self.geometry) > 1 { 0.7 } else { 0.85 };
        (self.pitch * share).round()
    }

    /// Every slot, the corners first.
    pub fn slots(&self) -> impl Iterator<Item = usize> {
        let all = self.across.pow(2);
        let corners = [0, self.across - 1, all - self.across, all - 1];
        corners.into_iter().chain((0..all).filter(move |slot| !corners.contains(slot)))
    }

    /// The middle of a slot. A mark's slot is its digit's index.
    pub fn slot(&self, cell: Cell, slot: usize) -> Point {
        let offset = |index: usize| (index as f64 - (self.across - 1) as f64 / 2.0) * self.pitch;
        centre(cell).shifted(offset(slot % self.across), offset(slot / self.across))
    }
}
