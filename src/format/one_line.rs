//! Puzzles on one line, alone or among other fields.

use itertools::Itertools;

use super::cells::{self, is_blank, is_blank_mark};
use super::kind::{self, is_bar};
use super::lines::{Ending, Line, Word};
use super::split::{self, Style};
use super::{Context, Layout, Reading, Result, library, link, marks, solo};
use crate::grid::{Cell, Digit, Geometry, Grid, MAX_SIDE, Puzzle};

/// A field as long as this is no row, date or serial number.
const LONG: usize = 26;

/// The direct path for the commonest line of all: 81 digits and dots, and nothing else.
#[inline]
pub fn classic(bytes: &[u8; 81], ending: Ending) -> Option<Reading> {
    // No early exit, so that the compiler can test many bytes at once.
    let plain = bytes.iter().fold(true, |plain, &b| plain & (b.is_ascii_digit() | (b == b'.')));
    if !plain {
        return None;
    }
    let mut givens = Grid::empty(Geometry::classic());
    for (row, bytes) in bytes.chunks_exact(9).enumerate() {
        for (col, byte) in bytes.iter().enumerate() {
            givens[Cell::new(row, col)] = VALUES[usize::from(byte.saturating_sub(b'0') & 15)];
        }
    }
    let blank = bytes.iter().find(|&&byte| byte <= b'0').map_or('.', |&byte| byte.into());
    Some(Reading { layout: Layout::line(blank, ending), ..Puzzle::new(givens).into() })
}

/// A table, since the processor cannot predict which cells are blank.
const VALUES: [Option<Digit>; 16] = {
    let (mut values, mut value) = ([None; 16], 1);
    while value <= 9 {
        values[value] = Some(Digit::from_index(value - 1));
        value += 1;
    }
    values
};

/// The puzzle on this line, if the line is meant to hold a whole one.
pub fn read(line: &Line, context: Context) -> Option<Result<Reading>> {
    library::read(line, context)
        .or_else(|| link::read(line, context))
        .or_else(|| solo::read_id(line, context))
        .or_else(|| among_fields(line, context))
        .or_else(|| spread_out(line, context))
}

/// Takes the puzzle from the fields of a record, and the title from a comment after them.
fn among_fields(line: &Line, context: Context) -> Option<Result<Reading>> {
    let (record, comment) = line.text.split_once(" #").unwrap_or((&line.text, ""));
    let separates = |c: char| c.is_whitespace() || ",;:|\"'=`()[]<>#".contains(c);
    let fields = line.word(record).split(separates).collect_vec();
    let mut grids = fields.iter().copied().filter(|field| is_long(field.text)).collect_vec();
    // Alone on its line, a field of 16 may be a row.
    if grids.is_empty() && kind::body(line).split(separates).nth(1).is_some() {
        let near = |field: &Word| (15..=17).contains(&field.text.len()) && is_small(field.text);
        grids.extend(fields.iter().copied().filter(near).filter(|f| !is_ornament(f.text)));
    }
    // A solution may come first, but must never stand in for a puzzle that is damaged.
    let is_open = |field: &&Word| field.text.contains(|c| c == '0' || is_blank_mark(c));
    let is_whole = |field: &&Word| side_of(field.text.chars().count(), 2).is_some();
    let rounded = fields.iter().find(|field| is_rounded(field.text));
    let open = || grids.iter().filter(is_open);
    let field = match (open().find(is_whole).or(open().next()), rounded) {
        (Some(field), _) => field,
        (None, None) => grids.iter().find(is_whole).or(grids.first())?,
        (None, Some(number)) => {
            let cause = "expected a puzzle, but a spreadsheet has rounded it as a number; \
                         format the column as text";
            return Some(Err(number.fault(cause)));
        }
    };
    Some(read_field(*field, context).map(|reading| reading.titled(Some(comment))))
}

/// Whether a field is a run of cells too long for a row, perhaps with a few wrong characters.
pub fn is_long(text: &str) -> bool {
    if text.len() < LONG || is_ornament(text) || kind::is_hash(text) {
        return false;
    }
    let count = |test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
    let length = count(|_| true);
    let plain = count(|c| c.is_ascii_digit() || is_blank_mark(c));
    let symbols = plain + count(|c| matches!(c, 'A'..='P' | 'a'..='p'));
    let is_large = length >= 100 || text.contains("..");
    length >= LONG && 10 * if is_large { symbols } else { plain } >= 9 * length
}

