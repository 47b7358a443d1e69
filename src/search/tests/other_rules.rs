//! Every search under random rules, against brute force that shares no table with them.

use itertools::{Itertools, iproduct};
use rand::RngExt;

use super::*;
use crate::grid::{Cage, CellSet, Variant};
use crate::search::backtracker::{Backtracker, Event, Strategy};
use crate::search::killer::Reach;

/// Solutions are counted up to here.
const LIMIT: u64 = 30;

/// A puzzle as plain numbers. Cells count along the rows from 0, and an empty one holds 0.
#[derive(Clone, Debug)]
struct Plain {
    side: usize,
    regions: Vec<usize>,
    has_diagonals: bool,
    has_windows: bool,
    cages: Vec<(Vec<usize>, usize)>,
    digits: Vec<usize>,
}

impl Plain {
    /// An empty grid with boxes of this height.
    fn new(side: usize, height: usize) -> Self {
        let region = |(row, col)| row / height * height + col / (side / height);
        Self {
            side,
            regions: iproduct!(0..side, 0..side).map(region).collect(),
            has_diagonals: false,
            has_windows: false,
            cages: Vec::new(),
            digits: vec![0; side * side],
        }
    }

    fn must_differ(&self, a: usize, b: usize) -> bool {
        let [(ra, ca), (rb, cb)] = [a, b].map(|cell| (cell / self.side, cell % self.side));
        let last = self.side - 1;
        let on_diagonal = (ra == ca && rb == cb) || (ra + ca == last && rb + cb == last);
        let in_window = [ra, ca, rb, cb].iter().all(|line| line % 4 != 0)
            && (ra / 4, ca / 4) == (rb / 4, cb / 4);
        ra == rb
            || ca == cb
            || self.regions[a] == self.regions[b]
            || (self.has_diagonals && on_diagonal)
            || (self.has_windows && in_window)
            || self.cages.iter().any(|(cells, _)| cells.contains(&a) && cells.contains(&b))
    }

    /// Whether the cell's digit breaks no rule so far.
    fn allows(&self, cell: usize) -> bool {
        let is_twin = |other| other != cell && self.digits[other] == self.digits[cell];
        let can_add_up = |(cells, sum): &(Vec<usize>, usize)| {
            let held: usize = cells.iter().map(|&cell| self.digits[cell]).sum();
            let empty = cells.iter().filter(|&&cell| self.digits[cell] == 0).count();
            (held + empty..=held + empty * self.side).contains(sum)
        };
        self.cages.iter().filter(|(cells, _)| cells.contains(&cell)).all(can_add_up)
            && !(0..self.digits.len()).any(|other| is_twin(other) && self.must_differ(cell, other))
    }

    fn count(&self) -> u64 {
        let mut filled = (0..self.digits.len()).filter(|&cell| self.digits[cell] != 0);
        if filled.all(|cell| self.allows(cell)) { self.clone().complete(LIMIT) } else { 0 }
    }

    fn complete(&mut self, limit: u64) -> u64 {
        let Some(cell) = self.digits.iter().position(|&digit| digit == 0) else { return 1 };
        let mut found = 0;
        for digit in 1..=self.side {
            self.digits[cell] = digit;
            if found < limit && self.allows(cell) {
                found += self.complete(limit - found);
            }
        }
        self.digits[cell] = 0;
        found
    }

    fn holding(&self, grid: &Grid) -> Self {
        let digits = grid.shape().cells().iter().map(|cell| grid[cell].map_or(0, Digit::value));
        Self { digits: digits.collect(), ..self.clone() }
    }

    fn grid(&self) -> Grid {
        let cell = |cell: usize| Cell::new(cell / self.side, cell % self.side);
        let region = |number| self.regions.iter().positions(|&of| of == number).map(cell).collect();
        let cage = |(cells, sum): &(Vec<usize>, usize)| Cage {
            cells: CellSet::from_iter(cells.iter().copied().map(cell)),
            sum: *sum,
        };
        let variant = Variant {
            diagonals: self.has_diagonals,
            windows: self.has_windows,
            regions: Some((0..self.side).map(region).collect()),
            cages: self.cages.iter().map(cage).collect(),
        };
        let rules =
            Rules::new(Shape::for_jigsaw(self.side).unwrap(), variant).unwrap().simplified();
        Grid::from_values(&rules, self.digits.iter().map(|&digit| Digit::new(digit)))
    }

    /// Fills the grid, if the rules allow it.
    fn solved(&self, rng: &mut ChaCha8Rng) -> Option<Self> {
        let solution = random::solution(self.grid().rules(), rng, &Budget::unlimited())?;
        Some(self.holding(&solution)).inspect(|solved| assert_eq!(solved.count(), 1))
    }

    /// Bends the regions of a full grid, in ways that keep its digits right.
    fn bend(&mut self, rng: &mut ChaCha8Rng) {
        for digit in 1..=self.side / 2 {
            let twins = self.digits.iter().positions(|&held| held == digit).sample(rng, 2);
            self.regions.swap(twins[0], twins[1]);
        }
    }

