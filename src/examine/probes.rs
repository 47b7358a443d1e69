//! Small puzzles that each need one thing of a solver. They are the same every time.

use std::cell::LazyCell;

use itertools::{Itertools, iproduct};
use rand::seq::SliceRandom;

use super::handicap::{self, Handicap};
use crate::budget::{Cancel, uncancelled};
use crate::generate::{self, PuzzleRequest, Symmetry};
use crate::grid::{Board, Candidate, Cell, Digit, Grid, Shape};
use crate::logic::Level;
use crate::search::backtracker::{Backtracker, Strategy};
use crate::solve::{Solutions, Verdict};
use crate::verify::Assignment;

const SEED: u64 = 1;
const SIDE: usize = 9;
/// The most puzzles that are made in search of one that needs some ability.
const MOST_ORIGINALS: u64 = 200;
/// A search that lacks an ability gets a puzzle of this many blanks wrong, and soon.
const BLANKS_TO_MISLEAD: usize = 40;
/// The sizes of the ordinary puzzles.
const BLANKS: [usize; 12] = [16, 24, 30, 34, 36, 38, 40, 42, 44, 46, 48, 50];
/// A solver that prints its grid at every guess must not drown in this many.
const MOST_GUESSES: u64 = 300;
/// Puzzles on which even a solver that chooses its cells well has to guess.
const SEARCHES: usize = 10;
/// How many puzzles there are of the other kinds that no one ability defines.
const FEW: usize = 3;

/// What a right solver does with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Solve,
    /// It says that there is no solution.
    Deny,
    /// It ends with cells left, because the singles run out.
    Stop,
}

#[derive(Clone)]
pub struct Probe {
    pub givens: Grid,
    pub goal: Goal,
}

impl Probe {
    pub fn solvable(givens: Grid) -> Self {
        Self { givens, goal: Goal::Solve }
    }

    pub fn blanks(&self) -> usize {
        SIDE * SIDE - self.givens.filled().len()
    }

    /// Whether every empty cell has just one candidate from the start.
    pub fn is_forced(&self) -> bool {
        let board = Board::new(&self.givens);
        board.empty().iter().all(|cell| board.marks(cell).len() == 1)
    }
}

/// What the empty cells hold in the puzzle's first solution. Without one, there is nothing.
pub fn answers(givens: &Grid) -> Vec<Candidate> {
    let solutions = Verdict::certain(&Board::new(givens)).found;
    solutions.iter().take(1).flat_map(Grid::placed).filter(|at| givens[at.cell].is_none()).collect()
}

/// One empty cell, and then nine puzzles with one in each house, which between them empty every cell.
pub fn forced() -> Vec<Probe> {
    let full = full_grid();
    let spread =
        |shift| (0..SIDE).map(move |row| Cell::new(row, (row * 3 + row / 3 + shift) % SIDE));
    let spreads = (0..SIDE).map(|shift| without(&full, spread(shift)));
    [without(&full, [Cell::new(0, 0)])].into_iter().chain(spreads).collect()
}

/// No cell empty, in a grid that differs from that of the other small puzzles.
pub fn full() -> Probe {
    Probe::solvable(filled_to(0, &original(1)))
}

/// Each cell empty on its own.
pub fn one_blank() -> Vec<Probe> {
    let full = full_grid();
    full.rules().cells().iter().map(|cell| without(&full, [cell])).collect()
}

/// The smallest first, and those that a solver is likeliest to hang on last.
pub fn for_assignment(assignment: Assignment) -> Vec<Probe> {
    let originals = (0..MOST_ORIGINALS).map(|index| LazyCell::new(move || original(index)));
    let originals = originals.collect_vec();
    let find =
        |wanted: Sieve| originals.iter().flat_map(|it| images(it)).find_map(|it| wanted(&it));
    let mut probes = match assignment {
        Assignment::Singles => for_singles(&find),
        Assignment::Backtracking => for_backtracking(&find),
    };
    probes.sort_by_key(|probe| (probe.goal != Goal::Solve, probe.blanks()));
    probes.into_iter().unique_by(|probe| probe.givens.line()).collect()
}

