//! Every engine and vector level against brute force, and grids that could make a search hang.

mod other_rules;

use std::collections::HashSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::*;
use crate::budget::Cancel;
use crate::grid::{Candidate, Cell, Digit, DigitSet, Marks, Rules, Shape};
use crate::testing::{
    Plain, SHAPES, board, empty_board, plain_count, random_puzzle, random_solution, seeded,
    with_typo,
};

/// Every level of vector instructions that this machine has, and none at all.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let older = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let older = [None];
    [best, Level::fallback()].into_iter().chain(older.into_iter().flatten()).collect()
}

fn all_shapes() -> impl Iterator<Item = Shape> {
    (4..=16).flat_map(Shape::with_side)
}

fn guesses(allowed: u64) -> Budget {
    Budget::new(allowed, &Cancel::default())
}

/// What one engine finds by itself.
fn outcome_of(limit: u64, engine: impl FnOnce(&mut Tally) -> Flow) -> Outcome {
    let budget = Budget::unlimited();
    let mut tally = Tally::new(limit, Wanted::Solutions, &budget, None);
    let flow = engine(&mut tally);
    tally.finish(flow).expect("the engine finishes")
}

fn assert_sound(board: &Board, outcome: &Outcome) {
    let distinct: HashSet<_> = outcome.solutions.iter().map(Grid::line).collect();
    assert_eq!(distinct.len() as u64, outcome.count.min(2));
    for solution in &outcome.solutions {
        assert!(Plain::of(board.rules()).is_solution(solution), "{solution:?}");
        let allowed = |put: Candidate| board.has(put) || board.value(put.cell) == Some(put.digit);
        assert!(solution.placed().all(allowed), "{solution:?} from {:?}", board.grid());
    }
}

fn lanes(board: &Board) -> Cells {
    Cells::of_board(board.rules().as_usual().unwrap(), board)
}

/// Holds every engine to the same count, and every vector level to the very same outcome.
fn agreed_count(board: &Board, limit: u64) -> u64 {
    let general = outcome_of(limit, |tally| general::search(board, tally));
    assert_sound(board, &general);
    if board.rules().as_usual().is_some() {
        let classic = solve(board, limit, &Budget::unlimited()).unwrap();
        assert_sound(board, &classic);
        assert_eq!(classic.count, general.count, "{:?}", board.grid());
        for level in levels() {
            let cells = lanes(board);
            let engine = |tally: &mut Tally| classic::search(level, &cells, tally).map_break(drop);
            assert_eq!(outcome_of(limit, engine), classic, "{level:?} on {:?}", board.grid());
        }
    }
    general.count
}

/// Holds them to brute force too. Returns 0, 1, or 2 for several solutions.
fn checked_solutions(puzzle: &Puzzle) -> usize {
    let expected = plain_count(puzzle, 12);
    assert_eq!([agreed_count(&puzzle.start(), 12), count(puzzle, 12)], [expected; 2], "{puzzle:?}");
    expected.min(2) as usize
}

fn without_givens(givens: &Grid, dropped: usize, rng: &mut ChaCha8Rng) -> Grid {
    let mut grid = givens.clone();
    givens.filled().iter().sample(rng, dropped).into_iter().for_each(|cell| grid[cell] = None);
    grid
}

/// A puzzle of pencil marks alone: the solution's, and so many others.
fn marks_around(solution: &Grid, others: usize, rng: &mut ChaCha8Rng) -> Puzzle {
    let rules = solution.rules();
    let all = Board::new(&Grid::empty(rules));
    let wrong = |mark: &Candidate| solution[mark.cell] != Some(mark.digit);
    let mut wrong: Vec<_> = all.all_marks().candidates(rules.shape()).filter(wrong).collect();
    wrong.shuffle(rng);
    let mut excluded = Marks::default();
    wrong[others..].iter().for_each(|mark| excluded[mark.cell] |= mark.digit.into());
    Puzzle { excluded: Some(Box::new(excluded)), ..Puzzle::new(all.grid().clone()) }
}