/// Whether it is a rule. Dots alone are an empty puzzle.
fn is_ornament(text: &str) -> bool {
    !text.contains(|c: char| c.is_ascii_alphanumeric() && !is_blank_mark(c))
        && text.contains(|c| c != '.')
}

/// Whether the text has only the symbols of a 4×4.
pub fn is_small(text: &str) -> bool {
    is_blank(text.trim()) || text.chars().all(|c| matches!(c, '0'..='4') || is_blank_mark(c))
}

/// Such as `5.3007E+80`.
fn is_rounded(text: &str) -> bool {
    let exponent = text.split_once("E+").or(text.split_once("e+")).map(|(_, power)| power.parse());
    text.starts_with(|c: char| c.is_ascii_digit()) && matches!(exponent, Some(Ok(30..=256u16)))
}

/// The side whose square or cube is `length`.
fn side_of(length: usize, power: u32) -> Option<usize> {
    let is_side = |&side: &usize| side == 25 || !Geometry::with_side(side).is_empty();
    (4..=25usize).find(|side| side.pow(power) == length).filter(is_side)
}

/// Reads a run of characters: one for each cell, or one for each candidate.
pub fn read_field(field: Word, context: Context) -> Result<Reading> {
    if context.options.shape.is_none()
        && let Ok(bytes) = field.text.as_bytes().try_into()
        && let Some(reading) = classic(bytes, field.line.ending)
    {
        return Ok(reading);
    }
    let words = field.chars().collect_vec();
    match (side_of(words.len(), 2), side_of(words.len(), 3)) {
        (None, None) => Err(field.fault(wrong_length(words.len()))),
        (None, Some(side)) => marks::read_sukaku(field, side, context),
        (Some(_), cube) => {
            // The 64 candidates of a 4×4 are as long as an 8×8, but each keeps to its place.
            let digits = field.text.matches(['1', '2', '3', '4']).count();
            let sukaku = cube.filter(|_| digits >= 12);
            if let Some(Ok(reading)) = sukaku.map(|side| marks::read_sukaku(field, side, context)) {
                return Ok(reading);
            }
            let reading = cells::read(&words, context)?;
            let givens = &reading.puzzle.givens;
            let mut cells = givens.geometry().cells().iter().zip(field.text.chars());
            let blank = cells.find(|&(cell, _)| givens[cell].is_none()).map_or('.', |(_, c)| c);
            Ok(Reading { layout: Layout::line(blank, field.line.ending), ..reading })
        }
    }
}

pub fn wrong_length(found: usize) -> String {
    let nearest = [16, 36, 64, 81, 144, 256, 729].into_iter().min_by_key(|n| found.abs_diff(*n));
    // A line that was cut short was most likely a 9×9.
    let wanted = nearest.filter(|n| found.abs_diff(*n) <= n / 16).unwrap_or(81);
    format!("expected a puzzle of {wanted} cells, but found {found}")
}

/// A whole puzzle with separators between its cells or its rows.
fn spread_out(line: &Line, context: Context) -> Option<Result<Reading>> {
    let body = kind::body(line);
    let is_whole = |words: &Vec<Word>| side_of(words.len(), 2).is_some_and(|side| side > 4);
    let delimiter = split::delimiter(body.text);
    let pieces = || body.split(|c| c.is_whitespace() || is_bar(c) || "/,;".contains(c));
    if body.text.len() < 35 || body.text.len() > 8 * Cell::COUNT * 4 {
        return None;
    }
    let fields = || {
        let many = delimiter.filter(|&c| body.text.matches(c).count() > 2 * MAX_SIDE);
        let mut fields = many.map(|_| Style::Fields.cells(line))?;
        if !is_whole(&fields) {
            fields.pop_if(|last| last.text.is_empty());
        }
        Some(fields).filter(is_whole)
    };
    let spaced = || Some(Style::Words.cells(line)).filter(is_whole);
    // Groups of pencil marks have no blanks.
    let grouped = || {
        let even = pieces().map(|piece| piece.text.len()).all_equal_value().is_ok_and(|n| n > 2);
        let open = body.text.contains(['.', '0', '_']);
        Some(pieces().flat_map(Word::chars).collect())
            .filter(|cells| even && open && is_whole(cells))
    };
    let words = fields().or_else(spaced).or_else(grouped)?;
    if kind::Kind::of(line) != kind::Kind::Row {
        return None;
    }
    Some(cells::read(&words, context).map(|reading| {
        if reading.form == super::Form::MarkedRows {
            return reading;
        }
        Reading { layout: Layout::of_text(&[line], &words, &reading.puzzle.givens), ..reading }
    }))
}
