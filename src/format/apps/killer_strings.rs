//! The one-word forms of the killer forums: `3x3::k:` and SumoCue's.

use itertools::Itertools;

use crate::format::cells::values::{self, CLASSIC_CELLS, CLASSIC_SIDE};
use crate::format::cells::{Parsed, ReadContext, regions, variants};
use crate::format::input::{InputLine, MOST_PUZZLES, Result, Word};
use crate::grid::{Cage, Digit, Grid, Puzzle, Shape, Variant};

const SUMOCUE: &str = "SumoCueV1";
/// A number of the forums' form is a sum times this, and a label.
const LABELS: usize = 256;

/// The puzzles of the line, which may stand in a sentence or between tags.
pub fn read(line: &InputLine, context: ReadContext) -> Vec<Result<Parsed>> {
    if !line.text.contains(":k:") && !line.text.contains(SUMOCUE) {
        return Vec::new();
    }
    let read = |word: Word| {
        let word = word.part(word.text.trim_end_matches(['.', ',']));
        match word.text.strip_prefix(SUMOCUE) {
            Some(entries) => entries.contains('=').then(|| sumocue(word.part(entries), context)),
            None => {
                let (size, rest) = word.text.split_once(':')?;
                let (flags, numbers) = rest.split_once(":k:").filter(|it| !it.1.is_empty())?;
                size.contains('x')
                    .then(|| forum([size, flags, numbers].map(|it| word.part(it)), context))
            }
        }
    };
    let words = line.whole().split(|c| c.is_whitespace() || "<>()[]\"'`".contains(c));
    words.filter_map(read).take(MOST_PUZZLES + 1).map_ok(Parsed::from).collect()
}

/// The cells with one label are a cage, unless its sum is 0.
fn cages(shape: Shape, labels: Vec<usize>, sum: impl Fn(usize) -> usize) -> Vec<Cage> {
    let groups = regions::groups(shape, labels).into_iter();
    groups.map(|(label, cells)| Cage { cells, sum: sum(label) }).filter(|it| it.sum > 0).collect()
}

fn forum([size, flags, numbers]: [Word; 3], context: ReadContext) -> Result<Puzzle> {
    if size.text != "3x3" {
        return Err(size.unexpected("a killer of 3x3"));
    } else if !["", "d"].contains(&flags.text) {
        return Err(flags.unexpected("d for diagonals or no flag"));
    }
    let shape = values::classic_shape(context, size)?;
    let words = values::counted(numbers.split(|c| c == ':'), CLASSIC_CELLS, "numbers", numbers)?;
    let codes: Vec<_> =
        words.iter().map(|&it| values::number(it, u16::MAX.into())).try_collect()?;
    let cages = cages(shape, codes, |code| code / LABELS);
    let variant = Variant { diagonals: flags.text == "d", cages, ..Variant::default() };
    Ok(Puzzle::new(Grid::empty(&variants::checked(shape, variant, numbers)?)))
}

/// `=12` begins a cage, and `+3` joins the one that begins in that cell. `J0` ends a jigsaw's entry.
fn sumocue(text: Word, context: ReadContext) -> Result<Puzzle> {
    let shape = values::classic_shape(context, text)?;
    let flags = text.part(text.text.split(['=', '+']).next().unwrap_or_default());
    if !["", "D"].contains(&flags.text) {
        return Err(flags.unexpected("D for diagonals or no flag"));
    }
    let entries = text.text.match_indices(['=', '+']).zip(text.text.split(['=', '+']).skip(1));
    let entries = values::counted(entries, CLASSIC_CELLS, "cells", text)?;
    let (mut firsts, mut sums, mut labels) = (Vec::new(), Vec::new(), Vec::new());
    for (index, ((_, sign), entry)) in entries.into_iter().enumerate() {
        let (number, region) = entry.split_once('J').map_or((entry, None), |(n, r)| (n, Some(r)));
        labels
            .extend(region.map(|it| values::number(text.part(it), CLASSIC_SIDE - 1)).transpose()?);
        let (place, begins) = (text.part(number), sign == "=");
        let number = values::number(place, CLASSIC_CELLS - 1)?;
        let first = if begins { Some(index) } else { firsts.get(number).copied() };
        firsts.push(first.ok_or_else(|| place.fault("expected the number of an earlier cell"))?);
        sums.push(number);
    }
    let mut cages = cages(shape, firsts, |first| sums[first]);
    let is_given = |cage: &Cage| cage.cells.len() == 1 && cage.sum <= CLASSIC_SIDE;
    let givens = cages.iter().copied().filter(is_given).collect_vec();
    // Where every cage is a given, the puzzle is no killer.
    if givens.len() == cages.len() {
        cages.clear();
    }
    let regions = (!labels.is_empty()).then(|| regions::labelled(shape, labels));
    let variant = Variant { diagonals: flags.text == "D", regions, cages, ..Variant::default() };
    let mut grid = Grid::empty(&variants::checked(shape, variant, text)?);
    givens.iter().for_each(|cage| grid[cage.first()] = Digit::new(cage.sum));
    Ok(Puzzle::new(grid))
}
