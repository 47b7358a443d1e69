//! The forms in which puzzles are written.

mod grids;
mod header;
mod hodoku;
mod json;
mod link;
mod rules;
mod template;
mod typed;

pub use grids::{NO_MARKS, shown};
pub use header::Header;
pub use json::with_doubts;
pub use link::{Site, link};
pub use rules::{RulesJson, box_json};
pub use template::Template;
pub use typed::{NO_GIVENS, line_with_rules, marks_with_rules, with_rules};

use self::grids::{framed, marked, rows, spaced, sukaku, value};
use super::input::escape;
use crate::grid::{Puzzle, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Line,
    Compact,
    Grid,
    Pretty,
    Marks,
    Sukaku,
    Library,
    Csv,
    Sdk,
    Json,
}

impl Format {
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Compact,
        Self::Grid,
        Self::Pretty,
        Self::Marks,
        Self::Sukaku,
        Self::Library,
        Self::Csv,
        Self::Sdk,
        Self::Json,
    ];

    /// Its spelling on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Compact => "compact",
            Self::Grid => "grid",
            Self::Pretty => "pretty",
            Self::Marks => "marks",
            Self::Sukaku => "sukaku",
            Self::Library => "library",
            Self::Csv => "csv",
            Self::Sdk => "sdk",
            Self::Json => "json",
        }
    }
}

/// The puzzle as text that ends with a line break, or why the format cannot hold it. Only
/// `Compact` and `Json` state its rules, so whatever may be read again has to come from `export`.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<String, String> {
    let Puzzle { givens, symbols, .. } = puzzle;
    let shape = puzzle.shape();
    Ok(match format {
        Format::Library | Format::Sdk if shape != Shape::USUAL => {
            let name = format.name();
            let cause =
                format!("{name} holds only 9×9, but this puzzle is {shape}; json holds any");
            return Err(cause);
        }
        Format::Line => givens.line() + "\n",
        Format::Compact => typed::compact(puzzle) + "\n",
        Format::Grid => spaced(givens, *symbols),
        Format::Pretty => framed(givens, *symbols),
        Format::Marks => marked(&puzzle.position(), symbols.compact()),
        Format::Sukaku => sukaku(&puzzle.position()),
        Format::Library => hodoku::write(puzzle),
        Format::Csv => rows(shape, ",", |cell| givens[cell].map_or("", |d| symbols.show(d)).into()),
        Format::Sdk => {
            let title = puzzle.title.as_deref().and_then(escape::title);
            let header = title.map(|title| format!("#D {title}\n")).unwrap_or_default();
            header + &rows(shape, "", |cell| value(givens, *symbols, cell))
        }
        Format::Json => json::write(puzzle),
    })
}
