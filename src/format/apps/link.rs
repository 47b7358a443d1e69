//! Links that carry a puzzle. They are decoded, never fetched.

use super::solo;
use super::sudokuwiki::{self, PACKED};
use crate::format::cells::values::CLASSIC_CELLS;
use crate::format::cells::{Parsed, ReadContext, RuleList, values, variants};
use crate::format::input::{InputLine, MOST_PUZZLES, Result, Word};
use crate::format::text::one_line;
use crate::grid::{Digit, Grid, Puzzle, Rules};

/// Sudoku Exchange's short form: each character is a digit and up to five blanks after it.
const SHORT_FORM: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
const DRAWING: &str = "SudokuPad's own form is a drawing, from which the rules cannot be told; \
    use a link with fpuzzles in it, or type the puzzle in";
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
    if !is_link(&line.text) && !PACKED.iter().any(|(start, _)| line.text.contains(start)) {
        return Vec::new();
    }
    let whole = line.text.trim();
    let read = |word: Word| {
        let alone = word.text.len() == whole.len();
        let word = without_punctuation(word, alone);
        let is_packed = PACKED.iter().any(|(start, _)| word.text.starts_with(start));
        if is_packed && word.text.len() > CLASSIC_CELLS {
            Some(sudokuwiki::read(word, None, RuleList::default(), context))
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
    let named = variants::rules(variants::all_named_in(page).filter(|_| !query.is_empty()), link);
    let is_variant = !named.as_ref().is_ok_and(|named| named.is_empty());
    if let Some(board) = value("bd").or(is_variant.then_some(plain.unwrap_or(link))) {
        let map = value("jigmap").filter(|map| !map.text.is_empty());
        return Some(named.and_then(|named| sudokuwiki::read(board, map, named, context)));
    } else if ["/sclN4", "/ctcN4", "=sclN4"].iter().any(|start| link.text.contains(start)) {
        return Some(Err(link.fault(DRAWING)));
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

fn short_form(text: Word, context: ReadContext) -> Result<Parsed> {
    let shape = values::classic_shape(context, text)?;
    let mut values = Vec::new();
    for symbol in text.chars() {
        let code =
            SHORT_FORM.find(symbol.text).ok_or_else(|| symbol.unexpected("0-9, A-Z or a-x"))?;
        values.push(Digit::new(code % 10));
        values.extend(std::iter::repeat_n(None, code / 10));
    }
    let values = values::counted(values, CLASSIC_CELLS, "cells", text)?;
    Ok(Puzzle::new(Grid::from_values(Rules::classic(shape), values)).into())
}