/// Makes a probe's givens from a puzzle, if that has what is needed.
type Sieve<'a> = &'a dyn Fn(&Grid) -> Option<Grid>;

fn for_singles(find: &dyn Fn(Sieve) -> Option<Grid>) -> Vec<Probe> {
    let needing = |handicap| {
        let stuck = |givens: &Grid| {
            Some(handicap::singles(givens, Some(handicap))).filter(|grid| !grid.is_full())
        };
        Some(shrunk(find(&stuck)?, |givens| stuck(givens).is_some()))
    };
    let mut puzzles = Handicap::of_singles().filter_map(needing).collect_vec();
    puzzles.extend((0..FEW as u64).map(original));
    let stops = beyond_singles().take(1).map(|givens| Probe { givens, goal: Goal::Stop });
    puzzles.into_iter().map(Probe::solvable).chain(stops).collect()
}

fn for_backtracking(find: &dyn Fn(Sieve) -> Option<Grid>) -> Vec<Probe> {
    let needing = |handicap| {
        let misleads = |givens: &Grid| {
            handicap::backtracking(givens, Some(handicap))
                .is_some_and(|grid| grid.clashes().next().is_some())
        };
        let found = find(&|givens| Some(filled_to(BLANKS_TO_MISLEAD, givens)).filter(misleads))?;
        let small = shrunk(found, misleads);
        // A solver that counts down from 9 meets the same trap with the digits reversed.
        Some([renamed(&small, |index| SIDE - 1 - index), small])
    };
    let handicaps = Handicap::of_sight().filter(|it| !matches!(it, Handicap::BlindInBox(..)));
    let mut puzzles = handicaps.filter_map(needing).flatten().collect_vec();
    let of_size = |(index, blanks)| filled_to(blanks, &original(index));
    let mut ordinary = (0..).zip(BLANKS).map(of_size).filter(is_quick).collect_vec();
    ordinary.extend(beyond_singles().filter(is_quick).take(SEARCHES));
    let impossible = ordinary.iter().filter_map(with_wrong_given).step_by(FEW).collect_vec();
    puzzles.extend(ordinary.iter().find_map(with_several_solutions));
    let denials = impossible.into_iter().chain(with_swapped_lines());
    let denials = denials.map(|givens| Probe { givens, goal: Goal::Deny });
    puzzles.into_iter().chain(ordinary).map(Probe::solvable).chain(denials).collect()
}

/// A puzzle that singles only just solve.
fn original(index: u64) -> Grid {
    let request =
        PuzzleRequest { symmetry: Symmetry::None, ..PuzzleRequest::new(Shape::USUAL, Level::Easy) };
    uncancelled(|cancel| request.dig(&mut generate::random(SEED, index), cancel))
}

/// The same puzzle with what it needs moved through every row, column, box and digit.
fn images(givens: &Grid) -> impl Iterator<Item = Grid> {
    iproduct!([false, true], 0..3, 0..3).map(|(is_transposed, bands, lines)| {
        let moved = |line: usize, bands: usize, lines: usize| {
            (line / 3 + bands) % 3 * 3 + (line + lines) % 3
        };
        let mut image = Grid::empty(givens.rules());
        for Candidate { cell, digit } in givens.placed() {
            let (row, col) = (moved(cell.row(), bands, lines), moved(cell.col(), lines, bands));
            image[if is_transposed { Cell::new(col, row) } else { Cell::new(row, col) }] =
                Some(digit);
        }
        renamed(&image, |index| (index + 3 * bands + lines) % SIDE)
    })
}

