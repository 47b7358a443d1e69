//! What the tests share: sample puzzles, random ones, and a plain statement of the rules.

mod plain;
mod random;

use itertools::Itertools;
pub use plain::{Plain, boxes, plain_count};
pub use random::*;

use crate::explain::{Diagram, Overlay};
use crate::grid::{Board, Cage, Cell, CellSet, Grid, Marks, Puzzle, Rules, Shape, Variant};
use crate::input::{Input, load};
use crate::logic::Repertoire;
use crate::solve::{Solutions, Verdict, Walkthrough};

pub const KILLER: &str = include_str!("../../tests/fixtures/puzzles/killer.json");
pub const SMALL_KILLER: &str = include_str!("../../tests/fixtures/puzzles/small-killer.json");
pub const JIGSAW: &str = include_str!("../../tests/fixtures/puzzles/jigsaw.json");
pub const DIAGONAL_WINDOKU: &str =
    include_str!("../../tests/fixtures/puzzles/diagonal-windoku.json");

/// Box shapes, smallest first.
pub const SHAPES: [(usize, usize); 6] = [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)];

pub fn puzzle(text: &str) -> Puzzle {
    load(&Input::Text(text.into()), Default::default()).next().unwrap().unwrap().puzzle
}

pub fn bundled(name: &str) -> Puzzle {
    puzzle(crate::input::bundled::named(name).unwrap().text)
}

pub fn board(text: &str) -> Board {
    puzzle(text).position()
}

pub fn empty_board(shape: Shape) -> Board {
    Board::new(&Grid::empty(Rules::classic(shape)))
}

pub fn solution_of(board: &Board) -> Grid {
    Verdict::certain(board).found.remove(0)
}

/// The walkthrough of a proper puzzle, with every technique allowed.
pub fn walkthrough(puzzle: &Puzzle) -> Walkthrough {
    Walkthrough::of(puzzle, Solutions::One, Repertoire::all())
}

fn regions(map: &str, shape: Shape) -> Vec<CellSet> {
    map.chars().zip(shape.cells()).into_group_map().into_values().map(CellSet::from_iter).collect()
}

/// An empty 4×4 with diagonals, in which r2c2 and r1c3 have changed boxes.
pub fn bent_diagonal() -> Diagram {
    let shape = Shape::new(2, 2).unwrap();
    let variant = Variant {
        diagonals: true,
        regions: Some(regions("1112122233443344", shape)),
        ..Variant::default()
    };
    let puzzle = Puzzle::new(Grid::empty(&Rules::new(shape, variant).unwrap()));
    Diagram {
        marks: Marks::default(),
        ..Diagram::new(&puzzle, &puzzle.start(), Overlay::default())
    }
}

pub fn cells(places: &[(usize, usize)]) -> CellSet {
    places.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

/// An empty 4×4. One cage crosses a border, one is in two pieces, and four cells have none.
pub fn small_killer() -> Diagram {
    let cage = |sum, places| Cage { cells: cells(places), sum };
    let cages = vec![
        cage(3, &[(0, 0), (0, 1)]),
        cage(9, &[(0, 2), (0, 3), (1, 3)]),
        cage(10, &[(1, 0), (1, 1), (1, 2), (2, 0)]),
        cage(7, &[(2, 1), (3, 2), (3, 3)]),
    ];
    let rules = Rules::new(Shape::new(2, 2).unwrap(), Variant { cages, ..Variant::default() });
    let puzzle = Puzzle::new(Grid::empty(&rules.unwrap()));
    Diagram::new(&puzzle, &puzzle.start(), Overlay::default())
}

/// Rules of any size to draw, but not to solve: stepped regions, and cages of 11 down the columns.
pub fn zigzag(shape: Shape, has_regions: bool, has_cages: bool) -> Variant {
    let groups = |key: &dyn Fn(Cell) -> usize| {
        let groups = shape.cells().iter().into_group_map_by(|&cell| key(cell));
        groups.into_values().map(CellSet::from_iter).sorted_by_key(|cells| cells.first())
    };
    let regions = groups(&|cell| (cell.row() + cell.col() / 3) % shape.side());
    let cages = groups(&|cell| Cell::new(cell.row() / 2, cell.col()).index());
    Variant {
        regions: has_regions.then(|| regions.collect()),
        cages: cages.filter(|_| has_cages).map(|cells| Cage { cells, sum: 11 }).collect(),
        ..Variant::default()
    }
}

/// Fails on a sentence from which something is missing, as in `from  and ;`.
#[track_caller]
pub fn assert_whole(text: &str) {
    let has_hole = ["  ", " .", " ,", " ;", "(,", "()", "{", " and and ", " or or "]
        .iter()
        .any(|hole| text.contains(hole));
    let is_cut = text.starts_with([' ', ',', '.']) || !text.ends_with(['.', '?', '!']);
    assert!(!has_hole && !is_cut, "{text:?}");
}
