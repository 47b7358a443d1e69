//! Puzzles on one line, alone or among other fields.

use itertools::Itertools;

use super::kind::{self, LineKind};
use super::margins::{self, is_bar};
use super::split::Splitting;
use crate::format::cells::values::{
    CLASSIC_CELLS, LARGEST_SIDE, SMALLEST_SIDE, is_blank, is_blank_mark,
};
use crate::format::cells::{self, Parsed, ReadContext, WrittenAs, games, marks};
use crate::format::input::{InputLine, LineEnd, MOST_PUZZLES, ReadError, Result, Word};
use crate::format::write::Template;
use crate::grid::{Cell, Digit, Grid, MAX_SIDE, Puzzle, Rules, Shape};

/// A field as long as this is no row, date or serial number.
const LONG: usize = 26;
const ROUNDED: &str =
    "expected a puzzle, but a spreadsheet has rounded it as a number; format the column as text";

/// Whether these are 81 digits and dots that cannot be a map of regions.
#[inline]
pub fn is_classic(bytes: &[u8; 81]) -> bool {
    // No early exit, so that the compiler can test many bytes at once.
    let plain = bytes.iter().fold(true, |plain, &b| plain & (b.is_ascii_digit() | (b == b'.')));
    // A map of regions repeats the digit of a corner next to it.
    let repeats = |at: usize, beside: usize, below: usize| {
        (bytes[at] > b'0') & ((bytes[at] == bytes[beside]) | (bytes[at] == bytes[below]))
    };
    plain & !repeats(0, 1, 9) & !repeats(80, 79, 71)
}

/// The direct path for the commonest line of all: one that `is_classic`.
#[inline]
pub fn classic(bytes: &[u8; 81], ending: LineEnd) -> Parsed {
    let mut givens = Grid::empty(Rules::classic(Shape::USUAL));
    for (row, bytes) in bytes.chunks_exact(9).enumerate() {
        for (col, byte) in bytes.iter().enumerate() {
            givens[Cell::new(row, col)] = VALUES[usize::from(byte.saturating_sub(b'0') & 15)];
        }
    }
    let blank = bytes.iter().find(|&&byte| byte <= b'0').map_or('.', |&byte| byte.into());
    Parsed { layout: Template::Line { blank, ending }, ..Puzzle::new(givens).into() }
}

/// The digit for each value from 0 to 15. Looking it up avoids a branch on blanks, which the
/// processor cannot predict.
const VALUES: [Option<Digit>; 16] = {
    let (mut values, mut value) = ([None; 16], 1);
    while value <= 9 {
        values[value] = Some(Digit::from_index(value - 1));
        value += 1;
    }
    values
};

/// The puzzles on this line, if it is meant to hold whole ones.
pub fn read(line: &InputLine, context: ReadContext) -> Vec<Result<Parsed>> {
    let (record, comment) = line.text.split_once(" #").unwrap_or((&line.text, ""));
    let mut found = among_fields(line.word(record), context);
    if let Some(Ok(first)) = found.first_mut() {
        first.entitle(Some(comment));
    }
    if found.is_empty() { spread_out(line, context).into_iter().collect() } else { found }
}

/// Takes the puzzles from the fields of a record, and leaves their solutions and other data.
fn among_fields(record: Word, context: ReadContext) -> Vec<Result<Parsed>> {
    let fields = || record.split(separates);
    let is_small_jigsaw = |text: &str| {
        context.is_jigsaw()
            && text.len() == LONG - 1
            && !is_ornament(text)
            && !text.contains(char::is_alphabetic)
    };
    let mut grids =
        fields().filter(|field| is_long(field.text) || is_small_jigsaw(field.text)).collect_vec();
    // Alone on its line, a field of 16 may be a row.
    if grids.is_empty() && margins::body(record.line).split(separates).nth(1).is_some() {
        let near = |text: &str| (15..=17).contains(&text.len()) && is_small(text);
        grids.extend(fields().filter(|field| near(field.text) && !is_ornament(field.text)));
    }
    let blanks = |field: &Word| field.text.matches(|c| c == '0' || is_blank_mark(c)).count();
    if grids.iter().any(|field| blanks(field) > 0) {
        grids.retain(|field| blanks(field) > 0);
    } else if let Some(number) = fields().find(|field| is_rounded(field.text)) {
        return vec![Err(number.fault(ROUNDED))];
    } else if !grids.is_empty()
        && let Some(stump) = fields().find(|field| field.text.contains("..") || blanks(field) > 5)
    {
        // A solution must never stand in for a puzzle that is damaged.
        grids = vec![stump];
    }
    read_fields(&grids, context)
}