fn renamed(givens: &Grid, rename: impl Fn(usize) -> usize) -> Grid {
    let value = |cell| givens[cell].map(|digit| Digit::from_index(rename(digit.index())));
    Grid::from_values(givens.rules(), givens.rules().cells().iter().map(value))
}

/// Puzzles with a few singles, which then run out.
fn beyond_singles() -> impl Iterator<Item = Grid> {
    let request = PuzzleRequest::new(Shape::USUAL, Level::Medium);
    let made = (0..MOST_ORIGINALS).filter_map(move |index| {
        request.generate(&mut generate::random(SEED, index), &Cancel::default(), &|_| ()).ok()
    });
    made.map(|puzzle| {
        let mut stuck = handicap::singles(&puzzle.givens, None);
        let singles = stuck.filled() - puzzle.givens.filled();
        singles.iter().take(FEW).for_each(|cell| stuck[cell] = None);
        stuck
    })
}

/// A given that clashes with no other, but fits no solution.
fn with_wrong_given(givens: &Grid) -> Option<Grid> {
    let board = Board::new(givens);
    let spoilt = answers(givens).into_iter().rev().filter_map(|Candidate { cell, digit }| {
        let mut spoilt = givens.clone();
        spoilt[cell] = Some(board.marks(cell).without(digit).first()?);
        Some(spoilt)
    });
    spoilt.into_iter().find(is_quick)
}

/// Puzzles that only the boxes make impossible. Two rows, or two columns, of a full grid change bands,
/// and the digits that they then repeat are taken out. A search that overlooks that line of each
/// box puts them back, which on a solvable puzzle it seldom does.
fn with_swapped_lines() -> impl Iterator<Item = Grid> {
    let full = full_grid();
    iproduct!([false, true], 0..3).map(move |(is_column, line)| {
        let at =
            |line, along| if is_column { Cell::new(along, line) } else { Cell::new(line, along) };
        let mut swapped = full.clone();
        for along in 0..SIDE {
            swapped[at(line, along)] = full[at(line + 3, along)];
            swapped[at(line + 3, along)] = full[at(line, along)];
        }
        let has_moved = |cell: Cell| (if is_column { cell.col() } else { cell.row() }) % 3 == line;
        let repeated = swapped.clashes().flat_map(|clash| clash.cells);
        without(&swapped, repeated.filter(|&cell| !has_moved(cell))).givens
    })
}

pub fn has_several_solutions(givens: &Grid) -> bool {
    Verdict::certain(&Board::new(givens)).solutions() == Solutions::Several
}

fn with_several_solutions(givens: &Grid) -> Option<Grid> {
    givens.filled().iter().map(|cell| without(givens, [cell]).givens).find(has_several_solutions)
}

fn is_quick(givens: &Grid) -> bool {
    let mut search = Backtracker::new(&Board::new(givens), Strategy::Textbook);
    while !search.is_over() && search.effort().guesses <= MOST_GUESSES {
        search.advance();
    }
    search.is_over()
}

/// Fills in cells for as long as the puzzle still has its point.
fn shrunk(mut givens: Grid, has_point: impl Fn(&Grid) -> bool) -> Grid {
    for Candidate { cell, digit } in answers(&givens) {
        givens[cell] = Some(digit);
        if !has_point(&givens) {
            givens[cell] = None;
        }
    }
    givens
}

fn filled_to(blanks: usize, givens: &Grid) -> Grid {
    let mut answers = answers(givens);
    answers.shuffle(&mut generate::random(SEED, 0));
    let mut filled = givens.clone();
    answers.iter().skip(blanks).for_each(|at| filled[at.cell] = Some(at.digit));
    filled
}

fn full_grid() -> Grid {
    filled_to(0, &original(0))
}

fn without(grid: &Grid, cells: impl IntoIterator<Item = Cell>) -> Probe {
    let mut givens = grid.clone();
    cells.into_iter().for_each(|cell| givens[cell] = None);
    Probe::solvable(givens)
}
