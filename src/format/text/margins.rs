//! What people write before and after the cells of a row: quoting, brackets, separators and remarks.

use itertools::Itertools;

use crate::format::cells::values::{CLASSIC_SIDE, USUAL_SIDES, bare, is_blank, is_blank_mark};
use crate::format::input::{InputLine, Word};

/// The most bytes in a row or a rule.
pub const LONGEST_ROW: usize = 2048;
pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
/// What starts a comment or a rating, whatever stands before it.
const TRAILERS: [&str; 5] = [" #", "\t#", " //", " ED=", " ed="];
/// So many of those start a comment.
const COMMENT_SIGNS: usize = 3;
/// What starts a remark after a whole row, besides a word.
const REMARK_SIGNS: [&str; 5] = ["<", "←", "(", "%", "/*"];
/// The fewest delimiters in a row of CSV.
const FEWEST_DELIMITERS: usize = 3;

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏')
}

/// Whether the character may stand between two cells.
pub fn is_spacing(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || matches!(c, ',' | ';' | '"')
}

/// The commonest of the usual delimiters, if there are enough for a row.
pub fn delimiter(text: &str) -> Option<char> {
    let count = |&delimiter: &char| text.matches(delimiter).count();
    ['\t', ',', ';'].into_iter().max_by_key(count).filter(|c| count(c) >= FEWEST_DELIMITERS)
}

/// The part of a line that may hold cells.
pub fn body(line: &InputLine) -> Word<'_> {
    let text = without_trailer(line.text.trim_start_matches('>'));
    if text.len() > LONGEST_ROW {
        return line.word(text);
    }
    let text = after_label(text).unwrap_or(text);
    let list = printed_list(text).or_else(|| row_in_brackets(text));
    line.word(without_separator(list.unwrap_or_else(|| without_remark(text))))
}

fn without_trailer(text: &str) -> &str {
    // Inside a frame, # is a tag on a cell.
    let framed = text.rfind(is_bar).unwrap_or(0);
    &text[..framed + before_trailer(&text[framed..], &TRAILERS).len()]
}

/// The text up to a comment at its end.
pub fn without_comment(text: &str) -> &str {
    before_trailer(text, &TRAILERS[..COMMENT_SIGNS])
}

fn before_trailer<'a>(text: &'a str, trailers: &[&str]) -> &'a str {
    let gaps = text.bytes().positions(|byte| byte == b' ' || byte == b'\t');
    let mut starts = gaps.filter(|&at| trailers.iter().any(|it| text[at..].starts_with(it)));
    &text[..starts.next().unwrap_or(text.len())]
}

/// What follows a label such as `Row 3:` or `row[3] =`.
fn after_label(text: &str) -> Option<&str> {
    let (label, row) = text.split_once([':', '='])?;
    let numbered = label.trim().trim_end_matches(']');
    let name = numbered.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_row = |word: &&str| name.trim_end_matches([' ', '[']).eq_ignore_ascii_case(word);
    (name.len() < numbered.len() && ["row", "rows", "r", "line"].iter().any(is_row)).then_some(row)
}

/// The inside of a line that is one printed list, whatever it holds.
fn printed_list(text: &str) -> Option<&str> {
    let list = text.trim().trim_end_matches([',', ';']);
    let inner = list.trim_start_matches('[').trim_end_matches(']');
    let is_list = list.starts_with('[') && list.ends_with(']') && !inner.contains(['[', ']', '{']);
    is_list.then_some(inner)
}

/// The whole row in a line of code, such as `rows[0] = {5, 3, 0, 0};`.
pub fn row_in_brackets(text: &str) -> Option<&str> {
    if text.len() > LONGEST_ROW {
        return None;
    }
    let lists = text.split(OPENERS).skip(1).filter_map(|rest| Some(rest.split_once(CLOSERS)?.0));
    let row =
        lists.filter(|list| list.contains([',', ' ']) && is_whole_row(list)).exactly_one().ok()?;
    // After a row, brackets hold a remark.
    let lead = &text[..text.find(OPENERS)?];
    (lead.matches(|c: char| c.is_ascii_digit() || is_blank_mark(c)).count() <= 3).then_some(row)
}