    /// Covers a full grid with cages, whose cells may join only at corners.
    fn cage(&mut self, rng: &mut ChaCha8Rng) {
        let side = self.side;
        let mut free = (0..side * side).collect_vec();
        free.shuffle(rng);
        while let Some(first) = free.pop() {
            let mut cells = vec![first];
            for _ in 0..rng.random_range(1..side.min(6)) {
                let joins = |&new: &usize| {
                    let touches = |old: &usize| {
                        (old / side).abs_diff(new / side).max((old % side).abs_diff(new % side))
                            == 1
                    };
                    cells.iter().any(touches)
                        && cells.iter().all(|&old| self.digits[old] != self.digits[new])
                };
                let next = free.iter().position(joins).map(|index| free.swap_remove(index));
                cells.extend(next);
            }
            let sum = cells.iter().map(|&cell| self.digits[cell]).sum();
            self.cages.push((cells, sum));
        }
    }
}

/// A puzzle with any mix of rules and so many empty cells. It may have gaps, and a slip.
fn random_variant(side: usize, height: usize, empty: usize, rng: &mut ChaCha8Rng) -> Plain {
    let mut plain = Plain::new(side, height);
    plain.has_diagonals = side < 10 && rng.random_bool(0.3);
    plain.has_windows = side == 9 && rng.random_bool(0.4);
    plain = plain.solved(rng).unwrap();
    if height == 1 || rng.random_bool(0.3) {
        plain.bend(rng);
    }
    if rng.random_bool(0.8) {
        plain.cage(rng);
        let kept = *[1.0, 1.0, 0.8, 0.3].iter().choose(rng).unwrap();
        plain.cages.retain(|_| rng.random_bool(kept));
    }
    // One sum up and another down leaves the total right.
    for (index, (_, sum)) in plain.cages.iter_mut().take(rng.random_range(0..5) % 3).enumerate() {
        *sum = if index == 0 { *sum + 1 } else { (*sum - 1).max(1) };
    }
    (0..side * side).sample(rng, empty).into_iter().for_each(|cell| plain.digits[cell] = 0);
    plain
}

#[test]
fn the_searches_agree_with_brute_force() {
    let mut rng = seeded(7);
    let mut seen = [0; 3];
    for (side, height, empty, rounds) in [
        (4, 2, 16, 60),
        (5, 1, 22, 30),
        (6, 2, 30, 40),
        (7, 1, 32, 10),
        (9, 3, 50, 20),
        (12, 3, 60, 5),
        (16, 4, 90, 5),
    ] {
        for _ in 0..rounds {
            let plain = random_variant(side, height, empty, &mut rng);
            let (board, expected) = (Board::new(&plain.grid()), plain.count());
            let outcome = solve(&board, LIMIT, &Budget::unlimited()).unwrap();
            assert_eq!(outcome.count, expected, "{plain:?}");
            assert_sound(&board, &outcome);
            assert!(outcome.solutions.iter().all(|grid| plain.holding(grid).count() == 1));
            // Puzzles as easy as these end before the far sums and the fresh starts.
            let far = outcome_of(LIMIT, |tally| {
                killer::attempt(&board, Reach::Far, [1, 2, u64::MAX].into_iter(), tally)
                    .map_break(drop)
            });
            assert_eq!(far.count, expected, "{plain:?}");
            for strategy in Strategy::ALL.into_iter().filter(|_| side <= 6) {
                let mut watched = Backtracker::new(&board, strategy);
                while watched.event() != Event::Exhausted && watched.solutions() < LIMIT {
                    watched.advance();
                }
                assert_eq!(watched.solutions(), expected, "{strategy:?} {plain:?}");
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
    for (side, height) in [(9, 3), (9, 3), (9, 3), (12, 3)] {
        let mut plain = Plain::new(side, height).solved(&mut rng).unwrap();
        plain.cage(&mut rng);
        let solution = plain.grid();
        let mut board = Board::new(&Grid::empty(solution.rules()));
        loop {
            let found = solve(&board, 2, &Budget::unlimited()).unwrap().solutions;
            assert!(found.iter().all(|grid| plain.holding(grid).count() == 1));
            let Some(rival) = found.iter().find(|&grid| *grid != solution) else {
                break assert_eq!(found.len(), 1);
            };
            board.place(solution.placed().find(|at| rival[at.cell] != Some(at.digit)).unwrap());
        }
    }
}

#[test]
fn a_random_solution_is_found_exactly_when_the_regions_allow_one() {
    let mut rng = seeded(9);
    let mut seen = [0; 2];
    for _ in 0..40 {
        let mut plain = Plain::new(4, 2);
        plain.regions[..rng.random_range(8..12)].shuffle(&mut rng);
        let is_solved = plain.solved(&mut rng).is_some();
        assert_eq!(is_solved, plain.count() > 0, "{plain:?}");
        seen[usize::from(is_solved)] += 1;
    }
    assert!(seen.iter().all(|&cases| cases > 3), "{seen:?}");
}

#[test]
fn a_killer_search_keeps_to_its_budget_and_can_be_cancelled() {
    let plain = Plain { cages: vec![(vec![0, 1], 3)], ..Plain::new(9, 3) };
    let board = Board::new(&plain.grid());
    let outcome = solve(&board, 500, &Budget::unlimited()).unwrap();
    assert_eq!(outcome.count, 500);
    assert_eq!(solve(&board, 500, &guesses(outcome.effort.guesses)), None);

    let cancel = Cancel::default();
    let budget = Budget::until(&cancel);
    let mut tally = Tally::new(u64::MAX, Wanted::Count, &budget, None);
    cancel.raise();
    assert!(killer::search(&board, &mut tally).is_break());
}
