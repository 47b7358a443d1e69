//! Tells the regions of a jigsaw and the cages of a killer from puzzles.

use std::hash::Hash;

use itertools::Itertools;

use super::values::{CLASSIC_CELLS, CLASSIC_SIDE};
use crate::format::input::{FaultKind, ReadError, Result, Word};
use crate::grid::Shape;

/// No cage can hold more than the digits 1 to 9.
const LARGEST_SUM: usize = 45;
/// What the sums of all the cages of a 9×9 add up to.
const CAGE_TOTAL: usize = CLASSIC_SIDE * LARGEST_SUM;
/// A killer has fewer cages than this, since most have several cells.
const MOST_CAGES: usize = CLASSIC_CELLS * 2 / 3;
/// Smaller grids are too likely to look like cages by chance.
const SMALLEST_KILLER: usize = 6;

pub fn killer(place: Word) -> ReadError {
    refusal("cages of a killer", place)
}

fn refusal(what: &str, place: Word) -> ReadError {
    let cause = format!(
        "expected classic Sudoku, but these are the {what} Sudoku, which has other rules; \
         the file is read no further"
    );
    place.fault(cause).of_kind(FaultKind::Regions)
}

/// Refuses a square of cells that name their regions, or that hold the sums of cages.
pub fn check(cells: &[&str], place: Word) -> Result<()> {
    let side = cells.len().isqrt();
    if side == CLASSIC_SIDE && are_cage_sums(cells.iter().copied()) {
        return Err(killer(place));
    } else if let Some(map) = map_of_lists(cells, side) {
        return check_map(&map, side, place);
    }
    if is_map(cells, side) { check_map(cells, side, place) } else { Ok(()) }
}

/// The region of each cell, if each row lists the numbers of a region's cells, from 0 or from 1.
fn map_of_lists(cells: &[&str], side: usize) -> Option<Vec<usize>> {
    let numbers: Vec<usize> = cells.iter().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
    let order = (0..cells.len()).sorted_by_key(|&at| numbers[at]).collect_vec();
    let counts_up = order.iter().tuple_windows().all(|(&a, &b)| numbers[b] - numbers[a] == 1);
    counts_up.then(|| order.iter().map(|at| at / side).collect())
}

fn check_map<T: Eq + Hash>(cells: &[T], side: usize, place: Word) -> Result<()> {
    let is_tiled = |rows: usize, cols: usize| {
        let corner = |at: usize| at / side / rows * rows * side + at % side / cols * cols;
        (0..cells.len()).all(|at| cells[at] == cells[corner(at)])
    };
    let is_boxed = |shape: &Shape| is_tiled(shape.box_rows(), shape.box_cols());
    if is_tiled(1, side) || is_tiled(side, 1) {
        Ok(())
    } else if cells.iter().unique().count() > side {
        if side >= SMALLEST_KILLER { Err(killer(place)) } else { Ok(()) }
    } else if Shape::with_side(side).iter().any(is_boxed) {
        Err(place.fault("expected a puzzle, but this is a map of boxes").of_kind(FaultKind::Boxes))
    } else {
        Err(refusal("regions of a jigsaw", place))
    }
}

/// In a map most cells have a neighbour with the same symbol. In a puzzle only blanks do, and there
/// are more of those than one region holds.
fn is_map(cells: &[&str], side: usize) -> bool {
    // Most puzzles end here, before the slower count of every symbol.
    if cells.iter().filter(|&&cell| cell == "0" || cell == ".").count() > side {
        return false;
    }
    let joins_right = |at: usize| at % side + 1 < side && cells[at] == cells[at + 1];
    let joins_down = |at: usize| cells.get(at + side) == Some(&cells[at]);
    let is_joined = |&at: &usize| {
        let joins_left = at.checked_sub(1).is_some_and(joins_right);
        let joins_up = at.checked_sub(side).is_some_and(joins_down);
        joins_left || joins_up || joins_right(at) || joins_down(at)
    };
    4 * (0..cells.len()).filter(is_joined).count() >= 3 * cells.len()
        && cells.iter().counts().values().all(|&size| size <= side)
}

/// Whether the numbers among the words are the sums of all the cages of a killer.
pub fn are_cage_sums<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let numbers = words.filter_map(|word| word.parse::<usize>().ok()).filter(|&sum| sum > 0);
    let sums = numbers.take(MOST_CAGES).collect_vec();
    sums.len() < MOST_CAGES
        && sums.iter().all(|&sum| sum <= LARGEST_SUM)
        && sums.iter().any(|&sum| sum > CLASSIC_SIDE)
        && sums.iter().sum::<usize>() == CAGE_TOTAL
}

/// Whether the line is a sum and some cells, such as `15 = r1c1 + r1c2`, `A1 A2 15` or
/// `15: (0,0) (0,1)`.
pub fn is_cage(line: &str) -> bool {
    if !line.contains(|c: char| c.is_ascii_alphabetic() || c == '(') {
        return false;
    }
    let is_cell = |word: &str| {
        matches!(
            word.as_bytes(),
            [b'r', b'0'..=b'9', b'c', b'0'..=b'9']
                | [b'a'..=b'j', b'1'..=b'9']
                | [b'(', b'0'..=b'9', b',', b'0'..=b'9', b')']
        )
    };
    let is_sum = |word: &str| word.parse().is_ok_and(|sum| (3..=LARGEST_SUM).contains(&sum));
    let line = line.to_ascii_lowercase().replace(", ", ",").replace("),", ") ");
    let has_pairs = line.contains('(');
    let separates = |c| " \t=+:;[]".contains(c) || (c == ',' && !has_pairs);
    let words = line.split(separates).filter(|word| !["", "cage", "sum"].contains(word));
    let (cells, rest): (Vec<_>, Vec<_>) = words.partition(|word| is_cell(word));
    (2..=CLASSIC_SIDE).contains(&cells.len()) && matches!(rest[..], [sum] if is_sum(sum))
}
