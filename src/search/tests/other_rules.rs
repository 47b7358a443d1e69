//! Every search under random rules, against brute force that shares no table with them.

use itertools::Itertools;
use rand::RngExt;

use super::*;
use crate::grid::Variant;
use crate::search::backtracker::{Backtracker, Event, Strategy};
use crate::search::killer::Reach;
use crate::testing::{Caging, boxes, caged, random_variant};

/// Solutions are counted up to here.
const LIMIT: u64 = 30;

#[test]
fn the_searches_agree_with_brute_force() {
    let mut rng = seeded(7);
    let mut seen = [0; 3];
    for (side, empty, rounds) in
        [(4, 16, 60), (5, 22, 30), (6, 30, 40), (7, 32, 10), (9, 50, 20), (12, 60, 5), (16, 90, 5)]
    {
        for _ in 0..rounds {
            let puzzle =
                Puzzle::new(random_variant(Shape::for_jigsaw(side).unwrap(), empty, &mut rng));
            let (board, expected) = (puzzle.start(), plain_count(&puzzle, LIMIT));
            let outcome = solve(&board, LIMIT, &Budget::unlimited()).unwrap();
            assert_eq!(outcome.count, expected, "{puzzle:?}");
            assert_sound(&board, &outcome);
            // Puzzles as easy as these end before the far sums and the fresh starts.
            let far = outcome_of(LIMIT, |tally| {
                killer::attempt(&board, Reach::Far, [1, 2, u64::MAX].into_iter(), tally)
                    .map_break(drop)
            });
            assert_eq!(far.count, expected, "{puzzle:?}");
            for strategy in Strategy::ALL.into_iter().filter(|_| side <= 6) {
                let mut watched = Backtracker::new(&board, strategy);
                while watched.event() != Event::Exhausted && watched.solutions() < LIMIT {
                    watched.advance();
                }
                assert_eq!(watched.solutions(), expected, "{strategy:?} {puzzle:?}");
            }
            seen[expected.min(2) as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&cases| cases > 20), "{seen:?}");
}

/// Killers without givens are beyond brute force, but their solution is known.
#[test]
fn a_killer_keeps_the_solution_that_it_was_made_from() {
    let mut rng = seeded(8);
    for side in [9, 9, 9, 12] {
        let shape = Shape::with_side(side)[0];
        let full = random_solution(Rules::classic(shape), &mut rng);
        let cages = caged(&full, Caging { joins: Cell::touches, largest: 6, lone: 1.0 }, &mut rng);
        let rules = Rules::new(shape, Variant { cages, ..Variant::default() }).unwrap();
        let (solution, mut board) = (full.under(&rules), Board::new(&Grid::empty(&rules)));
        loop {
            let outcome = solve(&board, 2, &Budget::unlimited()).unwrap();
            assert_sound(&board, &outcome);
            let found = outcome.solutions;
            let Some(rival) = found.iter().find(|&grid| *grid != solution) else {
                break assert_eq!(found.len(), 1);
            };
            board.place(solution.placed().find(|at| rival[at.cell] != Some(at.digit)).unwrap());
        }
    }
}

#[test]
fn an_empty_jigsaw_is_solved_exactly_when_its_regions_allow_it() {
    let (mut rng, shape) = (seeded(9), Shape::new(2, 2).unwrap());
    let mut seen = [0; 2];
    for _ in 0..40 {
        let mut cells = boxes(shape).into_iter().flatten().collect_vec();
        cells[..rng.random_range(6..10)].shuffle(&mut rng);
        let regions = Some(cells.chunks(4).map(|it| it.iter().copied().collect()).collect());
        let rules = Rules::new(shape, Variant { regions, ..Variant::default() }).unwrap();
        let puzzle = Puzzle::new(Grid::empty(&rules));
        let expected = plain_count(&puzzle, 1);
        assert_eq!(agreed_count(&puzzle.start(), 1), expected, "{puzzle:?}");
        seen[expected as usize] += 1;
    }
    assert!(seen.iter().all(|&cases| cases > 3), "{seen:?}");
}

#[test]
fn a_killer_search_keeps_to_its_budget_and_can_be_cancelled() {
    let board = board(&format!("cages=aa{},sums=3", ".".repeat(79)));
    let outcome = solve(&board, 500, &Budget::unlimited()).unwrap();
    assert_eq!(outcome.count, 500);
    assert_eq!(solve(&board, 500, &guesses(outcome.effort.guesses)), None);

    let cancel = Cancel::default();
    let budget = Budget::until(&cancel);
    let mut tally = Tally::new(u64::MAX, Wanted::Count, &budget, None);
    cancel.raise();
    assert!(killer::search(&board, &mut tally).is_break());
}
