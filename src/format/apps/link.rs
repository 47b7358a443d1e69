//! Links that carry a puzzle. They are decoded, never fetched.

use crate::format::cells::{Parsed, ReadContext, marks, values, variants};
use crate::format::input::escape::quoted;
use crate::format::input::{InputLine, Result, Word};
use crate::format::text::one_line;
use crate::grid::{Digit, Grid, Marks, Puzzle};

/// Sudoku Exchange's short form: each character is a digit and up to five blanks after it.
const SHORT_FORM: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn is_link(text: &str) -> bool {
    text.contains("://")
        || text.starts_with("www.")
        || text.contains("?bd=")
        || text.contains("/?s=")
}

pub fn read(line: &InputLine, context: ReadContext) -> Option<Result<Parsed>> {
    let mut words = line.whole().split(|c| c.is_whitespace() || "<>()[]\"'".contains(c));
    let link = is_link(&line.text).then(|| words.find(|word| is_link(word.text)))??;
    let (address, query) = link.text.split_once(['?', '#']).unwrap_or((link.text, ""));
    let site = address.to_ascii_lowercase();
    let query: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    let place = |text| Word { text, at: link.at + link.text.find(text).unwrap_or(0), line };
    let value = |key| query.iter().find(|(name, _)| name == key).map(|(_, value)| place(value));

    let pieces = query.iter().map(|(_, value)| &**value).chain(address.split('/'));
    let plain = pieces.map(place).find(|piece| one_line::is_long(piece.text));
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
    let alone = line.text.trim() == link.text;
    let packed = ["sudokupad", "f-puzzles", "crackingthecryptic", "sudoku.coach"];
    let meant = plain.is_some() || value("s").is_some() || packed.iter().any(|s| site.contains(s));
    let cause =
        "expected a link with 81 cells in it; links are not fetched, so export the puzzle as text";
    (alone && meant).then(|| Err(link.fault(cause)))
}

/// 81 cells, or `S9B` and a pair of base-36 digits for each cell.
fn sudokuwiki(board: Word, context: ReadContext) -> Result<Parsed> {
    let geometry = values::classic_shape(context, board)?;
    let Some(pairs) = board.text.strip_prefix("S9B").map(|pairs| board.part(pairs)) else {
        return Ok(Puzzle::new(values::grid(board, geometry)?).into());
    };
    let chars = values::counted(
        pairs.chars().collect(),
        2 * values::CLASSIC_CELLS,
        "characters after S9B",
        pairs,
    )?;
    let (mut givens, mut entries) = (Grid::empty(geometry), Grid::empty(geometry));
    let mut marks = Marks::default();
    for (cell, pair) in geometry.cells().iter().zip(chars.chunks(2)) {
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
    let geometry = values::classic_shape(context, text)?;
    let mut values = Vec::new();
    for symbol in text.chars() {
        let cause = || format!("expected 0-9, A-Z or a-x, but found {}", quoted(symbol.text));
        let code = SHORT_FORM.find(symbol.text).ok_or_else(|| symbol.fault(cause()))?;
        values.push(Digit::new(code % 10));
        values.extend(std::iter::repeat_n(None, code / 10));
    }
    let values = values::counted(values, values::CLASSIC_CELLS, "cells", text)?;
    Ok(Puzzle::new(Grid::from_values(geometry, values)).into())
}
