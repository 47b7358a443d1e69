//! What the tests share: boards from text, and seeded random puzzles.

use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::grid::{Board, Candidate, Grid, Puzzle, Rules, Shape};
use crate::tutor::{Input, Solutions, Verdict, load};

/// Box shapes, smallest first.
pub const SHAPES: [(usize, usize); 6] = [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)];

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn puzzle(text: &str) -> Puzzle {
    load(&Input::Text(text.into()), Default::default()).next().unwrap().unwrap().puzzle
}

pub fn bundled(name: &str) -> Puzzle {
    puzzle(crate::tutor::bundled::named(name).unwrap().text)
}

pub fn board(text: &str) -> Board {
    puzzle(text).position()
}

/// Givens with exactly one solution. Up to 9×9, none of them is spare.
pub fn random_puzzle(shape: Shape, rng: &mut ChaCha8Rng) -> Grid {
    let mut grid = loop {
        let mut board = Board::new(&Grid::empty(Rules::classic(shape)));
        for cell in shape.cells().iter().sample(rng, shape.side() * 2) {
            if let Some(digit) = board.marks(cell).iter().choose(rng) {
                board.place(Candidate::new(cell, digit));
            }
        }
        if let Some(solution) = Verdict::certain(&board).found.pop() {
            break solution;
        }
    };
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

/// Fails on a sentence from which something is missing, as in `from  and ;`.
#[track_caller]
pub fn assert_whole(text: &str) {
    let has_hole = ["  ", " .", " ,", " ;", "(,", "()", "{", " and and ", " or or "]
        .iter()
        .any(|hole| text.contains(hole));
    let is_cut = text.starts_with([' ', ',', '.']) || !text.ends_with(['.', '?', '!']);
    assert!(!has_hole && !is_cut, "{text:?}");
}