#[test]
fn all_agree_with_brute_force_on_no_one_and_many_solutions() {
    let mut rng = seeded(1);
    let mut seen = [0; 3];
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3)] {
        for _ in 0..25 {
            let proper = random_puzzle(Shape::new(rows, cols).unwrap(), &mut rng);
            for grid in [with_typo(&proper, &mut rng), without_givens(&proper, 1, &mut rng), proper]
            {
                seen[checked_solutions(&Puzzle::new(grid))] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&cases| cases > 10), "{seen:?}");
}

#[test]
fn all_keep_to_the_pencil_marks() {
    let mut rng = seeded(2);
    for (rows, cols, others) in [(2, 2, 24), (2, 3, 80), (3, 3, 280)] {
        let solution = random_solution(Rules::classic(Shape::new(rows, cols).unwrap()), &mut rng);
        let mut seen = [0; 3];
        for round in 0..30 {
            let mut puzzle = marks_around(&solution, others - round * others / 100, &mut rng);
            if round % 2 == 0 {
                let Candidate { cell, digit } = solution.placed().choose(&mut rng).unwrap();
                puzzle.excluded.as_mut().unwrap()[cell] |= digit.into();
            }
            seen[checked_solutions(&puzzle)] += 1;
        }
        assert!(seen.iter().all(|&cases| cases > 0), "{rows}x{cols}: {seen:?}");
    }
}

/// These take the general engine through restarts, matchings and forgetting, in mid-count.
#[test]
fn the_engines_agree_on_long_counts() {
    let mut rng = seeded(3);
    let solution = random_solution(Rules::classic(Shape::USUAL), &mut rng);
    let mut most_dead_ends = 0;
    for _ in 0..8 {
        let board = marks_around(&solution, 335, &mut rng).start();
        let general = outcome_of(u64::MAX, |tally| general::search(&board, tally));
        assert_eq!(general.count, solve(&board, u64::MAX, &Budget::unlimited()).unwrap().count);
        most_dead_ends = most_dead_ends.max(general.effort.dead_ends);
    }
    assert!(most_dead_ends > 3000, "{most_dead_ends}");
}

/// Large grids are beyond brute force, but each solution has a given candidate or lacks it.
#[test]
fn counts_on_large_grids_add_up() {
    let mut rng = seeded(4);
    for (rows, cols) in [(2, 5), (4, 3), (4, 4)] {
        let proper = random_puzzle(Shape::new(rows, cols).unwrap(), &mut rng);
        let board = Board::new(&without_givens(&proper, 4, &mut rng));
        let whole = agreed_count(&board, u64::MAX);
        assert!(whole > 1);
        for mark in board.all_marks().candidates(board.shape()).sample(&mut rng, 4) {
            let (mut with, mut without) = (board.clone(), board.clone());
            with.place(mark);
            without.eliminate(mark);
            assert_eq!(agreed_count(&with, u64::MAX) + agreed_count(&without, u64::MAX), whole);
        }
    }
}

#[test]
fn clashing_values_have_no_solution() {
    let mut rng = seeded(5);
    for (rows, cols) in SHAPES {
        let rules = Rules::classic(Shape::new(rows, cols).unwrap());
        let cell = rules.cells().iter().choose(&mut rng).unwrap();
        for peer in rules.peers(cell) {
            let mut grid = Grid::empty(rules);
            (grid[cell], grid[peer]) = (Digit::new(2), Digit::new(2));
            let outcome = solve(&Board::new(&grid), 2, &guesses(1)).expect("no guess is needed");
            assert_eq!((outcome.count, count(&Puzzle::new(grid), 2)), (0, 0));
        }
    }
}

