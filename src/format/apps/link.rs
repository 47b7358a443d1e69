//! Links that carry a puzzle. They are decoded, never fetched.

use super::solo;
use crate::format::cells::values::CLASSIC_CELLS;
use crate::format::cells::{Parsed, ReadContext, marks, values, variants};
use crate::format::input::escape::quoted;
use crate::format::input::{InputLine, MOST_PUZZLES, Result, Word};
use crate::format::text::one_line;
use crate::grid::{Digit, Grid, Marks, Puzzle, Rules};

/// Sudoku Exchange's short form: each character is a digit and up to five blanks after it.
const SHORT_FORM: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
/// What starts SudokuWiki's form with entries and marks.
const PACKED_BOARD: &str = "S9B";
/// A link's puzzle is among its first few parameters.
const MOST_PARAMETERS: usize = 64;

pub fn is_link(text: &str) -> bool {
    text.contains("://")
        || text.starts_with("www.")
        || text.contains("?bd=")
        || text.contains("/?s=")
}

/// The puzzles of the line's links, and of SudokuWiki's boards without their link.
pub fn read(line: &InputLine, context: ReadContext) -> Vec<Result<Parsed>> {
    if !is_link(&line.text) && !line.text.contains(PACKED_BOARD) {
        return Vec::new();
    }
    let whole = line.text.trim();
    let read = |word: Word| {
        let alone = word.text.len() == whole.len();
        let word = without_punctuation(word, alone);
        if word.text.starts_with(PACKED_BOARD) && word.text.len() > CLASSIC_CELLS {
            Some(sudokuwiki(word, context))
        } else {
            is_link(word.text).then(|| read_link(word, alone, context))?
        }
    };
    let words = line.whole().split(|c| c.is_whitespace() || "<>()[]\"'".contains(c));
    words.filter_map(read).take(MOST_PUZZLES + 1).collect()
}

/// Cuts off the end of a sentence. Where dots are blanks, a full stop shows only as one too many.
fn without_punctuation(link: Word, alone: bool) -> Word {
    let text = link.text.trim_end_matches([',', ';', ':', '!', '?']);
    let Some(shorter) = text.strip_suffix('.') else { return link.part(text) };
    let cells = shorter.rsplit(['=', '/', '#']).next().unwrap_or_default();
    let is_stop = !cells.contains('.') || (!alone && cells.len() == CLASSIC_CELLS);
    link.part(if is_stop { shorter } else { text })
}

/// `alone` is whether the link has the line to itself.
fn read_link(link: Word, alone: bool, context: ReadContext) -> Option<Result<Parsed>> {
    let (address, query) = link.text.split_once(['?', '#']).unwrap_or((link.text, ""));
    let site = address.to_ascii_lowercase();
    if site.ends_with("/solo.html") && !query.is_empty() {
        return Some(solo::read_link(link, query, context));
    }
    let query: Vec<_> = form_urlencoded::parse(query.as_bytes()).take(MOST_PARAMETERS).collect();
    let place = |text| Word { text, at: link.at + link.text.find(text).unwrap_or(0), ..link };
    let value = |key| query.iter().find(|(name, _)| name == key).map(|(_, value)| place(value));

    let pieces = query.iter().map(|(_, value)| &**value).chain(address.split('/'));
    let plain = pieces.filter(|piece| one_line::is_long(piece)).map(place).next();
    let page = site.split_once("sudokuwiki.org").map_or("", |(_, page)| page);
    if let Some(variant) = variants::named_in(page).filter(|_| !query.is_empty()) {
        return Some(Err(variants::refusal(variant, link)));
    }
    if let Some(board) = value("bd") {
        return Some(sudokuwiki(board, context));
    }
    if let Some(short) =
        value("s").filter(|s| site.contains("sudokuexchange") && s.text.len() != 81)
    {
        return Some(short_form(short, context));
    }
    if let Some(cells) = plain.filter(|piece| piece.text.len() == 81) {
        return Some(one_line::read_field(cells, context));
    }
    // Beside a puzzle or in a sentence, a link only says where something came from.
    let packed = ["sudokupad", "f-puzzles", "crackingthecryptic", "sudoku.coach"];
    let meant = plain.is_some() || value("s").is_some() || packed.iter().any(|s| site.contains(s));
    let cause =
        "expected a link with 81 cells in it; links are not fetched, so export the puzzle as text";
    (alone && meant).then(|| Err(link.fault(cause)))
}

/// 81 cells, or `S9B` and a pair of base-36 digits for each cell.
fn sudokuwiki(board: Word, context: ReadContext) -> Result<Parsed> {
    let shape = values::classic_shape(context, board)?;
    let Some(pairs) = board.text.strip_prefix(PACKED_BOARD).map(|pairs| board.part(pairs)) else {
        return Ok(Puzzle::new(values::grid(board, shape)?).into());
    };
    let chars = values::counted(pairs.chars(), 2 * CLASSIC_CELLS, "characters after S9B", pairs)?;
    let (mut givens, mut entries) =
        (Grid::empty(Rules::classic(shape)), Grid::empty(Rules::classic(shape)));
    let mut marks = Marks::default();
    for (cell, pair) in shape.cells().iter().zip(chars.chunks(2)) {
        let text = [pair[0].text, pair[1].text].concat();
        match usize::from_str_radix(&text, 36) {
            Ok(value @ 0..=9) => givens[cell] = Digit::new(value),
            Ok(value @ 10..=18) => entries[cell] = Digit::new(value - 9),
            Ok(value @ 19..=529) => marks[cell] = marks::from_mask(value - 18),
            _ => {
                let cause = format!("expected a cell from 00 to ep, but found {}", quoted(&text));
                return Err(pair[0].fault(cause));
            }
        }
    }
    Ok(marks::game(givens, entries, &marks).into())
}

fn short_form(text: Word, context: ReadContext) -> Result<Parsed> {
    let shape = values::classic_shape(context, text)?;
    let mut values = Vec::new();
    for symbol in text.chars() {
        let cause = || format!("expected 0-9, A-Z or a-x, but found {}", quoted(symbol.text));
        let code = SHORT_FORM.find(symbol.text).ok_or_else(|| symbol.fault(cause()))?;
        values.push(Digit::new(code % 10));
        values.extend(std::iter::repeat_n(None, code / 10));
    }
    let values = values::counted(values, CLASSIC_CELLS, "cells", text)?;
    Ok(Puzzle::new(Grid::from_values(Rules::classic(shape), values)).into())
}
