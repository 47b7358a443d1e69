//! How a puzzle was laid out, so that its answer can be laid out the same way.

use std::ops::Range;

use crate::grid::{Grid, Symbols};

/// A puzzle's text, and where each cell stands in it.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub(super) text: String,
    pub(super) cells: Vec<Range<usize>>,
}

impl Layout {
    /// The same text with the grid's digits in its cells. It ends with a line break.
    pub fn fill(&self, grid: &Grid, symbols: Symbols) -> String {
        let mut filled = String::new();
        let mut copied = 0;
        for (cell, span) in grid.geometry().cells().iter().zip(&self.cells) {
            if let Some(digit) = grid[cell] {
                filled += &self.text[copied..span.start];
                filled += symbols.show(digit);
                copied = span.end;
            }
        }
        filled += &self.text[copied..];
        if !filled.ends_with('\n') {
            filled.push('\n');
        }
        filled
    }
}
