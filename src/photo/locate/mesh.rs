//! Nine by nine cells, laid on a picture's lines as well as they will go.

use std::array;

use itertools::iproduct;

use super::borders::Borders;
use super::lattice::Lattice;
use crate::photo::raster::{Pyramid, Vector};

/// Degrees of `Mesh::fit`. A grid in which only the boxes show has two fifths of its borders.
const LEAST_FIT: f32 = 0.33;
const CLEAR: f32 = 0.75;
pub const FLAWLESS: f32 = 0.9;

/// What the lines say that a grid is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridKind {
    Classic,
    Irregular,
    /// The nine by nine cells are part of a grid with this side, or reach beyond its edge.
    Sized(usize),
}

/// Where the lines of nine by nine cells cross, row by row.
pub struct Mesh {
    crossings: [[Vector; 10]; 10],
    /// The share of its borders that are drawn.
    drawn: f32,
    pub kind: GridKind,
}

impl Mesh {
    /// The spot so many cells across and down from the top left corner.
    #[inline]
    pub fn at(&self, across: f32, down: f32) -> Vector {
        let (column, row) = ((across as usize).min(8), (down as usize).min(8));
        let on =
            |line: &[Vector; 10]| line[column].towards(line[column + 1], across - column as f32);
        on(&self.crossings[row]).towards(on(&self.crossings[row + 1]), down - row as f32)
    }

    /// The length of a cell's side.
    pub fn pitch(&self) -> f32 {
        let falling = self.at(9.0, 9.0) - self.at(0.0, 0.0);
        let rising = self.at(9.0, 0.0) - self.at(0.0, 9.0);
        (falling.cross(rising).abs() / 2.0).sqrt() / 9.0
    }

    /// Whether it is surely a grid, of whatever kind.
    pub fn is_clear(&self) -> bool {
        self.fit() > CLEAR
    }

    /// How well it lies on the lines, less how crooked it had to become for that. At most 1.
    pub(super) fn fit(&self) -> f32 {
        let kink = |[a, b, c]: [Vector; 3]| (a - b + c - b).length();
        let kinks = iproduct!(0..10, 0..8).map(|(line, from)| {
            let at = [from, from + 1, from + 2];
            kink(at.map(|x| self.crossings[line][x])) + kink(at.map(|y| self.crossings[y][line]))
        });
        self.drawn - kinks.sum::<f32>() / (160.0 * self.pitch())
    }

    /// Whether the middle of every cell is in the picture, with room for a digit.
    pub fn is_within(&self, pyramid: &Pyramid) -> bool {
        let insets = || (0..9).flat_map(|cell| [cell as f32 + 0.35, cell as f32 + 0.65]);
        iproduct!(insets(), insets()).all(|(across, down)| pyramid.contains(self.at(across, down)))
    }

    /// A grid is the more likely to be meant the better it is drawn, and the larger it is.
    pub(super) fn prominence(&self) -> f32 {
        self.fit().powi(4) * self.pitch()
    }

    /// Whether the two have no cells in common.
    pub fn is_beside(&self, other: &Self) -> bool {
        (self.at(4.5, 4.5) - other.at(4.5, 4.5)).length() > 4.0 * (self.pitch() + other.pitch())
    }

    /// Whether the two are attempts at the same cells.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        let apart = (self.at(4.5, 4.5) - other.at(4.5, 4.5)).length() / self.pitch();
        apart < 4.0 && (0.8..1.25).contains(&(other.pitch() / self.pitch()))
    }

    fn of(pyramid: &Pyramid, square: &Lattice, size: [usize; 2]) -> Self {
        let at = |x: usize, y: usize| square.at((x as i32, y as i32)).unwrap_or_default();
        let borders = Borders::of(pyramid, square);
        let kind = match size {
            [columns @ (8 | 10..=25), rows] if columns == rows => GridKind::Sized(columns),
            _ if borders.is_irregular() => GridKind::Irregular,
            _ => GridKind::Classic,
        };
        let crossings = array::from_fn(|y| array::from_fn(|x| at(x, y)));
        Self { crossings, drawn: borders.completeness((0, 0), 9), kind }
    }
}

/// The lattice's best nine by nine cells. If it is small, its cells are taken for boxes.
pub fn best_in(pyramid: &Pyramid, lattice: &Lattice, borders: &Borders) -> Option<Mesh> {
    let size = borders.size();
    let (cells, parts, size) = match size {
        [3, 3..=5] | [4..=5, 3] => (3, 3, [9, 9]),
        _ => (9, 1, size),
    };
    let square = lattice.square(borders.best_square(cells)?, cells, parts);
    let ironed = square.ironed();
    let settled = |lattice: &Lattice| lattice.settled(pyramid)?.settled(pyramid);
    let attempts = [settled(&square), ironed.as_ref().and_then(settled), ironed];
    let meshes = attempts.iter().flatten().map(|attempt| Mesh::of(pyramid, attempt, size));
    meshes.filter(|mesh| mesh.fit() >= LEAST_FIT).max_by(|a, b| a.fit().total_cmp(&b.fit()))
}
