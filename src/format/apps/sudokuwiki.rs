//! SudokuWiki's boards. The name of a link's page says which rules apply.

use itertools::Itertools;

use crate::format::cells::values::{self, CLASSIC_CELLS};
use crate::format::cells::{Parsed, ReadContext, RuleList, marks, regions, variants};
use crate::format::input::escape::quoted;
use crate::format::input::{Result, Word};
use crate::grid::{Cage, Digit, DigitSet, Grid, Marks, Puzzle, Rule, Shape, Variant};

/// What starts a board with entries and marks, and the rule that it implies.
pub const PACKED: [(&str, Option<Rule>); 3] =
    [("S9B", None), ("X9B", Some(Rule::Diagonal)), ("J9B", Some(Rule::Jigsaw))];
/// A packed jigsaw adds this times the region to each cell.
const REGION_STEP: usize = 1024;
const SHAPE_OF_SITE: &str = "this jigsaw's regions are in a table on that site, and not in its \
    link; write the givens, and under them rows with a letter for each cell";

/// What one cell holds.
#[derive(Clone, Copy)]
enum Content {
    Given(Option<Digit>),
    Entry(Option<Digit>),
    Marks(DigitSet),
}

/// `board` is the value of `bd`, and `map` that of `jigmap`.
pub fn read(
    board: Word,
    map: Option<Word>,
    named: RuleList,
    context: ReadContext,
) -> Result<Parsed> {
    let shape = values::classic_shape(context, board)?;
    let packing = PACKED.iter().find(|(start, _)| board.text.starts_with(start));
    let named = packing.and_then(|it| it.1).map_or(named, |rule| named.with(rule));
    let mut variant = named.houses();
    if let Some(map) = map {
        let labels = values::counted(map.text.chars(), CLASSIC_CELLS, "cells in jigmap", map)?;
        variant.regions = Some(regions::labelled(shape, labels));
    }
    let contents = if let Some((start, rule)) = packing {
        packed(board.part(&board.text[start.len()..]), *rule, shape, &mut variant)?
    } else if named.has(Rule::Killer) {
        variant.cages = cages(board, shape)?;
        Vec::new()
    } else if board.text.len() == 2 * CLASSIC_CELLS {
        masked(board)?
    } else {
        let givens = values::grid(board, shape)?;
        shape.cells().iter().map(|cell| Content::Given(givens[cell])).collect()
    };
    if named.has(Rule::Jigsaw) && variant.regions.is_none() {
        return Err(board.fault(SHAPE_OF_SITE));
    } else if let Some(cause) = named.lacking_in(&variant) {
        return Err(board.fault(cause));
    }
    Ok(game(Grid::empty(&variants::checked(shape, variant, map.unwrap_or(board))?), contents)
        .into())
}

fn game(mut givens: Grid, contents: Vec<Content>) -> Puzzle {
    let (mut entries, mut marks) = (givens.clone(), Marks::default());
    for (cell, content) in givens.shape().cells().iter().zip(contents) {
        match content {
            Content::Given(digit) => givens[cell] = digit,
            Content::Entry(digit) => entries[cell] = digit,
            Content::Marks(digits) => marks[cell] = digits,
        }
    }
    marks::game(givens, entries, &marks)
}

/// A number for each cell, of so many digits in this base.
fn codes(text: Word, digits: usize, base: u32) -> Result<Vec<(usize, Word)>> {
    let chars = values::counted(text.chars(), digits * CLASSIC_CELLS, "characters", text)?;
    let code = |chars: &[Word]| {
        let code =
            text.part(&text.text[chars[0].at - text.at..chars[digits - 1].end().at - text.at]);
        let cause = || format!("expected a number in base {base}, but found {}", quoted(code.text));
        Ok((usize::from_str_radix(code.text, base).map_err(|_| code.fault(cause()))?, code))
    };
    chars.chunks(digits).map(code).collect()
}

/// Givens come first, then entries, then masks of marks.
fn packed(
    text: Word,
    rule: Option<Rule>,
    shape: Shape,
    variant: &mut Variant,
) -> Result<Vec<Content>> {
    let is_jigsaw = rule == Some(Rule::Jigsaw);
    let codes = codes(text, if is_jigsaw { 3 } else { 2 }, 36)?;
    if is_jigsaw {
        variant.regions = Some(regions::labelled(shape, codes.iter().map(|it| it.0 / REGION_STEP)));
    }
    let content =
        |(code, place): (usize, Word)| match if is_jigsaw { code % REGION_STEP } else { code } {
            value @ 0..=9 => Ok(Content::Given(Digit::new(value))),
            value @ 10..=18 => Ok(Content::Entry(Digit::new(value - 9))),
            value @ 19..=529 => Ok(Content::Marks(marks::from_mask(value - 18))),
            _ => Err(place.fault(format!("expected a cell, but found {}", quoted(place.text)))),
        };
    codes.into_iter().map(content).collect()
}

/// Each cell is twice its mask of marks, and one more if it is given. A lone mark is an entry.
fn masked(text: Word) -> Result<Vec<Content>> {
    let content = |(code, place): (usize, Word)| {
        let digits = marks::from_mask(code / 2);
        match (digits.single(), code % 2 == 1) {
            (Some(digit), true) => Ok(Content::Given(Some(digit))),
            (Some(digit), false) => Ok(Content::Entry(Some(digit))),
            (None, true) => Err(place.fault("expected one digit in a given")),
            (None, false) => Ok(Content::Marks(digits)),
        }
    };
    codes(text, 2, 32)?.into_iter().map(content).collect()
}

/// A colour for each cell, a comma, and a sum for each. A cage is a patch of one colour.
fn cages(board: Word, shape: Shape) -> Result<Vec<Cage>> {
    let cause = "expected a killer's 81 colours, a comma, and its 81 sums";
    let (colours, sums) =
        board.split(|c| c == ',').collect_tuple().ok_or_else(|| board.fault(cause))?;
    let colours = values::counted(colours.text.chars(), CLASSIC_CELLS, "colours", colours)?;
    let sums = codes(sums, 2, 10)?.into_iter().map(|code| code.0).collect_vec();
    let patches = regions::patches(shape, |a, b| colours[a] == colours[b]);
    regions::cages(patches, &sums, shape).map_err(|cause| board.fault(cause))
}
