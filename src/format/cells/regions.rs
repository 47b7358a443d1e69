//! Maps, which name the region or the cage of each cell, and how they are told from puzzles.

use itertools::Itertools;

use super::cages;
use super::values::{self, CLASSIC_SIDE, SMALLEST_SIDE};
use crate::format::input::{FaultKind, ReadError, Result, Word};
use crate::grid::rules::{diagonal, windoku};
use crate::grid::{Cage, Cell, CellSet, Digit, Rule, Shape, Symbols, Variant};

/// A mistyped map is still a map, if no region has more than this many cells too many.
const MOST_SLIPS: usize = 2;
const LONGEST_LABEL: usize = 2;

/// The cells that share each label, in the order of their first cells.
pub fn groups<T: PartialEq>(
    shape: Shape,
    labels: impl IntoIterator<Item = T>,
) -> Vec<(T, CellSet)> {
    let mut groups: Vec<(T, CellSet)> = Vec::new();
    for (cell, label) in shape.cells().iter().zip(labels) {
        match groups.iter_mut().find(|group| group.0 == label) {
            Some(group) => group.1.insert(cell),
            None => groups.push((label, cell.into())),
        }
    }
    groups
}

/// The regions that a map shows.
pub fn labelled<T: PartialEq>(shape: Shape, labels: impl IntoIterator<Item = T>) -> Vec<CellSet> {
    groups(shape, labels).into_iter().map(|group| group.1).collect()
}

/// The cell's place in reading order, from 0.
pub fn number(cell: Cell, shape: Shape) -> usize {
    cell.row() * shape.side() + cell.col()
}

/// Gives each group the one sum that stands in its cells. The others hold 0.
pub fn cages(groups: Vec<CellSet>, sums: &[usize], shape: Shape) -> Result<Vec<Cage>, String> {
    let cage = |cells: CellSet| {
        let own = cells.iter().map(|cell| sums[number(cell, shape)]).filter(|&sum| sum > 0);
        let first = Cage { cells, sum: 0 }.first();
        let cause = |own| format!("the cage at {first} has {} sums", Iterator::count(own));
        Ok(Cage { cells, sum: own.exactly_one().map_err(cause)? })
    };
    groups.into_iter().map(cage).collect()
}

/// Takes both diagonals and all four windows out of some houses, where they are all there.
pub fn take_extra_houses(houses: &mut Vec<CellSet>, shape: Shape) -> Variant {
    let mut take = |wanted: &[CellSet]| {
        let has_all = wanted.iter().all(|house| houses.contains(house));
        houses.retain(|house| !has_all || !wanted.contains(house));
        has_all
    };
    let (diagonals, windows) = (take(&diagonal::houses(shape)), take(&windoku::houses()));
    Variant { diagonals, windows, ..Variant::default() }
}

/// Whether the label leaves its cell out. Letters and numbers never do.
pub fn is_gap(label: &str) -> bool {
    values::is_blank(label) && !label.contains(char::is_alphanumeric)
}

/// The rule that the cells are a map of, unless they are a puzzle. In a map most cells have a
/// neighbour with the same symbol. In a puzzle only blanks do, and there are more of those than one
/// region holds.
pub fn mapped_rule(cells: &[&str]) -> Option<Rule> {
    let side = cells.len().isqrt();
    let largest = side + MOST_SLIPS;
    // Most puzzles end here, before the slower count of every symbol.
    let blanks = cells.iter().filter(|cell| matches!(**cell, "0" | ".")).count();
    if side < SMALLEST_SIDE || side * side != cells.len() || blanks > largest {
        return None;
    }
    let joins_right = |at: usize| at % side + 1 < side && cells[at] == cells[at + 1];
    let joins_down = |at: usize| cells.get(at + side) == Some(&cells[at]);
    let is_joined = |&at: &usize| {
        let joins_left = at.checked_sub(1).is_some_and(joins_right);
        let joins_up = at.checked_sub(side).is_some_and(joins_down);
        joins_left || joins_up || joins_right(at) || joins_down(at)
    };
    if 4 * (0..cells.len()).filter(is_joined).count() < 3 * cells.len() {
        return None;
    }
    let sizes = cells.iter().counts();
    let is_striped = is_tiled(cells, 1, side) || is_tiled(cells, side, 1);
    let rule = if sizes.len() > side + 1 { Rule::Killer } else { Rule::Jigsaw };
    // Groups of pencil marks repeat too, but as numbers they do not count up.
    let is_label = |label: &str| match label.parse::<usize>() {
        Ok(number) => number <= CLASSIC_SIDE.max(sizes.len() + MOST_SLIPS),
        Err(_) => label.chars().count() <= LONGEST_LABEL,
    };
    let is_group = |(label, &size): (&&&str, &usize)| size <= largest && is_label(label);
    (!is_striped && sizes.iter().all(is_group)).then_some(rule)
}

fn is_tiled(cells: &[&str], rows: usize, cols: usize) -> bool {
    let side = rows * cols;
    let corner = |at: usize| at / side / rows * rows * side + at % side / cols * cols;
    (0..cells.len()).all(|at| cells[at] == cells[corner(at)])
}

/// Refuses a square that was about to be read as a puzzle, but is a map or holds the sums of cages.
pub fn check(cells: &[&str], place: Word) -> Result<()> {
    let side = cells.len().isqrt();
    if side == CLASSIC_SIDE && cages::are_all_sums(cells.iter().copied()) {
        return Err(refusal(Rule::Killer, place));
    }
    let listed = map_of_lists(cells, side);
    let map = listed.as_deref().unwrap_or(cells);
    let is_boxed = |shape: &Shape| is_tiled(map, shape.box_rows(), shape.box_cols());
    match mapped_rule(map) {
        None => Ok(()),
        Some(_) if Shape::with_side(side).iter().any(is_boxed) => {
            let fault = place.fault("expected a puzzle, but this is a map of boxes");
            Err(fault.of_kind(FaultKind::Boxes))
        }
        Some(rule) => Err(refusal(rule, place)),
    }
}

/// The region of each cell, if each row lists the numbers of a region's cells, from 0 or from 1.
fn map_of_lists(cells: &[&str], side: usize) -> Option<Vec<&'static str>> {
    let numbers: Vec<usize> = cells.iter().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
    let order = (0..cells.len()).sorted_by_key(|&at| numbers[at]).collect_vec();
    let counts_up = order.iter().tuple_windows().all(|(&a, &b)| numbers[b] - numbers[a] == 1);
    let region = |at: &usize| Symbols::Decimal.show(Digit::from_index(at / side));
    counts_up.then(|| order.iter().map(region).collect())
}

/// Refuses regions or cages in a layout that is not read.
pub fn refusal(rule: Rule, place: Word) -> ReadError {
    let (what, advice) = match rule {
        Rule::Killer => ("cages", "one cage a line, such as `12 = r1c1 r1c2`"),
        _ => ("regions", "the givens, and under them rows with a letter for each cell"),
    };
    let cause = format!(
        "these are the {what} of a {rule} in a layout that is not read, so the file is read no \
         further; write {advice}"
    );
    place.fault(cause).of_kind(FaultKind::Regions)
}
