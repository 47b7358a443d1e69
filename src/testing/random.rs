//! Seeded random puzzles and rules.

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::boxes;
use crate::generate::solution::scattered;
use crate::grid::{Board, Cage, Cell, CellSet, Grid, Rules, Shape, Variant};
use crate::solve::{Solutions, Verdict};

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Unlike the generator's, it has no limits to tune that would change the puzzles of every test.
pub fn random_solution(rules: &Rules, rng: &mut ChaCha8Rng) -> Grid {
    let attempt = |_| Verdict::certain(&scattered(rules, rules.side() * 2, rng)).found.pop();
    (0..).find_map(attempt).unwrap()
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

/// The same givens with one dropped, or changed to a digit that does not clash.
pub fn with_typo(givens: &Grid, rng: &mut ChaCha8Rng) -> Grid {
    let mut grid = givens.clone();
    let given = givens.placed().choose(rng).unwrap();
    grid[given.cell] = None;
    grid[given.cell] = Board::new(&grid).marks(given.cell).without(given.digit).iter().choose(rng);
    grid
}

/// Boxes out of shape. Cells change boxes only with others that hold the same digit.
pub fn bent(grid: &Grid, swaps: usize, rng: &mut ChaCha8Rng) -> Vec<CellSet> {
    let pairs = grid.placed().collect_vec().into_iter().tuple_combinations();
    let alike = pairs.filter(|(a, b)| a.digit == b.digit).map(|(a, b)| [a.cell, b.cell]);
    let nearest =
        alike.sorted_by_key(|[a, b]| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()));
    let mut regions = boxes(grid.shape());
    for &pair in nearest.take(6 * swaps).collect_vec().sample(rng, swaps) {
        for region in regions.iter_mut().filter(|it| (**it & pair.into()).len() == 1) {
            *region = (*region - pair.into()) | (CellSet::from(pair) - *region);
        }
    }
    regions.sort_by_key(|region| region.first());
    regions
}

/// How cages are drawn.
pub struct Caging {
    /// Whether two cells may be neighbours in a cage.
    pub joins: fn(Cell, Cell) -> bool,
    pub largest: usize,
    /// The chance that a cell which is left on its own gets a cage.
    pub lone: f64,
}

/// Cages that the solution keeps.
pub fn caged(solution: &Grid, caging: Caging, rng: &mut ChaCha8Rng) -> Vec<Cage> {
    let (mut free, mut cages) = (solution.shape().cells().iter().collect_vec(), Vec::new());
    free.shuffle(rng);
    while let Some(mut cells) = free.pop().map(CellSet::from) {
        for _ in 0..rng.random_range(1..caging.largest) {
            let fits = |&new: &Cell| {
                cells.iter().any(|old| (caging.joins)(old, new))
                    && cells.iter().all(|old| solution[old] != solution[new])
            };
            if let Some(next) = free.iter().position(fits) {
                cells.insert(free.remove(next));
            }
        }
        if cells.len() > 1 || rng.random_bool(caging.lone) {
            cages.push(Cage { cells, sum: solution.sum(cells) });
        }
    }
    cages.sort_by_key(|cage| cage.first());
    cages
}

/// Givens under any mix of rules, with so many cells empty. Cages may have gaps, join only at
/// corners, and have a slip in their sums.
pub fn random_variant(shape: Shape, empty: usize, rng: &mut ChaCha8Rng) -> Grid {
    let side = shape.side();
    let mut variant = Variant {
        diagonals: rng.random_bool(0.3),
        windows: side == 9 && rng.random_bool(0.4),
        regions: Some(boxes(shape)),
        cages: Vec::new(),
    };
    let rules = |variant: &Variant| Rules::new(shape, variant.clone()).unwrap().simplified();
    let mut grid = random_solution(&rules(&variant), rng);
    if !shape.has_boxes() || rng.random_bool(0.3) {
        variant.regions = Some(bent(&grid, side / 2, rng));
    }
    if rng.random_bool(0.8) {
        let caging = Caging { joins: Cell::touches, largest: side.min(6), lone: 1.0 };
        let kept = *[1.0, 1.0, 0.8, 0.3].choose(rng).unwrap();
        variant.cages = caged(&grid, caging, rng);
        variant.cages.retain(|_| rng.random_bool(kept));
    }
    // One sum up and another down leaves the total right.
    variant.cages.shuffle(rng);
    for (index, cage) in variant.cages.iter_mut().take(rng.random_range(0..5) % 3).enumerate() {
        cage.sum = if index == 0 { cage.sum + 1 } else { (cage.sum - 1).max(1) };
    }
    shape.cells().iter().sample(rng, empty).into_iter().for_each(|cell| grid[cell] = None);
    grid.under(&rules(&variant))
}
