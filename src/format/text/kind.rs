//! Tells rows from the lines around them. Titles hold digits too, so lines are judged whole.

use super::margins::{LONGEST_ROW, body, delimiter, is_bar, is_spacing};
use crate::format::cells::cages::CageLine;
use crate::format::cells::values::{CLASSIC_SIDE, LARGEST_SIDE, is_blank, is_blank_mark};
use crate::format::input::InputLine;

/// What Markdown tables put in a header that has nothing to say.
pub const EMPTY_HEADER: &str = "<!-- -->";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Empty,
    Comment,
    Text,
    /// Too short for a row: a size, or a puzzle's number.
    Label,
    /// A line of a frame, unless its dashes are blanks.
    Rule,
    Row,
}

fn is_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

pub fn is_comment(line: &InputLine) -> bool {
    let text = line.text.trim_start().trim_start_matches('"');
    // A spreadsheet's error may stand in the first field of a record.
    let errors = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];
    (text.starts_with(['#', '%']) || text.starts_with("//"))
        && !errors.iter().any(|error| text.starts_with(error))
}

impl LineKind {
    pub fn of(line: &InputLine) -> Self {
        let body = body(line).text;
        let content = body.chars().filter(|&c| !is_spacing(c)).count();
        if is_comment(line) {
            Self::Comment
        } else if body.len() > LONGEST_ROW || line.text.len() > 2 * LONGEST_ROW {
            Self::Text
        } else if body.trim().is_empty() && body.matches('\t').count() < 3 {
            Self::Empty
        } else if is_rule(body) {
            Self::Rule
        } else if is_prose(&body.replace(EMPTY_HEADER, ""), content)
            || CageLine::new(&line.text).is_likely()
        {
            Self::Text
        } else if body.trim_end().len() < 4
            && body.starts_with(|c| !is_spacing(c))
            && !body.contains([',', ';', '\t'])
        {
            Self::Label
        } else {
            Self::Row
        }
    }
}

pub fn is_rule(text: &str) -> bool {
    let draws = |c| "-=+*~—".contains(c) || (is_drawing(c) && !is_bar(c));
    text.chars().all(|c| draws(c) || is_bar(c) || " \t_.:'".contains(c))
        && (text.contains(draws) || text.contains("__"))
}

/// A row may have a stray word, or a stray character or two, which are then reported. Prose has words.
fn is_prose(text: &str, content: usize) -> bool {
    // Rows of more than nine cells have letters for symbols, and so has a map of nine regions.
    let last_symbol = match content {
        ..CLASSIC_SIDE => None,
        CLASSIC_SIDE => Some('I'),
        LARGEST_SIDE if text.matches(['.', '0', '-', '_', '+']).count() > 3 => Some('Y'),
        _ => Some('P'),
    };
    let is_symbol =
        |c: char| is_blank_mark(c) || (c.is_ascii() && Some(c.to_ascii_uppercase()) <= last_symbol);
    let is_word = |run: &str| {
        let capitalised = run.starts_with(char::is_uppercase)
            && run.contains(|c: char| c.is_lowercase() && c != 'x');
        let letters = run.chars().filter(|&c| !is_blank_mark(c)).count();
        let spelled = letters > 2 && !run.chars().all(is_symbol);
        (capitalised || spelled) && !is_blank(run) && run != "nbsp"
    };
    let is_stray = |c: char| {
        let usual = c.is_ascii_alphanumeric() || " \t,;/\"'#@[]{}()&`".contains(c);
        !usual && !is_blank_mark(c) && !is_bar(c)
    };
    let pieces = text.split(|c: char| c.is_whitespace() || is_bar(c) || ",;".contains(c));
    let is_cell = |piece: &&str| matches!(piece.as_bytes(), [b'0'..=b'9' | b'.' | b'_']);
    let (cells, others): (Vec<_>, Vec<_>) = pieces.filter(|p| !p.is_empty()).partition(is_cell);
    if cells.len() >= 4 && others.len() <= 1 {
        return false;
    }
    let strays = text.chars().filter(|&c| is_stray(c)).count();
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
        || strays > 2
        || strays * 3 > content
        || text.contains("```")
}

/// The one blank mark that a rule is drawn with, if it could also be a row of blanks.
pub fn blank_of_rule(line: &InputLine) -> Option<char> {
    let mut marks = line.text.chars().filter(|&c| !c.is_whitespace() && !is_bar(c));
    let first = marks.next().filter(|&c| is_blank_mark(c))?;
    marks.all(|c| c == first).then_some(first)
}

/// Whether a line that fits no grid is too much like a puzzle to pass over as a title or a date.
pub fn is_suspect(line: &InputLine) -> bool {
    let text = body(line).text;
    let cells = text.chars().filter(|&c| c.is_ascii_digit() || "._".contains(c)).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let has_time = text.contains([':', '/']);
    (cells >= 12 && letters * 4 < cells && !has_time && !is_hash(text.trim()))
        || (cells > 3 && letters < cells && text.contains(".."))
}

/// Whether a line that passed for text is rather a row of this width, with a slip in it.
pub fn is_spoilt_row(line: &InputLine, side: usize) -> bool {
    let text = line.text.as_str();
    let is_cell = |c: char| c.is_ascii_digit() || (is_blank_mark(c) && !c.is_alphabetic());
    if let Some(delimiter) = delimiter(text) {
        let fields = || text.split(delimiter).map(str::trim);
        let is_digit = |field: &str| field.len() == 1 && field.starts_with(is_cell);
        return fields().count().abs_diff(side) <= 1 && fields().any(is_digit);
    }
    let cells = text.matches(is_cell).count();
    cells + 3 >= side && 2 * cells > text.matches(|c| !is_spacing(c)).count()
}

/// Collections often give each puzzle a hexadecimal hash.
pub fn is_hash(text: &str) -> bool {
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    text.len() <= 64 && letters > 2 && text.bytes().all(|c| c.is_ascii_hexdigit() || c == b'-')
}