#[test]
fn a_full_grid_is_its_own_solution() {
    let mut rng = seeded(6);
    for (rows, cols) in [(2, 3), (3, 3)] {
        let grid = random_solution(Rules::classic(Shape::new(rows, cols).unwrap()), &mut rng);
        let outcome = solve(&Board::new(&grid), 2, &Budget::unlimited()).unwrap();
        assert_eq!(outcome, Outcome { count: 1, solutions: vec![grid], effort: Effort::default() });
    }
}

#[test]
fn there_are_288_grids_of_side_four() {
    assert_eq!(agreed_count(&board(&".".repeat(16)), 1000), 288);
}

#[test]
fn empty_grids_do_not_hang() {
    for shape in all_shapes() {
        let outcome = solve(&empty_board(shape), 50, &guesses(2000));
        assert_eq!(outcome.map(|outcome| outcome.count), Some(50), "{shape:?}");
    }
}

/// Unoptimised, a frame for each guess took megabytes. Only such a build can fail here.
#[test]
fn an_empty_grid_is_searched_on_a_small_stack() {
    let search = || {
        let cells = lanes(&empty_board(Shape::USUAL));
        for level in levels() {
            let engine = |tally: &mut Tally| classic::search(level, &cells, tally).map_break(drop);
            assert_eq!(outcome_of(2, engine).count, 2);
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(search).unwrap().join().unwrap();
}

#[test]
fn three_digits_with_two_cells_between_them_are_refuted_quickly() {
    let sparse = board(&format!(
        "{}{}{}",
        ".........", "...1.2......2.3......3.1...", "...........................123...............",
    ));
    assert_eq!(solve(&sparse, 1, &guesses(10_000)).unwrap().count, 0);
}

#[test]
fn a_classic_search_that_is_lost_is_finished_by_the_general_one() {
    let trap = "...................6..8..3...........5.3........7.........5..4........6..........";
    let (board, budget) = (board(trap), Budget::unlimited());
    let mut tally = Tally::new(9, Wanted::Count, &budget, None);
    let alone = classic::search(Level::new(), &lanes(&board), &mut tally);
    assert_eq!(alone.break_value(), Some(Halt::Lost));

    let outcome = solve(&board, 9, &budget).unwrap();
    assert_sound(&board, &outcome);
    assert_eq!((outcome.count, count(&Puzzle::new(board.grid().clone()), 9)), (9, 9));
}

#[test]
fn too_few_digits_for_a_row_and_too_few_columns_for_a_digit_are_refuted_quickly() {
    for shape in all_shapes() {
        let crowd = shape.side() - 2;
        let empty = empty_board(shape);
        let (mut row, mut digit) = (empty.clone(), empty);
        for member in 0..crowd {
            for lost in shape.digits() - DigitSet::up_to(crowd - 1) {
                row.eliminate(Candidate::new(Cell::new(0, member), lost));
                let cell = Cell::new(member, lost.index());
                digit.eliminate(Candidate::new(cell, Digit::from_index(0)));
            }
        }
        for board in [row, digit] {
            let outcome = solve(&board, 1, &guesses(10_000));
            assert_eq!(outcome.map(|outcome| outcome.count), Some(0), "{shape:?}");
        }
    }
}

#[test]
fn each_guess_costs_one_unit_of_the_budget() {
    for (rows, cols) in SHAPES {
        let board = empty_board(Shape::new(rows, cols).unwrap());
        let outcome = solve(&board, 9, &Budget::unlimited()).unwrap();
        let needed = outcome.effort.guesses;
        assert_eq!(solve(&board, 9, &guesses(needed + 1)), Some(outcome));
        assert_eq!(solve(&board, 9, &guesses(needed)), None);
    }
}

#[test]
fn a_cancelled_search_has_no_outcome() {
    let cancel = Cancel::default();
    cancel.raise();
    for shape in all_shapes() {
        let board = empty_board(shape);
        assert_eq!(solve(&board, u64::MAX, &Budget::until(&cancel)), None);
    }
}
