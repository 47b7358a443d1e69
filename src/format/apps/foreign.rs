//! Files that are not read, but can be named, so that the message says what to do.

use crate::format::cells::regions;
use crate::format::cells::values::CLASSIC_CELLS;
use crate::format::input::{InputLine, ReadError, Word};
use crate::grid::Rule;

pub const WEB_PAGE: &str = "this is a web page (HTML), which is not read; \
    copy the puzzle from it into a plain text file";
const RICH_TEXT: &str = "this is rich text (RTF), which is not read; \
    save it as plain text (in TextEdit: Format, Make Plain Text)";
const PDF: &str = "this is a PDF document, which is not read; \
    copy or type the grid into a plain text file";
const COACH: &str = "this is a packed puzzle from sudoku.coach, which is not read; \
    export it there as 81 digits";
const INTERACTIVE_SOLVER: &str = "this is a puzzle of the Interactive Sudoku Solver, which is not \
    read; write a killer as one cage a line, such as `12 = r1c1 r1c2`";
const ANDOKU: &str = "this line of Andoku ends in a letter for its further rule, which is not read; \
    write `rules=diagonal` in place of X, or `rules=windoku` in place of H";

/// How documents start that are not plain text.
const OPENINGS: [(&str, &str); 10] = [
    ("<!DOCTYPE html", WEB_PAGE),
    ("<html", WEB_PAGE),
    ("<head", WEB_PAGE),
    ("<meta ", WEB_PAGE),
    ("<body", WEB_PAGE),
    ("<table", WEB_PAGE),
    ("<tr", WEB_PAGE),
    ("<td", WEB_PAGE),
    ("{\\rtf", RICH_TEXT),
    ("%PDF-", PDF),
];

/// Refuses the rest of the file, if this line opens a document that is not plain text.
pub fn document(line: &InputLine) -> Option<ReadError> {
    let text = line.text.trim_start();
    let opens = |opening: &str| {
        text.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
    };
    let (_, cause) = OPENINGS.iter().find(|(opening, _)| opens(opening))?;
    Some(line.word(text).fault(cause))
}

/// Refuses a puzzle that another program has packed into one word.
pub fn packed(word: Word) -> Option<ReadError> {
    let text = word.text;
    let arrows = || text.matches(['<', '>', '^', 'v']).count();
    if text.contains("SCv7_") {
        Some(word.fault(COACH))
    } else if text.starts_with(".Cage~") || text.contains("Interactive-Sudoku-Solver/?q=") {
        Some(word.fault(INTERACTIVE_SOLVER))
    } else if text.find('|') == Some(CLASSIC_CELLS)
        && text.matches('|').count() == 2
        && ["|X", "|H", "|P", "|C"].iter().any(|letter| text.ends_with(letter))
    {
        Some(word.part(&text[text.len() - 1..]).fault(ANDOKU))
    } else if text.len() == CLASSIC_CELLS && 2 * arrows() > CLASSIC_CELLS && text.contains('^') {
        Some(regions::refusal(Rule::Killer, word))
    } else {
        None
    }
}
