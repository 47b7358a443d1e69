//! What the words that stand for cells mean: blanks, alphabets and box shapes.

use super::lines::Word;
use super::text::quoted;
use super::{Context, Reading, Result, marks};
use crate::grid::{Digit, Geometry, Grid, MAX_SIDE, Puzzle, Symbols};

/// The side of the largest grid whose symbols are all digits.
pub const DIGITS: usize = 9;

/// Whether the character marks a blank in every alphabet. `0` does only in some.
pub fn is_blank_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '-' | '*' | 'x' | 'X' | '?' | '·' | '•' | '□' | '–' | '—')
}

pub fn is_blank(word: &str) -> bool {
    let mut chars = word.chars();
    match (chars.next(), chars.next()) {
        (None, _) => true,
        (Some(c), None) => is_blank_mark(c),
        _ => ["-1", "..", "__", "null", "none", "nan", "&nbsp;"]
            .iter()
            .any(|blank| blank.eq_ignore_ascii_case(word)),
    }
}

/// A cell without what programs put around it: `**5**`, `'5'`, `5.0` and `05` are all `5`.
pub fn bare(word: &str) -> &str {
    if word.len() < 2 {
        return word.trim();
    }
    let unwrap = |mark| word.strip_prefix(mark)?.strip_suffix(mark);
    let word = ["**", "'", "\"", "`"].into_iter().find_map(unwrap).unwrap_or(word);
    match word.as_bytes() {
        [b'0', b'0'..=b'9'] => &word[1..],
        [.., b'0'..=b'9', b'.', b'0'] => &word[..word.len() - 2],
        _ => word,
    }
}

/// The box shapes that a grid of this side may have, the most usual first.
pub fn shapes(side: usize, context: Context, place: Word) -> Result<Vec<Geometry>> {
    let all = Geometry::with_side(side);
    let shown = context.shape.filter(|shape| shape.side() == side);
    let cause = match context.options.shape.or(shown) {
        _ if side > MAX_SIDE => format!("expected a side of at most {MAX_SIDE}"),
        _ if all.is_empty() => "expected a side that divides into boxes, such as 9".into(),
        // Nobody means 2×8 by a 16×16 without saying so.
        None if all[0].box_rows() == all[0].box_cols() => return Ok(vec![all[0]]),
        None => return Ok(all),
        Some(shape) if shape.side() == side => return Ok(vec![shape]),
        Some(shape) => format!("expected a {shape} grid because of --box {shape:?}"),
    };
    Err(place.fault(format!("{cause}, but this grid is {side}×{side}")))
}

/// Reads the cells of a square grid, row by row: values, or groups of pencil marks.
pub fn read(words: &[Word], context: Context) -> Result<Reading> {
    let side = words.len().isqrt();
    let shapes = shapes(side, context, words[0])?;
    let texts: Vec<&str> = words.iter().map(|word| bare(word.text)).collect();
    if marks::are_groups(&texts, side) {
        return marks::read_groups(words, &shapes, context);
    }
    let (symbols, open_alphabet) = alphabet(&texts, shapes[0], context);
    let values = values(words, symbols, shapes[0])?;
    let puzzle =
        |shape| Puzzle { symbols, ..Puzzle::new(Grid::from_values(shape, values.iter().copied())) };
    Ok(Reading { open_alphabet, ..Reading::of_shapes(&shapes, puzzle) })
}

/// Reads a grid whose shape and alphabet are known, from one character a cell.
pub fn grid(field: Word, geometry: Geometry) -> Result<Grid> {
    let words = counted(field.chars().collect(), geometry.side().pow(2), "cells", field)?;
    Ok(Grid::from_values(geometry, values(&words, Symbols::Standard, geometry)?))
}

/// The items, if there are as many as `wanted`.
pub fn counted<T>(items: Vec<T>, wanted: usize, what: &str, place: Word) -> Result<Vec<T>> {
    match items.len() {
        found if found == wanted => Ok(items),
        found => Err(place.fault(format!("expected {wanted} {what}, but found {found}"))),
    }
}

pub fn values(words: &[Word], symbols: Symbols, geometry: Geometry) -> Result<Vec<Option<Digit>>> {
    let value = |word: &Word| match bare(word.text) {
        text if is_blank(text) || (text == "0" && symbols != Symbols::Hex) => Ok(None),
        text => symbols.parse(text, geometry).map(Some).ok_or_else(|| {
            let (range, found) = (symbols.range(geometry), quoted(word.text));
            word.fault(format!("expected {range}, or a blank such as . or _, but found {found}"))
        }),
    };
    words.iter().map(value).collect()
}

/// The alphabet of a grid, and whether another would fit too.
fn alphabet(words: &[&str], geometry: Geometry, context: Context) -> (Symbols, bool) {
    let side = geometry.side();
    if side <= DIGITS {
        return (Symbols::Standard, false);
    }
    if let Some(symbols) = context.options.symbols {
        return (symbols, false);
    }
    let any = |test: &dyn Fn(&str) -> bool| words.iter().any(|word| test(word));
    let number = |word: &str| word.parse::<u8>().map_or(0, usize::from);
    let only_in = |this: Symbols, other: Symbols| {
        any(&|word| this.parse(word, geometry).is_some() && other.parse(word, geometry).is_none())
    };
    let has_digits = any(&|word| number(word) > 0);
    let zeros = || words.chunks(side).map(|row| row.iter().filter(|&&word| word == "0").count());

    if any(&|word| number(word) > DIGITS) {
        (Symbols::Decimal, false)
    } else if !has_digits && only_in(Symbols::Letters, Symbols::Standard) {
        (Symbols::Letters, false)
    } else if only_in(Symbols::Standard, Symbols::Hex) {
        (Symbols::Standard, false)
    } else if zeros().all(|zeros| zeros == 0) {
        // A proper puzzle may leave out one symbol, and this one left out the one that tells.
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
        // One 0 in every row is a solved grid.
        (if zeros().all(|zeros| zeros == 1) { Symbols::Hex } else { Symbols::Standard }, true)
    }
}
