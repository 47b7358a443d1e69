//! The searches and the finders under other rules, against a plain check of a filled grid that
//! shares no table with them.

use rand::seq::IteratorRandom;

use super::*;
use crate::grid::{Cage, Cell, Rules, Variant};
use crate::search::backtracker::{Backtracker, Event, Strategy};
use crate::search::count;
use crate::solve::SolveStatus;
use crate::testing::{dug, random_solution};

/// A puzzle's rules, as a person would state them.
#[derive(Clone)]
struct Plain {
    shape: Shape,
    has_diagonals: bool,
    /// Two cells that have changed boxes with each other.
    swapped: Option<[Cell; 2]>,
    cages: Vec<([Cell; 2], Option<usize>)>,
}

impl Plain {
    fn classic(shape: Shape) -> Self {
        Self { shape, has_diagonals: false, swapped: None, cages: Vec::new() }
    }

    fn diagonal(side: usize) -> Self {
        Self { has_diagonals: true, ..Self::classic(Shape::with_side(side)[0]) }
    }

    /// With two boxes out of shape, in a way that keeps the digits that are placed.
    fn bent(self, grid: &Grid) -> Self {
        let mut pairs = grid.placed().collect_vec().into_iter().tuple_combinations();
        let (a, b) = pairs.find(|(a, b)| a.digit == b.digit).unwrap();
        Self { swapped: Some([a.cell, b.cell]), ..self }
    }

    /// With cages that the solution keeps, many of whose cells share no house.
    fn caged(self, solution: &Grid, with_sums: bool) -> Self {
        let last = self.shape.side() - 1;
        let tops = (0..last).cartesian_product((0..last).step_by(2));
        let cages = tops.filter_map(|(row, col)| {
            let cells = [Cell::new(row, col), Cell::new(row + 1, col + 1)];
            let [a, b] = cells.map(|cell| solution[cell].unwrap().value());
            (a != b).then_some((cells, with_sums.then_some(a + b)))
        });
        Self { cages: cages.collect(), ..self }
    }

    fn box_of(&self, cell: Cell) -> usize {
        let cell = match self.swapped {
            Some([a, b] | [b, a]) if cell == a => b,
            _ => cell,
        };
        let stacks = self.shape.side() / self.shape.box_cols();
        cell.row() / self.shape.box_rows() * stacks + cell.col() / self.shape.box_cols()
    }

    fn must_differ(&self, a: Cell, b: Cell) -> bool {
        let both = |holds: &dyn Fn(Cell) -> bool| holds(a) && holds(b);
        let on_a_diagonal = both(&|cell| cell.row() == cell.col())
            || both(&|cell| cell.row() + cell.col() + 1 == self.shape.side());
        a != b
            && (a.row() == b.row()
                || a.col() == b.col()
                || self.box_of(a) == self.box_of(b)
                || (self.has_diagonals && on_a_diagonal)
                || self.cages.iter().any(|(cells, _)| both(&|cell| cells.contains(&cell))))
    }

    fn fits(&self, grid: &Grid, new: Candidate) -> bool {
        grid.placed().all(|old| old.digit != new.digit || !self.must_differ(old.cell, new.cell))
    }

    fn is_solution(&self, grid: &Grid) -> bool {
        let value = |cell: Cell| grid[cell].map_or(0, |digit| digit.value());
        grid.filled() == self.shape.cells()
            && grid.placed().all(|placed| self.fits(grid, placed))
            && self
                .cages
                .iter()
                .all(|&([a, b], sum)| sum.is_none_or(|sum| sum == value(a) + value(b)))
    }

    fn count(&self, grid: &Grid) -> u64 {
        let Some(cell) = (self.shape.cells() - grid.filled()).first() else {
            return self.is_solution(grid).into();
        };
        let fits = |&digit: &_| self.fits(grid, Candidate::new(cell, digit));
        let count_with = |digit| {
            let mut next = grid.clone();
            next[cell] = Some(digit);
            self.count(&next)
        };
        self.shape.digits().iter().filter(fits).map(count_with).sum()
    }

    fn rules(&self) -> Rules {
        let block = |number| {
            self.shape.cells().iter().filter(|&cell| self.box_of(cell) == number).collect()
        };
        let variant = Variant {
            diagonals: self.has_diagonals,
            windows: false,
            regions: Some((0..self.shape.side()).map(block).collect()),
            cages: self
                .cages
                .iter()
                .filter_map(|&(cells, sum)| Some(Cage { cells: cells.into(), sum: sum? }))
                .collect(),
        };
        Rules::new(self.shape, variant).unwrap()
    }

    fn applied_to(&self, grid: &Grid) -> Grid {
        Grid::from_values(&self.rules(), self.shape.cells().iter().map(|cell| grid[cell]))
    }
}

/// Diagonal rules, alone and with bent boxes and cages, each with a solution.
fn variants(side: usize, seed: u64) -> [(Plain, Grid); 2] {
    let plain = Plain::diagonal(side);
    let solution = random_solution(&plain.rules(), &mut seeded(seed));
    let mixed = plain.clone().bent(&solution).caged(&solution, true);
    [plain, mixed].map(|plain| (plain.clone(), plain.applied_to(&solution)))
}

