//! SudokuWiki's boards. The name of a link's page says which rules apply.

use itertools::Itertools;

use crate::format::cells::values::{self, CLASSIC_CELLS};
use crate::format::cells::{Game, Parsed, ReadContext, RuleList, marks, regions, variants};
use crate::format::input::{Result, Word};
use crate::grid::{Cage, Digit, Rule, Rules, Shape, Variant};

/// What starts a board with entries and marks, and the rule that it implies.
pub const PACKED: [(&str, Option<Rule>); 3] =
    [("S9B", None), ("X9B", Some(Rule::Diagonal)), ("J9B", Some(Rule::Jigsaw))];
/// A packed jigsaw adds this times the region to each cell.
const REGION_STEP: usize = 1024;
const SHAPE_OF_SITE: &str = "this jigsaw's regions are in a table on that site, and not in its \
    link; write the givens, and under them rows with a letter for each cell";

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
    let mut game = Game::new(Rules::classic(shape));
    if let Some((start, rule)) = packing {
        let text = board.part(&board.text[start.len()..]);
        unpack(text, *rule == Some(Rule::Jigsaw), &mut game, &mut variant)?;
    } else if named.has(Rule::Killer) {
        variant.cages = cages(board, shape)?;
    } else if board.text.len() == 2 * CLASSIC_CELLS {
        unmask(board, &mut game)?;
    } else {
        game.givens = values::grid(board, shape)?;
    }
    if named.has(Rule::Jigsaw) && variant.regions.is_none() {
        return Err(board.fault(SHAPE_OF_SITE));
    } else if let Some(cause) = named.lacking_in(&variant) {
        return Err(board.fault(cause));
    }
    game.givens = game.givens.under(&variants::checked(shape, variant, map.unwrap_or(board))?);
    Ok(game.puzzle().into())
}

/// A number for each cell, of so many digits in this base.
fn codes(text: Word, digits: usize, base: u32) -> Result<Vec<(usize, Word)>> {
    let chars = values::counted(text.chars(), digits * CLASSIC_CELLS, "characters", text)?;
    let code = |chars: &[Word]| {
        let code =
            text.part(&text.text[chars[0].at - text.at..chars[digits - 1].end().at - text.at]);
        let number = usize::from_str_radix(code.text, base);
        Ok((number.map_err(|_| code.unexpected(format!("a number in base {base}")))?, code))
    };
    chars.chunks(digits).map(code).collect()
}

/// Givens come first, then entries, then masks of marks.
fn unpack(text: Word, is_jigsaw: bool, game: &mut Game, variant: &mut Variant) -> Result<()> {
    let (shape, codes) = (game.givens.shape(), codes(text, if is_jigsaw { 3 } else { 2 }, 36)?);
    if is_jigsaw {
        variant.regions = Some(regions::labelled(shape, codes.iter().map(|it| it.0 / REGION_STEP)));
    }
    for (cell, (code, place)) in shape.cells().iter().zip(codes) {
        match if is_jigsaw { code % REGION_STEP } else { code } {
            value @ 0..=9 => game.givens[cell] = Digit::new(value),
            value @ 10..=18 => game.entries[cell] = Digit::new(value - 9),
            value @ 19..=529 => game.marks[cell] = marks::from_mask(value - 18),
            _ => return Err(place.unexpected("a cell")),
        }
    }
    Ok(())
}

/// Each cell is twice its mask of marks, and one more if it is given. A lone mark is an entry.
fn unmask(text: Word, game: &mut Game) -> Result<()> {
    for (cell, (code, place)) in game.givens.shape().cells().iter().zip(codes(text, 2, 32)?) {
        let (digits, is_given) = (marks::from_mask(code / 2), code % 2 == 1);
        match digits.single() {
            None if is_given => return Err(place.fault("expected one digit in a given")),
            None => game.marks[cell] = digits,
            digit => game.place(cell, digit, is_given),
        }
    }
    Ok(())
}

/// A colour for each cell, a comma, and a sum for each. A cage is a patch of one colour.
fn cages(board: Word, shape: Shape) -> Result<Vec<Cage>> {
    let cause = "expected a killer's 81 colours, a comma, and its 81 sums";
    let (colours, sums) =
        board.split(|c| c == ',').collect_tuple().ok_or_else(|| board.fault(cause))?;
    let colours = values::counted(colours.text.chars(), CLASSIC_CELLS, "colours", colours)?;
    let sums = codes(sums, 2, 10)?.into_iter().map(|code| code.0).collect_vec();
    let colour = |cell| colours[regions::number(cell, shape)];
    let patches = shape.cells().pieces(&|a, b| a.adjoins(b) && colour(a) == colour(b));
    regions::cages(patches, &sums, shape).map_err(|cause| board.fault(cause))
}
