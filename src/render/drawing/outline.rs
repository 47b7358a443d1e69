//! The line round a set of cells.

use itertools::Itertools;
use zeno::{Command, Point};

use super::Measures;
use super::figure::rounded;
use crate::grid::{Cell, CellSet};

/// Right, down, left and up, which is clockwise. Each is a step in columns and rows.
const WAYS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// One side of a cell, walked clockwise round the cell in one of the `WAYS`.
type CellSide = (Cell, usize);

fn neighbour(cells: CellSet, cell: Cell, way: usize) -> Option<Cell> {
    let (right, down) = WAYS[way % 4];
    let wanted = (cell.row() as i32 + down, cell.col() as i32 + right);
    cells.iter().find(|other| (other.row() as i32, other.col() as i32) == wanted)
}

/// A loop round each piece and each hole, this far inside the cells.
pub fn around(cells: CellSet, inset: f32, measures: &Measures) -> Vec<Command> {
    let loops = loops(cells, inset, measures);
    loops.iter().flat_map(|corners| rounded(corners, measures.pitch * 0.1)).collect()
}

/// The corners of those loops. The first loop ends at the top left of the first cell.
pub fn loops(cells: CellSet, inset: f32, measures: &Measures) -> Vec<Vec<Point>> {
    let is_outer = |&(cell, way): &CellSide| neighbour(cells, cell, way + 3).is_none();
    let next = |&(cell, way): &CellSide| match neighbour(cells, cell, way) {
        None => (cell, (way + 1) % 4),
        Some(ahead) => {
            neighbour(cells, ahead, way + 3).map_or((ahead, way), |left| (left, (way + 3) % 4))
        }
    };
    let turn = |((cell, way), (_, onward)): (CellSide, CellSide)| {
        let [ahead, inwards, inwards_after] =
            [way, way + 1, onward + 1].map(|way| Point::from(WAYS[way % 4]));
        let middle = measures.corner(cell.row(), cell.col()) + (measures.pitch / 2.0).into();
        let corner = middle + (ahead - inwards) * (measures.pitch / 2.0);
        (way != onward).then(|| corner + (inwards + inwards_after) * inset)
    };
    let mut sides = cells.iter().cartesian_product(0..4).filter(is_outer).collect_vec();
    let mut loops = Vec::new();
    while let Some(&first) = sides.first() {
        let walk = std::iter::successors(Some(first), |side| {
            Some(next(side)).filter(|&side| side != first)
        });
        let walk = walk.collect_vec();
        sides.retain(|side| !walk.contains(side));
        loops.push(walk.into_iter().circular_tuple_windows().filter_map(turn).collect());
    }
    loops
}
