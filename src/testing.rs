//! What the tests share: boards from text, and seeded random puzzles.

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::explain::{Diagram, Overlay};
use crate::grid::{
    Board, Cage, Candidate, Cell, CellSet, Grid, Marks, Puzzle, Rules, Shape, Variant,
};
use crate::input::{Input, load};
use crate::solve::{Solutions, Verdict};

/// Box shapes, smallest first.
pub const SHAPES: [(usize, usize); 6] = [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)];

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn puzzle(text: &str) -> Puzzle {
    load(&Input::Text(text.into()), Default::default()).next().unwrap().unwrap().puzzle
}

pub fn bundled(name: &str) -> Puzzle {
    puzzle(crate::input::bundled::named(name).unwrap().text)
}

pub fn board(text: &str) -> Board {
    puzzle(text).position()
}

pub fn random_solution(rules: &Rules, rng: &mut ChaCha8Rng) -> Grid {
    loop {
        let mut board = Board::new(&Grid::empty(rules));
        for cell in rules.cells().iter().sample(rng, rules.side() * 2) {
            if let Some(digit) = board.marks(cell).iter().choose(rng) {
                board.place(Candidate::new(cell, digit));
            }
        }
        if let Some(solution) = Verdict::certain(&board).found.pop() {
            return solution;
        }
    }
}

/// Classic givens with exactly one solution.
pub fn random_puzzle(shape: Shape, rng: &mut ChaCha8Rng) -> Grid {
    dug(random_solution(Rules::classic(shape), rng), rng)
}

/// Givens that have only this solution. Up to 9×9, none of them is spare.
pub fn dug(mut grid: Grid, rng: &mut ChaCha8Rng) -> Grid {
    let shape = grid.shape();
    let mut cells: Vec<_> = shape.cells().iter().collect();
    cells.shuffle(rng);
    let tries = if shape.side() > 9 { cells.len() * 2 / 3 } else { cells.len() };
    for &cell in &cells[..tries] {
        let given = grid[cell].take();
        if Verdict::certain(&Board::new(&grid)).solutions() != Solutions::One {
            grid[cell] = given;
        }
    }
    grid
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

/// The same givens with one dropped, or changed to a digit that does not clash.
pub fn with_typo(givens: &Grid, rng: &mut ChaCha8Rng) -> Grid {
    let mut grid = givens.clone();
    let given = givens.placed().choose(rng).unwrap();
    grid[given.cell] = None;
    grid[given.cell] = Board::new(&grid).marks(given.cell).without(given.digit).iter().choose(rng);
    grid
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