/// Cuts off words that follow a whole row, such as `<- stuck here` or `(from Tuesday)`.
fn without_remark(text: &str) -> &str {
    let has_sign = || REMARK_SIGNS.iter().any(|sign| text.contains(sign));
    if !(text.contains(char::is_alphabetic) || has_sign()) || is_whole_row(text) {
        return text;
    }
    let offset = |piece: &str| piece.as_ptr().addr() - text.as_ptr().addr();
    let pieces = text.split(is_spacing).filter(|piece| !piece.is_empty()).collect_vec();
    let Some(word) = pieces.iter().position(|piece| starts_remark(piece)) else { return text };
    // A word among cells is a slip, which must be reported.
    if matches!(&pieces[word + 1..], rest @ [_, _, ..] if rest.iter().all(|piece| is_cell(piece))) {
        return text;
    }
    let is_framed = |row: &str| row.matches(is_bar).count() > 2 && !text[row.len()..].contains('|');
    let before = &text[..offset(pieces[word])];
    if before.trim_end().ends_with(is_bar) && is_framed(before) {
        return before.trim_end();
    }
    // The remark may begin a little before its first word, with a dash or a short word.
    let openings = pieces[..word].iter().rev().take_while(|piece| !piece.contains(['.', '0']));
    let starts = [&pieces[word]].into_iter().chain(openings.take(2));
    let mut rows = starts.map(|start| {
        let row = text[..offset(start)].trim_end_matches([' ', '"']);
        row.strip_suffix([',', ';', '\t']).unwrap_or(row)
    });
    rows.find(|row| is_whole_row(row) && !repeats_a_digit(row)).unwrap_or(text)
}

/// Whether the piece is a word or an arrow. Runs of capitals up to P may be cells.
fn starts_remark(piece: &str) -> bool {
    let letters = || piece.chars().filter(|&c| c.is_alphabetic() && !is_blank_mark(c));
    let is_word = letters().count() > 1 && !letters().all(|c| matches!(c, 'A'..='P'));
    (is_word && !is_cell(piece))
        || (REMARK_SIGNS.iter().any(|sign| piece.starts_with(sign)) && piece != "<!--")
}

fn is_symbol(c: char) -> bool {
    matches!(c, '0'..='9' | 'A'..='P' | 'a'..='p') || is_blank_mark(c)
}

/// Whether the word could be one cell of some grid.
pub fn is_cell(word: &str) -> bool {
    let word = bare(word.trim());
    is_blank(word) || word.parse::<u8>().is_ok() || word.chars().exactly_one().is_ok_and(is_symbol)
}

/// Whether the text is nothing but the cells of one row of a usual size.
fn is_whole_row(text: &str) -> bool {
    let are_row = |cells: Vec<&str>| {
        USUAL_SIDES.contains(&cells.len()) && cells.iter().all(|cell| is_cell(cell))
    };
    let pieces = text.split(is_spacing).filter(|piece| !piece.is_empty()).collect_vec();
    let symbols = pieces.iter().flat_map(|piece| piece.split_inclusive(|_| true)).collect_vec();
    let is_even = pieces.iter().map(|piece| piece.chars().count()).all_equal();
    // A run of digits alone is more likely a year or a serial number, unless there are nine.
    let is_number = text.trim().bytes().all(|c| c.is_ascii_digit());
    match delimiter(text) {
        Some(delimiter) => are_row(without_separator(text).split(delimiter).collect()),
        None if is_number => symbols.len() == CLASSIC_SIDE,
        None => (is_even && are_row(symbols)) || are_row(pieces),
    }
}

/// Dates and figures repeat digits, and rows do not.
fn repeats_a_digit(row: &str) -> bool {
    let is_decimal = row.split(is_spacing).filter(|piece| !piece.is_empty()).count() > CLASSIC_SIDE;
    !is_decimal && !row.replace("-1", "").chars().filter(|c| matches!(c, '1'..='9')).all_unique()
}

/// Cuts off what parts a row from the next, unless the same character parts its cells.
fn without_separator(text: &str) -> &str {
    let delimiter = delimiter(text);
    let separates = |c| match c {
        '/' | '\\' => true,
        // Programs join quoted rows with a plus.
        '+' => text.contains('"') && delimiter.is_none(),
        ',' | ';' => delimiter != Some(c),
        '|' => matches!(delimiter, Some(',' | ';')),
        _ => false,
    };
    let row = match text.trim_end().trim_end_matches(separates) {
        row if row.len() < text.trim_end().len() => row,
        _ => text,
    };
    row.trim_start().strip_prefix(|c| c == '|' && separates(c)).unwrap_or(row)
}