/// Reads the fields that are meant as puzzles. A later state of one becomes its entries.
fn read_fields(fields: &[Word], context: ReadContext) -> Vec<Result<Parsed>> {
    let length = |field: &Word| field.text.chars().count();
    let is_whole = |field: &&Word| side_of(length(field), 2).is_some() || has_entries(**field);
    let Some(&model) = fields.iter().find(is_whole).or(fields.first()) else { return Vec::new() };
    let usual = length(&model);
    // Beside a puzzle, a field of another length is other data, and noughts and ones are a mask.
    let is_meant = |field: &&Word| {
        let is_mask = field.text.bytes().all(|c| c == b'0' || c == b'1');
        field.at == model.at || (!is_mask && (is_whole(field) || is_near(length(field), usual)))
    };
    let mut found: Vec<Result<Parsed>> = Vec::new();
    for &field in fields.iter().filter(is_meant).take(MOST_PUZZLES + 1) {
        match (found.last_mut(), read_field(field, context)) {
            (Some(Ok(game)), Ok(Parsed { puzzle: Puzzle { givens: state, .. }, .. }))
                if state != game.puzzle.givens && state.extends(&game.puzzle.givens) =>
            {
                games::resume(game, &state);
            }
            (_, parsed) => found.push(parsed),
        }
    }
    found
}

pub fn separates(c: char) -> bool {
    !c.is_ascii_alphanumeric() && c != '.' && (c.is_whitespace() || ",;:|/\"'=`()[]<>#".contains(c))
}

/// Whether a field is a run of cells too long for a row, perhaps with a few wrong characters.
pub fn is_long(text: &str) -> bool {
    if text.len() < LONG || is_ornament(text) || kind::is_hash(text) || text.contains(':') {
        return false;
    }
    let count = |test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
    let length = count(|_| true);
    let plain = count(|c| c.is_ascii_digit() || is_blank_mark(c));
    let letters = match side_of(length, 2) {
        Some(LARGEST_SIDE) => count(|c| c.is_ascii_alphabetic()),
        _ => count(|c| matches!(c, 'A'..='P' | 'a'..='p')),
    };
    let symbols = plain + letters;
    let is_large = length >= 100 || text.contains("..");
    length >= LONG && 10 * if is_large { symbols } else { plain } >= 9 * length
}

/// Whether it is a rule. Dots alone are an empty puzzle.
fn is_ornament(text: &str) -> bool {
    !text.contains(|c: char| c.is_ascii_alphanumeric() && !is_blank_mark(c))
        && 2 * text.matches('.').count() < text.len()
}

/// Whether the text has only the symbols of a 4×4.
pub fn is_small(text: &str) -> bool {
    is_blank(text.trim()) || text.chars().all(|c| matches!(c, '0'..='4') || is_blank_mark(c))
}

/// Whether a spreadsheet has turned a puzzle into a number such as `5.3007E+80`.
fn is_rounded(text: &str) -> bool {
    let exponent = text.split_once("E+").or(text.split_once("e+")).map(|(_, power)| power.parse());
    text.starts_with(|c: char| c.is_ascii_digit()) && matches!(exponent, Some(Ok(30..=256u16)))
}

/// The side whose square or cube is `length`.
fn side_of(length: usize, power: u32) -> Option<usize> {
    let is_side = |&side: &usize| side == LARGEST_SIDE || !Shape::with_side(side).is_empty();
    (SMALLEST_SIDE..=LARGEST_SIDE).find(|side| side.pow(power) == length).filter(is_side)
}