#[test]
fn rules_compare_by_value() {
    assert!(Plain::classic(Shape::USUAL).rules() == *Rules::classic(Shape::USUAL));
    assert!(Plain::diagonal(9).rules() == Plain::diagonal(9).rules());
    assert!(Plain::diagonal(9).rules() != *Rules::classic(Shape::USUAL));
}

#[test]
fn peers_are_the_cells_that_must_differ_and_the_rules_say_why() {
    for (plain, solution) in [4, 6, 9].into_iter().flat_map(|side| variants(side, 1)) {
        let rules = solution.rules();
        for (a, b) in rules.cells().iter().tuple_combinations() {
            let known = [rules.peers(a).contains(b), rules.why_rivals([a, b]).is_some()];
            assert_eq!(known, [plain.must_differ(a, b); 2], "{a} {b}");
        }
    }
    let [_, (_, solution)] = variants(9, 1);
    assert_eq!(solution.rules().words().any_group, "row, column, region, diagonal or cage");
}

#[test]
fn the_searches_count_what_a_plain_check_counts() {
    for (side, givens, seed) in [(4, 0, 0), (4, 2, 1), (6, 8, 2), (6, 9, 3), (9, 36, 4)] {
        for (plain, solution) in variants(side, seed) {
            let mut grid = Grid::empty(solution.rules());
            for given in solution.placed().sample(&mut seeded(seed), givens) {
                grid[given.cell] = Some(given.digit);
            }
            let mut watched = Backtracker::new(&Board::new(&grid), Strategy::Singles);
            while watched.event() != Event::Exhausted {
                watched.advance();
            }
            assert_eq!(watched.solutions(), plain.count(&grid), "{grid:?}");
            for plain in [plain.clone().caged(&solution, true), plain] {
                let found = count(&Puzzle::new(plain.applied_to(&grid)), u64::MAX);
                assert_eq!(found, plain.count(&grid), "{grid:?}");
            }
        }
    }
}

#[test]
fn puzzles_are_solved_and_explained_by_steps_that_agree_with_a_plain_check() {
    let (mut used, mut text) = (HashSet::new(), String::new());
    for (side, seed) in [4, 6, 6, 9, 9, 9, 9].into_iter().zip(0..) {
        for (plain, solution) in variants(side, seed) {
            let uncaged = Plain { cages: Vec::new(), ..plain.clone() }.applied_to(&solution);
            let puzzle = Puzzle::new(plain.applied_to(&dug(uncaged, &mut seeded(seed))));
            let start = puzzle.start();
            assert!(plain.is_solution(&solution));
            assert_eq!(Verdict::certain(&start).found, std::slice::from_ref(&solution));
            let check = |board: &Board, step: &Step| {
                let is_true = |mark: Candidate| solution[mark.cell] == Some(mark.digit);
                let agrees = step.conclusion.placed().is_none_or(is_true)
                    && !step.conclusion.eliminated().iter().copied().any(is_true);
                assert!(agrees && !step.technique.needs_unique(), "{:?}: {step:?}", board.grid());
                prove(board, step, &[]);
            };
            let walk = Walkthrough::of(&puzzle, Solutions::One, Repertoire::all());
            assert_eq!(walk.status(), SolveStatus::Solved);
            for (index, step) in walk.steps().iter().enumerate() {
                check(walk.board(index), step);
                text += &walk.explain(index, Symbols::Standard).text();
            }
            for board in walk.beyond_singles().step_by(8).take(3).map(|index| walk.board(index)) {
                let found = steps(Repertoire::up_to(Level::Expert), Some(&start), board);
                for instances in found.chunk_by(|a, b| a.technique.id == b.technique.id) {
                    let some = instances.iter().step_by(instances.len().div_ceil(6));
                    some.for_each(|step| check(board, step));
                    used.insert(instances[0].technique.id);
                }
            }
        }
    }
    assert!(used.len() >= 20, "{used:?}");
    for words in [
        "The falling diagonal still needs",
        "The rising diagonal already has",
        "row, column, box or diagonal",
    ] {
        assert!(text.contains(words), "{words}");
    }
}

#[test]
fn no_finder_fires_without_its_witness() {
    for (technique, example, _) in examples() {
        if matches!(technique.find, Finder::Any(_)) {
            continue;
        }
        let position = example.position();
        let fires = |plain: &Plain| {
            let start = Board::new(&plain.applied_to(&example.givens));
            let mut board = Board::new(&plain.applied_to(position.grid()));
            for mark in board.clone().all_marks().candidates(plain.shape) {
                if !position.has(mark) {
                    board.eliminate(mark);
                }
            }
            assert_eq!(board.all_marks(), position.all_marks());
            !steps(Repertoire::only(technique), Some(&start), &board).is_empty()
        };
        // Neither change takes a mark away, so the pattern is still there.
        let classic = Plain::classic(example.shape());
        let cages = vec![([Cell::new(0, 0), Cell::new(0, 1)], Some(9))];
        let (caged, bent) =
            (Plain { cages, ..classic.clone() }, classic.clone().bent(position.grid()));
        assert_eq!(
            [&classic, &caged, &bent].map(fires),
            [true, !technique.needs_unique(), false],
            "{}",
            technique.id
        );
    }
}
