//! The puzzles of a whole file, in two passes: `grids` finds every grid, and `puzzles` joins those
//! that belong together.

mod grids;
mod preamble;
mod puzzles;
mod report;

use std::io::Read;

pub use self::report::{DenialKind, Statement, read_report};

use self::grids::GridStream;
use self::puzzles::PuzzleStream;
use super::apps::link;
use super::cells::{Parsed, ReadContext, ReadOptions};
use super::input::{InputLine, InputLines, LineEnd, Result, plain};
use super::structured::opening;

/// An argument with this many digits and blanks is meant as a puzzle.
const FEWEST_TYPED_CELLS: usize = 12;

/// The puzzles of a file, read as they are asked for. There is at least one puzzle or error.
pub fn read(
    input: Box<dyn Read + Send>,
    source: &str,
    options: ReadOptions,
) -> impl Iterator<Item = Result<Parsed>> + Send + use<> {
    let source = source.to_owned();
    let puzzles = PuzzleStream::new(GridStream::new(InputLines::new(input), options));
    puzzles.map(move |found| found.map_err(|fault| fault.within(&source)))
}

/// Whether an argument is meant as a puzzle, even a mistyped one, rather than as a file's name.
pub fn is_typed(text: &str) -> bool {
    if link::is_link(text) || text.contains('\n') {
        return true;
    }
    let line = InputLine::new(1, plain(text).into(), LineEnd::Unix);
    let has_folder = text.contains(['/', '\\']) && opening::find(&line).is_none();
    let has_extension = text.ends_with(|c: char| c.is_ascii_lowercase()) && text.contains('.');
    let cells = text.matches(|c: char| c.is_ascii_digit() || "._".contains(c)).count();
    match grids::read_line(&line, ReadContext::default()).first() {
        Some(found) => found.is_ok() || !has_folder,
        None => cells >= FEWEST_TYPED_CELLS && !has_folder && !has_extension,
    }
}
