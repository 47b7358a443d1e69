//! What the words that stand for cells mean: blanks, alphabets and box shapes.

use itertools::Itertools;

use super::parsed::ReadContext;
use crate::format::input::{Result, Word};
use crate::grid::{Digit, Grid, MAX_SIDE, Rules, Shape, Symbols};

/// The side of the usual grid, which is the largest whose symbols are all digits.
pub const CLASSIC_SIDE: usize = 9;
pub const CLASSIC_CELLS: usize = CLASSIC_SIDE * CLASSIC_SIDE;
/// The sides that people's files have, the commonest first.
pub const USUAL_SIDES: [usize; 6] = [9, 16, 12, 8, 6, 4];
pub const SMALLEST_SIDE: usize = 4;
pub const SMALLEST_GRID: usize = SMALLEST_SIDE * SMALLEST_SIDE;
/// Grids up to this side are recognised, if only to say that they are too large.
pub const LARGEST_SIDE: usize = 25;

/// Whether the character marks a blank in every alphabet. `0` does only in some.
pub fn is_blank_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '-' | '*' | '+' | 'x' | 'X' | '?' | '·' | '•' | '□' | '–' | '—')
}

pub fn is_blank(word: &str) -> bool {
    let mut chars = word.chars();
    match (chars.next(), chars.next()) {
        (None, _) => true,
        (Some(c), None) => is_blank_mark(c),
        _ => ["-1", "..", "__", "null", "nil", "none", "nan", "&nbsp;"]
            .iter()
            .any(|blank| blank.eq_ignore_ascii_case(word)),
    }
}

/// A cell without what programs put around it: `**5**`, `'5'`, `5.0`, `5.00e+00` and `05` are
/// all `5`.
pub fn bare(word: &str) -> &str {
    if word.len() < 2 {
        return word.trim();
    }
    let unwrap = |mark| word.strip_prefix(mark)?.strip_suffix(mark);
    let word = ["**", "'", "\"", "`"].into_iter().find_map(unwrap).unwrap_or(word);
    match word.as_bytes() {
        [b'0', b'0'..=b'9'] => &word[1..],
        [.., b'0'..=b'9', b'.', b'0'] => &word[..word.len() - 2],
        [b'0'..=b'9', zeros @ .., b'e' | b'E', b'+', b'0', b'0']
            if zeros.iter().all(|byte| b".0".contains(byte)) =>
        {
            &word[..1]
        }
        _ => word,
    }
}

/// The box shapes that a grid of this side may have, the most usual first.
pub fn shapes(side: usize, context: ReadContext, place: Word) -> Result<Vec<Shape>> {
    let is_allowed = context.options.shape.is_none_or(|shape| shape.side() == side);
    if let Some(shape) = Shape::without_boxes(side).filter(|_| context.is_jigsaw() && is_allowed) {
        return Ok(vec![shape]);
    }
    let all = Shape::with_side(side);
    let shown = context.shape.filter(|shape| shape.side() == side);
    let cause = match context.options.shape.or(shown) {
        _ if side > MAX_SIDE => format!("expected a side of at most {MAX_SIDE}"),
        _ if all.is_empty() => "expected a side that divides into boxes, such as 9".into(),
        // Where square boxes fit, other shapes have to be asked for.
        None if all[0].box_rows() == all[0].box_cols() => return Ok(vec![all[0]]),
        None => return Ok(all),
        Some(shape) if shape.side() == side => return Ok(vec![shape]),
        Some(shape) => format!("expected a {shape} grid because of --box {shape:?}"),
    };
    Err(place.fault(format!("{cause}, but this grid is {side}×{side}")))
}

/// The shape of a format that holds only 9×9 puzzles, unless `--box` asks for another size.
pub fn classic_shape(context: ReadContext, place: Word) -> Result<Shape> {
    Ok(shapes(CLASSIC_SIDE, context, place)?[0])
}

/// Reads a grid whose shape and alphabet are known, from one character a cell.
pub fn grid(field: Word, shape: Shape) -> Result<Grid> {
    let words = counted(field.chars(), shape.side().pow(2), "cells", field)?;
    Ok(Grid::from_values(Rules::classic(shape), values(&words, Symbols::Standard, shape)?))
}

/// Checks that there are `wanted` items. The error calls them `what`.
pub fn counted<T>(
    items: impl IntoIterator<Item = T>,
    wanted: usize,
    what: &str,
    place: Word,
) -> Result<Vec<T>> {
    let mut items = items.into_iter().fuse();
    let kept: Vec<T> = items.by_ref().take(wanted).collect();
    match kept.len() + items.count() {
        found if found == wanted => Ok(kept),
        found => Err(place.fault(format!("expected {wanted} {what}, but found {found}"))),
    }
}

/// The length that occurs most often, and the greatest of those that tie.
pub fn commonest(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let counts = lengths.counts();
    counts.keys().copied().max_by_key(|length| (counts[length], *length))
}

pub fn values(words: &[Word], symbols: Symbols, shape: Shape) -> Result<Vec<Option<Digit>>> {
    let value = |word: &Word| match bare(word.text) {
        text if is_blank(text) || (text == "0" && symbols != Symbols::Hex) => Ok(None),
        text => symbols.parse(text, shape).map(Some).ok_or_else(|| {
            word.unexpected(format!("{}, or a blank such as . or _", symbols.range(shape)))
        }),
    };
    words.iter().map(value).collect()
}

/// The alphabet of a grid, and whether another would fit too.
pub fn alphabet(words: &[&str], shape: Shape, context: ReadContext) -> (Symbols, bool) {
    let side = shape.side();
    if side <= CLASSIC_SIDE {
        return (Symbols::Standard, false);
    }
    if let Some(symbols) = context.options.symbols {
        return (symbols, false);
    }
    let any = |test: &dyn Fn(&str) -> bool| words.iter().any(|word| test(word));
    let number = |word: &str| word.parse::<u8>().map_or(0, usize::from);
    let only_in = |this: Symbols, other: Symbols| {
        any(&|word| this.parse(word, shape).is_some() && other.parse(word, shape).is_none())
    };
    let has_digits = any(&|word| number(word) > 0);
    let zeros = || words.chunks(side).map(|row| row.iter().filter(|&&word| word == "0").count());

    if any(&|word| number(word) > CLASSIC_SIDE) {
        (Symbols::Decimal, false)
    } else if !has_digits && only_in(Symbols::Letters, Symbols::Standard) {
        (Symbols::Letters, false)
    } else if only_in(Symbols::Standard, Symbols::Hex) {
        (Symbols::Standard, false)
    } else if zeros().all(|zeros| zeros == 0) {
        // Neither 0 nor G occurs, so 0-F and 1-G both fit. The file's previous puzzle decides.
        let as_before = match context.symbols {
            Symbols::Hex => Symbols::Hex,
            Symbols::Letters if !has_digits => Symbols::Letters,
            _ => Symbols::Standard,
        };
        (as_before, any(&|word| !is_blank(word)))
    } else if zeros().any(|zeros| zeros > 1) {
        (Symbols::Standard, any(&is_blank))
    } else if any(&is_blank) {
        (Symbols::Hex, false)
    } else {
        // 0 is a value only if every row has exactly one, as in a solved grid.
        (if zeros().all(|zeros| zeros == 1) { Symbols::Hex } else { Symbols::Standard }, true)
    }
}

/// The word as a whole number from 0 to `most`.
pub fn number(word: Word, most: usize) -> Result<usize> {
    let number = word.text.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| word.unexpected(format!("a number from 0 to {most}")))
}
