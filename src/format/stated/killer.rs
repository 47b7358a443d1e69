//! A killer's cages: from a map with its sums, or from one cage a line.

use itertools::Itertools;

use super::part::Part;
use crate::format::cells::cages::CageLine;
use crate::format::cells::regions;
use crate::format::cells::values::{self, CLASSIC_SIDE, USUAL_SIDES};
use crate::format::input::{Result, Word, quoted};
use crate::grid::{Cage, Cell, CellSet, MAX_SIDE, Shape};

/// A cage, and where it is written.
pub type PlacedCage<'a> = (Cage, Word<'a>);

pub fn mapped<'a>(
    map: &[Word<'a>],
    sums: Option<&Part>,
    shape: Shape,
) -> Result<Vec<PlacedCage<'a>>> {
    let mut groups = regions::groups(shape, map.iter().map(|label| label.text));
    groups.retain(|group| !regions::is_gap(group.0));
    let labels = groups.iter().map(|group| group.0).collect_vec();
    let cause = "this map of a killer's cages needs their sums after it, such as `sums: a=12 b=7`";
    let sums = sums_of(&labels, sums.ok_or_else(|| map[0].fault(cause))?)?;
    let cage = |((label, cells), sum): ((&str, CellSet), Option<usize>)| {
        let place = *map.iter().find(|word| word.text == label).unwrap_or(&map[0]);
        let sum = sum.ok_or_else(|| place.fault(format!("cage {} has no sum", quoted(label))))?;
        Ok((Cage { cells, sum }, place))
    };
    groups.into_iter().zip(sums).map(cage).collect()
}

/// The sum of each label, from pairs such as `a=12`, or from numbers alone.
fn sums_of(labels: &[&str], part: &Part) -> Result<Vec<Option<usize>>> {
    let is_sign = |c: char| !c.is_alphanumeric() && c != '.';
    let words = part.rows.iter().flat_map(|row| row.word().split(is_sign));
    let words = words.flat_map(label_and_sum).filter(|word| !word.text.is_empty()).collect_vec();
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let may_be_pairs = labels.iter().all(|label| is_number(label))
        && (words.len() == 2 * labels.len() || part.first().text.contains(['=', ':']));
    if words.iter().all(|word| is_number(word.text)) && !may_be_pairs {
        let words = values::counted(words, labels.len(), "sums, one for each cage", part.first())?;
        if !are_in_order(labels) {
            let cause =
                "the map's labels are out of order, so write each with its sum, as in `a=12`";
            return Err(part.first().fault(cause));
        }
        return words.into_iter().zip(labels).map(|(word, it)| sum(word, it).map(Some)).collect();
    }
    let mut sums = vec![None; labels.len()];
    for pair in words.chunks(2) {
        let (label, name) = (pair[0], quoted(pair[0].text));
        let exact = labels.iter().position(|known| *known == label.text);
        let at = exact.or(labels.iter().position(|known| known.eq_ignore_ascii_case(label.text)));
        let at = at.ok_or_else(|| label.fault(format!("the map has no cage {name}")))?;
        if sums[at].replace(sum(*pair.get(1).unwrap_or(&label.end()), label.text)?).is_some() {
            return Err(label.fault(format!(
                "cage {name} has two sums; if they are of two cages, give each its own label"
            )));
        }
    }
    Ok(sums)
}

/// Splits `a12`. Either half may be empty.
fn label_and_sum(word: Word) -> [Word; 2] {
    let letters = word.text.find(|c: char| !c.is_alphabetic()).unwrap_or(word.text.len());
    let (label, sum) = word.text.split_at(letters);
    [word.part(label), word.part(sum)]
}

fn sum(word: Word, label: &str) -> Result<usize> {
    let fault = |_| word.unexpected(format!("the sum of cage {}", quoted(label)));
    values::bare(word.text).parse().map_err(fault)
}

/// Whether the cages come in the order of their labels, so that a list can mean only one thing.
fn are_in_order(labels: &[&str]) -> bool {
    let is_capital = |label: &str| label.starts_with(char::is_uppercase);
    labels.is_sorted_by_key(|&label| (label.len(), label))
        || labels.is_sorted_by_key(|&label| (label.len(), is_capital(label), label))
}

/// Rows and columns count from 1, unless one of them is 0.
pub fn listed(part: &Part) -> Result<Vec<PlacedCage<'_>>> {
    let places = part.rows.iter().map(|row| row.word().trim());
    let lines = places.map(|place| (CageLine::new(place.text), place)).collect_vec();
    let first = usize::from(!lines.iter().any(|line| line.0.cells.as_flattened().contains(&0)));
    let mut cages = Vec::new();
    for (line, place) in lines {
        let cause = "expected a killer's cage: a sum and its cells, such as `12 = r1c1 r1c2`";
        let sum = line.sum().ok_or_else(|| place.fault(cause))?;
        let mut cells = CellSet::EMPTY;
        for [row, col] in line.cells.iter().map(|cell| cell.map(|number| number - first)) {
            if row.max(col) >= MAX_SIDE {
                return Err(place.fault(format!("r{}c{} is outside the grid", row + 1, col + 1)));
            }
            let cell = Cell::new(row, col);
            if cells.contains(cell) {
                return Err(place.fault(format!("this cage has {cell} twice")));
            }
            cells.insert(cell);
        }
        cages.push((Cage { cells, sum }, place));
    }
    Ok(cages)
}

/// The side of a grid that is known only by its cages. Where they leave gaps, it is at least 9.
pub fn side(cages: &[PlacedCage]) -> usize {
    let cells = || cages.iter().flat_map(|placed| placed.0.cells);
    let reach = cells().map(|cell| cell.row().max(cell.col()) + 1).max().unwrap_or_default();
    let is_covered = cells().count() + reach > reach * reach;
    let fitting = USUAL_SIDES.into_iter().filter(|&side| side >= reach.max(CLASSIC_SIDE));
    if is_covered { reach } else { fitting.min().unwrap_or(reach) }
}
