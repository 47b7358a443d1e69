//! The forms in which puzzles are written.

use itertools::Itertools;

use crate::grid::{Cell, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// One line, with . for a blank
    Line,
    /// Rows of spaced cells
    Grid,
    /// Rows in a frame that shows the boxes
    Pretty,
}

/// The puzzle as text that ends with a line break, or why the format cannot hold it.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<String, String> {
    let geometry = puzzle.geometry();
    let (side, width) = (geometry.side(), puzzle.symbols.width(geometry));
    let cells = |row, cols: std::ops::Range<usize>| {
        let symbol =
            |col| puzzle.givens[Cell::new(row, col)].map_or(".", |d| puzzle.symbols.show(d));
        cols.map(|col| format!("{:>width$}", symbol(col))).join(" ")
    };
    Ok(match format {
        Format::Line => puzzle.givens.line() + "\n",
        Format::Grid => (0..side).map(|row| cells(row, 0..side) + "\n").collect(),
        Format::Pretty => {
            let dashes = "-".repeat(geometry.box_cols() * (width + 1) + 1);
            let rule = format!("+{dashes}").repeat(geometry.box_rows()) + "+\n";
            let mut text = rule.clone();
            for row in 0..side {
                let stacks = (0..side).step_by(geometry.box_cols());
                let boxes =
                    stacks.map(|col| cells(row, col..col + geometry.box_cols())).join(" | ");
                text += &format!("| {boxes} |\n");
                if (row + 1).is_multiple_of(geometry.box_rows()) {
                    text += &rule;
                }
            }
            text
        }
    })
}
