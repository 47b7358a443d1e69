//! How a puzzle was laid out, so that its answer can be laid out the same way.

use std::ops::Range;

use super::grids;
use crate::format::input::escape::is_shown;
use crate::format::input::{InputLine, LineEnd, Word};
use crate::grid::{Cell, Grid, Symbols};

#[derive(Clone, Debug)]
pub enum Template {
    Line { blank: char, ending: LineEnd },
    Spaced,
    Framed,
    // Each blank is an empty cell, and the bytes of the text that its digit replaces.
    Text { text: String, blanks: Vec<(Cell, Range<usize>)>, lower_case: bool },
}

impl Default for Template {
    fn default() -> Self {
        Self::Line { blank: '.', ending: LineEnd::Unix }
    }
}

impl Template {
    /// The text of `lines`, in which `words` are the cells of `givens`.
    pub fn of_text(lines: &[&InputLine], words: &[Word], givens: &Grid) -> Self {
        let (mut text, mut blanks) = (String::new(), Vec::new());
        let mut cells = givens.shape().cells().iter().zip(words).peekable();
        for line in lines {
            while let Some((cell, word)) = cells.next_if(|(_, w)| w.line.number == line.number) {
                let start = text.len() + word.at;
                if givens[cell].is_none() {
                    blanks.push((cell, start..start + word.text.len()));
                }
            }
            // A comment after a row could hold terminal escapes. Offsets must stay as they are.
            for c in line.text.chars() {
                match is_shown(c) || c == '\t' {
                    true => text.push(c),
                    false => text += &" ".repeat(c.len_utf8()),
                }
            }
            text += line.ending.text();
        }
        let is_lower = |word: &Word| matches!(word.text.as_bytes(), [b'a'..=b'p']);
        Self::Text { text, blanks, lower_case: words.iter().any(is_lower) }
    }

    /// The same text with the grid's digits in its blanks. It ends with a line break.
    pub fn fill(&self, grid: &Grid, symbols: Symbols) -> String {
        match self {
            Self::Line { blank, ending } => {
                let mut line = String::with_capacity(Cell::COUNT + 2);
                for cell in grid.shape().cells() {
                    match grid[cell] {
                        Some(digit) => line += symbols.compact().show(digit),
                        None => line.push(*blank),
                    }
                }
                line + ending.text()
            }
            Self::Spaced => grids::spaced(grid, symbols),
            Self::Framed => grids::framed(grid, symbols),
            Self::Text { text, blanks, lower_case } => {
                let (mut filled, mut copied) = (String::new(), 0);
                for (cell, span) in blanks {
                    let Some(digit) = grid[*cell] else { continue };
                    let mut symbol = symbols.show(digit).to_owned();
                    if *lower_case {
                        symbol.make_ascii_lowercase();
                    }
                    filled += &text[copied..span.start];
                    // A wider symbol takes spare room on its left, so that columns stay in line.
                    if symbol.len() > span.len().max(1) && has_room(&filled) {
                        filled.pop();
                    }
                    filled += &symbol;
                    copied = span.end;
                }
                filled + &text[copied..]
            }
        }
    }
}

fn has_room(text: &str) -> bool {
    text == " " || text.ends_with("  ") || text.ends_with("\n ")
}