/// Reads a run of characters: one for each cell, or one for each candidate.
pub fn read_field(field: Word, context: ReadContext) -> Result<Parsed> {
    if context.allows_classic()
        && let Ok(bytes) = field.text.as_bytes().try_into()
        && is_classic(bytes)
    {
        return Ok(classic(bytes, field.line.ending));
    }
    if has_entries(field) {
        return cells::read(&cells::with_entries(field).collect_vec(), context);
    }
    let length = field.text.chars().count();
    let jigsaw = Some(length.isqrt()).filter(|side| context.is_jigsaw() && side * side == length);
    match (side_of(length, 2).or(jigsaw), side_of(length, 3)) {
        (None, None) => Err(wrong_length(field.chars(), field)),
        (None, Some(side)) => marks::read_sukaku(field, side, context),
        (Some(_), cube) => {
            // The 64 candidates of a 4×4 are as long as an 8×8, but each keeps to its place.
            let digits = field.text.matches(['1', '2', '3', '4']).count();
            let sukaku = cube.filter(|_| digits >= 12);
            if let Some(Ok(reading)) = sukaku.map(|side| marks::read_sukaku(field, side, context)) {
                return Ok(reading);
            }
            let reading = cells::read(&field.chars().collect_vec(), context)?;
            let givens = &reading.puzzle.givens;
            let mut cells = givens.shape().cells().iter().zip(field.text.chars());
            let blank = cells.find(|&(cell, _)| givens[cell].is_none()).map_or('.', |(_, c)| c);
            Ok(Parsed { layout: Template::Line { blank, ending: field.line.ending }, ..reading })
        }
    }
}

/// Whether the field is a 9×9 with a `+` before each entry.
pub fn has_entries(field: Word) -> bool {
    field.text.contains('+') && cells::with_entries(field).count() == CLASSIC_CELLS
}

/// Whether a run of cells is about as long as it should be.
pub fn is_near(length: usize, wanted: usize) -> bool {
    length.abs_diff(wanted) <= wanted / 16
}

/// Points at the first cell too many, or at the end of `whole`, where some are missing.
pub fn wrong_length<'a>(
    mut cells: impl Iterator<Item = Word<'a>> + Clone,
    whole: Word<'a>,
) -> ReadError {
    let found = cells.clone().count();
    // A line that was cut short was most likely a 9×9.
    let wanted = [16, 36, 64, 144, 256, 729].into_iter().find(|&length| is_near(found, length));
    let wanted = wanted.unwrap_or(CLASSIC_CELLS);
    let place = cells.nth(wanted).unwrap_or(whole.end());
    place.fault(format!("expected a puzzle of {wanted} cells, but found {found}"))
}

/// A whole puzzle with separators between its cells or its rows.
fn spread_out(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    if LineKind::of(line) != LineKind::Row {
        return None;
    }
    let body = margins::body(line);
    let is_whole = |words: &Vec<Word>| side_of(words.len(), 2).is_some_and(|side| side > 4);
    let delimiter = margins::delimiter(body.text);
    let pieces = || body.split(|c| c.is_whitespace() || is_bar(c) || "/,;".contains(c));
    let fields = || {
        let many = delimiter.filter(|&c| body.text.matches(c).count() > 2 * MAX_SIDE);
        let mut fields = many.map(|_| Splitting::Fields.cells(line))?;
        if !is_whole(&fields) {
            fields.pop_if(|last| last.text.is_empty());
        }
        Some(fields).filter(is_whole)
    };
    let spaced = || Some(Splitting::Words.cells(line)).filter(is_whole);
    // Groups of pencil marks have no blanks.
    let grouped = || {
        let even =
            pieces().map(|piece| piece.text.len()).all_equal_value().is_ok_and(|n| n > 2 && n < 16);
        let open = body.text.contains(['.', '0', '_']);
        Some(pieces().flat_map(Word::chars).collect())
            .filter(|cells| even && open && is_whole(cells))
    };
    let words = fields().or_else(spaced).or_else(grouped)?;
    let is_name = |word: &Word| word.text.len() > 1 && word.text.starts_with(char::is_alphabetic);
    if words.iter().all(is_name) {
        return None;
    }
    Some(cells::read(&words, context).map(|reading| {
        if reading.form == WrittenAs::MarkedRows {
            return reading;
        }
        Parsed { layout: Template::of_text(&[line], &words, &reading.puzzle.givens), ..reading }
    }))
}
