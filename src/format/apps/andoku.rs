//! Andoku's lines: the givens, any regions, and a letter for the extra houses, between bars.

use itertools::Itertools;

use crate::format::cells::values::{self, CLASSIC_CELLS};
use crate::format::cells::{Parsed, ReadContext, regions, variants};
use crate::format::input::{InputLine, Result, Word};
use crate::grid::{Puzzle, Variant};

/// Reads a line that has the letter. The others are plain givens and maps.
pub fn read(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    let fields = line.text.trim().split('|').map(|field| line.word(field));
    let (givens, map, letter) = fields.collect_tuple()?;
    let is_own = givens.text.len() == CLASSIC_CELLS
        && (map.text.is_empty() || regions::mapped_rule(&characters(map)).is_some())
        && ["X", "H", "P", "C"].contains(&letter.text);
    is_own.then(|| puzzle(givens, map, letter, context).map(Parsed::from))
}

fn characters(map: Word<'_>) -> Vec<&str> {
    map.chars().take(CLASSIC_CELLS + 1).map(|label| label.text).collect()
}

fn puzzle(givens: Word, map: Word, letter: Word, context: ReadContext) -> Result<Puzzle> {
    let shape = values::classic_shape(context, givens)?;
    let mut variant = match letter.text {
        "X" => Variant { diagonals: true, ..Variant::default() },
        "H" => Variant { windows: true, ..Variant::default() },
        "P" => return Err(variants::refusal("percent", letter)),
        _ => return Err(variants::refusal("colour", letter)),
    };
    variant.regions = (!map.text.is_empty()).then(|| regions::labelled(shape, characters(map)));
    Ok(Puzzle::new(values::grid(givens, shape)?.under(&variants::checked(shape, variant, map)?)))
}
